import csv
import errno
import gc
import os
import re
import shutil
import subprocess
import sys
import unicodedata
from dataclasses import replace
from datetime import date
from xml.etree import ElementTree

import numpy as np
import pytest
from factories import MODEL_KINDS, VOTING_MODEL_KINDS, make_edge_case_run, make_run, make_table

from gmdh_desktop.common.atomic_write import SaveError, open_atomic, save_bytes
from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.common.languages import set_language
from gmdh_desktop.exports.csv import format_clipboard_text, save_csv
from gmdh_desktop.exports.exporting import export
from gmdh_desktop.exports.html import render_html_report
from gmdh_desktop.exports.scoring import score_table
from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.workflow.assessing import assess
from gmdh_desktop.workflow.predicting import make_prediction_read_options, predict_table

REPORT_TABLE = ReportTable(
    "t", ("=1+1", "Масса"), (["-5", "@x", "a;b", None], np.array([0.1 + 0.2, -2, np.nan, 1e-30]))
)


@pytest.mark.parametrize(
    ("language", "expected_lines"),
    [
        ("en", ["'=1+1,Масса", "-5,0.30000000000000004", "'@x,-2", "a;b,", ",1e-30"]),
        ("ru", ["'=1+1;Масса", "-5;0,30000000000000004", "'@x;-2", '"a;b";', ";1e-30"]),
    ],
)
def test_csv_uses_locale_number_format_at_full_precision(tmp_path, language, expected_lines):
    set_language(language)
    save_csv(tmp_path / "a.csv", REPORT_TABLE)
    assert (tmp_path / "a.csv").read_bytes().decode() == "\ufeff" + "\r\n".join([*expected_lines, ""])


def test_clipboard_text_is_tab_separated():
    assert format_clipboard_text(REPORT_TABLE).splitlines()[:2] == ["'=1+1\tМасса", "-5\t0.30000000000000004"]


@pytest.mark.parametrize("language", ["en", "tr"])
def test_rescoring_scored_file_preserves_all_columns(tmp_path, language):
    set_language(language)
    run = make_edge_case_run("linear")
    expected = predict_table(run, run.table)
    score_table(run, run.table).save(tmp_path / "scored.csv")
    table = read_table(tmp_path / "scored.csv", make_prediction_read_options(run))
    assert table.column("prediction").values == pytest.approx(expected.values, rel=1e-14)
    rescored = score_table(run, table).report_table
    assert len(set(rescored.header)) == len(rescored.header)
    assert rescored.columns[rescored.header.index("prediction")] == pytest.approx(expected.values, rel=1e-13)


def test_exported_coefficients_are_exact(tmp_path):
    run = make_edge_case_run("linear")
    export(run, tmp_path / "model.csv")
    cells = re.split(r"[,\r\n]", (tmp_path / "model.csv").read_text(encoding="utf-8-sig"))
    assert {repr(value) for value in [run.model.intercept, *run.model.coefficients.tolist()]} <= set(cells)
    assert "=1+1" not in cells


