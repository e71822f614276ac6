"""The region of input space that the training rows cover jointly."""

from collections.abc import Sequence

import numpy as np

from gmdh_desktop.preprocessing.features import Feature
from gmdh_engine.arrays import Floats

# Lengths are in standard deviations. A thinner direction is a linear dependency, such as a mixture's total.
_MAX_DEPENDENCY_STD = 0.01
_DEPENDENCY_TOLERANCE = 1e-7
_MIN_DEPENDENCY_LOADING = 0.05
_MAX_ROUNDING_DISTANCE, _MAX_REPLICATE_DISTANCE = 1e-5, 0.1
_MIN_SPACINGS = 1.4

# A ball of the median spacing is empty with probability 1/2, and one of 10 times its volume with 1/1024.
_BALL_VOLUME_FACTOR = 10
_MAX_DESIGN_LEVELS = 7


class DataRegion:
    """The points that satisfy three conditions, given training `rows` of raw values of `features`.

    1. Every linear dependency of the rows holds.
    2. The leverage is at most the largest of the rows, which is the usual test for hidden extrapolation
       (Montgomery, Peck and Vining, Introduction to Linear Regression Analysis, section 3.8). Within the
       inputs' ranges, this is the cube of a factorial design and the sphere of a central composite one.
    3. The Mahalanobis distance to the nearest row is within the rows' own spacing, which excludes gaps and
       concavities. This is not required of a designed experiment, whose gaps are meant to be interpolated.
    """

    def __init__(self, features: Sequence[Feature], rows: Floats) -> None:
        self._level_counts = [len(feature.levels) for feature in features]
        self.rows = np.unique(rows, axis=0)
        encoded = self._encode_points(self.rows)
        self._mean = encoded.mean(axis=0)
        stds, directions = _compute_principal_axes(encoded)
        directions = directions / _compute_scales(encoded)[:, None]
        is_dependency = stds < _MAX_DEPENDENCY_STD
        self.dependency_count = int(is_dependency.sum())
        self._dependencies = directions[:, is_dependency]
        self._whitening = directions[:, ~is_dependency] / stds[~is_dependency]
        residuals = (encoded - self._mean) @ self._dependencies
        self._residual_range = residuals.min(axis=0), residuals.max(axis=0)
        self._scores = (encoded - self._mean) @ self._whitening
        self._squared_norms = np.square(self._scores).sum(axis=1)
        numbers = [
            column for column, feature in zip(self.rows.T, features, strict=True) if not feature.levels
        ]
        max_levels = max(min(_MAX_DESIGN_LEVELS, len(self.rows) * 2 // 3), 2)
        self.is_design = all(len(np.unique(column)) <= max_levels for column in numbers)
        self._squared_radius = np.inf if self.is_design else self._estimate_radius(len(numbers)) ** 2

    def compute_margins(self, points: Floats) -> list[Floats]:
        """Return arrays with a value for each of `points`, all of which are >= 0 inside the region.

        The first two for each dependency bound its residual.
        """
        centred = self._encode_points(points) - self._mean
        scores, residuals = centred @ self._whitening, centred @ self._dependencies
        low, high = self._residual_range
        margins = [*(np.hstack([residuals - low, high - residuals]).T + _DEPENDENCY_TOLERANCE)]
        if self._squared_norms.any():
            margins.append(
                1 + _DEPENDENCY_TOLERANCE - np.square(scores).sum(axis=1) / self._squared_norms.max()
            )
        if not self.is_design:
            margins.append(1 - self._compute_squared_distances(scores).min(axis=1) / self._squared_radius)
        return margins

    def compute_centre_distances(self, points: Floats) -> Floats:
        """Return the squared Mahalanobis distance of each of `points` from the mean of the rows."""
        return np.asarray(np.square(self._whiten_points(points)).sum(axis=1))

    def find_nearest_index(self, point: Floats, rows: Floats) -> int:
        scores = self._whiten_points(np.vstack([point, rows]))
        return int(np.square(scores[1:] - scores[0]).sum(axis=1).argmin())

    def _whiten_points(self, points: Floats) -> Floats:
        scores: Floats = (self._encode_points(points) - self._mean) @ self._whitening
        return scores

    def _encode_points(self, points: Floats) -> Floats:
        """Replace each category by the indicators of its levels other than the first."""
        return np.column_stack(
            [
                column[:, None] == np.arange(1, level_count) if level_count else column
                for column, level_count in zip(points.T, self._level_counts, strict=True)
            ]
        ).astype(np.float64)

    def _compute_squared_distances(self, scores: Floats) -> Floats:
        distances: Floats = (-2 * scores) @ self._scores.T
        distances += self._squared_norms
        distances += np.square(scores).sum(axis=1, keepdims=True)
        return distances

    def _estimate_radius(self, dimension: int) -> float:
        distances = self._compute_squared_distances(self._scores[:: len(self._scores) // 500 + 1])
        spacing, distinct_spacing = (
            np.sqrt(np.median(np.where(distances < limit**2, np.inf, distances).min(axis=1)))
            for limit in (_MAX_ROUNDING_DISTANCE, _MAX_REPLICATE_DISTANCE)
        )
        # Near replicates would otherwise shrink the radius to their measurement error.
        return float(max(spacing * _BALL_VOLUME_FACTOR ** (1 / dimension), _MIN_SPACINGS * distinct_spacing))


def find_dependent_columns(rows: Floats) -> list[int]:
    """Return the columns of `rows` that take part in a linear dependency, such as the parts of a mixture."""
    if not 1 < rows.shape[1] < len(rows) - 1:
        return []
    stds, directions = _compute_principal_axes(rows)
    loadings = np.linalg.norm(directions[:, stds < _MAX_DEPENDENCY_STD], axis=1)
    return [int(index) for index in np.flatnonzero(loadings > _MIN_DEPENDENCY_LOADING)]


def _compute_scales(rows: Floats) -> Floats:
    return np.where(np.ptp(rows, axis=0) > 0, rows.std(axis=0), 1.0)


def _compute_principal_axes(rows: Floats) -> tuple[Floats, Floats]:
    """Return the standard deviation along each principal axis of the standardized `rows`, and the axes."""
    standardized = (rows - rows.mean(axis=0)) / _compute_scales(rows)
    variances, directions = np.linalg.eigh(standardized.T @ standardized / len(rows))
    return np.sqrt(np.maximum(variances, 0)), directions
