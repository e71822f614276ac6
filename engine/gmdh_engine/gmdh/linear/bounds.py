"""Lower bounds: a subset's score is at least the minimum RSS of any superset on the validation rows."""

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.gmdh.scoring import EPSILON, SubsetScorer


class LowerBounds:
    """`inverses` (bounds, free + 1, free + 1) holds `[[G⁻¹, w], [wᵀ, -RSS]]` of the fit on all free columns.

    Eliminating a column from that matrix gives the same matrix for the fit without the column. A tiny ridge
    makes dependent columns invertible. Together with rounding, it raises a bound by at most `tolerance`.
    """

    def __init__(self, scorer: SubsetScorer) -> None:
        columns, free_count = scorer.columns, scorer.free_count
        ridge = (EPSILON * scorer.min_eigenvalue) ** 0.5
        self.tolerance = 20 * ridge / scorer.min_eigenvalue
        stack = []
        for parts, weight in scorer.criterion.bound_weights.items():
            values = columns.project_out_fixed(parts)[0][:, columns.get_row_indices(parts)]
            if values.shape[1] <= free_count + columns.fixed_count:
                continue  # With so few rows the fit is exact and the bound is 0.
            matrix = values @ values.T
            products, target_products = matrix[:-1, :-1] + ridge * np.eye(free_count), matrix[:-1, -1].copy()
            solved = np.linalg.solve(products, np.column_stack([np.eye(free_count), target_products]))
            matrix[:-1, :-1] = 0.5 * (solved[:, :-1] + solved[:, :-1].T)
            matrix[-1, :-1] = matrix[:-1, -1] = solved[:, -1]
            matrix[-1, -1] = target_products @ solved[:, -1] - matrix[-1, -1]
            stack.append(weight * matrix)
        self.inverses: Floats = np.array(stack).reshape(-1, free_count + 1, free_count + 1)

    def __bool__(self) -> bool:
        return len(self.inverses) > 0

    @property
    def drop_costs(self) -> Floats:
        """(free,) the increase of the bound when each column is dropped."""
        increases: Floats = self.inverses[:, :-1, -1] ** 2 / self.inverses.diagonal(0, 1, 2)[:, :-1]
        return np.asarray(increases.sum(axis=0), dtype=np.float64)
