"""Units of columns, their conversion, and the description of the source."""

from pathlib import Path

import numpy as np
import pytest
import xlsxwriter

from gmdh_desktop.tables.reader import is_source_unchanged, read_pasted, read_source_cells, read_table
from gmdh_desktop.tables.table import ColumnSource
from gmdh_desktop.tables.units import convert_units, split_heading


@pytest.mark.parametrize(
    ("source_unit", "target_unit", "expected"),
    [
        ("kg", "g", 10_000),
        ("lb", "кг", 4.5359237),
        ("ц/га", "t/ha", 1),
        ("g/cm³", "kg/m3", 10_000),
        ("°C", "°F", 50),
        ("МПа", "N/mm²", 10),
        ("µg/L", "mg/l", 0.01),
        ("crates", "Crates", 10),
        ("", "kg", 10),
        ("kg", "m", None),
        ("$", "€", None),
        ("crates", "kg", None),
    ],
)
def test_conversion(source_unit: str, target_unit: str, expected: float | None) -> None:
    converted = convert_units(np.array([10.0]), source_unit, target_unit)
    assert (None if converted is None else converted[0]) == pytest.approx(expected)


@pytest.mark.parametrize("name", ["temp_min", "flow in", "Sales (net)", "factor A", "x (2)", "Oil, gas"])
def test_heading_without_unit(name: str) -> None:
    assert split_heading(name) == (name, "")


def test_unit_from_cells_heading_or_unit_row() -> None:
    table = read_pasted("a;b (MPa);Урожай, ц/га;mass_kg\n5 g;1;2;3\n7 g;4;5;7\n")
    assert [column.unit for column in table.columns] == ["g", "MPa", "ц/га", "kg"]
    table = read_pasted("a;b;c\n[m/s];kg;-\n1;2;4\n3;4;9\n5;7;1\n")
    assert [column.unit for column in table.columns] == ["m/s", "kg", ""]


def test_column_sources(tmp_path: Path) -> None:
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx", {"date_1904": True}) as workbook:
        sheet = workbook.add_worksheet()
        for index, row in enumerate([("flag", None, "x"), (True, None, 1.5), (False, None, 2.5)]):
            sheet.write_row(index, 1, row)
    table = read_table(path)
    assert table.column_sources == {"flag": ColumnSource(1, has_booleans=True), "x": ColumnSource(3)}
    assert table.date_system == 1904


def test_source_cells_are_unparsed(tmp_path: Path) -> None:
    (path := tmp_path / "a.csv").write_text("lot,x\n1.10,5 g\n\n1.20,NA\n")
    table = read_table(path)
    assert read_source_cells(table) == {"lot": ["1.10", "1.20"], "x": ["5 g", "NA"]}
    path.write_text("lot,x\n1.10,6 g\n\n1.20,NA\n")
    assert not is_source_unchanged(table)
    assert read_source_cells(table) is None
