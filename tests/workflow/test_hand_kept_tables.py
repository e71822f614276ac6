"""Default fits of small hand-kept tables: coded factors, checkbox columns and annotated or empty cells."""

from dataclasses import replace

import numpy as np
import openpyxl
import pytest

import gmdh_engine as ge
from gmdh_desktop.cli.main import main
from gmdh_desktop.tables.reader import read_pasted, read_table
from gmdh_desktop.tables.table import ReadOptions
from gmdh_desktop.workflow.predicting import predict_table
from gmdh_desktop.workflow.run import fit_table
from gmdh_desktop.workflow.setup import suggest_setup

ROW_COUNT = 24
X, NOISE = np.random.default_rng(0).normal(size=(2, ROW_COUNT)).round(2)


def make_table(options=None, **columns):
    rows = [columns, *zip(*columns.values(), strict=True)]
    return read_pasted("\n".join("\t".join(map(str, row)) for row in rows), options or ReadOptions())


def fit_least_squares(table):
    return fit_table(table, replace(suggest_setup(table, "y"), method=ge.LeastSquares()))


@pytest.mark.parametrize("name", ["Variety", "Diet", "сорт", "Çeşit no"])
def test_codes_of_a_nominal_factor_get_one_effect_each(name):
    expected = np.array([10, 40, 15, 30] * 6) + X
    table = make_table(**{name: [1, 2, 3, 4] * 6}, x=X, y=expected.round(2))
    assert predict_table(fit_least_squares(table), table).values == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "values", "kinds"),
    [("dose", [1, 2, 3], {}), ("treatment", [0, 50, 100], {}), ("variety", [1, 2, 3], {"variety": "number"})],
)
def test_quantities_and_corrected_kinds_stay_numbers(name, values, kinds):
    table = make_table(ReadOptions(kinds=kinds), **{name: values * 8}, y=X)
    assert table.column(name).kind == "number"


@pytest.mark.parametrize("mark", ["x", "✓", "да", "1"])
@pytest.mark.parametrize("marked_count", [6, 22])
def test_empty_cell_of_a_checkbox_column_means_no(mark, marked_count):
    is_marked = np.random.default_rng(1).permutation(ROW_COUNT) < marked_count
    expected = 10 + 20 * is_marked + X
    run = fit_least_squares(make_table(x=X, irrigated=np.where(is_marked, mark, ""), y=expected.round(2)))
    assert predict_table(run, run.table).values == pytest.approx(expected)
    unmarked = make_table(x=X, irrigated=[""] * ROW_COUNT, y=X)
    assert predict_table(run, unmarked).values == pytest.approx(10 + X)


def test_repeated_comment_is_not_a_checkbox():
    run = fit_least_squares(make_table(x=X, note=["redo", "", "", ""] * 6, y=NOISE))
    assert [feature.name for feature in run.preprocessor.features] == ["x"]


@pytest.mark.parametrize(("slope", "expected_row_count"), [(20, ROW_COUNT - 4), (0, ROW_COUNT)])
def test_rows_are_dropped_only_if_imputation_distorts_the_fit(slope, expected_row_count):
    cells = ["" if index % 6 == 0 else value for index, value in enumerate(X)]
    table = make_table(y=(slope * X + NOISE).round(2), x=cells)
    run = fit_least_squares(table)
    assert run.used_row_count == expected_row_count
    assert run.model.coefficients[0] == pytest.approx(slope, abs=0.6)
    assert predict_table(run, table).defined.all()


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["12.5 ± 0.4", "-3.25±1 ab", "7.5 +/- 0.12"], [12.5, -3.25, 7.5]),
        (["12 ± 1 mm", "13 mm", "15±2 mm"], [12, 13, 15]),
        (["~47.5", "≈ 3", "26.5?"], [47.5, 3, 26.5]),
        (["１２．５", "－３", "4"], [12.5, -3, 4]),
        (["１２．５", "－３", "４"], [12.5, -3, 4]),
    ],
)
def test_annotated_and_full_width_numbers_are_read(cells, expected):
    assert make_table(key="aba", x=cells).column("x").values.tolist() == expected


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["A", "Ａ", "A", "a", "B"], ("A", "a", "B")),
        (["ＡＢＣ", "ＡＢＣ", "abc", "Ｘ"], ("ＡＢＣ", "Ｘ")),
        (["yes", "Y", "yes", "no", "N", "no", ""], ("no", "yes")),
        (["N", "no", "P", "N"], ("N", "no", "P")),
    ],
)
def test_width_variants_and_yes_synonyms_are_one_level(cells, expected):
    assert make_table(x=X[: len(cells)], kind=cells).column("kind").levels == expected


def test_date_is_the_input_if_no_other_column_is():
    days = np.arange(ROW_COUNT) ** 2
    table = make_table(born=np.datetime64("1960-01-01") + days.astype("timedelta64[D]"), y=5 + 2 * days)
    run = fit_table(table, replace(suggest_setup(table, "y", "number"), method=ge.LeastSquares()))
    assert predict_table(run, table).values == pytest.approx(5 + 2 * days)


@pytest.mark.parametrize(
    ("unit", "scale", "unit_count"),
    [(" kg", 1, 1), (" kg", 1, 10), (" kg", 1, 21), ("%", 0.01, 12), ("%", 0.01, 21)],
)
def test_omitted_unit_is_implied_if_the_values_agree_in_scale(unit, scale, unit_count):
    values = (40 + 5 * X).round(1)
    cells = [f"{value}{unit * (index < unit_count)}" for index, value in enumerate(values)]
    assert make_table(y=X, x=cells).column("x").values == pytest.approx(scale * values)


def test_bare_number_of_another_scale_is_invalid():
    cells = [f"{value} kg" for value in range(10, 33)]
    assert make_table(y=X, x=[*cells, 1500]).column("x").invalid_texts == ("1500",)


def test_scored_file_keeps_hidden_rows(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [("x", "y"), *zip(X, 2 * X, strict=True)]:
        workbook.active.append(row)
    workbook.active.row_dimensions[5].hidden = True
    source, project, scored = (str(tmp_path / name) for name in ("a.xlsx", "a.gmdh", "scored.csv"))
    workbook.save(source)
    flags = ["--target", "y", "--method", "least-squares", "--hidden-rows", "skip", "--no-check"]
    assert main(["fit", source, *flags, "--save", project]) == 0
    assert main(["predict", project, source, "--out", scored]) == 0
    assert read_table(scored).column("prediction").values == pytest.approx(2 * X)
