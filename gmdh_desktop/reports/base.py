"""The interface through which the window, the command line and the exports present any result."""

from dataclasses import dataclass
from typing import Any

from gmdh_desktop.common.elements import Element, FormulaText, ReportTable, Section
from gmdh_desktop.reports.candidates import build_candidates_table
from gmdh_desktop.reports.plot_options import AdjustablePlot
from gmdh_desktop.reports.provenance import build_data_table, build_settings_table
from gmdh_desktop.reports.search import (
    build_levels_table,
    build_search_chart,
    build_search_history,
    describe_termination,
)
from gmdh_desktop.reports.validation_summary import ValidationSummary
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.i18n import tr
from gmdh_engine.monitor import Monitor


@dataclass(frozen=True)
class ValidationMetrics:
    """The out-of-fold or backtest error of a run, in display units."""

    row_indices: Ints
    actual: Floats
    fold_count: int
    error: float
    standard_error: float
    baseline_error: float
    baseline_name: str


@dataclass(frozen=True)
class Report[ResultT: RunResult]:
    """One subclass for each task. `create_report` selects it."""

    run_result: ResultT

    def summarize(self) -> ValidationSummary:
        """Return the title and the detail line above the result tabs."""
        raise NotImplementedError

    def format_headline(self) -> str:
        """Describe the validation error, the baseline error and the validation method."""
        return str(self.summarize())

    def format_formula(self) -> FormulaText:
        raise NotImplementedError

    def build_coefficient_table(self) -> ReportTable | None:
        raise NotImplementedError

    def list_model_plots(self, monitor: Monitor | None = None) -> dict[str, AdjustablePlot]:
        return {}

    def describe_rule(self) -> str:
        """Return the model as a rule in plain terms, or "" if it has none."""
        return ""

    def build_statistics_tables(self) -> list[ReportTable]:
        """Return the odds ratios, residual tests, ANOVA and coded coefficients that apply to the model."""
        return []

    def get_validation_metrics(self) -> ValidationMetrics | None:
        raise NotImplementedError

    def build_json(self) -> dict[str, Any]:
        """Return the output of `--json`."""
        raise NotImplementedError

    def build_sections(self) -> list[Section]:
        """Return the sections in order: result, diagnostics, then data and settings."""
        run_result = self.run_result
        sections = [
            make_section(
                tr("Result"),
                self.format_headline(),
                *self.describe_rule().splitlines(),
                self.format_formula(),
                *map(str, run_result.notes),
            ),
            *self._build_task_sections(),
        ]
        if len(run_result.result.levels) > 1:
            chart = build_search_chart(build_search_history(run_result))
            sections.append(make_section(tr("Search"), chart, describe_termination(run_result)))
        provenance = build_data_table(run_result), build_settings_table(run_result.setup)
        sections.append(make_section(tr("Data and settings"), *provenance))
        return [section for section in sections if section.elements]

    def build_tables(self, include_search: bool = True) -> list[ReportTable]:
        """Return the tables at full precision. The first holds the coefficients or the forecast.

        Without `include_search`, the tables that name columns outside the model are omitted.
        """
        search_tables = self._build_search_tables() if include_search else []
        tables = (*self._build_task_tables(), *search_tables, build_levels_table(self.run_result))
        return [table for table in tables if table and table.row_count]

    def _build_search_tables(self) -> list[ReportTable | None]:
        return [build_candidates_table(self.run_result)]

    def _build_task_sections(self) -> list[Section]:
        raise NotImplementedError

    def _build_task_tables(self) -> list[ReportTable | None]:
        raise NotImplementedError


def make_section(title: str, *elements: Element | None) -> Section:
    return Section(title, tuple(element for element in elements if element is not None))
