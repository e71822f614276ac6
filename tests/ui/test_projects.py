"""Saving, reopening, exporting, unsaved-changes prompts and autosave recovery."""

import shutil
import subprocess
import sys
from functools import partial

import pandas as pd
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from gmdh_desktop.exports.coefficients import ModelReference
from gmdh_desktop.exports.exporting import EXPORT_FORMATS
from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.projects.archive import load_project
from gmdh_desktop.ui.models_dialog import ModelsDialog


def test_project_reopens_without_source_file(
    fitted_window, make_window, sample_csv, mock_file_dialog, tmp_path
):
    assert fitted_window.isWindowModified()
    path = mock_file_dialog(tmp_path / "работа.gmdh")
    fitted_window.menus.actions["save"].trigger()
    fitted_window.wait_until_idle()
    assert not fitted_window.isWindowModified()
    sample_csv.unlink()
    other_window = make_window()
    other_window.document.open(path)
    other_window.wait_until_idle()
    assert format_run_formula(other_window.session.current) == format_run_formula(
        fitted_window.session.current
    )
    assert not other_window.session.is_stale
    assert not other_window.document.is_modified

    other_window.menus.actions["reload"].trigger()
    other_window.wait_until_idle()
    assert "mixes.csv" in other_window.workspace.data.read_failure_view.message.get_text()
    other_window.document.set_column_kind("sand", "label")
    other_window.wait_until_idle()
    assert other_window.session.table.column("sand").kind == "label"
    assert other_window.session.is_stale
    assert other_window.document.is_modified


@pytest.mark.parametrize("suffix", EXPORT_FORMATS)
def test_every_export_is_written(fitted_window, mock_file_dialog, tmp_path, suffix):
    path = mock_file_dialog(tmp_path / f"out{suffix}")
    fitted_window.menus.actions[f"export {suffix}"].trigger()
    fitted_window.wait_until_idle()
    assert {".xlsx": b"xl/worksheets", ".pdf": b"%PDF"}.get(suffix, b"cement") in path.read_bytes()
    assert path.name in fitted_window.status_bar.message_label.text()


def test_formula_is_copied_to_clipboard(fitted_window):
    fitted_window.menus.actions["copy text"].trigger()
    fitted_window.wait_until_idle()
    assert QGuiApplication.clipboard().text().startswith("strength = ")


def test_close_prompts_for_unsaved_changes(
    fitted_window, click_message_box, mock_file_dialog, tmp_path, qtbot
):
    assert not fitted_window.close()
    click_message_box(fitted_window, "Cancel")
    assert fitted_window.isVisible()

    mock_file_dialog(tmp_path / "no folder" / "work.gmdh")
    fitted_window.close()
    click_message_box(fitted_window, "Save")
    fitted_window.wait_until_idle()
    assert fitted_window.isVisible()
    assert "was not saved" in fitted_window.banners.error_banner.get_text()

    path = mock_file_dialog(tmp_path / "work.gmdh")
    fitted_window.close()
    click_message_box(fitted_window, "Save")
    qtbot.waitUntil(fitted_window.isHidden)
    assert len(load_project(path).run_results) == 1


def test_close_waits_for_pending_write(fitted_window, tmp_path, qtbot):
    fitted_window.document.save(tmp_path / "work.gmdh")
    assert not fitted_window.close()
    qtbot.waitUntil(fitted_window.isHidden)
    assert load_project(tmp_path / "work.gmdh").current_index == 0


def test_replacing_unsaved_document_requires_confirmation(fitted_window, click_message_box):
    for button_name, expected_name in (("Cancel", "mixes.csv"), ("Discard", "concrete.csv")):
        fitted_window.menus.actions["example concrete"].trigger()
        click_message_box(fitted_window, button_name)
        fitted_window.wait_until_idle()
        assert fitted_window.session.table.name == expected_name


def trigger_autosave(window, directory):
    window.autosave.timer.timeout.emit()
    window.wait_until_idle()
    (autosave_path,) = directory.glob("*.gmdh")
    return autosave_path


def test_locked_autosave_file_is_not_offered_to_other_windows(fitted_window, make_window, tmp_path):
    autosave_path = trigger_autosave(fitted_window, tmp_path / "unsaved")
    other_window = make_window()
    assert other_window.banners.recovery_banner.isHidden()
    other_window.close()
    assert autosave_path.exists()
    fitted_window.close_without_prompt()
    assert not list(autosave_path.parent.iterdir())


