"""The method that searches for a compact law."""

import math
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from gmdh_engine.errors import CancelledError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.laws.front import FrontReporter
from gmdh_engine.laws.noise import NoiseModel
from gmdh_engine.laws.solver import Solver
from gmdh_engine.laws.stages import Schedule
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.result import Result
from gmdh_engine.shared_options import NO_INPUT_HELPS, STOPPED, declare_seed_option


@dataclass(frozen=True)
class Laws(Method):
    key = "laws"
    title = make_text("Find a law")
    summary = make_text(
        "Finds the short formula that a scientist would write: ratios, powers, decays and waves."
    )

    thorough: bool = declare_option(
        True,
        make_text("Thorough search"),
        make_text("Go on searching even if a first quick search finds nothing close to a law."),
        advanced=True,
    )
    seed: int = declare_seed_option()

    def search(self, problem: Problem, monitor: Monitor) -> Result:
        # Most candidates overflow or leave a function's domain somewhere; they are rejected by their error.
        with np.errstate(all="ignore"):
            reporter, solver = FrontReporter(problem, self.seed, monitor), Solver(monitor)
            schedule = Schedule(reporter.sample, solver, self.thorough)
            with suppress(CancelledError):
                for search in schedule.iter_levels():
                    reporter.report_search(search)
                    monitor.report(make_text("Searching for a law"), None, solver.fit_count)
            levels, index, is_exact = reporter.finalize_levels(solver.fit_count, schedule.noise_model)
        model = levels[index].models[0].model
        assert model is not None
        if stopped := monitor.stopped:
            reason = STOPPED
        elif not model.inputs:
            reason = NO_INPUT_HELPS
        elif is_exact:
            reason = make_text("The formula fits every row exactly.")
        else:
            reason = make_text("No longer formula was clearly better.")
        return Result(
            model=model,
            reason=reason,
            levels=levels,
            chosen=(index, 0),
            stopped=stopped,
            notes=() if is_exact else _describe_noise(schedule.noise_model),
        )

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        seconds = (2.0 if self.thorough else 1.0) + 1e-6 * row_count * math.log2(column_count + 1)
        return CostEstimate(100_000 * min(column_count, 10), seconds, is_upper_bound=True)

    def get_axis_labels(self) -> tuple[TranslatableText, TranslatableText]:
        return make_text("Symbols in the formula"), make_text("Estimated error")


def _describe_noise(model: NoiseModel | None) -> tuple[TranslatableText, ...]:
    notes = []
    if model and model.is_relative:
        notes.append(make_text("Errors grow with the target, so the law was fitted to relative errors."))
    if model and model.has_outliers:
        notes.append(make_text("Rows very far from the law were given almost no weight in fitting it."))
    return tuple(notes)
