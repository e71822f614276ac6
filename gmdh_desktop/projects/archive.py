"""Saving and loading a project: a ZIP archive of JSON and raw arrays, with no executable code."""

import json
import re
import zipfile
import zlib
from pathlib import Path

from gmdh_desktop import __version__
from gmdh_desktop.common.atomic_write import check_not_source_file, open_atomic
from gmdh_desktop.projects.decoding import Decoder, UnknownNameError
from gmdh_desktop.projects.encoding import Encoder
from gmdh_desktop.projects.migrations import FORMAT_VERSION, migrate_index
from gmdh_desktop.projects.project import Project
from gmdh_desktop.projects.relocation import compute_relative_source, relocate_source
from gmdh_desktop.projects.validation import validate_run_result, validate_table
from gmdh_desktop.tables.reader import describe_read_error
from gmdh_engine.errors import DataError, InputError
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor

PROJECT_SUFFIX = ".gmdh"
FORMAT_NAME = "gmdh-desktop project"
_INDEX_FILENAME = "project.json"
# Only the index and small arrays are compressed, so a valid archive never expands by more than this.
_MAX_EXPANSION_BYTES = 2**30
_CORRUPTION_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    TypeError,
    ValueError,
    RuntimeError,
)


def save_project(project: Project, path: Path | str, monitor: Monitor | None = None) -> None:
    check_not_source_file(path, project.table.path)
    with (
        open_atomic(path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        index = {
            "format": FORMAT_NAME,
            "version": FORMAT_VERSION,
            "made_by": __version__,
            "relative_source": compute_relative_source(project.table.path, Path(path)),
            "project": project,
        }
        archive.writestr(_INDEX_FILENAME, Encoder(archive, monitor or Monitor()).serialize(index))


def load_project(path: Path | str, monitor: Monitor | None = None) -> Project:
    path = Path(path)
    try:
        file = path.open("rb")
    except OSError as error:
        raise DataError("unreadable", describe_read_error(path, error)) from error
    try:
        with file, zipfile.ZipFile(file) as archive:
            return _read_project(archive, path, monitor or Monitor())
    except (*_CORRUPTION_ERRORS, OSError, AttributeError, ArithmeticError) as error:
        if isinstance(error, InputError) and error.code == "newer_project":
            raise
        raise DataError(
            "damaged_project",
            make_text(
                "“{name}” is damaged or is not a GMDH Desktop project. Try another copy.", name=path.name
            ),
        ) from error


def _read_project(archive: zipfile.ZipFile, path: Path, monitor: Monitor) -> Project:
    if sum(member.file_size for member in archive.infolist()) > path.stat().st_size + _MAX_EXPANSION_BYTES:
        raise ValueError(f"The archive expands by more than {_MAX_EXPANSION_BYTES} bytes")
    # The Python-level `object_hook` lets the GUI thread acquire the GIL while a large index is parsed.
    index = json.loads(archive.read(_INDEX_FILENAME), object_hook=lambda entry: entry)
    if index["format"] != FORMAT_NAME:
        raise ValueError(f"Expected format {FORMAT_NAME!r}, got {index['format']!r}")
    made_by = str(index.get("made_by", "?"))[:20]
    newer_project_error = DataError(
        "newer_project",
        make_text(
            "“{name}” was saved by a newer GMDH Desktop ({version}). Update the app to open it.",
            name=path.name,
            version=made_by,
        ),
    )
    if index["version"] > FORMAT_VERSION:
        raise newer_project_error
    index = migrate_index(index)
    relocate_source(index, path)
    try:
        project = Decoder(archive, index["tables"], monitor).decode(index["project"])
    except UnknownNameError as error:
        # A later release may add types and fields without raising the format version.
        if _parse_version(made_by) > _parse_version(__version__):
            raise newer_project_error from error
        raise
    if not isinstance(project, Project) or project.current_index not in (
        None,
        *range(len(project.run_results)),
    ):
        raise ValueError("The root object is not a Project, or its current_index is out of range")
    validate_table(project.table, project.setup)
    for run_result in project.run_results:
        validate_run_result(run_result)
    return project


def _parse_version(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
