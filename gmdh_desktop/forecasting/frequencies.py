"""Sampling frequencies: conversion between timestamps and consecutive period numbers."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.timeseries import ExogenousSeries, Season

type Times = NDArray[Any]  # datetime64[s], or plain numbers.

HOUR, DAY, WEEK = 3600, 86_400, 604_800
YEAR = 365.25 * DAY
# 5 January 1970 was a Monday, so weeks counted from it begin on Mondays.
EPOCH_MONDAY = 4 * DAY
EXTRA_WEEKDAYS = make_text("extra weekdays")
_WEEKDAYS = (
    make_text("Monday"),
    make_text("Tuesday"),
    make_text("Wednesday"),
    make_text("Thursday"),
    make_text("Friday"),
    make_text("Saturday"),
    make_text("Sunday"),
)


class Frequency:
    """Maps times to consecutive integer period numbers and back."""

    @property
    def name(self) -> TranslatableText:
        raise NotImplementedError

    def to_periods(self, times: Times) -> Ints:
        raise NotImplementedError

    def to_times(self, periods: Ints) -> Times:
        raise NotImplementedError

    def get_seasons(self, first_period: int) -> tuple[Season, ...] | None:
        """Return the calendar seasons of a series that starts at `first_period`, or None if unknown."""
        return None

    def build_calendar_regressors(self, periods: Ints) -> tuple[ExogenousSeries, ...]:
        """Return the calendar-effect regressors for `periods`."""
        return ()


@dataclass(frozen=True)
class NumericFrequency(Frequency):
    """Period numbers, or year numbers."""

    start: float = 0
    step: float = 1
    is_years: bool = False

    @property
    def name(self) -> TranslatableText:
        return make_text("yearly") if self.is_years and self.step == 1 else make_text("numbered periods")

    def to_periods(self, times: Times) -> Ints:
        return np.asarray(np.rint((times - self.start) / self.step), dtype=np.intp)

    def to_times(self, periods: Ints) -> Times:
        times = np.round(self.start + self.step * periods, 9)
        return times.astype(np.int64) if self.start % 1 == self.step % 1 == 0 else times

    def get_seasons(self, first_period: int) -> tuple[Season, ...] | None:
        return () if self.is_years else None


@dataclass(frozen=True)
class MonthlyFrequency(Frequency):
    """One period every `step` months from month `start` of 1970, dated on `day` (clamped to the month)."""

    start: int
    step: int
    day: int

    @property
    def name(self) -> TranslatableText:
        names = {1: make_text("monthly"), 3: make_text("quarterly"), 12: make_text("yearly")}
        return names.get(self.step) or make_plural_text(
            "every {count} month", "every {count} months", self.step
        )

    def to_periods(self, times: Times) -> Ints:
        return np.asarray(np.rint((to_month_numbers(times) - self.start) / self.step), dtype=np.intp)

    def to_times(self, periods: Ints) -> Times:
        month_start, next_month_start = self._get_month_bounds(periods)
        day = np.timedelta64(1, "D")
        return np.asarray(
            np.minimum(month_start + (self.day - 1) * day, next_month_start - day), dtype="datetime64[s]"
        )

    def get_seasons(self, first_period: int) -> tuple[Season, ...]:
        if self.step >= 12 or 12 % self.step:
            return ()
        unit = {1: make_text("month"), 3: make_text("quarter")}.get(self.step)
        return (Season(12 // self.step, (self.start // self.step + first_period) % (12 // self.step), unit),)

    def build_calendar_regressors(self, periods: Ints) -> tuple[ExogenousSeries, ...]:
        if self.step != 1:
            return ()
        month_start, next_month_start = self._get_month_bounds(periods)
        days = (next_month_start - month_start).astype(np.float64)
        # Subtract the expected 5/7 of the days: the seasonal terms already model the month's length.
        weekdays = np.busday_count(month_start, next_month_start) - days * 5 / 7
        return (
            ExogenousSeries(EXTRA_WEEKDAYS, weekdays, known_ahead=True, is_calendar=True),
            ExogenousSeries(
                make_text("leap day"), (days == 29).astype(np.float64), known_ahead=True, is_calendar=True
            ),
        )

    def _get_month_bounds(self, periods: Ints) -> tuple[Times, Times]:
        month = (self.start + self.step * periods).astype("datetime64[M]")
        return month.astype("datetime64[D]"), (month + np.timedelta64(1, "M")).astype("datetime64[D]")


@dataclass(frozen=True)
class FixedFrequency(Frequency):
    """A period every `step` seconds from `start`."""

    start: int
    step: int

    @property
    def name(self) -> TranslatableText:
        names = {HOUR: make_text("hourly"), DAY: make_text("daily"), WEEK: make_text("weekly")}
        if self.step in names:
            return names[self.step]
        if self.step % DAY == 0:
            return make_plural_text("every {count} day", "every {count} days", self.step // DAY)
        if self.step % HOUR == 0:
            return make_plural_text("every {count} hour", "every {count} hours", self.step // HOUR)
        if self.step % 60 == 0:
            return make_plural_text("every {count} minute", "every {count} minutes", self.step // 60)
        return make_plural_text("every {count} second", "every {count} seconds", self.step)

    def to_periods(self, times: Times) -> Ints:
        return np.asarray(np.rint((times.astype(np.int64) - self.start) / self.step), dtype=np.intp)

    def to_times(self, periods: Ints) -> Times:
        return (self.start + self.step * periods).astype("datetime64[s]")

    def get_seasons(self, first_period: int) -> tuple[Season, ...] | None:
        if self.step > DAY:
            return (Season(round(YEAR / self.step, 2)),) if self.step < YEAR / 3 else ()
        if DAY % self.step or self.step < 60:
            return None
        times = self.start + self.step * np.arange(DAY // self.step)
        week = BusinessFrequency(tuple(range(7)), tuple(sorted((times % DAY).tolist())), self)
        return week.get_seasons(int(week.to_periods(self.to_times(np.array([first_period])))[0]))


@dataclass(frozen=True)
class BusinessFrequency(Frequency):
    """`base_frequency` restricted to `weekdays` (Monday is 0) and `times_of_day` (seconds from midnight)."""

    weekdays: tuple[int, ...]
    times_of_day: tuple[int, ...]
    base_frequency: FixedFrequency

    @property
    def name(self) -> TranslatableText:
        if self.base_frequency.step == DAY:
            return make_text("working days")
        return make_text("{frequency} in working hours", frequency=self.base_frequency.name)

    @property
    def _slots(self) -> Ints:
        return np.array(
            [weekday * DAY + seconds for weekday in self.weekdays for seconds in self.times_of_day]
        )

    def to_periods(self, times: Times) -> Ints:
        weeks, week_offsets = np.divmod(
            self.base_frequency.to_times(self.base_frequency.to_periods(times)).astype(np.int64)
            - EPOCH_MONDAY,
            WEEK,
        )
        return np.asarray(
            weeks * len(self._slots) + np.searchsorted(self._slots, week_offsets), dtype=np.intp
        )

    def to_times(self, periods: Ints) -> Times:
        weeks, slots = np.divmod(periods, len(self._slots))
        return np.asarray(EPOCH_MONDAY + weeks * WEEK + self._slots[slots]).astype("datetime64[s]")

    def get_seasons(self, first_period: int) -> tuple[Season, ...]:
        periods_per_week, periods_per_day = len(self._slots), len(self.times_of_day)
        if periods_per_day > 1:
            time_labels = tuple(_format_time_of_day(seconds) for seconds in self.times_of_day)
            return Season(
                periods_per_day, first_period % periods_per_day, make_text("time"), time_labels
            ), Season(periods_per_week)
        day_labels = tuple(_WEEKDAYS[weekday] for weekday in self.weekdays)
        return Season(
            periods_per_week, first_period % periods_per_week, make_text("day"), day_labels
        ), Season(round(periods_per_week * YEAR / WEEK, 2))


def to_month_numbers(times: Times) -> Ints:
    """Return the number of months since January 1970."""
    return times.astype("datetime64[M]").astype(np.intp)


def to_plot_positions(times: Times) -> Floats:
    return times.astype(np.int64).astype(np.float64) if times.dtype.kind == "M" else times.astype(np.float64)


def format_times(times: Times) -> list[str]:
    """Format `times` for programs: in ISO 8601, with the time of day only if any is not midnight."""
    if times.dtype.kind != "M":
        return [f"{time:.15g}" for time in times.tolist()]
    has_time_of_day = (times.astype(np.int64) % DAY).any()
    texts: list[str] = np.datetime_as_string(times, unit="s" if has_time_of_day else "D").tolist()
    return texts


def _format_time_of_day(seconds: int) -> str:
    return f"{seconds // HOUR}:{seconds // 60 % 60:02}" + (f":{seconds % 60:02}" if seconds % 60 else "")
