"""Maps table rows to consecutive periods in time order."""

from dataclasses import dataclass, replace

import numpy as np

from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.forecasting.frequencies import DAY, Frequency, NumericFrequency, Times
from gmdh_desktop.forecasting.frequency_detection import (
    detect_frequency,
    extract_times,
    is_year_array,
    is_year_column,
)
from gmdh_desktop.forecasting.period_labels import label_periods
from gmdh_desktop.forecasting.resampling import choose_period, detect_partial_periods, resample_times
from gmdh_desktop.forecasting.row_order import check_row_order
from gmdh_desktop.forecasting.time_column import TimeColumn, add_time_of_day, combine_date_columns
from gmdh_desktop.preprocessing.features import convert_to_numbers
from gmdh_desktop.tables.table import Table
from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.errors import DataError, OptionError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.timeseries import MIN_OBSERVATIONS

MAX_PERIODS = 20_000
_MAX_LISTED_PERIODS = 5
_MIN_BREAK_LENGTH = 24
_MIN_READING_OCCUPANCY = 0.9
_MAX_ROWS_PER_IRREGULAR_DAY = 1.1


@dataclass(frozen=True, eq=False)
class TimeIndex:
    """Table row `row_indices[i]` belongs to period `first_period + period_indices[i]`.

    The history has `period_count` periods. Rows in later periods have no target value but may hold future
    regressor values. `source_names` lists the columns that define the periods, with the column that names
    them last. `has_partial_end` is True if the period after the history was left out as unfinished.
    """

    frequency: Frequency
    source_names: tuple[str, ...]
    first_period: int
    period_count: int
    row_indices: Ints
    period_indices: Ints
    notes: tuple[TranslatableText, ...]
    has_partial_end: bool = False

    def to_times(self, period_indices: Ints) -> Times:
        return self.frequency.to_times(self.first_period + period_indices)

    def format_periods(self, period_indices: Ints) -> list[str | TranslatableText]:
        """Format the first `_MAX_LISTED_PERIODS` of `period_indices` for a note."""
        labels = _label_periods(self.frequency, self.first_period + period_indices[:_MAX_LISTED_PERIODS])
        return [*labels, "…"] if len(period_indices) > _MAX_LISTED_PERIODS else labels

    def select_rows(self, positions: Ints, start: int = 0) -> TimeIndex:
        """Return the index of the rows at `positions` of `row_indices`, beginning at period index `start`."""
        positions = positions[self.period_indices[positions] >= start]
        return replace(
            self,
            first_period=self.first_period + start,
            period_count=self.period_count - start,
            row_indices=self.row_indices[positions],
            period_indices=self.period_indices[positions] - start,
        )

    def aggregate(self, values: Floats, length: int, aggregation: str = "mean") -> Floats:
        """Return `values` by period for `length` periods, NaN if missing. `aggregation` combines
        duplicates. The sum of a period without rows is 0.
        """
        values = values[self.row_indices]
        usable = ~np.isnan(values) & (self.period_indices < length)
        period_indices, values = self.period_indices[usable], values[usable]
        aggregated = np.full(length, np.nan)
        if aggregation == "sum":
            aggregated[
                np.bincount(self.period_indices[self.period_indices < length], minlength=length) == 0
            ] = 0
        aggregated[period_indices] = values
        if aggregation != "last":
            counts = np.bincount(period_indices, minlength=length)
            sums = np.bincount(period_indices, values, minlength=length)[counts > 1]
            aggregated[counts > 1] = sums if aggregation == "sum" else sums / counts[counts > 1]
        return aggregated


def find_time_column(table: Table, setup: RunConfig) -> TimeColumn | None:
    """Return the configured time column, else the first date column, combined date parts or a year column."""
    if (name := setup.forecasting.date) == "":
        return None
    candidates = [column for column in table.columns if column.name != setup.target]
    if name is None:
        column = next(
            (column for column in candidates if column.kind == "date" and not column.missing_mask.all()), None
        )
        if column is None and (combined := combine_date_columns(candidates)):
            return combined
        column = column or next(filter(is_year_column, candidates), None)
        return add_time_of_day(column, candidates) if column else None
    column = table.column(name)
    # A month or day column is combined with its year; selecting the year column requests yearly periods.
    if (combined := combine_date_columns(candidates)) and name in combined.source_names[1:]:
        return combined
    if column.kind not in ("date", "number") or name == setup.target:
        raise DataError(
            "not_dates",
            make_text("“{column}” cannot date the rows. Choose a column of dates or numbers.", column=name),
        )
    return add_time_of_day(column, candidates)


