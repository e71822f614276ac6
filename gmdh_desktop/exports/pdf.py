"""The PDF report, paginated by Qt. It needs no window and can run in a worker thread."""

import sys

import shiboken6
from PySide6.QtCore import QBuffer, QByteArray, QMarginsF, QSizeF, QUrl
from PySide6.QtGui import (
    QFont,
    QGuiApplication,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtSvg import QSvgRenderer

from gmdh_desktop.common.elements import Chart
from gmdh_desktop.exports.html import STYLE, format_report_title, render_report_body
from gmdh_desktop.exports.svg import HEIGHT, WIDTH, render_chart_svg
from gmdh_desktop.workflow.result import RunResult

_DOTS_PER_INCH = 96
_SUPERSAMPLING_FACTOR = 3
_IMAGE_SCALE = 0.9


def render_pdf_report(run_result: RunResult) -> bytes:
    if QGuiApplication.instance() is None:
        # Fonts need a QGuiApplication. Linux may have no display; elsewhere "offscreen" finds no fonts.
        QGuiApplication(["gmdh", "-platform", "offscreen"] if sys.platform == "linux" else ["gmdh"])
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(format_report_title(run_result))
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(18, 16, 18, 16), QPageLayout.Unit.Millimeter)

    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.setDefaultFont(QFont(document.defaultFont().family(), 9))
    document.setDefaultStyleSheet(STYLE)
    images: list[QImage] = []

    def render_chart(chart: Chart) -> str:
        images.append(_render_chart_image(chart))
        width, height = WIDTH * _IMAGE_SCALE, HEIGHT * _IMAGE_SCALE
        return f'<img src="chart:{len(images)}" width="{width:.0f}" height="{height:.0f}">'

    document.setHtml(f"<body>{render_report_body(run_result, render_chart)}</body>")
    for number, image in enumerate(images, 1):
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"chart:{number}"), image)
    _move_orphaned_headings(document)
    document.print_(writer)
    # After `setPaintDevice`, PySide treats the layout as the writer's owner, so the writer would leak.
    shiboken6.delete(document)
    shiboken6.delete(writer)
    return bytes(buffer.data().data())


def _move_orphaned_headings(document: QTextDocument) -> None:
    """Insert a page break before each heading that would end a page; Qt has no keep-with-next."""
    layout, height = document.documentLayout(), document.pageSize().height()
    block = document.begin()
    while block.isValid():
        document.pageCount()  # Forces the layout, which Qt otherwise computes lazily.
        next_block = block.next()
        while next_block.isValid() and next_block.blockFormat().headingLevel():
            next_block = next_block.next()
        if block.blockFormat().headingLevel() and next_block.isValid():
            top, bottom = layout.blockBoundingRect(block).top(), layout.blockBoundingRect(next_block).bottom()
            if top // height != (bottom - 1) // height:
                block_format = block.blockFormat()
                block_format.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
                QTextCursor(block).setBlockFormat(block_format)
                # An incremental layout would drop the text after the changed block.
                document.markContentsDirty(0, document.characterCount())
        block = block.next()


def _render_chart_image(chart: Chart) -> QImage:
    image = QImage(WIDTH * _SUPERSAMPLING_FACTOR, HEIGHT * _SUPERSAMPLING_FACTOR, QImage.Format.Format_RGB32)
    painter = QPainter(image)
    QSvgRenderer(QByteArray(render_chart_svg(chart).encode(errors="replace"))).render(painter)
    painter.end()
    return image
