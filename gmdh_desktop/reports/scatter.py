"""Scatter plots of any column or of the residuals against any column or the row order."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from gmdh_desktop.common.elements import BLUE, COLOURS, GREY, SEQUENTIAL_COLOURS, Chart, Layer
from gmdh_desktop.preprocessing.features import SECONDS_PER_DAY, convert_to_numbers, format_epoch_days
from gmdh_desktop.reports.plot_options import AdjustablePlot, PlotOption
from gmdh_desktop.reports.sampling import add_jitter, describe_sample, include_extremes, sample_plot_indices
from gmdh_desktop.tables.table import Table
from gmdh_desktop.tables.units import append_unit
from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.i18n import format_number, tr

# No column has an empty name, so this value stands for the row order, or for no colouring.
_NO_COLUMN = ""
_COLOUR_BIN_COUNT = 5


@dataclass(frozen=True, eq=False)
class _Variable:
    """`values` are numbers, days since 1970, or indices into `levels`; NaN if missing."""

    label: str
    values: Floats
    levels: tuple[str, ...] = ()
    is_date: bool = False

    @property
    def positions(self) -> Floats:
        return (
            add_jitter(self.values) if self.levels else self.values * (SECONDS_PER_DAY if self.is_date else 1)
        )

    def format_value(self, value: float) -> str:
        if self.levels:
            return self.levels[int(value)]
        return format_epoch_days(round(value)) if self.is_date else format_number(float(value))


def make_column_plot(run: Run) -> AdjustablePlot:
    """Return the plot of any column against any other on the fitted rows, coloured by a third."""
    x_name, target, inputs = _get_default_input(run), run.setup.target, run.input_names
    y_name, colour_name = target, _NO_COLUMN
    if run.model.class_labels and len(inputs) > 1:
        y_name, colour_name = next(name for name in inputs if name != x_name), target
    options = (
        PlotOption(tr("Across"), _list_columns(run.table, tr("Row order")), x_name),
        PlotOption(tr("Up"), _list_columns(run.table, tr("Row order")), y_name),
        PlotOption(tr("Colour"), _list_columns(run.table, tr("(none)")), colour_name),
    )
    return AdjustablePlot(options, partial(_build_column_chart, run))


def make_residual_plot(run: Run, in_sample: ValidationResult) -> AdjustablePlot:
    options = (
        PlotOption(tr("Across"), _list_columns(run.table, tr("Row order")), _NO_COLUMN),
        PlotOption(tr("Colour"), _list_columns(run.table, tr("(none)")), _NO_COLUMN),
    )
    return AdjustablePlot(options, partial(_build_residual_chart, run, in_sample))


def _get_default_input(run: Run) -> str:
    symbolic = run.preprocessor.symbolic
    return symbolic.features[next(iter(symbolic.get_feature_indices(run.model)), 0)].name


def _list_columns(table: Table, no_column_title: str) -> dict[str, str]:
    return {_NO_COLUMN: no_column_title} | {name: name for name in table.column_names}


def _build_column_chart(run: Run, x_name: str, y_name: str, colour_name: str) -> Chart:
    row_indices = run.row_indices[sample_plot_indices(run.used_row_count)]
    y = _extract_variable(run.table, y_name, row_indices)
    chart = _build_scatter_chart(run.table, row_indices, x_name, y, colour_name)
    note = describe_sample(len(row_indices), run.used_row_count)
    return replace(chart, title=tr("Any two columns"), note=f"{chart.note} {note}".strip())


def _build_residual_chart(run: Run, in_sample: ValidationResult, x_name: str, colour_name: str) -> Chart:
    residuals = in_sample.actual - in_sample.predicted
    sample = include_extremes(sample_plot_indices(len(residuals)), np.abs(residuals))
    y = _Variable(append_unit(tr("Actual minus predicted"), run.target_unit), residuals[sample])
    chart = _build_scatter_chart(run.table, in_sample.row_indices[sample], x_name, y, colour_name)
    x = np.concatenate([np.empty(0), *(layer.x for layer in chart.layers)])
    x = x[np.isfinite(x)]
    zero_lines = [Layer("dashes", np.array([x.min(), x.max()]), np.zeros(2), colour=GREY)] if len(x) else []
    notes = (
        tr("On the fitted rows. A trend or a curve means that the model misses something."),
        chart.note,
        describe_sample(len(sample), len(residuals)),
    )
    return replace(
        chart,
        title=tr("Errors against a column or the row order"),
        layers=(*chart.layers, *zero_lines),
        note=" ".join(filter(None, notes)),
    )


def _build_scatter_chart(
    table: Table, row_indices: Ints, x_name: str, y: _Variable, colour_name: str
) -> Chart:
    """Return the chart without a title. A point's key is its table row index."""
    x = _extract_variable(table, x_name, row_indices)
    groups = [(np.ones(len(row_indices), np.bool_), "", BLUE)]
    if colour_name:
        groups = _group_by_colour(_extract_variable(table, colour_name, row_indices))
    # Reversing the rows decorrelates the jitter of the two axes.
    x_positions, y_positions = x.positions, replace(y, values=y.values[::-1]).positions[::-1]
    if y.is_date:  # The y axis has no date ticks, so dates are shown as fractional years.
        y_positions = 1970 + y.values / 365.2425
    layers = tuple(
        Layer("points", x_positions[mask], y_positions[mask], label, colour, keys=row_indices[mask])
        for mask, label, colour in groups
        if mask.any()
    )
    note = tr("Coloured by “{column}”.", column=colour_name) if colour_name else ""
    return Chart("", x.label, y.label, layers, x.levels, y.levels, x.is_date, not x_name, note=note)


