"""Binary and multinomial logistic regression, with a ridge penalty that keeps the coefficients finite.

The objective is `-sum of weight * ln(probability of the true class) + penalty * ‖W‖² / 2`. W has one row for
each class, except that with two classes the first has score 0 and no row. Column 0 is the intercept.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.classification.model import compute_softmax
from gmdh_engine.monitor import Monitor

# Negligible, but keeps the score of an absent class finite.
_INTERCEPT_PENALTY = 0.01
_MAX_ITERATIONS = 100
# A cancelled fit still runs this many iterations, so that it returns a usable model.
_MIN_ITERATIONS = 3
# The fit has converged when the squared Newton decrement, in log-likelihood units, is below this.
_TOLERANCE = 1e-3
# A Hessian that costs more multiplications than this is reused for several L-BFGS steps.
_MAX_NEWTON_COST = 5e6
_HESSIAN_UPDATE_INTERVAL = 8
_HESSIAN_SAMPLE_ROWS = 20_000
_CHUNK_ELEMENTS = 200_000
# Lower probabilities would give subnormal products, which are many times slower to compute.
_MIN_LOG_RATIO = -150.0
_MAX_COUPLED_COEFFICIENTS = 800
_MAX_COUPLED_WIDTH = 30


@dataclass(frozen=True, eq=False)
class LabeledData:
    """Training data. `design` is (1 + terms, rows): ones, then standardized terms.

    `codes` and `weights` are (rows,). Unless `coupled`, the Hessian blocks between different classes are
    ignored. That slows convergence and makes `compute_loo_probabilities` less accurate, but is far cheaper
    with many classes and terms. `check_cancelled` is called between chunks of rows and may raise.
    """

    design: Floats
    codes: Ints
    weights: Floats
    class_count: int
    coupled: bool
    check_cancelled: Callable[[], None] = lambda: None

    @property
    def shape(self) -> tuple[int, int]:
        """The shape of W."""
        return (1 if self.class_count == 2 else self.class_count, len(self.design))

    def with_design(self, design: Floats) -> LabeledData:
        """Return the same rows with `design`, coupled if the full Hessian is affordable."""
        return replace(self, design=design, coupled=should_couple(self.class_count, len(design)))

    def select_rows(self, row_indices: slice | Ints) -> LabeledData:
        return replace(
            self,
            design=self.design[:, row_indices],
            codes=self.codes[row_indices],
            weights=self.weights[row_indices],
        )

    def iter_chunks(self, elements_per_row: int) -> Iterator[LabeledData]:
        chunk_size = max(_CHUNK_ELEMENTS // elements_per_row, 256)
        for start in range(0, len(self.codes), chunk_size):
            self.check_cancelled()
            yield (
                self if len(self.codes) <= chunk_size else self.select_rows(slice(start, start + chunk_size))
            )

    def compute_probabilities(self, scores: Floats) -> Floats:
        """Return (classes, rows) probabilities from the `scores` of the classes that have a row in W."""
        if self.class_count == 2:
            scores = np.concatenate([np.zeros_like(scores), scores])
        return compute_softmax(scores, _MIN_LOG_RATIO)

    def select_true_class(self, probabilities: Floats) -> Floats:
        return probabilities[self.codes, np.arange(len(self.codes))]

    def compute_score_gradients(self, probabilities: Floats) -> Floats:
        """Return the derivative of each row's loss with respect to each score."""
        scored_codes = np.arange(self.class_count)[-self.shape[0] :, None]
        gradients: Floats = (
            probabilities[-len(scored_codes) :] - (self.codes == scored_codes)
        ) * self.weights
        return gradients


def should_couple(class_count: int, width: int) -> bool:
    """Return whether the full Hessian is affordable. Many neighboring classes converge slowly without it."""
    max_coefficients = _MAX_COUPLED_COEFFICIENTS // (1 if width <= _MAX_COUPLED_WIDTH else 2)
    return class_count > 2 and class_count * width <= max_coefficients


def fit_logistic(data: LabeledData, penalty: float, initial_W: Floats, monitor: Monitor) -> Floats:
    return _minimize_loss(data, penalty, initial_W, _TOLERANCE, monitor)[0]


