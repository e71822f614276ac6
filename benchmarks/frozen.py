"""Size and start-up time of the frozen Linux application, compared with a minimal frozen PySide6 window.

Run `python run.py build` first. Requires xdotool and an X display, for example from `xvfb-run`.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import format_seconds, print_header, print_row

APP_DIRECTORY = Path(__file__).resolve().parents[1] / "dist" / "gmdh-desktop"
BASELINE_SCRIPT = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow(windowTitle="Bare")
window.resize(1358, 732)
window.show()
application.exec()
"""


def measure_startup_time(program: Path, home: Path) -> float:
    environment = os.environ | {"HOME": str(home), "QT_QPA_PLATFORM": "xcb"}
    start = time.perf_counter()
    with subprocess.Popen([program], env=environment, stderr=subprocess.DEVNULL) as process:
        search_command = ["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)]
        while subprocess.run(search_command, capture_output=True).returncode:
            assert process.poll() is None, f"{program} exited before showing a window"
            time.sleep(0.005)
        elapsed = time.perf_counter() - start
        process.kill()
    return elapsed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        (directory / "bare.py").write_text(BASELINE_SCRIPT)
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", "bare.py"],
            cwd=directory,
            check=True,
        )
        programs = (directory / "dist" / "bare" / "bare", APP_DIRECTORY / "gmdh-desktop")
        rounds = [[measure_startup_time(program, directory) for program in programs] for _ in range(10)]
    baseline_time, app_time = map(min, zip(*rounds, strict=True))
    size = sum(path.lstat().st_size for path in APP_DIRECTORY.rglob("*") if not path.is_dir())
    print_header(["Unpacked", "A bare window is up", "Ours is up", "Ratio"])
    print_row(
        f"{size / 1e6:.0f} MB",
        format_seconds(baseline_time),
        format_seconds(app_time),
        f"{app_time / baseline_time:.2f}",
    )
