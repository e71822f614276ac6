"""Detection of footnotes below a table."""

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.structure.grid import Grid
from gmdh_desktop.tables.structure.row_profiles import is_number_or_date
from gmdh_engine.i18n import make_text

_MAX_FOOTER_ROWS = 20
_MAX_LABEL_WORDS = 2


def drop_footer(grid: Grid) -> None:
    """Drop the trailing rows that have only text in the first column, or that start with a footnote
    prefix.
    """
    nonempty_indices = (
        index for index, chunks in enumerate(grid.columns) if chunks[0].get_nonempty_mask().any()
    )
    first_index = next(nonempty_indices, None)
    if first_index is None or next(nonempty_indices, None) is None or grid.row_count < 3:
        return
    texts = grid.columns[first_index][-1].get_tail(_MAX_FOOTER_ROWS + 1).to_texts()
    has_other_cells = any(chunks[-1].get_nonempty_mask()[-1] for chunks in grid.columns[first_index + 1 :])
    if is_number_or_date(texts[-1]) or (
        has_other_cells and not keywords.FOOTNOTE_PREFIX.match(keywords.normalize_text(texts[-1]))
    ):
        return
    other_columns = [
        chunks[-1].get_tail(len(texts)).to_texts()
        for index, chunks in enumerate(grid.columns)
        if index != first_index
        and (chunks[0].get_nonempty_mask().any() or chunks[-1].get_nonempty_mask().any())
    ]
    footer_start, is_comma_separated = len(texts), grid.resolved_options.separator == "comma"
    while footer_start and _is_footnote(
        texts[footer_start - 1], [chunks[footer_start - 1] for chunks in other_columns], is_comma_separated
    ):
        footer_start -= 1
    if not footer_start:
        return
    if not is_number_or_date(texts[footer_start - 1]) and not keywords.TOTAL.match(
        keywords.normalize_text(texts[footer_start - 1])
    ):
        # In a text column, such a row is data unless it follows a blank row or has a footnote prefix.
        follows_blank_row = np.isin(
            np.arange(grid.row_count - len(texts), grid.row_count), grid.blank_row_positions
        )
        while footer_start < len(texts) and not (
            follows_blank_row[footer_start]
            or keywords.FOOTNOTE_PREFIX.match(keywords.normalize_text(texts[footer_start]))
        ):
            footer_start += 1
    if footer_start < len(texts):
        grid.notes.append(
            make_text("The text under the table was skipped: “{text}”.", text=texts[footer_start][:60])
        )
        grid.drop_last_rows(len(texts) - footer_start)


def _is_footnote(text: str, other_cells: list[str], is_comma_separated: bool) -> bool:
    """Return whether the row of `text` and `other_cells` is a footnote.

    A comma splits a footnote across columns, but a label that starts with an asterisk has data in them.
    """
    if is_number_or_date(text) or keywords.is_missing_marker(text):
        return False
    if not any(other_cells):
        return True
    if not keywords.FOOTNOTE_PREFIX.match(keywords.normalize_text(text)):
        return False
    value_count = sum(map(is_number_or_date, other_cells))
    if not text.lstrip().startswith("*"):
        return value_count < 2
    if len(text.strip("* ").split()) <= _MAX_LABEL_WORDS:
        return not value_count and not all(other_cells)
    return value_count <= is_comma_separated
