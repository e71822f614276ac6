"""The Automatic method: a search over basis functions and their products, followed by one for a law."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace

from gmdh_engine.auto.effort import FULL_EFFORT, REDUCED_EFFORT
from gmdh_engine.auto.law_selection import is_law_better, search_laws, should_search_laws
from gmdh_engine.auto.levels import LevelReporter
from gmdh_engine.auto.model_spec import ModelSpec
from gmdh_engine.auto.sample import get_max_sample_size, sample_rows
from gmdh_engine.auto.scored_spec import ScoredSpec
from gmdh_engine.auto.screening import MAX_TRANSFORMED_INPUTS
from gmdh_engine.auto.search import AutoSearch, Regularization
from gmdh_engine.auto.selection import select_approximation
from gmdh_engine.auto.validation import SearchValidator
from gmdh_engine.empty_model import describe_empty_model
from gmdh_engine.errors import CancelledError
from gmdh_engine.expressions import Input
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.laws import Laws
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.models import AdditiveModel, Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.replicates import aggregate_replicates
from gmdh_engine.result import Candidate, Result
from gmdh_engine.shared_options import STOPPED, declare_seed_option

# A size is reported once the search is this many terms past it; removals seldom improve it after that.
_REPORTING_LAG = 2
_EXACT_FIT = make_text("The formula fits every row exactly.")


@dataclass(frozen=True)
class Auto(Method):
    key = "auto"
    title = make_text("Automatic")
    summary = make_text("Finds the inputs, curves and products that matter, and gives one short formula.")

    max_terms: int = declare_option(
        25,
        make_text("Most terms"),
        make_text("The largest number of terms that a model may have."),
        low=1,
        high=100,
    )
    seed: int = declare_seed_option()

    def search(self, problem: Problem, monitor: Monitor) -> Result:
        return self._search(problem, monitor, with_levels=True)

    def search_without_levels(self, problem: Problem, monitor: Monitor) -> Result:
        return self._search(problem, monitor, with_levels=False)

    def _search(self, problem: Problem, monitor: Monitor, with_levels: bool) -> Result:
        sample = sample_rows(problem, self.seed)
        aggregated = aggregate_replicates(sample)
        # Weights mark a bootstrap sample.
        effort = FULL_EFFORT if problem.weights is None else REDUCED_EFFORT
        validator = SearchValidator(aggregated, self.max_terms, self.seed, monitor)
        search = AutoSearch(aggregated, self.max_terms, effort, monitor)
        regularization = Regularization(allow_nonlinear=False)
        with suppress(CancelledError):
            search.run_linear_search()
            regularization = validator.select_regularization()
        reporter = LevelReporter(search, aggregated, regularization, monitor)
        with suppress(CancelledError):
            for size in search.iter_sizes(multiplicative=bool(problem.y.min() > 0)):
                monitor.report(make_text("Trying curves and products"), None, search.ranked_count)
                if with_levels:
                    reporter.report_up_to(size - _REPORTING_LAG)

        selection = select_approximation(search, aggregated, regularization, self.max_terms, monitor)
        if with_levels:
            reporter.report_up_to(math.inf)
        reporter.report_size(selection.best.size)

        chosen, laws = reporter.get_candidate(selection.best), []
        assert chosen.model is not None
        residuals = aggregated.y - chosen.model.predict(aggregated.X)
        if not monitor.stopped and should_search_laws(problem, search.sample, selection.best, residuals):
            law_problem = sample if sample.row_count == problem.row_count else problem
            laws = search_laws(law_problem, search.sample, self.max_terms, self.seed, monitor)
        law_candidates = [law.make_candidate(search.sample) for law in laws]
        notes: tuple[TranslatableText, ...] = ()
        model: Model
        if laws and is_law_better(laws[0], selection, residuals, aggregated, search.sample):
            chosen, model = law_candidates[0], laws[0].model
            reason = make_text("This law fits as well as any longer formula that was tried.")
            if search.sample.is_exact(laws[0].rmse):
                reason = _EXACT_FIT
        else:
            model, notes = _fit_final_model(problem, sample, chosen, monitor)
            reason = self._describe_stop_reason(aggregated, search, selection.best)
        levels, position = reporter.finalize_levels(selection.errors, law_candidates, chosen)
        stopped = monitor.stopped
        return Result(
            model=model,
            reason=STOPPED if stopped else reason,
            levels=levels,
            chosen=position,
            stopped=stopped,
            notes=notes,
        )

    def build_model(self, problem: Problem, candidate: Candidate) -> Model:
        if isinstance(candidate.model, AdditiveModel):
            return _refit_candidate(problem, candidate)
        return super().build_model(problem, candidate)

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        sample_size, transformed_count = (
            min(row_count, get_max_sample_size(column_count)),
            min(column_count, MAX_TRANSFORMED_INPUTS),
        )
        # Run time grows with the size of the final model, which is not known in advance.
        search_seconds = (
            0.4
            + sample_size * (2.5e-4 * min(transformed_count, 1e4 / sample_size + 2) + 1e-7 * column_count)
            + 2e-4 * column_count
        )
        search_seconds *= max(self.max_terms / 25, 0.5) ** 1.5
        search_seconds += Laws(thorough=False).estimate(row_count, column_count).seconds
        candidate_count = min(sample_size, 1000) * (25 * transformed_count**2 + column_count)
        return CostEstimate(candidate_count, search_seconds + 3e-7 * row_count, is_upper_bound=True)

    def get_axis_labels(self) -> tuple[TranslatableText, TranslatableText]:
        return make_text("Terms in the model"), make_text("Error, with a charge for each term")

    def _describe_stop_reason(
        self, problem: Problem, search: AutoSearch, best: ScoredSpec
    ) -> TranslatableText:
        if not best.size:
            return describe_empty_model(problem)
        if search.sample.is_exact(best.error):
            return _EXACT_FIT
        if best.size >= self.max_terms:
            return make_text(
                "The formula has as many terms as “Most terms” allows. A longer one may fit better."
            )
        if best.spec.is_linear:
            return make_text("Neither curves nor more terms gave a clearly better formula.")
        return make_text("More terms gave no clearly better formula.")


def _fit_final_model(
    problem: Problem, sample: Problem, candidate: Candidate, monitor: Monitor
) -> tuple[AdditiveModel, tuple[TranslatableText, ...]]:
    """Return the model refitted to all rows, and its notes. If cancelled, fit it to `sample` instead."""
    if sample.row_count == problem.row_count:
        return _refit_candidate(problem, candidate), ()
    try:
        model = _refit_candidate(problem, candidate, monitor)
    except CancelledError:
        return _refit_candidate(sample, candidate), (
            make_text("The formula was fitted on a sample of {rows} rows.", rows=sample.row_count),
        )
    return model, (
        make_text(
            "The terms were chosen on a sample of {rows} rows, then fitted on all rows.",
            rows=sample.row_count,
        ),
    )


def _refit_candidate(problem: Problem, candidate: Candidate, monitor: Monitor | None = None) -> AdditiveModel:
    """Refit `candidate` to `problem`, restoring any forced input that was constant in the sample."""
    assert isinstance(candidate.model, AdditiveModel)
    spec = ModelSpec.from_model(candidate.model)
    missing = tuple(Input(column) for column in problem.forced if column not in spec.inputs)
    return replace(spec, terms=spec.terms + missing).fit(problem, monitor)
