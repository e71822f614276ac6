"""Backward compatibility with the project files of every released format version."""

import json
import zipfile

import numpy as np
import pytest
from generate_project_fixture import VERSIONS_DIRECTORY, collect_snapshot_values
from translations import TARGET_LANGUAGES

from gmdh_desktop.common.languages import load_catalogue
from gmdh_desktop.exports.exporting import export
from gmdh_desktop.projects.archive import load_project, save_project
from gmdh_desktop.projects.migrations import FORMAT_VERSION


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_stored_runs_load_predict_and_export_unchanged(version, tmp_path):
    project = load_project(VERSIONS_DIRECTORY / f"{version}.gmdh")
    expected = json.loads((VERSIONS_DIRECTORY / f"{version}.json").read_text())
    for run_result, expected_values in zip(project.run_results, expected, strict=True):
        np.testing.assert_allclose(
            collect_snapshot_values(run_result), expected_values, rtol=1e-9, atol=1e-12
        )
        export(run_result, tmp_path / "report.html")


def read_index(path):
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read("project.json"))


def assert_contains(actual, expected):
    """Assert that `actual` has every entry of `expected`; it may have further keys, for new fields."""
    if isinstance(expected, dict):
        for key in expected.keys() - {"array", "made_by"}:
            assert_contains(actual[key], expected[key])
    elif isinstance(expected, list):
        for pair in zip(actual, expected, strict=True):
            assert_contains(*pair)
    else:
        assert actual == expected or (actual != actual and expected != expected)


def test_saving_the_latest_version_again_keeps_every_stored_name_and_value(tmp_path):
    path = VERSIONS_DIRECTORY / f"{FORMAT_VERSION}.gmdh"
    save_project(load_project(path), tmp_path / "copy.gmdh")
    assert_contains(read_index(tmp_path / "copy.gmdh"), read_index(path))


@pytest.mark.parametrize("language", TARGET_LANGUAGES)
def test_messages_of_released_versions_stay_translated(language):
    for version in range(1, FORMAT_VERSION + 1):
        templates = json.loads((VERSIONS_DIRECTORY / f"{version}.messages.json").read_bytes())
        assert set(templates) - set(load_catalogue(language)) == set()
