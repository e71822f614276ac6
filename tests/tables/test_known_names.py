"""A file to be scored is read with the column names and decimal mark of the training table."""

import pytest

from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.tables.table import AmbiguousFormatError, ReadOptions


def read_with_known_names(text, *names):
    return read_pasted(text, ReadOptions(kinds=dict.fromkeys(names, "number")))


@pytest.mark.parametrize(
    ("text", "known_names", "expected"),
    [
        ("7,28\n1.5,2.5\n", ("7", "28"), [1.5]),
        ("New,mixes,today\nx,y\n1.5,2\n", ("x", "y"), [1.5]),
        ("dry_mass Water\n1 200\n", ("Dry mass", "water"), [1]),
        ("x,m\n1,5\n2,6\n", ("x,m",), [1.5, 2.6]),
    ],
)
def test_known_names_determine_header_and_separator(text, known_names, expected):
    assert read_with_known_names(text, *known_names).columns[0].values.tolist() == expected


@pytest.mark.parametrize(
    ("text", "known_names"),
    [
        ("material,kg\nsand,5\ncement,7\nwater,9\n", ("cement",)),
        ("town,2021\nKyiv,5\nLviv,2020\nIzmir,9\n", ("2020",)),
        ("first,second\nsand,clay\ncement,clay\nsand,lime\n", ("cement", "water")),
        ("net sales\n1 500\n900\n2 600\n", ("sales",)),
        ("x, mm;y, mm\n1,5;2,5\n3,5;4,5\n", ("x",)),
        ("oil, gas, coal;y\n1,5;2,5\n3,5;4,5\n", ("oil", "gas")),
    ],
)
def test_known_name_outside_header_is_ignored(text, known_names):
    table, expected = read_with_known_names(text, *known_names), read_pasted(text)
    assert (table.column_names, table.row_count) == (expected.column_names, expected.row_count)


def test_default_decimal_applies_only_to_its_mark_and_separator():
    options = ReadOptions(default_decimals={"semicolon": "point"})
    assert read_pasted("x;y\n1.250;5\n", options).column("x").values.tolist() == [1.25]
    assert read_pasted("x;y\n1,25;1,250\n", options).column("y").values.tolist() == [1.25]
    for text in ("x;y\n1,250;5\n", "x\ty\n1.250\t5\n"):
        with pytest.raises(AmbiguousFormatError):
            read_pasted(text, options)
