"""The statistics that a reviewer asks for, as tables and as JSON."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from gmdh_desktop.common.elements import ReportTable, make_report_table
from gmdh_desktop.reports.coded_units import CodedModel, convert_to_coded_units
from gmdh_desktop.reports.coefficients import build_estimates_table
from gmdh_desktop.reports.inference import (
    Inference,
    compute_inference,
    describe_error_type,
    get_least_squares_statistics,
)
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats
from gmdh_engine.expressions import Equals
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor
from gmdh_engine.statistics import (
    SELECTION_BIAS_NOTE,
    AnovaRow,
    Estimates,
    HypothesisTest,
    compute_anova,
    compute_predicted_r2,
    compute_residual_tests,
    find_case_ids,
)

_SIGNIFICANCE_LEVEL, _MIN_UNIT_LOG_ODDS = 0.05, 0.01
_SOURCE_NAMES = {
    "model": make_text("Regression"),
    "residual": make_text("Residual"),
    "lack_of_fit": make_text("Lack of fit"),
    "pure_error": make_text("Pure error"),
    "total": make_text("Total"),
}
_NORMALITY_CONCLUSIONS = (
    make_text("The errors are consistent with a normal distribution."),
    make_text("The errors are not normal. Look for outliers; with few rows the p-values are only rough."),
)
# Each test's name, and its conclusions if it is not significant and if it is.
TEST_TEXTS = {
    "durbin_watson": (
        make_text("Durbin-Watson"),
        make_text("There is no sign that the errors of neighbouring rows are related."),
        make_text(
            "The errors of neighbouring rows are related, so classical standard errors mislead "
            "if the rows are in time or run order."
        ),
    ),
    "breusch_pagan": (
        make_text("Breusch-Pagan"),
        make_text("There is no sign that the size of the errors depends on the inputs."),
        make_text(
            "The size of the errors depends on the inputs, so report robust or clustered standard errors."
        ),
    ),
    "shapiro_wilk": (make_text("Shapiro-Wilk"), *_NORMALITY_CONCLUSIONS),
    "jarque_bera": (make_text("Jarque-Bera"), *_NORMALITY_CONCLUSIONS),
}


@dataclass(frozen=True, eq=False)
class RunStatistics:
    """The statistics of `run`. Those that do not apply to its model are empty."""

    run: Run
    inference: Inference | None
    coded: CodedModel | None = None
    anova: list[AnovaRow] = field(default_factory=list)
    tests: dict[str, HypothesisTest] = field(default_factory=dict)

    def build_tables(self) -> list[ReportTable]:
        if (inference := self.inference) is None:
            return []
        tables = (
            self._build_odds_ratio_table(inference) if inference.logit else None,
            self._build_test_table() if self.tests else None,
            self._build_anova_table(inference) if self.anova else None,
            self._build_coded_table(inference, self.coded) if self.coded else None,
        )
        return [table for table in tables if table is not None]

    def build_json(self) -> dict[str, Any]:
        diagnostics: dict[str, Any] = {
            key: asdict(test) | {"conclusion": _describe_conclusion(key, test)}
            for key, test in self.tests.items()
        }
        payload = {"standard_errors": {}, "anova": list(map(asdict, self.anova)), "diagnostics": diagnostics}
        if (inference := self.inference) is None:
            return payload
        names, estimates = inference.names, inference.estimates
        payload["errors"] = estimates.error_type
        payload["standard_errors"] = dict(zip(names, estimates.standard_errors.tolist(), strict=True))
        diagnostics |= compute_fit_measures(inference)
        if inference.logit:
            keys = ("odds_ratio", "lower", "upper", "p_value")
            payload["odds_ratios"] = _make_records(names, keys, _compute_odds_ratio_columns(estimates))
        if self.coded:
            coded = estimates.combine_linearly(self.coded.matrix)
            keys = ("coefficient", "standard_error", "t", "p_value")
            columns = (coded.values, coded.standard_errors, coded.t, coded.p)
            payload["coded_units"] = {
                "factors": {name: asdict(coding) for name, coding in self.coded.codings.items()},
                "terms": _make_records(self.coded.names, keys, columns),
            }
        return payload

    def _build_odds_ratio_table(self, inference: Inference) -> ReportTable:
        # The ratio for one unit of a large-valued term would round to 1, so it is given for a power of ten.
        sizes = np.maximum(np.abs(inference.estimates.values), inference.estimates.standard_errors)
        steps = np.where(sizes < _MIN_UNIT_LOG_ODDS, 10 ** np.floor(-np.log10(sizes)), 1.0)
        names = [
            name if step == 1 else tr("{term} (per {step})", term=name, step=step)
            for name, step in zip(inference.names, steps.tolist(), strict=True)
        ]
        classes = tuple(map(str, self.run.model.class_labels))
        notes = (
            tr(
                "The factor by which the odds of {classes} against “{base}” change when the term grows by 1.",
                classes=[make_text("“{label}”", label=label) for label in classes[1:]],
                base=classes[0],
            ),
            describe_logit_refit(inference),
            describe_error_type(self.run, inference.estimates),
            str(SELECTION_BIAS_NOTE) if self.run.setup.method.selects_terms else "",
        )
        return ReportTable(
            tr("Odds ratios"),
            (tr("Term"), tr("Odds ratio"), tr("95% from"), tr("95% to"), "p"),
            (names, *_compute_odds_ratio_columns(inference.estimates, steps)),
            " ".join(filter(None, notes)),
            formats=("", "", "", "", "p"),
        )

    def _build_test_table(self) -> ReportTable:
        tests = select_displayed_tests(self.tests)
        return make_report_table(
            tr("Tests of the errors"),
            (tr("Test"), tr("Statistic"), "p"),
            [(str(TEST_TEXTS[key][0]), test.statistic, test.p_value) for key, test in tests.items()],
            "\n".join(f"{TEST_TEXTS[key][0]}: {_describe_conclusion(key, t)}" for key, t in tests.items()),
            formats=("", ".3f", "p"),
        )

    def _build_anova_table(self, inference: Inference) -> ReportTable:
        notes = [tr("On the logarithmic scale.") if inference.is_logarithmic else ""]
        if any(row.source == "term" for row in self.anova):
            notes.append(tr("Each term is tested as if it entered last (type III)."))
        if inference.estimates.error_type != "classical":
            notes.append(tr("These F tests are the classical ones."))
        for row in self.anova:
            if row.source == "lack_of_fit" and row.p_value is not None:
                notes.append(
                    tr("The model misses by more than repeated runs differ, so its form lacks something.")
                    if row.p_value < _SIGNIFICANCE_LEVEL
                    else tr("The model misses by no more than repeated runs differ: no sign of lack of fit.")
                )
        rows = [
            (
                str(_SOURCE_NAMES.get(row.source, row.term)),
                *(row.degrees_of_freedom, row.sum_of_squares, row.mean_square, row.f, row.p_value),
            )
            for row in self.anova
        ]
        return make_report_table(
            tr("Analysis of variance (ANOVA)"),
            (tr("Source of variation"), tr("df"), tr("Sum of squares"), tr("Mean square"), "F", "p"),
            rows,
            " ".join(filter(None, notes)),
            formats=("", "", "", "", ".2f", "p"),
        )

    def _build_coded_table(self, inference: Inference, coded: CodedModel) -> ReportTable:
        ranges = [
            make_text("{name} {low} to {high}", name=name, low=c.center - c.step, high=c.center + c.step)
            for name, c in coded.codings.items()
        ]
        notes = (
            tr("The same model, with each factor scaled from -1 to +1: {ranges}.", ranges=ranges),
            describe_error_type(self.run, inference.estimates),
        )
        estimates = inference.estimates.combine_linearly(coded.matrix)
        return build_estimates_table(tr("Coefficients in coded units"), coded.names, estimates, notes)


def compute_run_statistics(run: Run, monitor: Monitor | None = None) -> RunStatistics:
    inference = compute_inference(run, monitor)
    if inference is None or inference.fit is None or inference.problem is None:
        return RunStatistics(run, inference)
    coded = convert_to_coded_units(run, inference)
    contrasts = _list_contrasts(run, inference, coded)
    anova = compute_anova(inference.fit, contrasts, find_case_ids(inference.problem.X))
    return RunStatistics(run, inference, coded, anova, compute_residual_tests(inference.fit))


def compute_fit_measures(inference: Inference) -> dict[str, float]:
    """Return the measures of fit that are defined for `inference`, by their JSON keys."""
    if logit := inference.logit:
        return {"pseudo_r2": logit.pseudo_r2, "log_likelihood": logit.log_likelihood}
    if (fit := inference.fit) is None or not fit.tss:
        return {}
    measures = {"r2": 1 - fit.rss / fit.tss}
    if fit.degrees_of_freedom > 0:
        variance = fit.rss / fit.degrees_of_freedom
        measures["adjusted_r2"] = 1 - variance * (len(fit.targets) - fit.has_intercept) / fit.tss
        if (predicted_r2 := compute_predicted_r2(fit)) is not None:
            measures["predicted_r2"] = predicted_r2
        measures["residual_sd"] = variance**0.5
    return measures


def select_displayed_tests(tests: dict[str, HypothesisTest]) -> dict[str, HypothesisTest]:
    """Jarque-Bera is asymptotic, so it is shown only where Shapiro-Wilk does not apply."""
    return {key: test for key, test in tests.items() if key != "jarque_bera" or "shapiro_wilk" not in tests}


def describe_logit_refit(inference: Inference) -> str:
    text = tr(
        "The model's terms are refitted here by maximum likelihood, so the values differ a little from "
        "those of the formula, which a penalty shrinks."
    )
    if np.isnan(inference.estimates.values).any():
        return f"{text} {tr('A term without a value separates the classes or repeats other terms.')}"
    return text


def _list_contrasts(run: Run, inference: Inference, coded: CodedModel | None) -> list[tuple[str, Floats]]:
    """Return the hypothesis of each term of a linear model. The levels of a category are tested together."""
    if get_least_squares_statistics(run) is None:
        return []
    symbolic = run.preprocessor.symbolic
    terms = tuple(map(symbolic.substitute_features, run.model.list_terms() or ()))
    names, matrix = inference.names, np.eye(len(inference.names))
    if coded and coded.matrix.shape == matrix.shape:  # Main effects are then tested at the design's center.
        terms, names, matrix = coded.terms, coded.names, coded.matrix
    indices_by_name = defaultdict(list)
    for index, term in enumerate(terms, 1):
        name = symbolic.features[term.inputs[0]].name if isinstance(term, Equals) else names[index]
        indices_by_name[name].append(index)
    return [(name, matrix[indices]) for name, indices in indices_by_name.items()]


def _compute_odds_ratio_columns(estimates: Estimates, steps: Floats | float = 1.0) -> tuple[Floats, ...]:
    log_odds = steps * np.array([estimates.values, *estimates.compute_interval()])
    is_defined = np.isfinite(estimates.standard_errors) & (log_odds < np.log(np.finfo(float).max))
    return (*np.exp(np.where(is_defined, log_odds, np.nan)), estimates.p)


def _describe_conclusion(key: str, test: HypothesisTest) -> str:
    return str(TEST_TEXTS[key][2 if test.p_value < _SIGNIFICANCE_LEVEL else 1])


def _make_records(
    names: tuple[str, ...], keys: tuple[str, ...], columns: tuple[Floats, ...]
) -> dict[str, dict[str, float]]:
    rows = np.transpose(columns).tolist()
    return {name: dict(zip(keys, row, strict=True)) for name, row in zip(names, rows, strict=True)}