def _extract_variable(table: Table, name: str, row_indices: Ints) -> _Variable:
    if name == _NO_COLUMN:
        row_numbers = np.array([table.get_file_row_number(index) for index in row_indices], dtype=np.float64)
        return _Variable(tr("Row of the file"), row_numbers)
    column = table.column(name)
    values = convert_to_numbers(replace(column, values=column.values[row_indices]))
    values = np.where(np.isfinite(values), values, np.nan)
    if not column.levels:
        return _Variable(append_unit(name, column.unit), values, is_date=column.kind == "date")
    codes = np.unique(values[~np.isnan(values)])
    positions = np.where(np.isnan(values), np.nan, np.searchsorted(codes, values))
    return _Variable(name, positions, tuple(column.levels[int(code)] for code in codes))


def _group_by_colour(variable: _Variable) -> list[tuple[Mask, str, str]]:
    """Return the (row mask, label, colour) of each of a few values, or of each quantile bin of many."""
    values, is_missing = variable.values, np.isnan(variable.values)
    distinct, counts = np.unique(values[~is_missing], return_counts=True)
    groups: list[tuple[Mask, str, str]] = []
    if variable.levels or len(distinct) <= _COLOUR_BIN_COUNT:
        commonest = np.sort(distinct[np.argsort(-counts, kind="stable")[: len(COLOURS)]])
        groups += [
            (values == v, variable.format_value(v), c) for v, c in zip(commonest, COLOURS, strict=False)
        ]
        groups.append((~np.isin(values, commonest) & ~is_missing, tr("(others)"), GREY))
    else:
        edges = np.quantile(values[~is_missing], np.linspace(0, 1, _COLOUR_BIN_COUNT + 1)[1:-1])
        bin_indices = np.where(is_missing, -1, np.searchsorted(edges, values))
        for bin_index, colour in enumerate(SEQUENTIAL_COLOURS[::2]):
            if (mask := bin_indices == bin_index).any():
                limits = map(variable.format_value, (values[mask].min(), values[mask].max()))
                groups.append((mask, " … ".join(dict.fromkeys(limits)), colour))
    return [*groups, (is_missing, tr("(empty)"), GREY)]
