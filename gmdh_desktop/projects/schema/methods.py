"""Stored names of the methods and their own models and results."""

from dataclasses import fields

from gmdh_desktop.projects.schema.declaration import declare_type
from gmdh_engine import METHODS
from gmdh_engine.auto import MultiplicativeModel
from gmdh_engine.classification import ConfusionMatrix, LogisticModel, ScoreTerms
from gmdh_engine.ensembles import (
    Bagging,
    BaggingResult,
    BootstrapSummary,
    Committee,
    CommitteeResult,
    MemberTable,
    OutOfBagSummary,
    TermEffect,
    TermSummary,
    VotingAccuracyCurve,
    VotingClassifier,
)
from gmdh_engine.gmdh import NetworkModel, NetworkNode, Parallel, Sequential
from gmdh_engine.models import FormulaModel
from gmdh_engine.statistics import LinearStatistics
from gmdh_engine.subsets import InformationCriteria, PathResult

TYPES = (
    # The class and option names of a method are public API, so they are stable enough to be stored.
    *(
        declare_type(method.__name__, method, " ".join(field.name for field in fields(method)))
        for method in METHODS.values()
    ),
    declare_type(
        "ProportionalModel", MultiplicativeModel, "coefficients intercept curves=basis_functions log_terms"
    ),
    declare_type("ScoreTerms", ScoreTerms, "parts steps=assignments"),
    declare_type("LogisticModel", LogisticModel, "classes basis coefficients intercepts penalty"),
    declare_type("Confusion", ConfusionMatrix, "counts undecided"),
    declare_type("Spread", BootstrapSummary, "mean sd=std low high"),
    declare_type("Vote", VotingClassifier, "classes members weights rule precedence"),
    declare_type("FormulaModel", FormulaModel, "formula"),
    declare_type(
        "Jury", VotingAccuracyCurve, "voters=voter_counts measured formula=theoretical member_accuracy"
    ),
    declare_type("OutOfBag", OutOfBagSummary, "rows=row_count error r2 confusion ties=tie_count"),
    declare_type("MemberTable", MemberTable, "weights chosen=selected coefficients intercepts scores"),
    declare_type(
        "TermEffect",
        TermEffect,
        "positive=positive_count negative=negative_count coefficient when_chosen=when_selected",
    ),
    declare_type(
        "TermSummary", TermSummary, "part offered=eligible_count chosen=selected_count stable effects"
    ),
    declare_type(
        "BaggingResult",
        BaggingResult,
        "model reason levels chosen exact stopped notes members terms intercepts scores confidence "
        "out_of_bag jury=accuracy_curve member_models",
    ),
    declare_type("Bagging", Bagging, "voting weights base bags seed subspace stable_share confidence"),
    declare_type(
        "CommitteeResult", CommitteeResult, "model reason levels chosen exact stopped notes weights errors"
    ),
    declare_type("Committee", Committee, "voting weights members seed"),
    declare_type("Parallel", Parallel, "first second alpha"),
    declare_type("Sequential", Sequential, "first second top"),
    declare_type(
        "NetworkNode", NetworkNode, "name layer sources coefficients intercept centres=centers forced limits"
    ),
    declare_type("NetworkModel", NetworkModel, "nodes"),
    declare_type(
        "LinearStatistics",
        LinearStatistics,
        "estimates standard_errors t p lower upper estimable standardised=standardized_coefficients vif "
        "r2 adjusted_r2 f f_p=f_p_value rss residual_sd rank degrees_of_freedom means "
        "whitener=whitening_matrix base_leverage notes",
    ),
    declare_type(
        "SizeJudge",
        InformationCriteria,
        "count=total_weight tss variance choices=unit_count forced=forced_count independent_fraction",
    ),
    declare_type(
        "PathResult",
        PathResult,
        "model reason levels chosen exact stopped notes method score judge=criteria "
        "tied_to_score=pruned_by_score",
    ),
)
