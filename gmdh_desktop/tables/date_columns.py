"""Resolution of what a column of dates leaves open: the date order, the century and swapped days."""

from collections.abc import Callable

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.parsing.dates import (
    DateCandidates,
    Dates,
    choose_century,
    restore_swapped_dates,
    shift_century,
)
from gmdh_desktop.tables.table import CENTURIES, DATE_ORDERS, AmbiguousFormatError
from gmdh_engine.i18n import TranslatableText, make_text

# Returns the message fields `column`, `text` and `row` for a row index.
type CellDescriber = Callable[[int], dict[str, object]]


def make_date_order_error(candidates: DateCandidates, describe_cell: CellDescriber) -> AmbiguousFormatError:
    first, *others = (dates.view(np.int64) for dates in candidates.by_order.values())
    message = make_text(
        "The date “{text}” in “{column}”, row {row:d}, can be read in several ways. Choose the date order.",
        **describe_cell(int(np.argmax(np.any([first != other for other in others], axis=0)))),
    )
    return AmbiguousFormatError(
        message, "date_order", {order: DATE_ORDERS[order] for order in candidates.by_order}
    )


def correct_dates(
    name: str, dates: Dates, candidates: DateCandidates, century: str | None, describe_cell: CellDescriber
) -> list[TranslatableText]:
    """Correct the century and any swapped days of `dates` in place, and return notes on the changes."""
    messages = []
    if len(row_indices := np.flatnonzero(candidates.short_year_mask & ~np.isnat(dates))):
        is_birth_date = keywords.BIRTH_NAME.search(keywords.normalize_text(name)) is not None
        if (century := century or choose_century(dates[row_indices], is_birth_date)) is None:
            message = make_text(
                "The year of “{text}” in “{column}”, row {row:d}, can be in two centuries. Choose one.",
                **describe_cell(int(row_indices[0])),
            )
            raise AmbiguousFormatError(message, "century", CENTURIES)
        shifted = shift_century(dates[row_indices], century)
        if (shifted != dates[row_indices]).any():
            first, last = (str(date.astype("datetime64[Y]")) for date in (shifted.min(), shifted.max()))
            messages.append(
                make_text(
                    "In “{column}”, two-digit years were read as {first} to {last}.",
                    column=name,
                    first=first,
                    last=last,
                )
            )
        dates[row_indices] = shifted
    if (restored := restore_swapped_dates(dates, candidates.ordered_mask)) is not None:
        dates[:] = restored
        messages.append(
            make_text(
                "In “{column}”, a spreadsheet had swapped the day and month of some dates. This was undone.",
                column=name,
            )
        )
    return messages