@pytest.mark.parametrize("kind", MODEL_KINDS | VOTING_MODEL_KINDS)
def test_html_report_is_self_contained_and_escapes_text(tmp_path, kind):
    export(assess(make_edge_case_run(kind), hold_out=True), tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;x" in html
    assert not re.search(r"<b>|<low>|<script|src=|href=|\bnan\b", html)
    svg_images = re.findall(r"<svg.*?</svg>", html, re.DOTALL)
    assert svg_images
    assert all(len(ElementTree.fromstring(svg_image)) > 10 for svg_image in svg_images)


def test_pdf_contains_formula_and_frees_writer(tmp_path, qapp):
    if not shutil.which("pdftotext"):
        pytest.skip("poppler-utils is not installed")
    a = np.arange(20.0)
    export(assess(make_run(make_table({"<b>x": a, "прочность": 3 + 2 * a}))), tmp_path / "report.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "report.pdf", "-"]).decode()
    assert "прочность = 3 + 2·<b>x" in " ".join(text.split())
    assert not any(type(instance).__name__ == "QPdfWriter" for instance in gc.get_objects())


@pytest.mark.parametrize(
    ("function_name", "error_number", "cause"),
    [("fsync", errno.ENOSPC, "disk is full"), ("replace", errno.EACCES, "open in another program")],
)
def test_failed_save_reports_cause_and_preserves_existing_file(
    tmp_path, monkeypatch, function_name, error_number, cause
):
    def raise_os_error(*arguments):
        raise OSError(error_number, os.strerror(error_number))

    save_bytes(tmp_path / "a.csv", b"earlier")
    monkeypatch.setattr(os, function_name, raise_os_error)
    with pytest.raises(SaveError, match=cause):
        save_bytes(tmp_path / "a.csv", b"later")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a.csv", b"earlier")]


def test_process_exit_during_save_preserves_existing_file(tmp_path):
    save_bytes(tmp_path / "a.gmdh", b"earlier")
    code = (
        "import os, sys; from gmdh_desktop.common.atomic_write import open_atomic\n"
        "with open_atomic(sys.argv[1]) as file: file.write(b'x' * 10**6); file.flush(); os._exit(9)"
    )
    assert subprocess.call([sys.executable, "-c", code, tmp_path / "a.gmdh"]) == 9
    assert (tmp_path / "a.gmdh").read_bytes() == b"earlier"
    assert len(list(tmp_path.iterdir())) == 2
    with open_atomic(tmp_path / "a.gmdh") as file:
        save_bytes(tmp_path / "a.gmdh", b"concurrent")  # Must keep the temporary file that is still open.
        file.write(b"later")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a.gmdh", b"later")]


def test_report_has_its_date_and_the_used_rows():
    x = np.arange(30.0)
    table = make_table({"x": x, "y": np.where(x == 20, np.nan, np.sin(x))})
    first_date = date.today()
    html = render_html_report(make_run(table, excluded_rows=(0, 4, 5, 6)))
    assert "Rows used: 2–31, except 2, 6–8 (left out); 22 (empty or unusable cells)." in html
    assert str(first_date) in html or str(date.today()) in html


def test_missing_directory_raises_save_error(tmp_path):
    with pytest.raises(SaveError, match="folder does not exist"):
        save_bytes(tmp_path / "gone" / "a.csv", b"")


def test_export_does_not_overwrite_source_file(tmp_path):
    source_path = tmp_path / "data.csv"
    source_path.write_text("mine")
    run = make_edge_case_run("linear")
    with pytest.raises(SaveError, match="data came from"):
        export(replace(run, table=replace(run.table, path=str(source_path))), source_path)
    assert source_path.read_text() == "mine"


def test_pdf_keeps_all_headings_across_page_breaks(tmp_path, qapp):
    if not shutil.which("pdftotext"):
        pytest.skip("poppler-utils is not installed")
    run = assess(make_edge_case_run("built terms"))
    export(run, tmp_path / "report.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "report.pdf", "-"]).decode()
    text = unicodedata.normalize("NFKC", text)  # Decomposes ligatures.
    headings = re.findall(r"<h[23]>(.*?)</h", render_html_report(run))
    assert len(headings) > 8
    assert [heading for heading in headings if heading not in text] == []
    assert "Made with GMDH Desktop" in text


@pytest.mark.parametrize("decimals", [0, 2, 6, 9])
def test_csv_round_trips_long_columns_and_special_characters(tmp_path, decimals):
    rng = np.random.default_rng(decimals)
    numbers = (rng.normal(size=3000) * 10.0 ** rng.integers(-7, 8, 3000)).round(decimals)
    numbers[:4] = 0, np.nan, 999_999_999.999999, -100
    texts = rng.choice(["plain", "a,b", 'say "no"', "two\nlines", "a\rb", "", " a;b"], 3000).tolist()
    save_csv(tmp_path / "a.csv", ReportTable("", ("x", "t,u"), (numbers, texts)))
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["x", "t,u"]
    assert [row[0] for row in rows[:4]] == ["0", "", "999999999.999999", "-100"]
    np.testing.assert_array_equal([float(row[0] or "nan") for row in rows], numbers)
    assert [row[1] for row in rows] == texts
