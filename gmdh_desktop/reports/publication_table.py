"""A rounded table for a publication, as text, HTML and LaTeX."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from gmdh_desktop.common.elements import ReportTable, make_report_table
from gmdh_desktop.common.formatting import format_table_cell
from gmdh_desktop.formulas.latex import escape_latex

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_FROM_SUPERSCRIPTS = str.maketrans(_SUPERSCRIPTS, "0123456789-")
_LATEX_SYMBOLS = str.maketrans(
    {"−": "$-$", "—": "---", "·": r"$\cdot$", "√": r"$\surd$", "′": "$'$", "“": "``", "”": "''"}
)

type _Row = tuple[str, ...]


@dataclass(frozen=True)
class PublicationTable:
    """All cells are rounded text. A horizontal rule separates `footer` from `body`."""

    title: str
    header: _Row
    body: tuple[_Row, ...]
    footer: tuple[_Row, ...]
    note: str

    def to_report_table(self) -> ReportTable:
        return make_report_table(self.title, self.header, self.body + self.footer, self.note)

    def render_text(self) -> str:
        rows = (self.header, *self.body, *self.footer, (self.note,))
        return "\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in rows)

    def render_html(self) -> str:
        """Return a table with horizontal rules only. Word processors honor only inline styles."""

        def render_rows(rows: tuple[_Row, ...], tag: str = "td") -> Iterator[str]:
            for row_index, row in enumerate(rows):
                style = "padding: 1pt 8pt;" + " border-top: 1pt solid #000;" * (tag == "th")
                style += " border-bottom: 1pt solid #000;" * (row_index == len(rows) - 1)
                cells = (
                    f'<{tag} align="{"center" if index else "left"}" style="{style}">{escape(cell)}</{tag}>'
                    for index, cell in enumerate(row)
                )
                yield f"<tr>{''.join(cells)}</tr>"

        rows = (*render_rows((self.header,), "th"), *render_rows(self.body), *render_rows(self.footer))
        document = (
            '<html><head><meta charset="utf-8"></head><body>'
            f'<table cellspacing="0" style="border-collapse: collapse;">{"".join(rows)}</table>'
            f'<p style="font-size: 9pt;">{escape(self.note)}</p></body></html>'
        )
        # Character references survive a reader that guesses another encoding for the clipboard.
        return document.encode("ascii", "xmlcharrefreplace").decode()

    def render_latex(self) -> str:
        """Return a `table` environment that needs no package."""
        lines = [
            r"\begin{table}[htbp]",
            r"\centering",
            rf"\caption{{{_convert_to_latex(self.title)}}}",
            rf"\begin{{tabular}}{{l{'c' * (len(self.header) - 1)}}}",
        ]
        for rows in filter(None, ((self.header,), self.body, self.footer)):
            lines += [r"\hline", *map(_render_latex_row, rows)]
        note = rf"\par\smallskip{{\footnotesize {_convert_to_latex(self.note)}}}"
        return "\n".join([*lines, r"\hline", r"\end{tabular}", note, r"\end{table}"])


def round_report_table(table: ReportTable) -> PublicationTable:
    """Return `table` with its cells as they are displayed."""
    formats = table.formats or ("",) * len(table.header)
    rows = (
        tuple(map(format_table_cell, row, formats, strict=True)) for row in zip(*table.columns, strict=True)
    )
    return PublicationTable(table.title, table.header, tuple(rows), (), table.note)


def _render_latex_row(row: _Row) -> str:
    line = " & ".join(map(_convert_to_latex, row))
    # The line break of the previous row would read a leading bracket or star as its argument.
    return "{}" * line.startswith(("[", "*")) + line + r" \\"


def _convert_to_latex(text: str) -> str:
    text = escape_latex(text).translate(_LATEX_SYMBOLS)
    return re.sub(
        f"[{_SUPERSCRIPTS}]+", lambda match: f"$^{{{match[0].translate(_FROM_SUPERSCRIPTS)}}}$", text
    )
