#!/usr/bin/env python3
"""Create a virtual environment beside this file, one for each Python version, and run the project in it.

python run.py [FILE]         start the app
python run.py gmdh ...       the command line
python run.py test ...       the tests
python run.py check          ruff, mypy and the import layers
python run.py build          the packages for this system
python run.py python ...     any script, such as a benchmark
"""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

MIN_PYTHON_VERSION = (3, 14)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / f".venv-{sys.version_info.major}.{sys.version_info.minor}"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
CONSTRAINTS = ROOT / "constraints.txt"

LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
# For each job: the extra that it requires, and the interpreter arguments of each of its commands.
JOBS = {
    "gmdh": ("", [["-m", "gmdh_desktop.cli.main"]]),
    "test": ("test", [["-m", "pytest", "-n", "auto", "--maxprocesses", "4"]]),
    "check": (
        "test",
        [["-m", "ruff", "check"], ["-m", "ruff", "format", "--check"], ["-m", "mypy"], ["-c", LINT_IMPORTS]],
    ),
    "build": ("build", [["packaging/build.py"]]),
    "python": ("benchmark", [[]]),
}
DEFAULT_JOB = ("", [["-m", "gmdh_desktop.ui.main"]])


def install_project(extra: str) -> None:
    """Install the project with `extra`, unless its dependencies and location are unchanged."""
    stamp_path = ENVIRONMENT / f"installed-{extra or 'app'}"
    expected_digest = hashlib.sha256(
        CONSTRAINTS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    ).hexdigest()
    if PYTHON.exists() and stamp_path.exists() and stamp_path.read_text() == expected_digest:
        return
    print("Setting up. This takes a minute or two, the first time only.", file=sys.stderr)
    if not PYTHON.exists() or not any(ENVIRONMENT.glob("installed-*")):
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    options = ["--quiet", "--constraint", CONSTRAINTS.name, "--editable", f".[{extra}]" if extra else "."]
    if subprocess.call([PYTHON, "-m", "pip", "install", *options], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The set-up failed. It needs a network connection the first time.")
    stamp_path.write_text(expected_digest)


def main(arguments: list) -> int:
    # This file uses no recent syntax, so that an older interpreter reaches this check.
    if sys.version_info < MIN_PYTHON_VERSION:
        sys.exit("GMDH Desktop needs Python {}.{} or later.".format(*MIN_PYTHON_VERSION))
    job = arguments.pop(0) if arguments and arguments[0] in JOBS else None
    extra, commands = JOBS.get(job, DEFAULT_JOB)
    install_project(extra)
    working_directory = ROOT if job in ("test", "check", "build") else None
    for command in commands:
        exit_status = subprocess.call([PYTHON, *command, *arguments], cwd=working_directory)
        if exit_status:
            return exit_status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
