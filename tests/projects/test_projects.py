import json
import random
import zipfile
from dataclasses import fields

import numpy as np
import pytest
from factories import MODEL_KINDS, VOTING_MODEL_KINDS, make_edge_case_run

from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.projects.archive import load_project, save_project
from gmdh_desktop.projects.project import Project
from gmdh_desktop.workflow.assessing import assess
from gmdh_engine import DataError
from gmdh_engine.serializable import Serializable


def assert_deep_equal(expected, actual):
    if isinstance(expected, Serializable):
        assert type(actual) is type(expected)
        for field in fields(expected):
            assert_deep_equal(getattr(expected, field.name), getattr(actual, field.name))
    elif isinstance(expected, tuple):
        assert isinstance(actual, tuple)
        for pair in zip(expected, actual, strict=True):
            assert_deep_equal(*pair)
    else:
        np.testing.assert_equal(actual, expected)


@pytest.fixture
def project_path(tmp_path):
    run = make_edge_case_run("built terms")
    save_project(Project(run.table, run.setup, (run,), 0), tmp_path / "a.gmdh")
    return tmp_path / "a.gmdh"


def edit_index(path, mutate):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    index = json.loads(members["project.json"])
    mutate(index)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in (members | {"project.json": json.dumps(index)}).items():
            archive.writestr(name, data)


@pytest.mark.parametrize("kind", MODEL_KINDS | VOTING_MODEL_KINDS)
def test_save_and_load_round_trip(tmp_path, kind):
    run = assess(make_edge_case_run(kind), hold_out=True)
    project = Project(run.table, run.setup, (run, run), 1)
    save_project(project, tmp_path / "a.gmdh")
    loaded = load_project(tmp_path / "a.gmdh")
    assert_deep_equal(project, loaded)
    assert loaded.run_results[0].table is loaded.table


def test_newer_format_version_is_rejected(project_path):
    edit_index(project_path, lambda index: index.update(version=2, made_by="9.0"))
    with pytest.raises(DataError, match=r"newer GMDH Desktop \(9.0\)"):
        load_project(project_path)


@pytest.mark.parametrize(
    "mutate",
    [
        lambda index: index["project"].update(record="Popen"),
        lambda index: index["project"]["fields"].update(setup="text"),
        lambda index: index["project"]["fields"].update(current=5),
        lambda index: index["tables"][0]["fields"]["columns"][0]["fields"]["values"].update(type="|O"),
        lambda index: index["tables"][0]["fields"]["columns"][0]["fields"]["values"].update(shape=[10**12]),
        lambda index: index["tables"][0]["fields"]["columns"][3]["fields"].update(levels=["one"]),
    ],
)
def test_invalid_index_is_rejected(project_path, mutate):
    edit_index(project_path, mutate)
    with pytest.raises(DataError, match="damaged"):
        load_project(project_path)


def test_random_corruption_loads_same_project_or_raises_data_error(project_path):
    original_bytes, expected, rng = (
        project_path.read_bytes(),
        format_run_formula(load_project(project_path).run_results[0]),
        random.Random(0),
    )
    rejected_count = 0
    for _ in range(300):
        data = bytearray(
            original_bytes[: rng.choice([len(original_bytes)] * 4 + [rng.randrange(1, len(original_bytes))])]
        )
        for _ in range(rng.randint(1, 3)):
            data[rng.randrange(-min(rng.choice([900, len(data)]), len(data)), 0)] = rng.randrange(256)
        project_path.write_bytes(data)
        try:
            assert format_run_formula(load_project(project_path).run_results[0]) == expected
        except DataError:
            rejected_count += 1
    assert rejected_count > 200


def test_missing_file_error_includes_filename(tmp_path):
    with pytest.raises(DataError, match=r"gone\.gmdh"):
        load_project(tmp_path / "gone.gmdh")
