"""The least-squares fit of a set of terms, with its leave-one-out (PRESS) residuals."""

from dataclasses import dataclass

import numpy as np
import scipy

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.basis_library import BasisLibrary, Terms
from gmdh_engine.auto.sample import WeightedSample

# A term is linearly dependent if the others leave less than this fraction of its variance. The Gram matrix
# has half the precision of the data, so this is stricter than a QR fit needs.
DEPENDENCE_TOLERANCE = 1e-12
# A row with leverage 1 is fitted by a term of its own and cannot be predicted from the other rows.
_MIN_LEVERAGE_COMPLEMENT = 1e-8
_LEVERAGE_PENALTY = 10.0
# Unequal variance is corrected for if the residuals have this kurtosis, and only above this variance ratio.
_MIN_KURTOSIS = 20.0
_MAX_VARIANCE_RATIO = 3.0


@dataclass(frozen=True, eq=False)
class CandidateFit:
    """A fit of `terms`. With A the (terms, rows) centered design, `whitening @ A` has orthonormal rows.

    `target_coordinates` (terms,) is the target in that basis. `loo_residuals` leave out a row together with
    its duplicates, and `error` is their power mean. `term_penalties` (terms,) and `score` guide the floating
    search; `penalty` is the total used in the final comparison of models.
    """

    terms: Terms
    whitening: Floats
    target_coordinates: Floats
    residuals: Floats
    residual_variance: float
    loo_residuals: Floats
    error: float
    term_penalties: Floats
    penalty: float
    score: float


def fit_candidate(library: BasisLibrary, terms: Terms) -> CandidateFit | None:
    """Fit `terms`, or return None if they are linearly dependent."""
    sample = library.sample
    design = library.build_design(terms)
    gram = (design * sample.weights) @ design.T
    whitening = _compute_whitening(gram)
    if whitening is None:
        return None
    basis = whitening @ design
    target_coordinates = basis @ (sample.weights * sample.centered_target)
    residuals = sample.centered_target - target_coordinates @ basis
    residuals -= (basis @ (sample.weights * residuals)) @ basis  # Reorthogonalize, so an exact fit gives 0.

    leverage_complement = 1 - sample.weights * (1 + np.einsum("ij,ij->j", basis, basis))
    loo_residuals = np.divide(
        residuals,
        leverage_complement,
        out=sample.centered_target.copy(),
        where=leverage_complement > _MIN_LEVERAGE_COMPLEMENT,
    )
    vifs = gram.diagonal() * np.einsum("ij,ij->j", whitening, whitening)
    term_penalties, collinearity_penalties, nonlinearity_penalty = library.compute_penalties(terms, vifs)
    if nonlinearity_penalty or library.logs_are_simple:
        # The sum of squared leverages is small unless some terms depend on only a few rows.
        nonlinearity_penalty += _LEVERAGE_PENALTY * float(
            (1 - leverage_complement) @ (1 - leverage_complement)
        )
    if library.allow_products:
        term_penalties = term_penalties + _compute_variance_penalties(
            sample, whitening, basis, loo_residuals, term_penalties
        )
    search_penalties = (
        term_penalties + collinearity_penalties if library.avoid_collinearity else term_penalties
    )
    error = sample.aggregate_errors(loo_residuals)
    return CandidateFit(
        terms=terms,
        whitening=whitening,
        target_coordinates=target_coordinates,
        residuals=residuals,
        residual_variance=float(sample.weights @ residuals**2),
        loo_residuals=loo_residuals,
        error=error,
        term_penalties=search_penalties,
        penalty=float(term_penalties.sum() + collinearity_penalties.sum()) + nonlinearity_penalty,
        score=sample.score_error(error) + float(search_penalties.sum()) + nonlinearity_penalty,
    )


def fit_independent_terms(library: BasisLibrary, terms: Terms) -> CandidateFit:
    """Fit `terms`, skipping any that are linearly dependent on earlier ones."""
    if (fit := fit_candidate(library, terms)) is not None:
        return fit
    fit = fit_independent_terms(library, ())
    for term in terms:
        fit = fit_candidate(library, (*fit.terms, term)) or fit
    return fit


def _compute_variance_penalties(
    sample: WeightedSample, whitening: Floats, basis: Floats, loo_residuals: Floats, term_penalties: Floats
) -> Floats | float:
    """Return the part of each term's gain that is explained by the large noise of the rows that it rests on.

    The score assumes equal variance. A term's chance gain is larger by the ratio of its robust (HC3) variance
    to its classical one, so that ratio scales its robust t², up to the term's own penalty.
    """
    variance = float(sample.weights @ loo_residuals**2)
    if variance <= sample.rounding_error**2:
        return 0.0
    squares = loo_residuals**2 / variance
    if sample.weights @ squares**2 < _MIN_KURTOSIS:
        return 0.0
    unique_components = (whitening / np.linalg.norm(whitening, axis=0)).T @ basis
    variance_ratios = np.maximum(unique_components**2 @ (sample.weights * squares), _MAX_VARIANCE_RATIO)
    gains = sample.effective_size * (unique_components @ (sample.weights * sample.centered_target)) ** 2
    robust_gains = np.minimum(gains / (variance * variance_ratios), term_penalties)
    return np.asarray(robust_gains * (variance_ratios / _MAX_VARIANCE_RATIO - 1))


def _compute_whitening(gram: Floats) -> Floats | None:
    """Return the inverse Cholesky factor of `gram`, or None if `gram` is numerically singular."""
    if not len(gram):
        return gram
    factor, info = scipy.linalg.lapack.dpotrf(gram, lower=True)
    if info or (factor.diagonal() ** 2 <= DEPENDENCE_TOLERANCE * gram.diagonal()).any():
        return None
    return np.asarray(scipy.linalg.lapack.dtrtri(factor, lower=True)[0])
