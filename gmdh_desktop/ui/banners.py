"""Banners at the top of the window, for messages that belong to no single panel."""

from PySide6.QtWidgets import QVBoxLayout

from gmdh_desktop.ui.autosave import AutosaveManager
from gmdh_desktop.ui.document import Document
from gmdh_desktop.ui.read_failure_view import ReadFailureView
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import tr


class BannerLayout(QVBoxLayout):
    """A layout rather than a widget, so that it has zero height while its banners are hidden."""

    def __init__(self, document: Document, autosave: AutosaveManager) -> None:
        super().__init__()
        self._document = document
        self._autosave = autosave
        self.recovery_banner = MessageBanner()
        self.error_banner = MessageBanner()
        self.read_failure_view = ReadFailureView(document, is_reload=False)
        for banner in (self.recovery_banner, self.read_failure_view, self.error_banner):
            self.addWidget(banner)
        document.session.jobs.input_error_raised.connect(self._show_error)
        for signal in (document.read_failure_changed, document.session.status_posted):
            signal.connect(self.error_banner.hide)
        autosave.orphan_changed.connect(self._update_recovery_banner)
        self._update_recovery_banner()

    def _show_error(self, error: InputError) -> None:
        self.error_banner.show_message(error.message, "error", [(tr("Close"), self.error_banner.hide)])

    def _update_recovery_banner(self) -> None:
        self.recovery_banner.show_message(
            self._autosave.orphan
            and tr("GMDH Desktop did not close properly last time. Your work was kept."),
            "note",
            [(tr("Restore it"), self._restore_orphan), (tr("Discard it"), self._autosave.discard_orphan)],
        )

    def _restore_orphan(self) -> None:
        if orphan := self._autosave.orphan:
            self._document.restore(orphan.path, self._autosave.accept_orphan)
