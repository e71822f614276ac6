"""Locations of bundled resources."""

from importlib.resources import files
from pathlib import Path


def get_manual_directory() -> Path:
    """Return the packaged copy of `docs/` in a wheel or frozen application, or `docs/` in a checkout."""
    packaged = Path(str(files("gmdh_resources") / "manual"))
    return packaged if packaged.is_dir() else Path(__file__).resolve().parents[2] / "docs"
