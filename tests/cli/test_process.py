"""Failures of the process itself, which must not print a traceback."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="requires /dev/full")
@pytest.mark.parametrize("interpreter_flags", [[], ["-u"]])
def test_full_disk_on_stdout_prints_one_line(tmp_path, interpreter_flags):
    (tmp_path / "a.csv").write_text("x,y\n1,2\n3,5\n4,9\n")
    arguments = ["-m", "gmdh_desktop.cli.main", "inspect", tmp_path / "a.csv", "--language", "en"]
    with Path("/dev/full").open("w") as stdout:
        process = subprocess.run(
            [sys.executable, *interpreter_flags, *arguments], stdout=stdout, stderr=subprocess.PIPE, text=True
        )
    assert process.returncode == 2
    (line,) = process.stderr.splitlines()
    assert line.startswith("gmdh: The output could not be written")


def test_interrupt_during_imports_exits_silently():
    code = (
        "import signal, sys\n"
        "def interrupt(event, arguments):\n"
        "    if event == 'import' and arguments[0] == 'numpy': signal.raise_signal(signal.SIGINT)\n"
        "sys.addaudithook(interrupt)\n"
        "from gmdh_desktop.cli.main import main\n"
        "main(['--version'])"
    )
    process = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (process.returncode, process.stdout, process.stderr) == (130, b"", b"")
