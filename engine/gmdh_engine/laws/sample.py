"""The rows on which laws are fitted, with the arrays that every fit shares."""

from collections.abc import Iterable

import numpy as np

from gmdh_engine.arrays import Floats, Ints

# A mean squared error below this fraction of the target's mean square is rounding error.
_EXACT_FRACTION = 1e-22
# The logarithm that stands for an input of zero, relative to that of its largest magnitude.
_ZERO_LOG_OFFSET = -100.0


class Domain:
    """The sign properties of each column of `X` (rows, inputs), which restrict its exponents.

    `blocks` lists the indicator columns of each category; any other indicator forms a block of its own.
    """

    def __init__(self, X: Floats, blocks: Iterable[Iterable[int]] = ()) -> None:
        low, high = X.min(axis=0), X.max(axis=0)
        self.input_count = X.shape[1]
        self.is_nonnegative = low >= 0
        self.is_positive = low > 0
        self.is_nonzero = self.is_positive | (high < 0)
        self.is_binary = (np.equal(X, low) | np.equal(X, high)).all(axis=0)
        self.zero_logs = np.log(np.maximum(np.maximum(high, -low), 1e-100)) + _ZERO_LOG_OFFSET
        self.is_indicator = self.is_binary & (low == 0) & (high == 1)
        indicators = set(np.flatnonzero(self.is_indicator).tolist())
        self.blocks = [members for block in blocks if (members := sorted(indicators.intersection(block)))]
        self.blocks += ([index] for index in sorted(indicators.difference(*self.blocks)))
        # Only these inputs can have a fitted exponent.
        self.is_continuous = self.is_nonnegative & ~self.is_binary


class Sample:
    """`X` (rows, inputs), `y` (rows,) and positive `weights` (rows,) of the squared errors."""

    def __init__(self, X: Floats, y: Floats, weights: Floats, domain: Domain) -> None:
        self.X, self.y, self.weights, self.domain = X, y, weights, domain
        self.row_count = len(y)
        self.columns = np.ascontiguousarray(X.T)
        with np.errstate(divide="ignore"):
            self.logs = np.maximum(np.log(np.abs(self.columns)), domain.zero_logs[:, None])
        self.signs = None if domain.is_nonnegative.all() else (self.columns < 0).astype(np.float64)
        self.root_weights = np.sqrt(weights / weights.mean())
        self.target = y * self.root_weights
        self.total_squares = float(np.sum(((y - np.average(y, weights=weights)) * self.root_weights) ** 2))
        self.exact_rss = max(_EXACT_FRACTION * float(self.target @ self.target), 1e-300)

    def select_rows(self, row_indices: Ints | slice) -> Sample:
        return Sample(self.X[row_indices], self.y[row_indices], self.weights[row_indices], self.domain)

    def compute_signs(self, powers: Floats) -> Floats | float:
        """Return the (monomials, rows) signs of the monomials with `powers` (monomials, inputs)."""
        if self.signs is None:
            return 1.0
        signs: Floats = 1.0 - 2.0 * ((powers @ self.signs).astype(np.int64) & 1)
        return signs
