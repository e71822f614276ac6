"""After its first rows, a large file is parsed by pandas. The result must equal cell-by-cell parsing."""

import subprocess
import sys

import numpy as np
import pytest

from gmdh_desktop.tables.parsing import string_buffers
from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.tables.readers import delimited
from gmdh_desktop.tables.summary import inspect_table
from gmdh_desktop.tables.table import ReadOptions
from gmdh_engine.errors import CancelledError, InputError
from gmdh_engine.monitor import Monitor

EDGE_CASE_CELLS = [
    "",
    "NA",
    "-",
    "oops",
    "inf",
    "True",
    "1,234",
    "1.234",
    "1,5",
    "2.5",
    "1 000",
    "007",
    "5%",
    "−3",
    "1e3",
    "  ",
    '"a\nb"',
    "99999999999999999999",
    "1;2",
    "Total",
    '"5',
    "nan",
]
CELL_GENERATORS = (
    lambda rng, mark: f"{rng.normal(0, 30):.3f}".replace(".", mark),
    lambda rng, mark: f"{rng.uniform(1, 9):.3f}".replace(".", mark),
    lambda rng, mark: str(rng.integers(100)),
    lambda rng, mark: rng.choice(["clay", "sand", "None"]),
    lambda rng, mark: f"2021-03-{rng.integers(1, 29):02}",
)


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(delimited, "_MIN_PANDAS_BYTES", 0)
    monkeypatch.setattr(delimited, "HEAD_ROWS", 30)
    monkeypatch.setattr(delimited, "compute_block_rows", lambda width, in_python=False: 25)


def read_snapshot(text, options):
    try:
        table = read_pasted(text, options)
    except InputError as error:
        return error.code
    cells = [(column.values.tobytes(), column.levels, column.invalid_texts) for column in table.columns]
    return inspect_table(table), cells, table.get_file_row_number(table.row_count - 1)


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.usefixtures("small_blocks")
def test_pandas_path_matches_text_path(seed, monkeypatch):
    rng = np.random.default_rng(seed)
    separator, mark = [(",", "."), (";", ","), (";", "."), ("\t", ","), (" ", ".")][seed % 5]
    generators = rng.choice(CELL_GENERATORS, rng.integers(2, 5))
    rows = [[generate(rng, mark) for generate in generators] for _ in range(100)]
    for _ in range(rng.integers(3)):
        rows[rng.integers(100)][rng.integers(len(generators))] = rng.choice(EDGE_CASE_CELLS)
    rows.insert(rng.integers(100), [])
    text = "".join(separator.join(row) + "\n" for row in [list("abcd")[: len(generators)], *rows])
    options = ReadOptions(
        decimal=[None, "point", "comma"][seed % 3], kinds={"b": "category"} if seed % 7 else {}
    )
    pandas_result = read_snapshot(text, options)
    monkeypatch.setattr(delimited, "_MIN_PANDAS_BYTES", 10**9)
    assert pandas_result == read_snapshot(text, options)


@pytest.mark.usefixtures("small_blocks")
@pytest.mark.parametrize("pattern", ["{!r}", "{:.6f}", "{:.18f}", "{:.5e}"])
def test_numbers_are_correctly_rounded(pattern):
    rng = np.random.default_rng(0)
    cells = [
        pattern.format(value) for value in (rng.normal(size=200) * 10 ** rng.uniform(-9, 9, 200)).tolist()
    ]
    table = read_pasted("x,y\n" + "".join(f"{cell},${cell}\n" for cell in cells))
    assert table.column("x").values.tolist() == table.column("y").values.tolist() == list(map(float, cells))


@pytest.mark.usefixtures("small_blocks")
def test_numbers_keep_raw_text_when_column_becomes_categorical():
    table = read_pasted("x,y\n" + "1.50,1\n" * 100 + "word,2\n" * 200)
    assert table.column("x").levels == ("1.50", "word")


