"""The manual and the About dialog. Both load only files bundled with the application."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QKeySequence,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
    QTextTableFormat,
)
from PySide6.QtWidgets import QLabel, QLineEdit, QTextBrowser, QWidget

from gmdh_desktop import __version__
from gmdh_desktop.common.manual import find_translation, make_anchor
from gmdh_desktop.common.resources import get_manual_directory
from gmdh_desktop.examples import EXAMPLES
from gmdh_desktop.ui.theme import load_app_icon
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_icon_button, make_vbox
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_engine.i18n import get_current_language, tr

_MAX_IMAGE_WIDTH = 720
_SEARCH_FIELD_WIDTH = 220
_BUILT_WITH = "Python, Qt, PySide6 (LGPL 3), NumPy, SciPy, pandas, pyqtgraph"


class ManualBrowser(QTextBrowser):
    """Displays the Markdown files in `directory`, translated where possible. All other links are ignored."""

    def __init__(self, directory: Path) -> None:
        super().__init__(openLinks=False)
        self._directory = directory.resolve()
        self.setAccessibleName(tr("Manual"))
        self.document().setDocumentMargin(20)
        self.anchorClicked.connect(self.open_link)
        self.sourceChanged.connect(self._format_document)
        self._page_url = QUrl.fromLocalFile(self._directory / "index.md")
        self.open_link(self._page_url)

    def open_link(self, link: QUrl) -> None:
        if (path := self._resolve_link(link)) and path.suffix == ".md":
            anchor = link.fragment(QUrl.ComponentFormattingOption.FullyDecoded)
            path, anchor = find_translation(path, anchor, get_current_language().code)
            url = QUrl.fromLocalFile(path)
            if anchor:
                url.setFragment(anchor)
            self.setSource(url)
            self.scrollToAnchor(anchor)

    def loadResource(self, resource_type: int, name: QUrl | str) -> Any:
        if (path := self._resolve_link(QUrl(name))) is None:
            return None
        if resource_type != QTextDocument.ResourceType.ImageResource:
            self._page_url = QUrl.fromLocalFile(path)  # Qt updates `source` only after loading the images.
            return path.read_text(encoding="utf-8")
        image = QImage(str(path))
        image.setDevicePixelRatio(max(image.width() / _MAX_IMAGE_WIDTH, 1))
        return image

    def _resolve_link(self, link: QUrl) -> Path | None:
        url = self._page_url.resolved(link)
        if not url.isLocalFile() or url.host() != self._page_url.host():
            return None
        path = Path(url.toLocalFile()).resolve()
        return path if path.is_relative_to(self._directory) and path.is_file() else None

    def _format_document(self) -> None:
        """Add table padding, heading margins and heading anchors, which Qt's Markdown import omits."""
        document = self.document()
        cursor = QTextCursor(document)
        cursor.beginEditBlock()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                table_format = QTextTableFormat(frame.format())
                table_format.setCellPadding(5)
                table_format.setBorderBrush(self.palette().mid())
                frame.setFormat(table_format)
        block = document.begin()
        while block.isValid():
            if block.blockFormat().headingLevel():
                _format_heading(block)
            block = block.next()
        cursor.endEditBlock()


def _format_heading(block: QTextBlock) -> None:
    cursor, block_format, anchor_format = QTextCursor(block), block.blockFormat(), QTextCharFormat()
    block_format.setTopMargin(18 if block.blockNumber() else 0)
    block_format.setBottomMargin(6)
    cursor.setBlockFormat(block_format)
    anchor_format.setAnchor(True)
    anchor_format.setAnchorNames([make_anchor(block.text())])
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    cursor.mergeCharFormat(anchor_format)


class ManualDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"))
        self.browser = ManualBrowser(get_manual_directory())
        back_button = make_icon_button("back", tr("Back"), self.browser.backward)
        back_button.setShortcut(QKeySequence.StandardKey.Back)
        back_button.setEnabled(False)
        self.browser.backwardAvailable.connect(back_button.setEnabled)
        self._search_field = QLineEdit(placeholderText=tr("Find on this page"))
        self._search_field.setMinimumWidth(_SEARCH_FIELD_WIDTH)
        set_accessible_text(self._search_field, tr("Find on this page"))
        self._search_field.returnPressed.connect(self._find_next)
        toolbar = make_hbox(
            back_button, make_button(tr("Contents"), self.browser.home), None, self._search_field
        )
        self.setLayout(make_vbox(toolbar, self.browser, margin=10))
        self.resize(840, 660)
        self.browser.setFocus()

    def _find_next(self) -> None:
        if not self.browser.find(self._search_field.text()):
            self.browser.moveCursor(QTextCursor.MoveOperation.Start)
            self.browser.find(self._search_field.text())


def show_manual(window: QWidget) -> None:
    manual = window.findChild(ManualDialog) or ManualDialog(window)
    manual.show()
    manual.raise_()
    manual.activateWindow()


def show_about(window: QWidget) -> None:
    dialog = Dialog(window, tr("About GMDH Desktop"))
    icon_label = QLabel()
    icon_label.setPixmap(load_app_icon().pixmap(64, 64))
    icon_label.setAlignment(Qt.AlignmentFlag.AlignTop)
    credits = "\n".join(f"{example.title}: {example.credit}" for example in EXAMPLES)
    text_layout = make_vbox(
        Label(f"GMDH Desktop {__version__}", "title", selectable=True),
        Label(tr("Turns a table into a formula that you can read, trust and use.")),
        Label(tr("The Group Method of Data Handling is the work of Alexey Ivakhnenko and his school.")),
        make_vbox(Label(tr("Built with"), "heading"), Label(_BUILT_WITH, "muted"), spacing=2),
        make_vbox(Label(tr("Examples"), "heading"), Label(credits, "muted", selectable=True), spacing=2),
        Label(tr("The translations were made by a language model. Corrections are welcome.")),
        dialog.make_button_box(),
    )
    layout = make_hbox(icon_label, margin=20, spacing=18)
    layout.addLayout(text_layout, 1)
    dialog.setLayout(layout)
    dialog.setFixedSize(620, layout.totalHeightForWidth(620))
    dialog.open()