def fit_with_curvature(
    data: LabeledData, penalty: float, initial_W: Floats, tolerance: float, monitor: Monitor
) -> tuple[Floats, float, Floats]:
    """Return W, its deviance, and the approximate covariances (1 + terms, scores, scores) of its columns."""
    W, loss, inverse_hessian = _minimize_loss(data, penalty, initial_W, tolerance, monitor)
    score_count, width = W.shape
    if data.coupled:
        covariances = np.einsum("atbt->tab", inverse_hessian.reshape(score_count, width, score_count, width))
    else:
        covariances = np.einsum("att->ta", inverse_hessian)[:, :, None] * np.eye(score_count)
    return W, 2 * loss - float(np.vdot(W, W * _build_ridge_diagonal(data, penalty))), covariances


def _minimize_loss(
    data: LabeledData, penalty: float, initial_W: Floats, tolerance: float, monitor: Monitor
) -> tuple[Floats, float, Floats]:
    """Fit W by Newton's method (IRLS) with a backtracking line search, starting from `initial_W`.

    If the Hessian is expensive, L-BFGS steps are taken between its updates. Returns W, the objective and
    the last inverse Hessian.
    """
    ridge = _build_ridge_diagonal(data, penalty)
    use_newton = (
        len(data.codes) * initial_W.size * (initial_W.size if data.coupled else len(ridge)) < _MAX_NEWTON_COST
    )
    W = initial_W
    loss, gradient = _compute_loss_and_gradient(data, W, ridge)
    if loss > 1.01 * data.weights.sum() * np.log(data.class_count):  # The start is worse than none.
        W = np.zeros_like(W)
        loss, gradient = _compute_loss_and_gradient(data, W, ridge)
    for iteration in range(_MAX_ITERATIONS):
        if iteration >= _MIN_ITERATIONS and monitor.stopped:
            break
        if use_newton or iteration % _HESSIAN_UPDATE_INTERVAL == 0:
            inverse_hessian = _compute_inverse_hessian(data, W, ridge)
            history: list[tuple[Floats, Floats]] = []
        step = -_apply_lbfgs_inverse(gradient, inverse_hessian, history)
        newton_decrement = -np.vdot(step, gradient)
        if newton_decrement < tolerance:
            return W + step, loss - float(newton_decrement) / 2, inverse_hessian
        new_loss, new_gradient = _compute_loss_and_gradient(data, W + step, ridge)
        while new_loss > loss + 1e-4 * np.vdot(step, gradient):
            step *= 0.3
            new_loss, new_gradient = _compute_loss_and_gradient(data, W + step, ridge)
        if np.vdot(step, new_gradient - gradient) <= 0:
            break  # The loss is strictly convex, so this is rounding error.
        history.append((step, new_gradient - gradient))
        W, loss, gradient = W + step, new_loss, new_gradient
    return W, loss, inverse_hessian


def compute_loo_probabilities(data: LabeledData, W: Floats, penalty: float) -> Floats:
    """Return (rows,) approximate leave-one-out probabilities of the true classes, by one Newton step from W.

    The scores change by `V (I - A V)⁻¹ g`, where g and A are the row's gradient and Hessian with respect to
    its scores, and V is their covariance under the full fit. With more than two classes this is solved along
    the direction `V g` only, which needs no matrix for each row.
    """
    inverse_hessian = _compute_inverse_hessian(data, W, _build_ridge_diagonal(data, penalty))
    score_count, width = data.shape
    chunk_probabilities = []
    for chunk in data.iter_chunks(W.size):
        scores = W @ chunk.design
        probabilities = chunk.compute_probabilities(scores)
        gradients, p = chunk.compute_score_gradients(probabilities), probabilities[-score_count:]
        if data.coupled:
            projected = inverse_hessian[0] @ (gradients[:, None, :] * chunk.design).reshape(W.size, -1)
            steps = np.einsum("atr,tr->ar", projected.reshape(score_count, width, -1), chunk.design)
            curvatures = chunk.weights * (p * (steps - (p * steps).sum(axis=0)) ** 2).sum(axis=0)
            leverages = curvatures / np.maximum((gradients * steps).sum(axis=0), 1e-300)
        else:
            projected = inverse_hessian.reshape(-1, width) @ chunk.design
            V = np.einsum("atr,tr->ar", projected.reshape(score_count, width, -1), chunk.design)
            steps, leverages = V * gradients, V * chunk.weights * p * (1 - p)
        scores += steps / np.maximum(1 - leverages, 1e-6)
        chunk_probabilities.append(chunk.select_true_class(chunk.compute_probabilities(scores)))
    return np.concatenate(chunk_probabilities)


