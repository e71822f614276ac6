"""The status bar: the current stage, its progress, the candidate count and the remaining time."""

import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from gmdh_desktop.ui.durations import describe_candidate_count, describe_duration
from gmdh_desktop.ui.jobs import Job
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_hbox
from gmdh_desktop.ui.widgets.text import ElidedLabel, Label, set_visible
from gmdh_engine.i18n import tr

_PROGRESS_STEPS = 1000
_MESSAGE_TIMEOUT_MS = 6000


class StatusBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.stage_label = ElidedLabel(role="muted")
        self._progress_bar = QProgressBar(textVisible=False)
        self._progress_bar.setFixedWidth(180)
        self._progress_bar.setAccessibleName(tr("Progress"))
        self.candidates_label = Label(role="muted", wrap=False)
        self.remaining_time_label = Label(role="muted", wrap=False)
        self.message_label = ElidedLabel()
        layout = make_hbox(
            self.stage_label,
            self._progress_bar,
            self.candidates_label,
            self.remaining_time_label,
            self.message_label,
            None,
            spacing=14,
        )
        layout.setContentsMargins(10, 0, 10, 2)
        self.setLayout(layout)
        self.setFixedHeight(self.fontMetrics().height() + 3)
        self._message_timer = QTimer(self, singleShot=True, interval=_MESSAGE_TIMEOUT_MS)
        self._message_timer.timeout.connect(self.message_label.clear)
        session.jobs.changed.connect(self._show_progress)
        session.search_started.connect(self.message_label.clear)
        session.status_posted.connect(self._show_message)
        self._show_progress()

    def _show_message(self, text: object) -> None:
        self.message_label.setText(str(text))
        self._message_timer.start()

    def _show_progress(self) -> None:
        job = next(reversed(self._session.jobs.visible_jobs), None)
        set_visible(self._progress_bar, job)
        if job is None:
            for label in (self.stage_label, self.candidates_label, self.remaining_time_label):
                label.show_text("")
            return
        progress = job.progress
        self.stage_label.show_text(progress.stage or job.title)
        self._progress_bar.setRange(0, 0 if progress.fraction is None else _PROGRESS_STEPS)
        self._progress_bar.setValue(round(_PROGRESS_STEPS * min(progress.fraction or 0, 1)))
        self.candidates_label.show_text(progress.candidates and describe_candidate_count(progress.candidates))
        self.remaining_time_label.show_text(_format_remaining_time(job))


def _format_remaining_time(job: Job) -> str:
    """Extrapolate the remaining time of the current stage only: the number of further levels is unknown."""
    start_time, start_fraction = job.stage_start
    elapsed_seconds, fraction = time.monotonic() - start_time, job.progress.fraction or 0.0
    if elapsed_seconds < 0.7 or fraction - start_fraction < 0.002:
        return ""
    return tr(
        "about {time} left in this step",
        time=describe_duration(elapsed_seconds * (1 - fraction) / (fraction - start_fraction)),
    )
