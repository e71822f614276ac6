import json

import numpy as np
import pytest

from gmdh_desktop.cli.main import main


@pytest.fixture
def fit_columns(capsys, tmp_path):
    """`fit_columns(columns, *flags)` returns the exit status, the JSON output and standard error."""

    def run_fit(columns, *flags):
        rows = (",".join(map(str, row)) for row in (columns, *zip(*columns.values(), strict=True)))
        (tmp_path / "table.csv").write_text("\n".join(rows))
        arguments = ["--target", "net weight", "--method", "forward", "--json", "--language", "en"]
        status = main(["fit", str(tmp_path / "table.csv"), *arguments, *flags])
        output = capsys.readouterr()
        return status, json.loads(output.out or "{}"), output.err

    return run_fit


def test_an_ambiguous_subject_is_one_line_that_names_both_flags(fit_columns):
    rng = np.random.default_rng(0)
    k, x = np.repeat(np.arange(12), 4), rng.normal(size=48)
    columns = {"k": k, "x": x, "Net_Weight": 10 * rng.normal(size=12)[k] + x + rng.normal(size=48)}
    status, _, message = fit_columns(columns)
    assert (status, message.count("\n")) == (2, 1)
    assert message.endswith('--group "k", --no-group\n')
    for flags, expected in ((["--group", "K"], "k"), (["--no-group"], None), (["--inputs", "x"], "k")):
        assert fit_columns(columns, *flags)[1]["group"] == expected


def test_time_order_is_detected_and_can_be_overridden(fit_columns):
    x, y = np.random.default_rng(0).normal(size=(2, 60)).cumsum(axis=1)
    columns = {"date": np.datetime64("2024-01-01") + np.arange(60).astype("m8[D]"), "x": x, "Net_Weight": y}
    assert fit_columns(columns)[1]["ordered"]
    assert not fit_columns(columns, "--no-ordered")[1]["ordered"]
    assert "in order of: x" in fit_columns(columns, "--time", "x")[2]


def test_an_outlying_cell_is_named_with_the_flag_that_leaves_it_out(fit_columns):
    x = np.linspace(10.5, 40, 30)
    columns = {"x": x, "Net_Weight": np.where(np.arange(30) == 4, 765, 2 * x)}
    message = fit_columns(columns)[2]
    assert "765 in “Net_Weight”, row 6" in message
    assert "--leave-out 6\n" in message
    assert "out of line" not in fit_columns(columns, "--leave-out", "6")[2]
