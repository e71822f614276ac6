"""Locates the source file of a project that has been moved or copied."""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from gmdh_desktop.projects.migrations import Index


def compute_relative_source(source_path: str, project_path: Path) -> str | None:
    """Return `source_path` relative to the project's directory, or None if empty or on another drive."""
    with suppress(ValueError):
        return Path(os.path.relpath(source_path, project_path.absolute().parent)).as_posix()
    return None


def relocate_source(index: Index, project_path: Path) -> None:
    """Point the tables of `index` that were read from the project's source file at its present location."""
    tables = [table["fields"] for table in index["tables"]]
    saved_path = tables[index["project"]["fields"]["table"]["table"]]["path"]
    if saved_path:
        path = _find_source(saved_path, index.get("relative_source"), project_path)
        for fields in tables:
            if fields["path"] == saved_path:
                fields["path"] = path


def _find_source(saved_path: str, relative_source: str | None, project_path: Path) -> str:
    """Return the file at `relative_source`, else the one of the same name beside the project."""
    if relative_source == compute_relative_source(saved_path, project_path) and os.path.isfile(saved_path):  # noqa: PTH113
        return saved_path
    # `PureWindowsPath` splits at both separators, so it accepts a path saved on any system.
    candidates = [relative_source, PureWindowsPath(saved_path).name]
    if relative_source and relative_source.startswith("../"):  # It may now lead to an unrelated file.
        candidates.reverse()
    paths = (os.path.normpath(project_path.absolute().parent / name) for name in candidates if name)
    return next(filter(os.path.isfile, paths), saved_path)