def _build_ridge_diagonal(data: LabeledData, penalty: float) -> Floats:
    ridge = np.full(len(data.design), penalty)
    ridge[0] = _INTERCEPT_PENALTY
    return ridge


def _compute_loss_and_gradient(data: LabeledData, W: Floats, ridge: Floats) -> tuple[float, Floats]:
    gradient = W * ridge
    loss = float(np.vdot(W, gradient)) / 2
    for chunk in data.iter_chunks(sum(W.shape)):
        probabilities = chunk.compute_probabilities(W @ chunk.design)
        loss -= float(chunk.weights @ np.log(chunk.select_true_class(probabilities) + 1e-300))
        gradient += chunk.compute_score_gradients(probabilities) @ chunk.design.T
    return loss, gradient


def _compute_inverse_hessian(data: LabeledData, W: Floats, ridge: Floats) -> Floats:
    """Return the inverse Hessian's diagonal blocks: a single one if `data.coupled`, else one per row of W."""
    score_count, width = W.shape
    stride = max(len(data.codes) // _HESSIAN_SAMPLE_ROWS, 1)
    diagonal_blocks = np.zeros((score_count, width, width))
    hessian = np.zeros((W.size, W.size) if data.coupled else 0)
    for chunk in (data.select_rows(slice(None, None, stride)) if stride > 1 else data).iter_chunks(W.size):
        design = np.ascontiguousarray(chunk.design)
        p = chunk.compute_probabilities(W @ design)[-score_count:]
        root_weights = np.sqrt(stride * chunk.weights)
        weighted_design = design * root_weights
        factors = p if data.coupled else p * (1 - p)
        stacked = (factors[:, None, :] * weighted_design).reshape(W.size, -1)
        diagonal_blocks += (stacked @ weighted_design.T).reshape(diagonal_blocks.shape)
        if data.coupled:
            hessian -= stacked @ stacked.T
    diagonal_blocks += np.diag(ridge)
    if data.coupled:
        hessian.reshape(score_count, width, score_count, width)[
            np.arange(score_count), :, np.arange(score_count)
        ] += diagonal_blocks
    return np.array(
        [_invert_symmetric(block) for block in (hessian[None] if data.coupled else diagonal_blocks)]
    )


def _invert_symmetric(matrix: Floats) -> Floats:
    factor, info = scipy.linalg.lapack.dpotrf(matrix.T, lower=True)
    if info:  # Rounding errors outweigh the ridge.
        return np.asarray(np.linalg.pinv(matrix, hermitian=True), dtype=np.float64)
    inverse_factor: Floats = scipy.linalg.lapack.dtrtri(factor, lower=True, overwrite_c=True)[0]
    return np.asarray(inverse_factor.T @ inverse_factor)


def _apply_lbfgs_inverse(
    gradient: Floats, inverse_hessian: Floats, history: list[tuple[Floats, Floats]]
) -> Floats:
    """Multiply `gradient` by the L-BFGS inverse Hessian. `history` holds (step, gradient change) pairs."""
    if not history:
        step: Floats = (inverse_hessian @ gradient.reshape(len(inverse_hessian), -1, 1)).reshape(
            gradient.shape
        )
        return step
    step, gradient_change = history[-1]
    curvature = np.vdot(step, gradient_change)
    alpha = np.vdot(step, gradient) / curvature
    inner_product = _apply_lbfgs_inverse(gradient - alpha * gradient_change, inverse_hessian, history[:-1])
    return np.asarray(
        inner_product + (alpha - np.vdot(gradient_change, inner_product) / curvature) * step, dtype=np.float64
    )
