"""Classical inference for a model that is linear in its coefficients.

With n rows, mean-centered design matrix D, and s² = RSS / (n - rank - 1), the coefficients have covariance s²
(DᵀD)⁻¹ and a row d has leverage 1/n + dᵀ(DᵀD)⁻¹d. Weights are frequency weights. The terms are assumed to be
fixed in advance, so after model selection the results are optimistic.
"""

from dataclasses import dataclass

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.linalg.qr import QRFactor, compute_r_factor, factorize_problem, remove_intercept
from gmdh_engine.models import AdditiveModel, ThroughOriginModel
from gmdh_engine.problem import Problem
from gmdh_engine.serializable import Serializable

SELECTION_BIAS_NOTE = make_text(
    "The terms were chosen on these same rows, so the p-values and intervals look better than they are."
)
_SATURATED_MODEL_NOTE = make_text(
    "The model has as many coefficients as there are rows, so its errors cannot be estimated."
)
_NOT_REFITTED_NOTE = make_text(
    "The coefficients are not the least-squares fit to all rows, so their errors are approximate."
)
_ROUNDING_TOLERANCE = 1e-14
_CHUNK_ELEMENTS = 100_000


@dataclass(frozen=True, eq=False, kw_only=True)
class LinearStatistics(Serializable):
    """Coefficient and goodness-of-fit statistics. All values are finite.

    `estimates` to `estimable` have shape (parts + 1,), intercept first; `standardized_coefficients` and `vif`
    have shape (parts,). `lower` and `upper` are 95% confidence limits. `estimable` is False where the
    standard error is undefined: the intercept is fixed at zero, the part is collinear with earlier ones, or
    there are no residual degrees of freedom. In the last case `residual_sd` is the standard deviation of the
    target, which keeps intervals wide. A design row d has leverage `base_leverage + |(d - means) @
    whitening_matrix|²`.
    """

    estimates: Floats
    standard_errors: Floats
    t: Floats
    p: Floats
    lower: Floats
    upper: Floats
    estimable: Mask
    standardized_coefficients: Floats
    vif: Floats
    r2: float
    adjusted_r2: float
    f: float
    f_p_value: float
    rss: float
    residual_sd: float
    rank: int
    degrees_of_freedom: int
    means: Floats
    whitening_matrix: Floats
    base_leverage: float
    notes: tuple[TranslatableText, ...]

    def compute_leverage(self, design: Floats) -> Floats:
        """Return the (rows,) leverages of `design`, a result of `model.build_design_matrix(X)`."""
        distances = np.empty(len(design))
        chunk_rows = _CHUNK_ELEMENTS // (design.shape[1] + 1) + 1
        for start in range(0, len(design), chunk_rows):
            whitened = (design[start : start + chunk_rows] - self.means) @ self.whitening_matrix
            distances[start : start + chunk_rows] = np.einsum("ij,ij->i", whitened, whitened)
        return self.base_leverage + distances

    def compute_confidence_interval(self, design: Floats, confidence: float = 0.95) -> tuple[Floats, Floats]:
        """Return the (rows,) lower and upper confidence limits of the mean response."""
        return self._compute_interval(design, self.compute_leverage(design), confidence)

    def compute_prediction_interval(self, design: Floats, confidence: float = 0.95) -> tuple[Floats, Floats]:
        """Return the (rows,) lower and upper prediction limits of one new observation."""
        return self._compute_interval(design, 1 + self.compute_leverage(design), confidence)

    def standardize_residuals(self, residuals: Floats, leverage: Floats) -> Floats:
        """Return (rows,) `residual / (s √(1 - leverage))`; 0 where the leverage is 1."""
        standard_errors = self.residual_sd * np.sqrt(np.where(leverage < 1 - 1e-9, 1 - leverage, 0.0))
        scaled: Floats = np.divide(
            residuals, standard_errors, out=np.zeros(len(standard_errors)), where=standard_errors > 0
        )
        return scaled

    def _compute_interval(self, design: Floats, variance: Floats, confidence: float) -> tuple[Floats, Floats]:
        predictions = design @ self.estimates[1:] + self.estimates[0]
        half_width = (
            _compute_t_quantile(self.degrees_of_freedom, confidence) * self.residual_sd * np.sqrt(variance)
        )
        return predictions - half_width, predictions + half_width