def build_time_index(table: Table, setup: RunConfig, observed: Mask) -> TimeIndex:
    """Build the time index of `table`. `observed` masks the rows that have a target value."""
    # An excluded summary row occupies no period; any other excluded row becomes a missing value.
    row_indices = np.delete(
        np.arange(table.row_count), sorted(set(table.summary_rows) & set(setup.excluded_rows))
    )
    options, notes = setup.forecasting, list[TranslatableText]()
    frequency: Frequency | None = None
    has_partial_end = False
    if time_column := find_time_column(table, setup):
        row_indices = _sort_dated_rows(time_column, row_indices, observed, notes)
        times, is_observed = extract_times(time_column.column)[row_indices], observed[row_indices]
        distinct_times = _deduplicate_sorted(times[is_observed])
        _require_observations(len(distinct_times), setup.target)
        frequency = detect_frequency(distinct_times[-MAX_PERIODS:])
        if period := _resolve_period(times[is_observed], frequency, options):
            frequency, periods = resample_times(times, period)
            is_partial = _mask_partial_periods(frequency, times, periods, is_observed, options, notes)
            has_partial_end = bool(is_partial[is_observed][-1])
            row_indices, periods = row_indices[~is_partial], periods[~is_partial]
        elif frequency:
            periods = frequency.to_periods(times)
        else:
            name = time_column.column.name
            notes.append(
                make_text("“{column}” keeps no steady rhythm, so each row counts as one period.", column=name)
            )
    elif options.date is None:
        check_row_order(table, setup, row_indices)
    source_names = time_column.source_names if time_column and frequency else ()
    if frequency is None:
        if options.by or options.period != "auto":
            raise _make_missing_dates_error()
        frequency, periods = NumericFrequency(), np.arange(1, len(row_indices) + 1)

    observed_periods = _deduplicate_sorted(periods[observed[row_indices]])
    _require_observations(len(observed_periods), setup.target)
    first_period = _find_first_period(observed_periods, frequency, notes)
    in_range = periods >= first_period
    period_count = int(observed_periods[-1]) - first_period + 1
    return TimeIndex(
        frequency,
        source_names,
        first_period,
        period_count,
        row_indices[in_range],
        periods[in_range] - first_period,
        tuple(notes),
        has_partial_end,
    )


def _sort_dated_rows(
    time_column: TimeColumn, row_indices: Ints, observed: Mask, notes: list[TranslatableText]
) -> Ints:
    """Return the `row_indices` that have a date, in time order."""
    if len(time_column.source_names) > 1:
        notes.append(
            make_text("The dates are made from these columns: {names}.", names=time_column.source_names)
        )
    numbers = convert_to_numbers(time_column.column)
    undated = ~np.isfinite(numbers[row_indices])
    if undated_count := np.count_nonzero(undated & observed[row_indices]):
        notes.append(
            make_plural_text(
                "{count} row has no date and is left out.",
                "{count} rows have no date and are left out.",
                undated_count,
            )
        )
    row_indices = row_indices[~undated]
    row_indices = row_indices[np.argsort(numbers[row_indices], kind="stable")]
    if (np.diff(row_indices) < 0).any():
        notes.append(make_text("The rows were put in time order."))
    return row_indices


