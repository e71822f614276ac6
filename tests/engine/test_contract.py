"""The contract that every method must satisfy."""

import subprocess
import sys

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.options import get_option_specs

METHODS = [method_class() for method_class in ge.METHODS.values()]
METHODS += [ge.Bagging(base=ge.Combi(), bags=8), ge.Committee(members=(ge.Combi(), ge.Forward()))]
LINEAR_METHODS = [method for method in METHODS if method.key not in ("auto", "laws", "mia", "ria")]
parametrize_methods = pytest.mark.parametrize("method", METHODS, ids=lambda method: method.key)


def make_linear_data(row_count=150, column_count=7, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(row_count, column_count))
    return X, 3 + 2 * X[:, 1] - 1.5 * X[:, 4] + rng.normal(0, 0.2, row_count)


def compute_test_rmse(model, transform=lambda X: X, column_count=7):
    X, y = make_linear_data(400, column_count, seed=99)
    return np.sqrt(np.mean((model.predict(transform(X)) - y) ** 2))


@parametrize_methods
def test_fit_is_accurate_and_deterministic_on_read_only_arrays(method):
    X, y = make_linear_data()
    X.flags.writeable = y.flags.writeable = False
    events = []
    first, second = ge.fit(X, y, method, events.append), ge.fit(X, y, method)
    assert compute_test_rmse(first.model) < 0.3
    assert (first.model.predict(X) == second.model.predict(X)).all()
    assert any(event.level for event in events)
    assert str(first.reason)
    assert method.estimate(150, 7).seconds < 5


@parametrize_methods
def test_cancellation_returns_usable_model(method):
    X, y = make_linear_data()
    events = []
    result = ge.fit(X, y, method, events.append, lambda: any(event.level for event in events))
    assert np.isfinite(result.model.predict(X)).all()
    assert result.stopped or len(result.levels) <= 2


@parametrize_methods
def test_constant_and_duplicate_columns_preserve_accuracy(method):
    def add_redundant_columns(X):
        return np.column_stack([np.full(len(X), 0.1), X, X[:, 1], -2 * X[:, 4]])

    X, y = make_linear_data()
    assert compute_test_rmse(ge.fit(add_redundant_columns(X), y, method).model, add_redundant_columns) < 0.3


@parametrize_methods
@pytest.mark.parametrize(("row_count", "column_count"), [(30, 60), (3, 5), (4, 5), (7, 5)])
def test_few_rows_give_finite_model_or_input_error(method, row_count, column_count):
    X, y = make_linear_data(row_count, column_count)
    try:
        model = ge.fit(X, y, method).model
    except ge.InputError as error:
        assert "row" in str(error)  # noqa: PT017 - either outcome is allowed
    else:
        assert compute_test_rmse(model, column_count=column_count) < (1 if row_count == 30 else 100)


@pytest.mark.parametrize("method", LINEAR_METHODS, ids=lambda method: method.key)
def test_fit_is_invariant_to_column_order_scale_and_offset(method):
    X, y = make_linear_data()
    order = [4, 0, 6, 2, 1, 5, 3]
    transformed = (X * [1, 1e9, 1, 1e-9, 1, 1, 1] + [1e6, 0, 0, 0, 1e6, 0, 0])[:, order]
    original_model, transformed_model = ge.fit(X, y, method).model, ge.fit(transformed, y, method).model
    assert sorted(order[term] for term in transformed_model.terms) == list(original_model.terms)
    assert transformed_model.predict(transformed) == pytest.approx(original_model.predict(X), abs=1e-6)


@parametrize_methods
def test_forced_input_is_included(method):
    assert 6 in ge.fit(*make_linear_data(), method, forced=[6]).model.inputs


@parametrize_methods
def test_string_target_gives_classifier(method):
    X, y = make_linear_data(240)
    labels = np.array(["low", "middle", "high"])[np.digitize(y, [2, 4])]
    assert np.mean(ge.fit(X[:160], labels[:160], method).model.predict(X[160:]) == labels[160:]) > 0.85


@pytest.mark.parametrize(
    ("cell", "code"), [(np.nan, "empty_cells"), (np.inf, "infinite"), (1e200, "infinite"), ("n/a", "text")]
)
def test_invalid_cell_raises_error_with_column_name(cell, code):
    X, y = make_linear_data(column_count=5)
    X = X.astype(object)
    X[3, 2] = cell
    with pytest.raises(ge.DataError, match="“c”") as raised:
        ge.fit(X, y, ge.Combi(), names=list("abcde"))
    assert raised.value.code == code


@parametrize_methods
def test_every_option_has_label_help_and_validation(method):
    for spec in get_option_specs(type(method)):
        assert str(spec.label)
        assert str(spec.help).endswith(".")
        with pytest.raises(ge.OptionError):
            type(method)(**{spec.name: "nonsense"})


def test_engine_imports_neither_qt_nor_pandas():
    code = (
        "import sys, gmdh_engine as ge; ge.fit([1, 2, 3, 4, 5], [2, 4, 6, 8, 11], ge.Combi());"
        "sys.exit(any(name in sys.modules for name in ('PySide6', 'pandas', 'gmdh_desktop')))"
    )
    assert subprocess.call([sys.executable, "-c", code]) == 0