def linear_statistics(problem: Problem, model: AdditiveModel) -> LinearStatistics:
    """Compute the statistics of `model` on the rows of `problem`, without refitting its coefficients."""
    has_intercept = not isinstance(model, ThroughOriginModel)
    part_count = len(model.coefficients)
    design_problem = Problem(
        model.build_design_matrix(problem.X), problem.y, ("",) * part_count, weights=problem.weights
    )
    factor = factorize_problem(design_problem)
    factor = factor if has_intercept else remove_intercept(factor)
    independent_parts = list(factor.select_independent(range(part_count)))
    means = (factor.center + factor.R[0, 1:] / factor.R[0, 0])[:-1]
    norms = _compute_row_norms(factor.R[1:, 1:].T)
    whitening_matrix = np.zeros((part_count, len(independent_parts)))
    if independent_parts:
        whitening_matrix[independent_parts] = scipy.linalg.lapack.dtrtri(
            compute_r_factor(factor.R[1:, 1:][:, independent_parts])
        )[0]

    min_rss = max(float(factor.compute_tolerances(_ROUNDING_TOLERANCE)[-1]) ** 2, 1e-290)
    ols_rss = factor.solve(independent_parts)[1]
    excess = _compute_excess_rss(factor, model, ols_rss)
    rss, tss = max(ols_rss + excess, min_rss), max(float(norms[-1]) ** 2, min_rss)
    df_total = round(factor.total_weight) - has_intercept
    rank = len(independent_parts) + max(model.size - part_count, 0)  # Terms nested in a part also count.
    df_residual = max(df_total - rank, 0)
    variance = rss / df_residual if df_residual else tss / max(df_total, 1)
    f = max(tss - rss, 0.0) / rank / variance if independent_parts and df_residual else 0.0

    base_leverage = has_intercept / factor.total_weight
    estimates = np.append(model.intercept, model.coefficients)
    unscaled_errors = _compute_row_norms(whitening_matrix)
    standard_errors = variance**0.5 * np.append(
        np.sqrt(base_leverage + np.sum((means @ whitening_matrix) ** 2)), unscaled_errors
    )
    estimable = (standard_errors > 0) & (df_residual > 0)
    t = np.divide(estimates, standard_errors, out=np.zeros(len(standard_errors)), where=estimable)
    half_width = _compute_t_quantile(df_residual, 0.95) * standard_errors
    return LinearStatistics(
        estimates=estimates,
        standard_errors=standard_errors,
        t=t,
        p=2 * scipy.special.stdtr(max(df_residual, 1), -np.abs(t)),
        lower=estimates - half_width,
        upper=estimates + half_width,
        estimable=estimable,
        standardized_coefficients=model.coefficients * norms[:-1] / tss**0.5,
        vif=np.where(unscaled_errors > 0, (unscaled_errors * norms[:-1]) ** 2, _ROUNDING_TOLERANCE**-2),
        r2=1 - rss / tss,
        adjusted_r2=1 - variance * max(df_total, 1) / tss,
        f=f,
        f_p_value=float(scipy.special.fdtrc(rank, df_residual, f)) if f else 1.0,
        rss=rss,
        residual_sd=variance**0.5,
        rank=rank,
        degrees_of_freedom=df_residual,
        means=means,
        whitening_matrix=whitening_matrix,
        base_leverage=base_leverage,
        notes=(_SATURATED_MODEL_NOTE,) if not df_residual else (_NOT_REFITTED_NOTE,) if excess else (),
    )


def compute_normal_quantiles(row_count: int) -> Floats:
    """Return the (rows,) ascending theoretical quantiles for a normal Q-Q plot."""
    shift = 0.375 if row_count <= 10 else 0.5  # The plotting positions of R's qqnorm.
    return np.asarray(
        scipy.special.ndtri((np.arange(1, row_count + 1) - shift) / (row_count + 1 - 2 * shift))
    )


def _compute_row_norms(vectors: Floats) -> Floats:
    """Return the Euclidean norm of each row. `hypot` avoids underflow when the values are tiny."""
    return np.asarray(np.hypot.reduce(vectors, axis=1, initial=0.0))


def _compute_excess_rss(factor: QRFactor, model: AdditiveModel, ols_rss: float) -> float:
    """Return the RSS of `model` minus `ols_rss`, or 0 if the difference is within rounding error."""
    offset = model.intercept + model.coefficients @ factor.center[:-1] - factor.center[-1]
    residuals = factor.R @ np.concatenate([[offset], model.coefficients, [-1.0]])
    excess = float(residuals @ residuals) - ols_rss
    tolerance = factor.compute_tolerances() @ np.append(np.abs(model.coefficients), 1.0)
    return excess if excess > 1e-6 * ols_rss + tolerance**2 else 0.0


def _compute_t_quantile(df: int, confidence: float) -> float:
    return float(scipy.special.stdtrit(max(df, 1), (1 + confidence) / 2))