@pytest.mark.usefixtures("small_blocks")
def test_progress_and_cancellation():
    text, reports = "x,y\n" + "1.5,2\n" * 1000, []
    read_pasted(text, monitor=Monitor(reports.append))
    assert 0 < reports[0].fraction <= 1
    stop_flags = iter([False] * 5)
    with pytest.raises(CancelledError):
        read_pasted(text, monitor=Monitor(stop=lambda: next(stop_flags, True)))


def test_small_file_does_not_import_pandas():
    code = "from gmdh_desktop.tables.reader import read_pasted; read_pasted('x\\n1')"
    code += "; import sys; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.usefixtures("small_blocks")
@pytest.mark.parametrize("cell", ["ж" * 300, '"two\nlines"', '"' + "line\n" * 300 + '"', '5" pipe', "NA x"])
def test_text_in_later_blocks_is_not_truncated(cell):
    table = read_pasted("x,y\n" + "1,a\n" * 60 + f"2,{cell}\n3,b\n" * 40)
    assert set(table.column("y").levels) == {"a", "b", cell.strip('"').strip()}
    assert table.column("x").values.tolist() == [1] * 60 + [2, 3] * 40


@pytest.mark.usefixtures("small_blocks")
def test_trailing_separators_in_later_blocks_do_not_shift_columns():
    table = read_pasted("x,y\n" + "".join(f"{row},7{',,' * (row > 28)}\n" for row in range(200)))
    assert table.column("x").values.tolist() == list(range(200))


@pytest.mark.usefixtures("small_blocks")
@pytest.mark.parametrize("suffix", ["", ","])
def test_extra_field_is_rejected_at_any_block_offset(suffix):
    for index in range(28, 62):
        rows = [f"{row},7{',NA' if row == index else suffix}\n" for row in range(90)]
        with pytest.raises(InputError, match=f"Row {index + 2} has more"):
            read_pasted("x,y\n" + "".join(rows))


@pytest.mark.usefixtures("small_blocks")
def test_text_column_in_wide_numeric_table_keeps_raw_text():
    names, cells = ",".join(f"x{index}" for index in range(300)), ",".join(["1.5"] * 300)
    levels = ["+"] * 140 + ["007"] * 60 + ["-", "1.50"] * 10
    table = read_pasted(f"sign,{names}\n" + "".join(f"{level},{cells},\n" for level in levels))
    assert [table.columns[0].levels[code] for code in table.columns[0].values] == levels
    assert table.column("x299").values.tolist() == [1.5] * 220


@pytest.mark.parametrize("force_collisions", [False, True])
def test_factorize_large_buffer(monkeypatch, force_collisions):
    if force_collisions:
        monkeypatch.setattr(string_buffers, "_hash_words", lambda words: words[0])
    rng = np.random.default_rng(0)
    cells = [b"level no. "[: rng.integers(11)] + b"7" * rng.integers(12) for _ in range(3_000)]
    buffer, codes = string_buffers.factorize(b"\0".join(cells), len(cells))
    distinct_cells = buffer.split(b"\0")
    assert distinct_cells == list(dict.fromkeys(cells))
    assert [distinct_cells[code] for code in codes] == cells


@pytest.mark.usefixtures("small_blocks")
def test_identifier_repeated_across_chunks_is_one_level():
    column = read_pasted("name,y\n" + "".join(f"sample {row % 199},1\n" for row in range(200))).column("name")
    assert (len(column.levels), column.values[-1]) == (199, 0)


def test_parallel_parsing_preserves_column_order(monkeypatch):
    monkeypatch.setattr("gmdh_desktop.tables.column_reader._MIN_PARALLEL_ROWS", 0)
    table = read_pasted("a,b,c\n" + "5%,Clay,1*\n6%,clay,2\n")
    assert [note.column for note in table.notes] == list(table.column_names) == ["a", "b", "c"]
