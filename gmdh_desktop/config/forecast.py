"""Forecast options other than the target, the regressors and the method."""

from dataclasses import dataclass, field

from gmdh_engine.i18n import make_text
from gmdh_engine.options import Options, declare_option


@dataclass(frozen=True)
class ForecastOptions(Options):
    horizon: int | None = declare_option(
        None,
        make_text("Periods ahead"),
        make_text("How many periods to forecast. By default, one full season."),
        low=1,
        high=1000,
    )
    # "" means no time column: the row order is used.
    date: str | None = declare_option(
        None,
        make_text("Date column"),
        make_text("The column that dates the rows. By default, the first with dates."),
    )
    # "" means one series of all rows.
    by: str | None = declare_option(
        None,
        make_text("A series for each"),
        make_text("A column, such as the product. Each of its values is forecast, and so is their total."),
    )
    period: str = declare_option(
        "auto",
        make_text("Period"),
        make_text("Add up or average the rows of each period. Automatic follows the dates."),
        choices={
            "auto": make_text("Automatic"),
            "hour": make_text("Hour"),
            "day": make_text("Day"),
            "week": make_text("Week"),
            "month": make_text("Month"),
            "quarter": make_text("Quarter"),
            "year": make_text("Year"),
        },
    )
    country: str | None = declare_option(
        None,
        make_text("Holidays of"),
        make_text("The country whose public holidays may move the series, as a code such as DE or TR."),
        advanced=True,
    )
    level: float = declare_option(
        95.0,
        make_text("Band level, %"),
        make_text("How often the true value should lie inside the band."),
        low=50,
        high=99.9,
        advanced=True,
    )
    ending: str = declare_option(
        "auto",
        make_text("Last periods"),
        make_text("Whether zeros at the end, or a last period that looks unfinished, are real values."),
        choices={
            "auto": make_text("Automatic"),
            "drop": make_text("Unfinished: leave out"),
            "keep": make_text("Real: keep"),
        },
        advanced=True,
    )
    season: int | None = declare_option(
        None,
        make_text("Season length"),
        make_text("The periods in one cycle, such as 12 for months; 1 if there is no season."),
        low=1,
        high=1000,
        advanced=True,
    )
    scale: str = declare_option(
        "auto",
        make_text("Scale"),
        make_text("Logarithms suit a positive series whose swings grow with its level."),
        choices={
            "auto": make_text("Automatic"),
            "plain": make_text("As it is"),
            "log": make_text("Logarithms"),
        },
        advanced=True,
    )
    repeats: str = declare_option(
        "auto",
        make_text("Repeated periods"),
        make_text(
            "What to do with several rows in one period. Automatic adds them up for a chosen period or for "
            "several series, and otherwise averages rare ones."
        ),
        choices={
            "auto": make_text("Automatic"),
            "mean": make_text("Average them"),
            "sum": make_text("Add them up"),
            "last": make_text("Keep the last"),
        },
        advanced=True,
    )
    difference: str = declare_option(
        "auto",
        make_text("Differences"),
        make_text("Model the change instead of the value. The Automatic method needs none."),
        choices={
            "auto": make_text("Automatic"),
            "none": make_text("The value itself"),
            "previous": make_text("Since the last period"),
            "season": make_text("Since the last season"),
        },
        advanced=True,
    )
    lags: int | None = declare_option(
        None,
        make_text("Lags"),
        make_text(
            "How many earlier values to offer as terms. The Automatic method uses it for drivers only."
        ),
        low=1,
        high=400,
        advanced=True,
    )
    # Regressor values over the horizon, by column name. A regressor without them contributes only lags.
    future: dict[str, tuple[float, ...]] = field(default_factory=dict)

    @property
    def aggregation(self) -> str:
        """`repeats`, with "auto" resolved to "sum" if rows are grouped by `period` or `by`."""
        return "sum" if self.repeats == "auto" and (self.period != "auto" or self.by) else self.repeats
