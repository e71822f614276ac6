"""A model specification with the errors by which it is compared with others."""

from dataclasses import dataclass

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.basis_functions import BasisFunction, BasisKind, make_identity_basis
from gmdh_engine.auto.basis_library import BasisLibrary
from gmdh_engine.auto.candidate_fit import fit_independent_terms
from gmdh_engine.auto.model_spec import ModelSpec
from gmdh_engine.auto.sample import WeightedSample


@dataclass(frozen=True)
class ScoredSpec:
    """`error` and `rmse` are the robust and the quadratic mean of the leave-one-out residuals.

    They and `residual_variance` are in the target's units. `penalty` is on the scale of `score_error`.
    `innovation_variance` is set for rows in time order: it is what an AR(1) model leaves of the residuals.
    """

    spec: ModelSpec
    error: float
    rmse: float
    residual_variance: float
    penalty: float
    innovation_variance: float | None = None

    @classmethod
    def from_residuals(
        cls, spec: ModelSpec, sample: WeightedSample, residuals: Floats, loo_residuals: Floats, penalty: float
    ) -> ScoredSpec:
        return cls(
            spec,
            sample.aggregate_errors(loo_residuals),
            max(float(sample.weights @ loo_residuals**2) ** 0.5, sample.rounding_error),
            float(sample.weights @ residuals**2),
            penalty,
        )

    @property
    def size(self) -> int:
        return len(self.spec.terms)


def score_terms(sample: WeightedSample, spec: ModelSpec) -> ScoredSpec:
    """Score the additive `spec`, with the penalty of one untransformed input for each term."""
    functions = [BasisFunction(term.inputs[0], BasisKind.LINEAR, term) for term in spec.terms]
    library = BasisLibrary(
        sample, functions or [make_identity_basis(0, sample.inputs[0])], allow_products=False
    )
    fit = fit_independent_terms(library, tuple((index,) for index in range(len(functions))))
    return ScoredSpec.from_residuals(spec, sample, fit.residuals, fit.loo_residuals, fit.penalty)
