"""The report as a self-contained HTML page. The PDF report is rendered from the same markup."""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from gmdh_desktop.common.elements import Chart, Element, FormulaText, ReportTable
from gmdh_desktop.common.formatting import contains_text, format_table_cell
from gmdh_desktop.exports.svg import render_chart_svg
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.provenance import describe_origin, describe_used_rows
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.i18n import get_current_language, tr

MAX_ROWS = 200
_MAX_INLINE_FORMULA_LENGTH = 80

# Restricted to the CSS subset that Qt's rich text supports.
STYLE = """
body { font-family: sans-serif; color: #20242A; }
h1 { font-size: 18pt; } h2 { font-size: 13pt; color: #0B5C8E; margin-top: 22px; } h3 { font-size: 10.5pt; }
table { border-collapse: collapse; }
th, td { border-bottom: 1px solid #D5D9DE; padding: 3px 6px; font-size: 8.5pt; }
td.right { white-space: nowrap; }
th { background-color: #EEF2F6; }
.formula { background-color: #EEF2F6; font-size: 10.5pt; }
.note { color: #5B626C; font-size: 8.5pt; }
"""
_BROWSER_STYLE = """
body { max-width: 50em; margin: 2em auto; padding: 0 1em; line-height: 1.45; background: #fff; }
.formula { padding: .7em 1em; } svg { max-width: 100%; }
"""


def render_html_report(run_result: RunResult) -> str:
    return (
        f'<!DOCTYPE html>\n<html lang="{get_current_language().code}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(format_report_title(run_result))}</title><style>{STYLE}{_BROWSER_STYLE}</style></head>\n"
        f"<body>{render_report_body(run_result, render_chart_svg)}</body></html>\n"
    )


def format_report_title(run_result: RunResult) -> str:
    return tr("A model of “{target}”", target=run_result.setup.target)


def render_report_body(run_result: RunResult, render_chart: Callable[[Chart], str]) -> str:
    parts = [
        f"<h1>{escape(format_report_title(run_result))}</h1>",
        _render_note(f"{describe_origin()} {describe_used_rows(run_result)}"),
    ]
    for section in create_report(run_result).build_sections():
        body = "\n".join(_render_element(item, render_chart) for item in section.elements)
        title = escape(section.title)
        parts.append(f"<h2>{title}</h2>{body.removeprefix(f'<h3>{title}</h3>')}")
    return "\n".join(parts)


def _render_element(element: Element, render_chart: Callable[[Chart], str]) -> str:
    match element:
        case FormulaText() if element.markup:
            cell = f'<td style="font-size: 10.5pt; border: none;">{"".join(element.markup)}</td>'
            return f'<table class="formula" width="100%"><tr>{cell}</tr></table>' + _render_note(
                " ".join(element.notes)
            )
        case FormulaText():
            return "".join(_render_formula_line(*line) for line in element.lines) + _render_note(
                " ".join(element.notes)
            )
        case Chart():
            return (
                f"<h3>{escape(element.title)}</h3><p>{render_chart(element)}</p>{_render_note(element.note)}"
            )
        case ReportTable():
            return f"<h3>{escape(element.title)}</h3>{_render_table(element)}{_render_note(element.note)}"
    return f"<p>{escape(element)}</p>"


def _render_formula_line(name: str, summands: Sequence[str]) -> str:
    """Render `name = summands`, with one summand per line if the sum is long."""
    separator = "<br>&nbsp;&nbsp;&nbsp;" if sum(map(len, summands)) > _MAX_INLINE_FORMULA_LENGTH else " "
    return f'<p class="formula">{escape(name)} = {separator.join(map(escape, summands))}</p>'


def _render_table(report_table: ReportTable) -> str:
    columns = [column[:MAX_ROWS] for column in report_table.columns]
    alignments = ["left" if contains_text(column) else "right" for column in columns]

    def render_row(tag: str, texts: Iterable[str]) -> str:
        cells = (
            f'<{tag} align="{alignment}" class="{alignment}">{escape(text)}</{tag}>'
            for alignment, text in zip(alignments, texts, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>"

    format_specs = report_table.formats or [""] * len(columns)
    body = "\n".join(
        render_row("td", map(format_table_cell, cells, format_specs, strict=True))
        for cells in zip(*columns, strict=True)
    )
    table = f"<table><thead>{render_row('th', report_table.header)}</thead>{body}</table>"
    truncation_note = tr(
        "The first {shown} of {rows} rows are shown.", shown=MAX_ROWS, rows=report_table.row_count
    )
    return table + _render_note(truncation_note) if report_table.row_count > MAX_ROWS else table


def _render_note(text: str) -> str:
    return f'<p class="note">{escape(text)}</p>' if text else ""
