"""The base class of result tabs, which compute their contents in a worker and only while visible."""

from collections.abc import Callable
from typing import ClassVar, cast

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_scroll_area, make_vbox
from gmdh_desktop.ui.widgets.text import Label
from gmdh_desktop.ui.worker_throttle import pause_workers
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import TranslatableText, tr
from gmdh_engine.monitor import Monitor

# The previous model's contents stay visible this long during a recomputation, to avoid flicker.
_PLACEHOLDER_DELAY_MS = 200


class ResultTab[ResultT: RunResult](QWidget):
    """Subclasses create their widgets once in `build_layout` and update them in `populate`.

    `displayed_result` is the result that the widgets currently show.
    """

    title: ClassVar[TranslatableText]
    # The tab is shown only for results of this class, which is its `ResultT`.
    result_class: ClassVar[type[RunResult]] = RunResult
    # If False, the tab is not repopulated when validation finishes, which preserves its view state.
    shows_validation: ClassVar[bool] = True

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.displayed_result: RunResult | None = None
        self._job_key = type(self).__name__
        self._body: QWidget | None = None
        self._is_stale = True
        self._placeholder = Label(role="muted")
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._root_layout = make_vbox(self._placeholder)
        self.setLayout(self._root_layout)
        self._placeholder_timer = QTimer(self, singleShot=True, interval=_PLACEHOLDER_DELAY_MS)
        self._placeholder_timer.timeout.connect(self._show_placeholder)
        self._update_timer = QTimer(self, singleShot=True)
        self._update_timer.timeout.connect(self._update_if_stale)

    def supports_result(self, run_result: RunResult) -> bool:
        return isinstance(run_result, self.result_class) and self.has_contents(cast(ResultT, run_result))

    def has_contents(self, run_result: ResultT) -> bool:
        return True

    def is_default_for(self, run_result: ResultT) -> bool:
        """Return whether this tab opens first for `run_result`, unless the user has selected another."""
        return False

    def build_layout(self) -> QLayout:
        raise NotImplementedError

    def populate(self, run_result: ResultT) -> None:
        raise NotImplementedError

    @property
    def is_busy(self) -> bool:
        return self._update_timer.isActive() or self.session.jobs.is_running(self._job_key)

    def refresh(self) -> None:
        self._is_stale = True
        if not self._update_timer.isActive():
            self._update_timer.start(0)

    def compute_in_background[T](
        self,
        run_result: RunResult,
        compute_contents: Callable[[Monitor], T],
        show_contents: Callable[[T], object],
    ) -> None:
        """Run `compute_contents` in a worker, replacing any earlier job; pass its result to
        `show_contents`.
        """

        def on_finished(contents: T) -> None:
            self.displayed_result = run_result
            self._show_body()
            show_contents(contents)

        if (
            self.displayed_result is None or self.displayed_result.result is not run_result.result
        ) and not self._placeholder_timer.isActive():
            self._placeholder_timer.start()
        self.session.jobs.start(
            compute_contents, on_finished, key=self._job_key, owner=self, on_error=self._show_placeholder
        )

    def show_immediately(self) -> None:
        """Cancel any pending job and show the body, for contents that need no worker."""
        self.session.jobs.cancel(self._job_key)
        self._show_body()

    def _show_body(self) -> None:
        self._placeholder_timer.stop()
        self._placeholder.hide()
        self._ensure_body().show()

    def update_contents(self) -> None:
        current, displayed = self.session.current, self.displayed_result
        if current is None or not self.supports_result(current):
            return
        if displayed is not None and not self.shows_validation and displayed.has_same_predictions(current):
            self.show_immediately()
        else:
            self.populate(cast(ResultT, current))

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._update_timer.start(0)

    def _ensure_body(self) -> QWidget:
        if self._body is None:
            layout = self.build_layout()
            layout.setContentsMargins(0, 8, 4, 0)
            self._body = area = make_scroll_area(layout)
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
            self._body.hide()
            self._root_layout.addWidget(self._body)
        return self._body

    def _update_if_stale(self) -> None:
        if self._is_stale and self.isVisible():
            self._is_stale = False
            with pause_workers():
                self._ensure_body()
                self.update_contents()

    def _show_placeholder(self, error: InputError | None = None) -> None:
        self._placeholder_timer.stop()
        self._ensure_body().hide()
        self._placeholder.show_text(error or tr("Working…"))
