"""Recalculation of workbooks in LibreOffice, and checks of the limits that only Excel enforces."""

import re
import shutil
import subprocess
from itertools import accumulate

import openpyxl
import pytest

STRING_LITERAL = re.compile(r'"(?:[^"]|"")*"')


def recalculate_workbooks(paths, directory):
    """Return the values of each workbook. It must have no cached results, as when openpyxl saves it."""
    if not (soffice := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    profile = f"-env:UserInstallation={(directory / 'profile').as_uri()}"
    command = [soffice, profile, "--headless", "--convert-to", "xlsx", "--outdir", directory / "out", *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=240)
    return [openpyxl.load_workbook(directory / "out" / path.name, data_only=True) for path in paths]


def assert_formula_within_excel_limits(formula):
    assert len(formula) <= 8192
    assert all(len(text[1:-1].replace('""', '"')) <= 255 for text in STRING_LITERAL.findall(formula))
    code = STRING_LITERAL.sub("", formula)
    assert max(accumulate((character == "(") - (character == ")") for character in code)) <= 64
    assert all(arguments.count(",") < 255 for arguments in re.findall(r"\([^()]*\)", code))


def assert_workbook_within_excel_limits(workbook):
    for worksheet in workbook:
        assert len(worksheet.title) <= 31
        assert all((row.height or 0) <= 409 for row in worksheet.row_dimensions.values())
        for row in worksheet.iter_rows():
            for cell in row:
                if cell.data_type == "f":
                    assert_formula_within_excel_limits(cell.value)


def assert_predictions_equal(cells, predictions, message=""):
    """`cells` are a spreadsheet's values, where None or "" means no prediction."""
    if predictions.classes:
        assert [cell or "" for cell in cells] == predictions.get_labels(), message
    else:
        values = [float("nan") if cell in (None, "") else cell for cell in cells]
        assert values == pytest.approx(list(predictions.values), rel=1e-9, abs=1e-9, nan_ok=True), message
