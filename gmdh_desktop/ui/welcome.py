"""The welcome page: a drop zone, open and paste buttons, recent files and examples."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLayout, QPushButton, QSizePolicy, QWidget

from gmdh_desktop.examples import EXAMPLES, Example
from gmdh_desktop.ui.commands import Commands
from gmdh_desktop.ui.document import Document
from gmdh_desktop.ui.preferences import get_recent_files
from gmdh_desktop.ui.theme import get_colours, load_app_icon, load_icon
from gmdh_desktop.ui.widgets.controls import (
    make_button,
    make_frame,
    make_hbox,
    make_scroll_area,
    make_vbox,
    wrap_layout,
)
from gmdh_desktop.ui.widgets.flow_layout import FlowLayout
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_engine.i18n import tr

_MAX_WIDTH = 760
_MAX_RECENT_FILES = 5


class WelcomePage(QWidget):
    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__()
        self.tiles = {example.key: ExampleTile(example) for example in EXAMPLES}
        grid = QGridLayout()
        grid.setSpacing(10)
        for index, example in enumerate(EXAMPLES):
            self.tiles[example.key].clicked.connect(partial(_open_example, document, example))
            grid.addWidget(self.tiles[example.key], *divmod(index, 2))
        page = make_vbox(_build_header(), spacing=8)
        page.addSpacing(10)
        page.addWidget(_build_drop_zone(commands))
        if paths := get_recent_files()[:_MAX_RECENT_FILES]:
            links = FlowLayout(spacing=10)
            for path in paths:
                links.addWidget(make_button(path.name, partial(document.open, path), path, "link"))
            page.addSpacing(8)
            page.addLayout(make_vbox(Label(tr("Recent files"), "heading"), links, spacing=4))
        page.addSpacing(8)
        page.addLayout(make_vbox(Label(tr("Or try an example"), "heading"), grid))
        content = wrap_layout(page)
        content.setMaximumWidth(_MAX_WIDTH)
        centred_layout = make_hbox(None, None, margin=16)
        centred_layout.insertWidget(1, content, 100)
        self.setLayout(make_vbox(make_scroll_area(make_vbox(None, centred_layout, None))))


class ExampleTile(QPushButton):
    def __init__(self, example: Example) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        set_accessible_text(self, example.title, example.credit)
        icon_label = QLabel()
        icon_label.setPixmap(load_icon(example.task, get_colours().accent, 30).pixmap(30, 30))
        text_layout = make_vbox(
            None, Label(example.title, "heading"), Label(example.description, "muted"), None, spacing=2
        )
        layout = make_hbox(icon_label, margin=12, spacing=14)
        layout.addLayout(text_layout, 1)
        self.setLayout(layout)

    def sizeHint(self) -> QSize:
        return QSize(_MAX_WIDTH // 2, 3 * self.fontMetrics().height() + 30)


def _open_example(document: Document, example: Example, checked: bool = False) -> None:
    document.open_example(example)


def _build_header() -> QLayout:
    icon_label = QLabel()
    icon_label.setPixmap(load_app_icon().pixmap(60, 60))
    tagline = Label(tr("Turns a table into a formula that you can read, trust and use."), "muted")
    layout = make_hbox(icon_label, spacing=14)
    layout.addLayout(make_vbox(None, Label("GMDH Desktop", "figure"), tagline, None, spacing=2), 1)
    return layout


def _build_drop_zone(commands: Commands) -> QFrame:
    labels = [
        Label(tr("Drop a table here"), "title"),
        Label(tr("Excel, CSV, OpenDocument, SPSS or Stata, with one case in each row"), "muted"),
    ]
    for label in labels:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    buttons = make_hbox(
        None,
        make_button(tr("Open a table or a project…"), commands.open, role="primary"),
        make_button(tr("Paste cells from a spreadsheet"), commands.paste),
        None,
    )
    buttons.setContentsMargins(0, 10, 0, 0)
    return make_frame(make_vbox(*labels, buttons, margin=30, spacing=6), "drop")
