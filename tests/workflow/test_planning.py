from dataclasses import replace
from math import comb

import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.config import Preparation
from gmdh_desktop.formulas.text import format_coefficient_names
from gmdh_desktop.preprocessing.expansion import normalize_term_name
from gmdh_desktop.workflow.planning import make_plan
from gmdh_desktop.workflow.setup import migrate_setup, suggest_setup


def make_columns(row_count=60, **extra_columns):
    rng = np.random.default_rng(1)
    a, b = rng.uniform(1, 3, row_count), rng.normal(size=row_count)
    return {"a": a, "b": b, **extra_columns, "y": 1 + 2 * a - b + rng.normal(0, 0.3, row_count)}


def make_default_plan(table, **preparation):
    return make_plan(table, replace(suggest_setup(table), preparation=Preparation(**preparation)))


def join_messages(plan):
    return " ".join(map(str, (*getattr(plan, "warnings", ()), *plan.notes)))


def test_terms_are_generated_only_within_their_domain():
    table = make_table(make_columns(flag=np.arange(60) % 2, zero=np.arange(60) % 5))
    terms = make_default_plan(
        table, squares=True, logarithms=True, roots=True, reciprocals=True, ratios=True
    ).terms
    assert tuple(map(normalize_term_name, terms[4:7])) == ("a2", "b2", "zero2")
    assert terms[7:] == ("ln(a)", "√(a)", "√(zero)", "1/a", "b/a", "flag/a", "zero/a")


@pytest.mark.parametrize("degree", [2, 3, 4])
def test_the_polynomial_has_every_monomial_once(degree):
    terms = make_default_plan(make_table(make_columns(c=np.arange(60.0))), degree=degree, squares=True).terms
    assert len(set(terms)) == len(terms) == comb(3 + degree, degree) - 1


def test_category_is_dummy_coded_with_mode_as_reference():
    cover = np.array(["sand", "clay", "sand", "peat"] * 15)
    data = make_columns(cover=cover)
    data["y"] = 2 * data["a"] + 5 * (cover == "peat") - 1 * (cover == "clay")
    run = make_run(make_table(data))
    actual = dict(zip(format_coefficient_names(run), run.model.coefficients.round(9), strict=True))
    assert actual == {"a": 2, "b": 0, "[cover = clay]": -1, "[cover = peat]": 5}
    assert run.preprocessor.blocks == ((2, 3),)


@pytest.mark.parametrize(
    ("missing_count", "policy", "expected_row_count", "expected_note"),
    [
        (3, "auto", 57, "3 rows of 60 are dropped"),
        (20, "auto", 60, "20 empty cells are filled"),
        (50, "auto", 60, "mostly empty: c"),
        (20, "drop", 40, "20 rows of 60 are dropped"),
        (1, "fill", 60, "1 empty cell is filled"),
    ],
)
def test_missing_value_policy(missing_count, policy, expected_row_count, expected_note):
    c = np.arange(60.0) ** 2 % 17
    c[:missing_count] = np.nan
    plan = make_default_plan(make_table(make_columns(c=c)), gaps=policy)
    assert plan.row_count == expected_row_count
    assert expected_note in join_messages(plan)


def test_identifier_and_constant_columns_are_excluded_with_note():
    table = make_table(make_columns(id=[f"S{k}" for k in range(60)], k=np.full(60, 0.1)), labels=["id"])
    plan = make_default_plan(table)
    assert plan.terms == ("a", "b")
    assert "free text: id" in join_messages(plan)
    assert "same in every row: k" in join_messages(plan)


@pytest.mark.parametrize("transform", [lambda y: 145 * y, np.exp])
def test_transformed_target_triggers_leakage_warning(transform):
    data = make_columns()
    assert "almost exactly" not in join_messages(make_default_plan(make_table(data)))
    assert "psi alone gives “y”" in join_messages(
        make_default_plan(make_table({"psi": transform(data["y"])} | data))
    )


def test_thresholded_input_triggers_leakage_warning():
    data = make_columns()
    data["verdict"] = np.where(data["y"] > 5, "pass", "fail")
    assert "y alone gives “verdict”" in join_messages(make_default_plan(make_table(data)))


@pytest.mark.parametrize("forced", ["a²", "a^2"])
def test_derived_term_can_be_forced(forced):
    run = make_run(make_table(make_columns()), ge.Combi(), preparation={"squares": True}, forced=(forced,))
    assert "a²" in format_coefficient_names(run)


def test_excluded_rows_do_not_affect_fit():
    data = make_columns()
    reference_run = make_run(make_table({name: values[2:] for name, values in data.items()}))
    data["y"][:2] = 1e6
    assert make_run(make_table(data), excluded_rows=(0, 1)).model.coefficients == pytest.approx(
        reference_run.model.coefficients
    )


@pytest.mark.parametrize(
    ("replaced_columns", "overrides", "code", "expected_text"),
    [
        ({"y": np.ones(60)}, {}, "constant_target", "y"),
        ({"a": np.r_[np.inf, np.arange(59)]}, {}, "infinite", "a"),
        ({"y": np.r_[np.inf, np.arange(59)]}, {}, "infinite", "y"),
        ({"y": np.r_[1, 2, [np.nan] * 58]}, {}, "too_few_rows", "2 rows"),
        ({"y": np.arange(60)}, {"preparation": {"log_target": True}}, "log_target", "y"),
        ({"y": ["p", "q"] * 30}, {"task": "number"}, "target_kind", "y"),
        ({"a": np.ones(60), "b": np.zeros(60)}, {}, "no_inputs", "a, b"),
        ({}, {"inputs": ("nope",)}, "no_such_column", "nope"),
        ({}, {"forced": ("a³",)}, "no_such_term", "a³"),
    ],
)
def test_invalid_input_raises_data_error_with_code(replaced_columns, overrides, code, expected_text):
    with pytest.raises(ge.DataError, match=expected_text) as exc_info:
        make_run(make_table(make_columns() | replaced_columns), **overrides)
    assert exc_info.value.code == code


def test_term_limit_is_checked_before_building_terms():
    table = make_table({f"x{k}": np.arange(20.0) ** 2 % (k + 5) for k in range(60)})
    with pytest.raises(ge.DataError, match="over 10,000 terms"):
        make_default_plan(table, degree=10)


def test_migrate_setup_matches_excluded_rows_by_content():
    data = make_columns(cover=["x", "y", "z"] * 20)
    previous_table = make_table(data)
    new_table = make_table(
        {name: np.asarray(values)[:3:-1] for name, values in data.items()} | {"new": np.arange(56)}
    )
    setup = migrate_setup(
        replace(suggest_setup(previous_table), excluded_rows=(1, 58), inputs=("a", "cover")),
        previous_table,
        new_table,
    )
    assert setup.excluded_rows == (1,)
    assert setup.inputs == ("a", "cover", "new")
    assert setup.target == "y"


@pytest.mark.parametrize(
    ("values", "task"), [((0, 1, np.nan), "class"), ((0, 1, 2), "number"), ((0, 0.5, 1), "number")]
)
def test_zero_one_target_suggests_classification(values, task):
    run = make_run(make_table({"x": np.arange(150), "y": np.repeat(values, [80, 60, 10])}))
    assert run.setup.task == task
    assert task == "number" or set(run.model.predict(np.arange(150.0)[:, None])) == {"0", "1"}
