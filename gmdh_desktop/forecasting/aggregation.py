"""Aggregation of the target's rows by period, for one series or for each group of rows."""

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.forecasting.time_index import TimeIndex
from gmdh_desktop.preprocessing.features import factorize_column
from gmdh_desktop.tables.table import Table
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text, tr
from gmdh_engine.timeseries import fill_missing

MAX_GROUPS = 10_000
# With repeats="auto", duplicates are averaged if at most this fraction of the periods has conflicting values.
_MAX_DUPLICATE_FRACTION = 0.2
# Regular readings with a higher lag-1 autocorrelation may be a level, such as a temperature or a price.
_MAX_FLOW_AUTOCORRELATION = 0.9


def split_groups(table: Table, setup: RunConfig, time_index: TimeIndex) -> dict[str, TimeIndex]:
    """Return the time index of each value of the column `by`, or nothing if `by` is not set."""
    if not (name := setup.forecasting.by):
        return {}
    labels, codes = factorize_column(table.column(name))
    codes = codes[time_index.row_indices]
    order = np.argsort(codes, kind="stable")
    distinct_codes, starts = np.unique(codes[order], return_index=True)
    if name in (setup.target, *time_index.source_names) or len(starts) > MAX_GROUPS:
        raise OptionError(
            "by",
            make_text(
                "“{column}” cannot name the series. Choose a column, such as the product, with at most "
                "{limit} values.",
                column=name,
                limit=MAX_GROUPS,
            ),
        )
    return {
        labels[code] if code >= 0 else tr("(empty)"): time_index.select_rows(positions)
        for code, positions in zip(distinct_codes.tolist(), np.split(order, starts[1:]), strict=True)
    }


def aggregate_total(
    row_values: Floats, time_index: TimeIndex, groups: dict[str, TimeIndex], aggregation: str
) -> Floats:
    """Return the value of each period. In a sum of `groups`, a group's missing value is imputed, not 0."""
    values = time_index.aggregate(row_values, time_index.period_count, aggregation)
    if not groups or aggregation == "mean":
        return values
    group_values = [
        fill_missing(group.aggregate(row_values, time_index.period_count, aggregation))
        for group in groups.values()
    ]
    return np.where(np.isnan(values), np.nan, np.nansum(group_values, axis=0))


def check_aggregation(
    table: Table, setup: RunConfig, row_values: Floats, time_index: TimeIndex
) -> list[TranslatableText]:
    """Return notes on how rows are combined. Raises `OptionError` if the user must choose how."""
    options, notes = setup.forecasting, []
    observed = ~np.isnan(row_values[time_index.row_indices])
    row_indices, period_indices = time_index.row_indices[observed], time_index.period_indices[observed]
    row_counts = np.bincount(time_index.period_indices)[: time_index.period_count]
    if options.aggregation == "sum" and (empty_count := np.count_nonzero(row_counts == 0)):
        notes.append(
            make_plural_text(
                "{count} period has no rows and counts as zero.",
                "{count} periods have no rows and count as zero.",
                empty_count,
            )
        )
    is_duplicate = np.diff(period_indices) == 0
    if not is_duplicate.any():
        return notes
    period_labels = time_index.format_periods(np.unique(period_indices[1:][is_duplicate]))
    if options.aggregation == "auto":
        conflicts = np.flatnonzero(is_duplicate & (np.diff(row_values[row_indices]) != 0))
        if options.by is None:
            _check_single_series(table, row_indices[conflicts], row_indices[conflicts + 1])
        conflict_count = len(np.unique(period_indices[conflicts]))
        # Repeated periods among empty ones suggest transactions, whose empty periods are zeros.
        irregular_count = conflict_count + np.count_nonzero(row_counts == 0) * (conflict_count > 1)
        if irregular_count > _MAX_DUPLICATE_FRACTION * time_index.period_count:
            raise _make_aggregation_error(period_labels[0])
    elif options.repeats == "auto" and not options.by and _is_level(row_values[row_indices]):
        raise _make_aggregation_error(period_labels[0])
    if options.aggregation == "last":
        return [make_text("Periods with several rows kept the last: {periods}.", periods=period_labels)]
    if options.aggregation != "sum":
        return [make_text("Periods with several rows were averaged: {periods}.", periods=period_labels)]
    if options.by or options.period != "auto":
        return [make_text("The rows of each period were added up."), *notes]
    return [make_text("Periods with several rows were added up: {periods}.", periods=period_labels), *notes]


def _check_single_series(table: Table, first_rows: Ints, second_rows: Ints) -> None:
    """Raise `OptionError` if a category tells most pairs of rows apart that conflict in one period."""
    for column in table.columns:
        if column.kind != "category" or not len(first_rows):
            continue
        first, second = column.values[first_rows], column.values[second_rows]
        if np.mean((first != second) & (first >= 0) & (second >= 0)) >= 0.5:
            raise OptionError(
                "by",
                make_text(
                    "Rows of one period differ in “{column}”. Forecast a series for each of its values, or "
                    "choose whether to add the rows up or average them.",
                    column=column.name,
                ),
            )


def _is_level(values: Floats) -> bool:
    return bool(np.square(np.diff(values)).mean() < 2 * (1 - _MAX_FLOW_AUTOCORRELATION) * values.var())


def _make_aggregation_error(period_label: str | TranslatableText) -> OptionError:
    return OptionError(
        "repeats",
        make_text(
            "Many periods have several rows, such as {period}. Under “Repeated periods”, choose whether "
            "to add them up or average them.",
            period=period_label,
        ),
    )