def _resolve_period(row_times: Times, frequency: Frequency | None, options: ForecastOptions) -> str | None:
    """Return the calendar period by which to group the rows, or None to keep `frequency`."""
    times = _deduplicate_sorted(row_times)
    if times.dtype.kind != "M":
        if options.period != "auto" and not (options.period == "year" and is_year_array(times)):
            raise _make_missing_dates_error()
        return None
    if options.period != "auto":
        steps = np.diff(resample_times(times, options.period)[1])
        if (
            frequency
            and steps.min() > 1
            and np.mean(np.diff(frequency.to_periods(times)) == 1) >= _MIN_READING_OCCUPANCY
        ):
            raise OptionError(
                "period",
                make_text(
                    "The rows are {frequency}, so they cannot be split into shorter periods.",
                    frequency=frequency.name,
                ),
            )
        return options.period
    if frequency and options.aggregation == "sum" and np.median(np.diff(times).astype(np.int64)) < DAY / 2:
        # Dense transactions also fall on a grid of minutes, but they leave many of its periods empty.
        is_reading = np.mean(np.diff(frequency.to_periods(times)) == 1) >= _MIN_READING_OCCUPANCY
        return None if is_reading else choose_period(times)
    if frequency:
        return None
    if options.aggregation != "auto":
        return choose_period(times)
    if len(row_times) > _MAX_ROWS_PER_IRREGULAR_DAY * len(np.unique(times.astype("datetime64[D]"))):
        raise OptionError(
            "period",
            make_text(
                "The rows come at irregular times, several in a day. Choose the period to add them up by."
            ),
        )
    return None


def _mask_partial_periods(
    frequency: Frequency,
    times: Times,
    periods: Ints,
    is_observed: Mask,
    options: ForecastOptions,
    notes: list[TranslatableText],
) -> Mask:
    """Mask the observed rows of a first or last period that they do not cover."""
    starts_late, ends_early = detect_partial_periods(frequency, times[is_observed], periods[is_observed])
    end_periods = periods[is_observed][[0, -1]]
    is_partial = np.array([starts_late, ends_early and options.ending != "keep"])
    notes += [
        make_text("{period} is left out, as the rows cover only a part of it.", period=label)
        for label in _label_periods(frequency, end_periods[is_partial])
    ]
    return np.asarray(np.isin(periods, end_periods[is_partial]) & is_observed)


def _make_missing_dates_error() -> OptionError:
    return OptionError("date", make_text("Periods and separate series need a column of dates. Choose one."))


def _label_periods(frequency: Frequency, periods: Ints) -> list[str | TranslatableText]:
    return label_periods(frequency.to_times(periods), frequency.to_times(np.arange(3)))


def _deduplicate_sorted(sorted_values: Times) -> Times:
    return np.append(sorted_values[:1], sorted_values[1:][sorted_values[1:] != sorted_values[:-1]])


def _require_observations(count: int, target: str) -> None:
    if count < MIN_OBSERVATIONS:
        raise DataError(
            "short_history",
            make_plural_text(
                "“{column}” has values for only {count} period, and a forecast needs {needed}. Add rows.",
                "“{column}” has values for only {count} periods, and a forecast needs {needed}. Add rows.",
                count,
                column=target,
                needed=MIN_OBSERVATIONS,
            ),
        )


def _find_first_period(observed_periods: Ints, frequency: Frequency, notes: list[TranslatableText]) -> int:
    """Return the first period after the last gap longer than the observation count, within `MAX_PERIODS`."""
    breaks = np.flatnonzero(np.diff(observed_periods) > max(len(observed_periods), _MIN_BREAK_LENGTH))
    segment_start = int(breaks[-1]) + 1 if len(breaks) else 0
    if len(observed_periods) - segment_start < MIN_OBSERVATIONS:
        raise DataError(
            "stray_date",
            make_text(
                "{date} comes long after the other dates. Correct it or leave out its row.",
                date=_label_periods(frequency, observed_periods[segment_start : segment_start + 1])[0],
            ),
        )
    window_start = min(
        int(np.searchsorted(observed_periods, observed_periods[-1] - MAX_PERIODS, side="right")),
        len(observed_periods) - MIN_OBSERVATIONS,
    )
    first_index = max(segment_start, window_start)
    date = _label_periods(frequency, observed_periods[first_index : first_index + 1])[0]
    if first_index > segment_start:
        notes.append(make_text("The history is long, so only the part from {date} is used.", date=date))
    elif segment_start:
        notes.append(
            make_text("The values before {date} are left out, as a long break follows them.", date=date)
        )
    return int(observed_periods[first_index])