def test_orphaned_autosave_file_is_restored_after_crash(fitted_window, make_window, tmp_path, click_button):
    orphan_path = shutil.copy(
        trigger_autosave(fitted_window, tmp_path / "unsaved"), tmp_path / "unsaved" / "crashed.gmdh"
    )
    crash_script = (
        "import os, sys; from PySide6.QtCore import QLockFile as L; (a := L(sys.argv[1])).lock(); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", crash_script, orphan_path.with_suffix(".lock")], check=True)
    assert orphan_path.with_suffix(".lock").exists()
    other_window = make_window()
    assert make_window().banners.recovery_banner.isHidden()
    click_button(other_window.banners.recovery_banner, "Restore it")
    other_window.wait_until_idle()
    assert format_run_formula(other_window.session.current) == format_run_formula(
        fitted_window.session.current
    )
    assert other_window.document.is_modified
    assert other_window.banners.recovery_banner.isHidden()
    other_window.close_without_prompt()
    assert not orphan_path.exists()


def test_suffix_added_after_the_dialog_does_not_overwrite_silently(
    fitted_window, mock_file_dialog, click_message_box, tmp_path
):
    mock_file_dialog(tmp_path / "mix 1.5")
    (path := tmp_path / "mix 1.5.csv").write_text("earlier")
    for button_name in ("No", "Yes"):
        QTimer.singleShot(0, partial(click_message_box, fitted_window, button_name))
        fitted_window.menus.actions["export .csv"].trigger()
        fitted_window.wait_until_idle()
        assert (path.read_bytes() == b"earlier") == (button_name == "No")


def test_saving_over_another_windows_changes_asks_first(
    fitted_window, make_window, click_message_box, tmp_path
):
    fitted_window.document.save(path := tmp_path / "work.gmdh")
    fitted_window.wait_until_idle()
    other_window = make_window()
    other_window.document.open(path)
    other_window.wait_until_idle()
    other_window.session.remove(other_window.session.current)
    other_window.commands.save()
    other_window.wait_until_idle()
    for button_name, expected_run_count in (("Cancel", 0), ("Discard", 1)):
        fitted_window.commands.save()
        click_message_box(fitted_window, button_name)
        fitted_window.wait_until_idle()
        assert len(load_project(path).run_results) == expected_run_count
    assert not fitted_window.document.has_save_conflict


def test_changing_a_kind_ignores_a_changed_source(loaded_window, sample_csv):
    sample_csv.write_text("".join(sample_csv.read_text().splitlines(keepends=True)[:20]))
    for name in ("sand", "water"):
        loaded_window.document.set_column_kind(name, "label")
    loaded_window.wait_until_idle()
    table = loaded_window.session.table
    assert (table.row_count, table.column("sand").kind, table.column("water").kind) == (60, "label", "label")


def test_document_can_be_pointed_at_another_source(fitted_window, sample_csv, mock_file_dialog, tmp_path):
    path = mock_file_dialog(tmp_path / "newer.csv")
    path.write_text("".join(sample_csv.read_text().splitlines(keepends=True)[:31]))
    for action_key in ("source", "reload"):
        fitted_window.menus.actions[action_key].trigger()
        fitted_window.wait_until_idle()
    assert [run.table.row_count for run in fitted_window.session.run_results] == [60, 30]
    assert fitted_window.session.current.setup == fitted_window.session.run_results[0].setup


def test_checked_models_of_several_runs_are_exported_together(fitted_window, mock_file_dialog, tmp_path):
    fitted_window.session.update_setup(target="water", inputs=("cement", "strength"))
    fitted_window.session.run()
    fitted_window.wait_until_idle()
    path = mock_file_dialog(tmp_path / "models.csv")
    fitted_window.menus.actions["export models"].trigger()
    dialog = fitted_window.findChild(ModelsDialog)
    dialog.items[ModelReference(fitted_window.session.run_results[0], (1, 0))].setCheckState(0, Qt.Checked)
    dialog.export_button.click()
    fitted_window.wait_until_idle()
    terms = pd.read_csv(path).groupby(["run", "target"]).term.agg(list).to_dict()
    assert terms == {
        (1, "strength"): ["(constant)", "cement"],
        (2, "water"): ["(constant)", "cement", "strength"],
    }
