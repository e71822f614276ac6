"""Opening data, running and stopping searches in the main window."""

import time

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from gmdh_desktop.ui import validation
from gmdh_engine import METHODS, Combi, Forward, LeastSquares


def get_term_names(run):
    return [run.preprocessor.names[term] for term in run.model.terms]


def test_open_select_target_and_run_produces_formula(window, sample_csv, mock_file_dialog, qtbot):
    assert not window.menus.actions["run"].isEnabled()
    mock_file_dialog(sample_csv)
    window.menus.actions["open"].trigger()
    window.wait_until_idle()
    window.workspace.data.target.select_value("strength")
    qtbot.keyClick(window, Qt.Key.Key_F5)
    window.wait_until_idle()
    run = window.session.current
    assert {
        run.preprocessor.features[index].name for index in run.preprocessor.get_feature_indices(run.model)
    } == {
        "cement",
        "water",
    }
    assert len(run.accuracy.row_indices) == 60
    assert window.windowTitle().startswith("mixes")
    assert not window.session.is_stale


@pytest.mark.parametrize(
    ("key", "task"), [("concrete", "number"), ("penguins", "class"), ("sales", "forecast")]
)
def test_example_sets_its_task(window, key, task):
    window.welcome.tiles[key].click()
    window.wait_until_idle()
    assert window.workspace.data.task.get_value() == task
    assert window.session.plan is not None


def test_dropped_file_opens_and_is_added_to_recent_files(make_window, sample_csv):
    window, mime_data = make_window(), QMimeData()
    mime_data.setUrls([QUrl.fromLocalFile(sample_csv)])
    buttons = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime_data, *buttons))
    window.wait_until_idle()
    assert window.session.table.row_count == 60
    menus = make_window().menus
    menus.actions["recent"].parent().parent().aboutToShow.emit()
    assert [action.text().split()[0] for action in menus.actions["recent"].parent().actions()] == [
        "mixes.csv"
    ]


def test_paste_opens_cells_and_empty_clipboard_shows_error(window, sample_csv):
    QGuiApplication.clipboard().clear()
    window.menus.actions["paste"].trigger()
    assert "nothing to paste" in window.banners.error_banner.get_text()
    QGuiApplication.clipboard().setText(sample_csv.read_text().replace(",", "\t"))
    window.menus.actions["paste"].trigger()
    window.wait_until_idle()
    assert window.session.setup.target == "strength"
    assert window.banners.error_banner.isHidden()


def test_missing_file_shows_error_and_preserves_results(fitted_window, tmp_path):
    fitted_window.document.open(tmp_path / "gone.csv")
    fitted_window.wait_until_idle()
    assert "gone.csv" in fitted_window.banners.read_failure_view.message.get_text()
    assert fitted_window.banners.read_failure_view.isVisible()
    assert len(fitted_window.session.run_results) == 1


def test_stop_keeps_the_best_model_so_far(loaded_window, start_blocking_search, qtbot):
    start_blocking_search(loaded_window)
    assert loaded_window.session.levels
    assert loaded_window.status_bar.candidates_label.text() == "30.0 billion candidates"
    qtbot.keyClick(loaded_window, Qt.Key.Key_Escape)
    loaded_window.wait_until_idle()
    run = loaded_window.session.current
    assert run.result.stopped
    assert get_term_names(run) == ["cement", "water"]
    assert run.accuracy is None
    assert not loaded_window.menus.actions["stop"].isEnabled()
    loaded_window.session.request_validation(run)
    loaded_window.wait_until_idle()
    assert loaded_window.session.current.accuracy is not None


def test_second_run_cancels_running_search(loaded_window, start_blocking_search):
    start_blocking_search(loaded_window)
    loaded_window.session.update_setup(method=LeastSquares())
    loaded_window.menus.actions["run"].trigger()
    loaded_window.wait_until_idle()
    assert [type(run.setup.method) for run in loaded_window.session.run_results] == [LeastSquares]


def test_config_change_during_search_marks_result_stale(loaded_window, start_blocking_search):
    start_blocking_search(loaded_window)
    loaded_window.session.update_setup(inputs=("cement",))
    loaded_window.session.stop()
    loaded_window.wait_until_idle()
    assert loaded_window.session.is_stale
    assert "water" in loaded_window.session.current.setup.inputs


