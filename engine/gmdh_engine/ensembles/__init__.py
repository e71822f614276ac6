"""Bootstrap, bagging and voting."""

from gmdh_engine.ensembles.bagging import Bagging, BaggingResult
from gmdh_engine.ensembles.base import Ensemble, estimate_cost
from gmdh_engine.ensembles.bootstrap import STATISTICS, BootstrapStatistic, BootstrapSummary, bootstrap_column
from gmdh_engine.ensembles.committee import Committee, CommitteeResult
from gmdh_engine.ensembles.out_of_bag import OutOfBagSummary, VotingAccuracyCurve
from gmdh_engine.ensembles.summary import MEMBER_SCORES, MemberTable, TermEffect, TermSummary
from gmdh_engine.ensembles.voting import (
    TIE_TOLERANCE,
    VotingClassifier,
    compute_majority_probability,
    resolve_votes,
)

__all__ = [
    "MEMBER_SCORES",
    "STATISTICS",
    "TIE_TOLERANCE",
    "Bagging",
    "BaggingResult",
    "BootstrapStatistic",
    "BootstrapSummary",
    "Committee",
    "CommitteeResult",
    "Ensemble",
    "MemberTable",
    "OutOfBagSummary",
    "TermEffect",
    "TermSummary",
    "VotingAccuracyCurve",
    "VotingClassifier",
    "bootstrap_column",
    "compute_majority_probability",
    "estimate_cost",
    "resolve_votes",
]
