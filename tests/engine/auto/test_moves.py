"""Tests the move generator against direct least squares, and the rounding of constants."""

import numpy as np
import pytest

from gmdh_engine.auto.basis_functions import (
    find_round_number,
    make_identity_basis,
    make_nonlinear_bases,
    select_knots,
)
from gmdh_engine.auto.basis_library import BasisLibrary
from gmdh_engine.auto.candidate_fit import fit_candidate
from gmdh_engine.auto.moves import MoveGenerator
from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.monitor import Monitor

ROW_COUNT = 80


@pytest.fixture(params=range(3))
def library(request):
    rng = np.random.default_rng(request.param)
    X = rng.uniform(1, 5, (3, ROW_COUNT))
    y = X[0] * np.maximum(X[1] - 3, 0) + 3 * np.log(X[2]) + 0.3 * rng.standard_normal(ROW_COUNT)
    counts = rng.integers(1, 4, ROW_COUNT)
    functions = [make_identity_basis(j, x) for j, x in enumerate(X)] + [
        s for j, x in enumerate(X) for s in make_nonlinear_bases(j, x)
    ]
    return BasisLibrary(WeightedSample(X, y, counts / counts.sum()), functions, allow_products=True)


def compute_residuals(library, terms, row_indices=slice(None)):
    """Return the residuals on all rows of the weighted fit to `row_indices`."""
    sample = library.sample
    design = np.column_stack(
        [np.ones(ROW_COUNT), *(library.get_expression(t).evaluate(sample.inputs) for t in terms)]
    )
    sqrt_weights = np.sqrt(sample.weights[row_indices])
    return (
        sample.target
        - design
        @ np.linalg.lstsq(
            design[row_indices] * sqrt_weights[:, None], sample.target[row_indices] * sqrt_weights
        )[0]
    )


def test_loo_residuals_match_explicit_refits(library):
    terms = ((0,), (0, 1), (2, 7))
    expected = [
        compute_residuals(library, terms, np.arange(ROW_COUNT) != row)[row] for row in range(ROW_COUNT)
    ]
    assert fit_candidate(library, terms).loo_residuals == pytest.approx(expected)


def test_first_addition_matches_brute_force_regardless_of_cache_state(library):
    moves, sample = MoveGenerator(library, (), Monitor()), library.sample
    for terms in [((0,), (1, 2)), ((0,), (2,), (8,)), ((2,),)]:
        proposed = moves.propose_additions(fit_candidate(library, terms))[0]
        assert (
            proposed
            == MoveGenerator(library, (), Monitor()).propose_additions(fit_candidate(library, terms))[0]
        )

    def score(term):
        fit = fit_candidate(library, (*terms, term))
        variance = sample.weights @ compute_residuals(library, (*terms, term)) ** 2
        return np.inf if fit is None else sample.effective_size * np.log(variance) + fit.term_penalties[-1]

    functions = range(len(library.functions))
    candidates = [(s,) for s in functions] + [tuple(sorted((j, s))) for j in range(3) for s in functions]
    (added,) = set(proposed) - set(terms)
    assert score(added) <= min(map(score, candidates)) + 1e-9


def test_swaps_and_removals_drop_noise_term_unless_forced(library):
    noise_index = next(i for i, function in enumerate(library.functions) if i > 8 and function.column == 0)
    fit = fit_candidate(library, ((1,), (2,), (noise_index,)))
    unforced, forced = (
        MoveGenerator(library, (), Monitor()),
        MoveGenerator(library, ((noise_index,),), Monitor()),
    )
    assert unforced.propose_removals(fit)[0] == ((1,), (2,))
    assert fit_candidate(library, unforced.propose_swaps(fit)[0]).score < fit.score
    assert all((noise_index,) in terms for terms in forced.propose_removals(fit) + forced.propose_swaps(fit))


def test_product_has_extrapolation_penalty_if_factor_maxima_differ():
    ramp = np.linspace(0, 1, ROW_COUNT)
    X = np.array([ramp, ramp**2, 1 - ramp])
    sample = WeightedSample(X, ramp, np.full(ROW_COUNT, 1 / ROW_COUNT))
    library = BasisLibrary(sample, [make_identity_basis(j, x) for j, x in enumerate(X)], allow_products=True)
    assert library.get_term_penalty((0, 1)) == library.compute_product_penalties((0,))[1]
    assert library.get_term_penalty((0, 2)) - library.get_term_penalty((0, 1)) == pytest.approx(
        5 * np.log(4), abs=0.01
    )


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [
        (180, 260, 200),
        (235, 262, 250),
        (231, 244, 240),
        (-1, 7, 0),
        (-0.034, -0.027, -0.03),
        (1.234, 1.234, 1.234),
    ],
)
def test_find_round_number(low, high, expected):
    assert find_round_number(low, high) == expected


def test_knots_are_round_and_have_rows_on_both_sides():
    x = np.random.default_rng(0).lognormal(5, 1, 300)
    knots = select_knots(x)
    assert len(knots) == 7
    assert all(knot % 10 == 0 and min((x < knot).sum(), (x > knot).sum()) >= 10 for knot in knots)
    assert select_knots(x[:15]) == []
