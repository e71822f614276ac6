"""Levenberg-Marquardt with variable projection of the outermost coefficients (Kaufman, 1975)."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.laws.grammar import Terms
from gmdh_engine.laws.program import Evaluation, Program
from gmdh_engine.laws.sample import Sample
from gmdh_engine.monitor import Monitor

_RIDGE = 1e-14
_REFINEMENT_FRACTION = 1e-13
_INITIAL_DAMPING = 1e-6
_MAX_REJECTED_STEPS = 5


@dataclass(frozen=True, eq=False)
class Fit:
    """`residuals` (rows,) are weighted. `rss` is at least `Sample.exact_rss`, and infinite if undefined."""

    program: Program
    values: Floats
    evaluation: Evaluation
    residuals: Floats
    rss: float

    @cached_property
    def terms(self) -> Terms:
        return self.program.build_terms(self.values, self.program.is_free.tolist())

    @property
    def is_exact(self) -> bool:
        return self.rss <= self.program.sample.exact_rss

    def compute_jacobian(self) -> Floats:
        """Return the (free numbers, rows) Jacobian, with 0 where a derivative is undefined."""
        jacobian = self.program.differentiate(self.values, self.evaluation)[0][self.program.is_free]
        return jacobian if math.isfinite(jacobian.sum()) else np.nan_to_num(jacobian, posinf=0, neginf=0)


def compute_scaled_gram(rows: Floats) -> tuple[Floats, Floats]:
    """Return the Gram matrix of `rows` scaled to unit length, with a small ridge, and the scale of each."""
    gram = rows @ rows.T
    scales = 1 / np.sqrt(gram.diagonal() + 1e-300)
    gram *= scales
    gram *= scales[:, None]
    gram.flat[:: len(gram) + 1] += _RIDGE
    return gram, scales


def compute_orthonormal_rows(rows: Floats) -> Floats:
    """Return an orthonormal basis (rank, length) of the span of `rows`."""
    rows = np.nan_to_num(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-300))
    eigenvalues, eigenvectors = np.linalg.eigh(rows @ rows.T)
    is_kept = eigenvalues > 1e-12
    return np.asarray((eigenvectors[:, is_kept] / np.sqrt(eigenvalues[is_kept])).T @ rows)


def _solve_system(matrix: Floats, vector: Floats) -> Floats:
    try:
        return np.asarray(np.linalg.solve(matrix, vector), dtype=np.float64)
    except np.linalg.LinAlgError:
        return np.full(len(vector), np.nan)


class Solver:
    """Fits laws, and adds their cost to `work`, whose unit is about a microsecond on a current processor."""

    def __init__(self, monitor: Monitor) -> None:
        self.monitor = monitor
        self.work = 0.0
        self.fit_count = 0

    def fit_terms(
        self, terms: Terms, sample: Sample, max_iterations: int = 12, tolerance: float = 0.1
    ) -> Fit:
        """Fit the free numbers, until a step gains less than `tolerance` times the residual variance."""
        self.fit_count += 1
        program = Program(terms, sample)
        fit = self._evaluate(program, program.values)
        self.work += 60 + 20 * program.term_count
        for index, (_, base, _) in enumerate(fit.evaluation.factors, program.exponent_start):
            if program.is_free[index] and not base.min() > 0:
                program.is_free[index] = False
        if not program.is_free[program.root_count :].any():
            return fit
        is_damped = np.flatnonzero(program.is_free) >= program.root_count
        step, damping = np.zeros(len(fit.values)), _INITIAL_DAMPING
        for _ in range(max_iterations):
            self.monitor.raise_if_cancelled()
            if fit.is_exact or fit.rss == math.inf:
                break
            jacobian = fit.compute_jacobian()
            gram, scales = compute_scaled_gram(jacobian)
            gradient = (jacobian @ fit.residuals) * scales
            min_gain = tolerance * fit.rss / sample.row_count
            self.work += (30 + 8 * len(program.factors) + 2 * len(gram)) * (1 + sample.row_count / 800)
            for _ in range(_MAX_REJECTED_STEPS):
                direction = _solve_system(gram + np.diag(damping * is_damped), gradient)
                if not direction @ gradient > min_gain:
                    return fit
                step[program.is_free] = direction * scales
                trial = self._evaluate(program, program.apply_step(fit.values, step))
                if trial.rss < fit.rss:
                    break
                damping = max(damping * 30, 1e-7)
            else:
                return fit
            fit, damping = trial, damping / 10
        return fit

    def _evaluate(self, program: Program, values: Floats) -> Fit:
        """Return the fit at `values`, with the outermost coefficients solved by least squares."""
        sample, root_count = program.sample, program.root_count
        self.work += (40 + 5 * len(program.factors) + 2 * program.term_count) * (1 + sample.row_count / 800)
        evaluation = program.evaluate(values)
        basis, target = evaluation.terms[:root_count] * sample.root_weights, sample.target
        coefficients = values[:root_count]
        if root_count == 1:
            coefficients[0] = (basis[0] @ target) / (basis[0] @ basis[0])
        else:
            gram, scales = compute_scaled_gram(basis)
            coefficients[:] = _solve_system(gram, (basis @ target) * scales) * scales
        residuals = target - coefficients @ basis
        rss = float(residuals @ residuals)
        if root_count > 1 and rss < _REFINEMENT_FRACTION * sample.total_squares:
            # Iterative refinement recovers the digits that the normal equations lose.
            coefficients += _solve_system(gram, (basis @ residuals) * scales) * scales
            residuals = target - coefficients @ basis
            rss = float(residuals @ residuals)
        return Fit(
            program, values, evaluation, residuals, max(rss, sample.exact_rss) if rss < math.inf else math.inf
        )
