"""The derivatives of a law, and the rewrites that must keep its values."""

import numpy as np
import pytest

from gmdh_engine.laws.canonical import canonicalize_law
from gmdh_engine.laws.conversion import build_model
from gmdh_engine.laws.grammar import IDENTITY, Factor, Number, Term
from gmdh_engine.laws.program import Program, evaluate_law
from gmdh_engine.laws.sample import Domain, Sample

X = np.random.default_rng(0).uniform(1, 2, (30, 3))
SAMPLE = Sample(X, X[:, 0], np.ones(30), Domain(X))


def make_random_term(rng, depth):
    """Return a term with positive values, so that every function and power of a sum is defined."""
    inputs = sorted(rng.choice(3, rng.integers(0, 3), replace=False).tolist())
    powers = tuple(
        (index, Number(float(rng.choice([-2, -1, 0.5, 1, 2])), bool(rng.random() < 0.2))) for index in inputs
    )
    factors = []
    for _ in range(rng.integers(0, 3) if depth else 0):
        function = str(rng.choice([IDENTITY, IDENTITY, "exp", "tanh", "sin"]))
        terms = (make_random_term(rng, depth - 1), make_random_term(rng, 0))
        if not any(term.powers for term in terms):
            continue
        exponent = {"exp": 1.0, "sin": 2.0}.get(function, float(rng.choice([-1, -0.5, 1, 2])))
        factors.append(Factor(function, terms, Number(exponent)))
    return Term(Number(float(rng.uniform(0.1, 0.5)), True), powers, tuple(factors))


def make_random_law(seed):
    rng = np.random.default_rng(seed)
    return make_random_term(rng, 2), make_random_term(rng, 1)


@pytest.mark.parametrize("seed", range(10))
def test_jacobian_matches_finite_differences(seed):
    program = Program(make_random_law(seed), SAMPLE)
    jacobian, _ = program.differentiate(program.values, program.evaluate(program.values))

    def evaluate(step):
        values = program.apply_step(program.values, step)
        return values[:2] @ program.evaluate(values).terms[:2]

    for index in np.flatnonzero(program.is_free):
        step = 1e-6 * np.eye(len(program.values))[index]
        assert jacobian[index] == pytest.approx((evaluate(step) - evaluate(-step)) / 2e-6, rel=1e-4, abs=1e-6)


@pytest.mark.parametrize("seed", range(40))
def test_canonical_and_printed_forms_keep_the_values(seed):
    law = make_random_law(seed)
    expected = evaluate_law(law, SAMPLE)
    canonical = canonicalize_law(law, SAMPLE.domain)
    assert evaluate_law(canonical, SAMPLE) == pytest.approx(expected, rel=1e-9)
    model = build_model(canonical, SAMPLE.domain, [0, 1, 2], ["a", "b", "c"], is_exact=False)
    assert model.predict(X) == pytest.approx(expected, rel=1e-9)
