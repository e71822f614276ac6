"""File dialogs. They start in the most recently used directory."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QDir, QSettings
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gmdh_desktop.ui.widgets.dialogs import make_message_box
from gmdh_engine.i18n import tr

_INVALID_FILENAME_CHARS = re.compile(r'[\\/:*?"<>|\x00-\x1f]')


def ask_open_path(parent: QWidget, title: object, suffixes: Sequence[str]) -> Path | None:
    dialog = _create_dialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog.setNameFilters([f"{tr('Supported files')} ({patterns})", f"{tr('All files')} (*)"])
    return _run_dialog(dialog)


def ask_save_path(parent: QWidget, title: object, name: str, file_types: Mapping[str, object]) -> Path | None:
    """`name` is the suggested file name without a suffix. `file_types` maps suffixes (".csv") to titles."""
    dialog = _create_dialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    filters = {f"{description} (*{suffix})": suffix for suffix, description in file_types.items()}
    dialog.setNameFilters(list(filters))
    default_suffix = next(iter(file_types))
    # The dialog gets no default suffix: some platforms append it after checking for an existing file.
    dialog.selectFile(_INVALID_FILENAME_CHARS.sub("_", name) + default_suffix)
    path = _run_dialog(dialog)
    if path is None or path.suffix.lower() in file_types:
        return path
    path = path.with_name(path.name + filters.get(dialog.selectedNameFilter(), default_suffix))
    return path if not os.path.lexists(path) or _confirm_overwrite(parent, path) else None


def _confirm_overwrite(parent: QWidget, path: Path) -> bool:
    buttons = QMessageBox.StandardButton
    question = tr("“{name}” already exists. Replace it?", name=path.name)
    message_box = make_message_box(
        parent.window(), QMessageBox.Icon.Warning, question, buttons.Yes | buttons.No
    )
    message_box.setDefaultButton(buttons.No)
    return message_box.exec() == buttons.Yes


def _create_dialog(parent: QWidget, title: object) -> QFileDialog:
    # The parent is the window, because a panel may be rebuilt while the dialog is open.
    return QFileDialog(parent.window(), str(title), str(QSettings().value("folder", QDir.homePath())))


def _run_dialog(dialog: QFileDialog) -> Path | None:
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    path = Path(dialog.selectedFiles()[0])
    QSettings().setValue("folder", str(path.parent))
    return path