def test_opening_data_cancels_running_search(loaded_window, start_blocking_search, click_message_box):
    start_blocking_search(loaded_window)
    loaded_window.menus.actions["example concrete"].trigger()
    click_message_box(loaded_window, "Discard")
    loaded_window.wait_until_idle()
    assert loaded_window.session.table.name == "concrete.csv"
    assert (loaded_window.session.run_results, loaded_window.session.search_setup) == ([], None)


def test_close_during_first_search_asks_and_joins_all_threads(
    loaded_window, start_blocking_search, click_message_box
):
    start_blocking_search(loaded_window)
    assert not loaded_window.close()
    click_message_box(loaded_window, "Cancel")
    assert loaded_window.session.jobs.is_running("search")
    assert not loaded_window.close()
    click_message_box(loaded_window, "Discard")
    assert loaded_window.isHidden()
    assert loaded_window.session.jobs.is_idle


def test_changing_score_reselects_model_without_search(fitted_window, monkeypatch):
    monkeypatch.setattr(Forward, "search", None)
    monkeypatch.setattr(validation, "validate_task", lambda run, monitor: run)
    fitted_window.session.update_setup(method=Forward(score="aic"))
    fitted_window.session.run()
    fitted_window.wait_until_idle()
    assert [run.result.score for run in fitted_window.session.run_results][1:] == ["aic"]


def test_selected_candidate_is_revalidated(fitted_window):
    before = fitted_window.session.current
    fitted_window.session.select_candidate(1, 0)
    fitted_window.wait_until_idle()
    (after,) = fitted_window.session.run_results
    assert get_term_names(after) == ["cement"]
    assert abs(after.accuracy.predicted - after.accuracy.actual).mean() > 1
    assert abs(before.accuracy.predicted - before.accuracy.actual).mean() < 0.2


def test_consecutive_runs_are_all_validated(loaded_window, qtbot):
    for method in (Combi(), LeastSquares(), Forward()):
        loaded_window.session.update_setup(method=method)
        with qtbot.waitSignal(loaded_window.session.search_finished):
            loaded_window.session.run()
    loaded_window.wait_until_idle()
    assert [run.accuracy is not None for run in loaded_window.session.run_results] == [True] * 3
    loaded_window.session.remove(loaded_window.session.current)
    assert loaded_window.session.current.setup.method == LeastSquares()


def test_stopped_validation_restarts_only_on_request(loaded_window, monkeypatch, qtbot):
    def block_until_cancelled(run, monitor):
        while True:
            monitor.raise_if_cancelled()
            time.sleep(0.002)

    session = loaded_window.session
    with monkeypatch.context() as patch:
        patch.setattr(validation, "validate_task", block_until_cancelled)
        session.run()
        qtbot.waitUntil(lambda: session.jobs.is_running("assess"))
        assert session.is_validating(session.current)
        session.stop()
        loaded_window.wait_until_idle()
    assert not session.is_validating(session.current)
    session.request_validation(session.current)
    loaded_window.wait_until_idle()
    assert session.current.accuracy is not None


def test_compare_runs_every_method(loaded_window):
    loaded_window.session.update_setup(inputs=("cement", "water", "sand"))
    loaded_window.menus.actions["compare"].trigger()
    loaded_window.wait_until_idle()
    assert [type(run.setup.method) for run in loaded_window.session.run_results] == list(METHODS.values())
    assert not loaded_window.session.is_comparing


def test_compare_reuses_existing_runs(fitted_window):
    for _ in range(2):
        fitted_window.session.compare()
        fitted_window.wait_until_idle()
        assert len(fitted_window.session.run_results) == len(METHODS)


def test_reload_reruns_on_modified_file(fitted_window, sample_csv):
    sample_csv.write_text("".join(sample_csv.read_text().splitlines(keepends=True)[:41]))
    fitted_window.menus.actions["reload"].trigger()
    fitted_window.wait_until_idle()
    assert [run.table.row_count for run in fitted_window.session.run_results] == [60, 40]
    assert not fitted_window.session.is_stale
