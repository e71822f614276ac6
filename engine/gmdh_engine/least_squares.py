"""Ordinary least squares on all inputs: the baseline for the selection methods."""

from dataclasses import dataclass

from gmdh_engine.errors import CancelledError
from gmdh_engine.i18n import make_text
from gmdh_engine.linalg.collinearity import find_usable_columns
from gmdh_engine.linalg.qr import (
    estimate_factorization_seconds,
    factorize_problem,
    remove_intercept,
)
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.models import Model, ThroughOriginModel
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, Result
from gmdh_engine.shared_options import make_cancelled_result, make_too_many_terms_error


@dataclass(frozen=True)
class LeastSquares(Method):
    key = "least-squares"
    title = make_text("All inputs (least squares)")
    summary = make_text("Uses every input, with no selection. The baseline to compare with.")
    selects_terms = False

    intercept: bool = declare_option(
        True,
        make_text("Constant term (intercept)"),
        make_text("Turn it off only if the target must be zero when every input is zero."),
        advanced=True,
    )

    def search(self, problem: Problem, monitor: Monitor) -> Result:
        try:
            factor = factorize_problem(problem, monitor=monitor)
        except CancelledError:
            return make_cancelled_result(problem)
        factor = factor if self.intercept else remove_intercept(factor)
        columns, notes = find_usable_columns(problem, factor)
        if len(columns) + self.intercept > factor.total_weight:
            raise make_too_many_terms_error(len(columns), round(factor.total_weight))
        model = factor.fit(columns)
        if not self.intercept:
            model = ThroughOriginModel(model.coefficients, 0.0, model.terms)
        rss = factor.solve(model.terms)[1]
        level = Level(model.size, rss, (Candidate(model.terms, rss, rss),), 1)
        monitor.report_level(level)
        return Result(
            model=model,
            reason=make_text("Every input was used."),
            levels=(level,),
            chosen=(0, 0),
            exact=True,
            notes=notes,
        )

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        return CostEstimate(1, estimate_factorization_seconds(row_count, column_count))

    def build_model(self, problem: Problem, candidate: Candidate) -> Model:
        return self.search(problem, Monitor()).model
