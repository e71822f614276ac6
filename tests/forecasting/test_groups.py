"""Tests of many series and their total, from the table to the exports."""

import csv
import json
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from factories import make_table

import gmdh_engine as ge
from gmdh_desktop.cli.main import main
from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.exports.exporting import export
from gmdh_desktop.forecasting import groups
from gmdh_desktop.projects.archive import load_project, save_project
from gmdh_desktop.projects.project import Project
from gmdh_desktop.reports import forecast_tables
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.workflow.forecast import run_forecast
from gmdh_desktop.workflow.forecast_review import review_forecast
from gmdh_engine.monitor import Monitor

SETUP = RunConfig("sold", (), "forecast", forecasting=ForecastOptions(by="product"))
PERIODS = np.arange(60)
SEASON = 1 + 0.3 * np.sin(2 * np.pi * PERIODS / 12)
MEANS = {
    "steady": 1000 * SEASON,
    "growing": (300 + 4 * PERIODS) * SEASON[::-1],
    "new": 100 * SEASON * (PERIODS >= 44),
    "stopped": 80.0 * (PERIODS < 30),
    "rare": np.full(60, 0.6),
}


def make_sales_columns(period_count=48):
    """Return a row for each product and month with sales."""
    sold = np.random.default_rng(0).poisson(list(MEANS.values()))[:, :period_count]
    product_indices, periods = np.nonzero(sold)
    return {
        "month": np.datetime64("2020-01") + periods.astype("m8[M]"),
        "product": np.array(list(MEANS))[product_indices],
        "sold": sold[product_indices, periods],
    }


def assert_reconciled(forecast):
    assert sum(series.values for series in forecast.series) == pytest.approx(forecast.values)
    for series in forecast.series:
        assert (np.diff([0 * series.lower, series.lower, series.values, series.upper], axis=0) >= 0).all()


@pytest.fixture(scope="module")
def forecast():
    return run_forecast(make_table(make_sales_columns()), SETUP)


def test_groups_add_up_to_total(forecast):
    assert_reconciled(forecast)
    assert forecast.values.sum() == pytest.approx(sum(MEANS.values())[48:].sum(), rel=0.05)


@pytest.mark.parametrize(
    ("name", "tolerance"), [("steady", 0.05), ("growing", 0.1), ("new", 0.25), ("stopped", 0), ("rare", 0.5)]
)
def test_each_kind_of_product_is_forecast_near_its_mean(forecast, name, tolerance):
    assert forecast.find_series(name).values.sum() == pytest.approx(MEANS[name][48:].sum(), rel=tolerance)


@pytest.mark.parametrize("is_active", [PERIODS < 44, PERIODS >= 30], ids=["withdrawal", "launch"])
def test_step_in_large_product_does_not_distort_others(is_active):
    means = np.array([500 * SEASON, 700 * np.roll(SEASON, 6) * is_active])
    sold = np.random.default_rng(0).poisson(means[:, :48])
    months = np.datetime64("2020-01") + np.tile(PERIODS[:48], 2).astype("m8[M]")
    table = make_table({"month": months, "product": np.repeat(["a", "b"], 48), "sold": sold.ravel()})
    forecast = run_forecast(table, SETUP)
    assert forecast.history.tolist() == sold.sum(axis=0).tolist()
    assert np.abs(forecast.find_series("a").values / means[0, 48:] - 1).mean() < 0.08


def test_group_backtest_refers_to_periods_of_total():
    columns = make_sales_columns()
    is_kept = (columns["product"] != "growing") | (columns["month"] >= np.datetime64("2020-07"))
    table = make_table({name: values[is_kept] for name, values in columns.items()})
    series = run_forecast(table, SETUP).find_series("growing")
    assert np.isnan(series.history).sum() == 6
    assert series.history[series.backtest.periods].tolist() == series.backtest.actual.tolist()


def test_failing_group_falls_back_to_share_of_total(monkeypatch):
    def compute_forecast(history, *arguments):
        if history.values.max() < 10:
            raise np.linalg.LinAlgError
        return original(history, *arguments)

    original = groups.compute_forecast
    monkeypatch.setattr(groups, "compute_forecast", compute_forecast)
    forecast = run_forecast(make_table(make_sales_columns()), replace(SETUP, method=ge.LeastSquares()))
    assert_reconciled(forecast)
    assert "No model" in str(forecast.find_series("rare").remark)
    assert forecast.find_series("steady").backtest


