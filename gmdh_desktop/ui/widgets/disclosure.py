"""A collapsible section for advanced options."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gmdh_desktop.ui.theme import get_colours, load_icon
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_vbox
from gmdh_engine.i18n import tr


class Disclosure(QWidget):
    """Calls `build_content` when it is first expanded. The default `title` is "Advanced"."""

    def __init__(
        self, build_content: Callable[[], QWidget], expanded: bool = False, title: str = "", tooltip: str = ""
    ) -> None:
        super().__init__()
        self._build_content = build_content
        self._content: QWidget | None = None
        self.button = make_button(
            title or tr("Advanced"), self.toggle, tooltip or tr("Options that seldom need changing."), "link"
        )
        self.title_layout = make_hbox(self.button, None)
        self._layout = make_vbox(self.title_layout)
        self.setLayout(self._layout)
        self.set_expanded(expanded)

    @property
    def is_expanded(self) -> bool:
        return self._content is not None and not self._content.isHidden()

    def toggle(self) -> None:
        self.set_expanded(not self.is_expanded)

    def set_expanded(self, expanded: bool) -> None:
        if expanded and self._content is None:
            self._content = self._build_content()
            self._layout.addWidget(self._content)
        if self._content is not None:
            self._content.setVisible(expanded)
        self.button.setIcon(load_icon("unfolded" if expanded else "folded", get_colours().accent))
