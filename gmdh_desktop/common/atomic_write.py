"""Atomic file writes: a crash, a full disk or cancellation leaves the existing file intact."""

import errno
import glob
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gmdh_engine.errors import InputError
from gmdh_engine.i18n import TranslatableText, make_text

_PERMISSION_DENIED = make_text(
    "It is read-only or open in another program. Close it there, or save elsewhere."
)
_DISK_FULL = make_text("The disk is full. Free some space, or save elsewhere.")
_DIRECTORY_NOT_FOUND = make_text("Its folder does not exist. Save elsewhere.")
_CAUSES_BY_ERRNO = {
    errno.EACCES: _PERMISSION_DENIED,
    errno.EPERM: _PERMISSION_DENIED,
    errno.EROFS: _PERMISSION_DENIED,
    errno.EBUSY: _PERMISSION_DENIED,
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.ENOENT: _DIRECTORY_NOT_FOUND,
    errno.ENOTDIR: _DIRECTORY_NOT_FOUND,
    errno.EISDIR: make_text("That is the name of a folder. Choose another name."),
}


class SaveError(InputError):
    def __init__(self, path: Path, cause: TranslatableText | str) -> None:
        super().__init__(
            "not_saved", make_text("“{name}” was not saved. {cause}", name=path.name, cause=cause)
        )


@contextmanager
def open_atomic(path: Path | str) -> Iterator[BinaryIO]:
    """Open a temporary file that replaces `path` only after it is written and synced to disk."""
    path = Path(path)
    try:
        if path.exists() and not path.is_file():  # A pipe or device is written directly.
            with path.open("wb") as stream:
                yield stream
        else:
            yield from _write_and_replace(path.resolve())
    except OSError as error:
        raise SaveError(path, _CAUSES_BY_ERRNO.get(error.errno or 0, error.strerror or str(error))) from error


def _write_and_replace(path: Path) -> Iterator[BinaryIO]:
    if path.exists() and not os.access(path, os.W_OK):
        raise SaveError(path, _PERMISSION_DENIED)
    remove_abandoned_files(path)
    temporary_path = path.with_name(f"{_get_temporary_prefix(path)}{secrets.token_hex(4)}.part")
    try:
        with temporary_path.open("xb") as file:
            with suppress(OSError):  # Some file systems have no locks.
                _lock_file(file)
            if path.exists():
                with suppress(OSError):  # Some file systems have no permission bits.
                    shutil.copymode(path, temporary_path)
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary_path.replace(path)
    finally:
        with suppress(OSError):
            temporary_path.unlink()


def remove_abandoned_files(path: Path) -> None:
    """Delete the temporary files that killed writers of `path` left. That of a live writer is locked."""
    for temporary_path in path.parent.glob(
        f"{glob.escape(_get_temporary_prefix(path))}{'[0-9a-f]' * 8}.part"
    ):
        with suppress(OSError):
            with temporary_path.open("r+b") as file:
                _lock_file(file)
            temporary_path.unlink()


def _get_temporary_prefix(path: Path) -> str:
    return f".{path.name[:40]}."


def _lock_file(file: BinaryIO) -> None:
    """Lock `file` until it is closed, or raise `OSError`. Windows cannot delete an open file anyway."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def save_bytes(path: Path | str, data: bytes) -> None:
    with open_atomic(path) as file:
        file.write(data)


def check_not_source_file(path: Path | str, source_path: Path | str) -> None:
    """Raise `SaveError` if `path` is the same file as `source_path`."""
    with suppress(OSError):
        if source_path and Path(path).samefile(source_path):
            raise SaveError(
                Path(path), make_text("It is the file that the data came from. Choose another name.")
            )
