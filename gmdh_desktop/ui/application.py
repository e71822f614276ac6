"""Process-wide setup: application metadata, macOS file-open events, the GIL switch interval and GC."""

import gc
import sys

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gmdh_desktop import __version__

# Maximum time that the GUI thread waits for a busy worker each time it acquires the GIL.
_SWITCH_INTERVAL_SECONDS = 0.0005
_GC_INTERVAL_MS = 250


class Application(QApplication):
    """`requested_file` is the path of the last QFileOpenEvent, which may arrive before a slot is
    connected.
    """

    file_opened = Signal(str)
    requested_file = ""

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self.setApplicationName("GMDH Desktop")
        self.setOrganizationName("gmdh-desktop")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("gmdh-desktop")
        sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
        self._garbage_collector = GarbageCollector(self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.requested_file = event.file()
            self.file_opened.emit(event.file())
            return True
        return super().event(event)


class GarbageCollector(QObject):
    """Runs garbage collection on the GUI thread only: collecting on a worker would destroy widgets there."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        timer = QTimer(self, interval=_GC_INTERVAL_MS)
        timer.timeout.connect(self.collect)
        timer.start()

    def collect(self) -> None:
        """Collect the oldest generation whose count exceeds its `gc` threshold."""
        counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
        if due_generations := [
            generation for generation, (count, threshold) in enumerate(counts) if count > threshold
        ]:
            gc.collect(due_generations[-1])
