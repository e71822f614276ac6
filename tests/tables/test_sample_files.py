import json
from pathlib import Path

import pytest

from gmdh_desktop.examples import EXAMPLES, example_path
from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.tables.summary import inspect_table

SAMPLE_DIRECTORY = Path(__file__).parents[3] / "shared" / "files"
EXPECTED = (
    json.loads((SAMPLE_DIRECTORY / "expected.json").read_text("utf-8")) if SAMPLE_DIRECTORY.is_dir() else {}
)


@pytest.mark.skipif(not EXPECTED, reason="../shared/files is absent")
@pytest.mark.parametrize("name", EXPECTED)
def test_sample_file(name):
    actual, expected = inspect_table(read_table(SAMPLE_DIRECTORY / name)), EXPECTED[name]
    assert actual["rows"] == expected["rows"]
    assert [column["name"] for column in actual["columns"]] == list(expected["columns"])
    for column, expected_fields in zip(actual["columns"], expected["columns"].values(), strict=True):
        assert {key: column[key] for key in expected_fields} == pytest.approx(expected_fields, abs=1e-9)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.key)
def test_example_reads_without_a_note(example):
    table = read_table(example_path(example))
    assert table.column(example.target).kind == ("category" if example.task == "class" else "number")
    assert (table.columns[0].kind == "date") == (example.task == "forecast")
    assert table.row_count >= 20
    assert not table.notes