def test_stop_keeps_forecast_for_every_group():
    levels = []
    monitor = Monitor(lambda report: report.level and levels.append(report.level), lambda: bool(levels))
    forecast = run_forecast(
        make_table(make_sales_columns()), replace(SETUP, method=ge.LeastSquares()), monitor
    )
    assert forecast.result.stopped
    assert len(forecast.series) == len(MEANS)
    assert_reconciled(forecast)


def test_year_totals_join_history_and_forecast():
    forecast = run_forecast(
        make_table(make_sales_columns(42)),
        replace(SETUP, forecasting=ForecastOptions(by="product", horizon=20)),
    )
    table = forecast_tables.build_year_table(forecast)
    assert table.header == ("product", "2022", "2023", "2024")
    assert table.columns[2][0] == pytest.approx(forecast.history[36:].sum() + forecast.values[:6].sum())
    assert sum(table.columns[3][1:]) == pytest.approx(table.columns[3][0])


def test_project_keeps_groups(forecast, tmp_path):
    save_project(Project(forecast.table, forecast.setup, (forecast,), 0), tmp_path / "sales.gmdh")
    (loaded,) = load_project(tmp_path / "sales.gmdh").run_results
    assert create_report(loaded).build_json() == create_report(forecast).build_json()


def test_earlier_forecast_is_compared_with_reloaded_table(forecast):
    assert review_forecast([forecast], forecast.table, SETUP) is None
    columns = make_sales_columns(51)
    review = review_forecast([forecast], make_table(columns), SETUP, "steady")
    assert review.actual[:3].tolist() == columns["sold"][48:51].tolist()
    assert forecast_tables.build_review_table(review).row_count == 3


def test_workbook_has_chart_and_year_totals(forecast, tmp_path):
    export(forecast, tmp_path / "sales.xlsx")
    workbook = openpyxl.load_workbook(tmp_path / "sales.xlsx")
    assert len(workbook["Plot"]._charts) == 1
    assert workbook["Totals by year"]["C2"].value == pytest.approx(forecast.values.sum())


def test_command_forecasts_wide_table_by_row_or_whole(tmp_path, capsys):
    rows = [["item", *range(2000, 2024)], ["chairs", *range(10, 34)], ["tables", *range(50, 98, 2)]]
    (path := tmp_path / "wide.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
    for flags, expected in (([], 34 + 98), (["--target", "chairs", "--save", str(tmp_path / "p.gmdh")], 34)):
        assert main(["forecast", str(path), "--json", *flags]) == 0
        assert json.loads(capsys.readouterr().out)["forecast"][0]["value"] == pytest.approx(
            expected, rel=0.01
        )
    assert load_project(tmp_path / "p.gmdh").setup.target == "chairs"


def test_command_prints_series_and_writes_rectangular_csv(tmp_path, capsys):
    columns, path = make_sales_columns(), tmp_path / "sales.csv"
    path.write_text(
        "\n".join(",".join(map(str, row)) for row in [columns, *zip(*columns.values(), strict=True)])
    )
    command = ["forecast", str(path), "--target", "sold", "--language", "en"]
    assert main(command) == 2
    assert "--by" in capsys.readouterr().err
    assert (
        main([*command, "--by", "product", "--period", "quarter", "--json", "--out", str(tmp_path / "f.csv")])
        == 0
    )
    output = json.loads(capsys.readouterr().out)
    assert output["series"].keys() == MEANS.keys()
    assert [point["date"] for point in output["series"]["rare"]][:2] == ["2024-01-01", "2024-04-01"]
    assert sum(points[0]["value"] for points in output["series"].values()) == pytest.approx(
        output["forecast"][0]["value"]
    )
    rows = list(csv.reader((tmp_path / "f.csv").read_text("utf-8-sig").splitlines()))
    assert rows[0] == ["product", "month", "forecast", "lower", "upper"]
    assert [row[0] for row in rows[1::4]] == ["Total", *sorted(MEANS)]
