import shutil

import pytest
from factories import make_run

from gmdh_desktop.projects.archive import load_project, save_project
from gmdh_desktop.projects.project import Project
from gmdh_desktop.tables.reader import read_table


def save_fitted_project(source_path, project_path):
    for path in (source_path, project_path):
        path.parent.mkdir(parents=True, exist_ok=True)
    source_path.write_text("x,y\n" + "".join(f"{x},{x * x}\n" for x in range(12)))
    run = make_run(read_table(source_path))
    save_project(Project(run.table, run.setup, (run,), 0), project_path)


@pytest.mark.parametrize(
    ("source_name", "project_name"),
    [("a.csv", "a.gmdh"), ("data/a.csv", "a.gmdh"), ("data/a.csv", "models/a.gmdh")],
)
def test_copied_project_uses_copied_source(tmp_path, source_name, project_name):
    save_fitted_project(tmp_path / "old" / source_name, tmp_path / "old" / project_name)
    shutil.copytree(tmp_path / "old", tmp_path / "new")
    project = load_project(tmp_path / "new" / project_name)
    assert project.table.path == str(tmp_path / "new" / source_name)
    assert project.run_results[0].table is project.table


def test_file_beside_project_is_used_only_after_a_move(tmp_path):
    source_path = tmp_path / "data" / "a.csv"
    save_fitted_project(source_path, tmp_path / "old" / "a.gmdh")
    shutil.copy(source_path, tmp_path / "old")
    assert load_project(tmp_path / "old" / "a.gmdh").table.path == str(source_path)

    moved_directory = shutil.copytree(tmp_path / "old", tmp_path / "archive" / "new")
    assert load_project(moved_directory / "a.gmdh").table.path == str(moved_directory / "a.csv")
    (moved_directory / "a.csv").unlink()
    assert load_project(moved_directory / "a.gmdh").table.path == str(source_path)
