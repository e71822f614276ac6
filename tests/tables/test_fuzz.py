"""Reading a randomly mutated file gives a valid table or raises `InputError` with a message."""

from pathlib import Path

import numpy as np
import pytest

from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.tables.summary import format_cell, inspect_table
from gmdh_desktop.tables.table import KINDS, ReadOptions
from gmdh_engine.errors import InputError

SEED_TEXTS = (
    "Title\n\nday;x;soil;id\n01.02.2021;1.234,5;clay;1\n01.03.2021;2,5%;sand;2\n1/4/21;3;clay;3\nИтого;9;;\n",
    'x,y,"z"\n1.5,"1,234",Jan 2021\n2e3,NA,2021Q2\n-3,$4,2021-01-01T10:00+03:00\n',
    "# note\n  x    y  z\n1.5    2  a\n       3  b\n",
    "x\n1,5\n2,5\n",
)
MUTATION_TOKENS = [
    *(bytes([byte]) for byte in b'\n\r,;\t "\0.-09e%#(:\xff'),
    "−".encode(),
    b"9" * 400,
    b"\n\n",
    "İ".encode(),
]


def apply_mutations(data, rng):
    data = bytearray(data)
    for _ in range(rng.integers(1, 6)):
        offset = rng.integers(len(data) + 1)
        data[offset : offset + rng.choice([0, 0, 1, 1, 8, 40])] = MUTATION_TOKENS[
            rng.integers(len(MUTATION_TOKENS))
        ]
    return data


def assert_valid_table_or_error(path, options):
    try:
        table = read_table(path, options)
    except InputError as error:
        message = str(error)
    else:
        assert len(set(table.column_names)) == len(table.columns) > 0
        assert {len(column.values) for column in table.columns} == {table.row_count} != {0}
        assert not any(np.isinf(column.values).any() for column in table.columns if column.kind == "number")
        message = (
            f"{inspect_table(table)} {[format_cell(column, table.row_count - 1) for column in table.columns]}"
        )
    assert message


@pytest.mark.parametrize("seed", range(8))
def test_mutated_text(tmp_path, seed):
    rng = np.random.default_rng(seed)
    for _ in range(35):
        (tmp_path / "a.csv").write_bytes(apply_mutations(SEED_TEXTS[seed % len(SEED_TEXTS)].encode(), rng))
        options = ReadOptions(
            header_row=rng.choice([None, None, None, 0, 2, 9]),
            decimal=rng.choice([None, "comma"]),
            kinds={"x": str(rng.choice(list(KINDS)))} if rng.random() < 0.3 else {},
        )
        assert_valid_table_or_error(tmp_path / "a.csv", options)


@pytest.mark.parametrize("name", ["book.xls", "book.ods"])
def test_mutated_workbook(tmp_path, name):
    rng = np.random.default_rng(0)
    for _ in range(25):
        (tmp_path / name).write_bytes(
            apply_mutations((Path(__file__).parent / "files" / name).read_bytes(), rng)
        )
        assert_valid_table_or_error(tmp_path / name, ReadOptions())
