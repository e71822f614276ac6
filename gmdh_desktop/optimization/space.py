"""The variables of an optimization, their training rows and their domains."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from gmdh_desktop.optimization.goal import InputValue
from gmdh_desktop.optimization.region import DataRegion, find_dependent_columns
from gmdh_desktop.optimization.search import Domain
from gmdh_desktop.preprocessing.features import Feature, format_epoch_days
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats

_MAX_ROWS = 2000


class InputSpace:
    """A point has a raw value for each of `variables`, and lies in the data if it is in each run's region.

    The variables are `required_names` and the inputs that a linear dependency may tie to them. The other
    inputs of `runs` have no effect, and would only blur the distances between rows.
    """

    def __init__(
        self, runs: Sequence[Run], features: Mapping[str, Feature], required_names: Collection[str]
    ) -> None:
        self._runs = runs
        offered_names = {feature.name for run in runs for feature in run.preprocessor.features}
        numbers = [f for f in features.values() if f.name in offered_names and not f.levels]
        dependent_indices = find_dependent_columns(_extract_rows(runs[0], numbers))
        names = {*required_names, *(numbers[index].name for index in dependent_indices)}
        self.variables = [feature for feature in features.values() if feature.name in names]
        self._regions: list[tuple[list[int], DataRegion]] = []
        samples: list[Floats] = []
        for run in runs:
            indices = [
                i for i, feature in enumerate(self.variables) if feature.name in run.table.column_names
            ]
            rows = _extract_rows(run, self.variables)
            if indices and not any(np.array_equal(rows, sample) for sample in samples):
                samples.append(rows)
                self._regions.append(
                    (indices, DataRegion([self.variables[i] for i in indices], rows[:, indices]))
                )
        self.rows = np.unique(np.vstack(samples), axis=0) if samples else np.empty((0, 0))

    def compute_margins(self, points: Floats) -> list[Floats]:
        return [m for indices, region in self._regions for m in region.compute_margins(points[:, indices])]

    def compute_edge_margin(self, point: Floats) -> float:
        """Return the least margin of `point` other than those of dependencies, which are always near 0."""
        return min(
            (
                float(margin[0])
                for indices, region in self._regions
                for margin in region.compute_margins(point[None, indices])[2 * region.dependency_count :]
            ),
            default=np.inf,
        )

    def compute_centre_distances(self, points: Floats) -> Floats:
        indices, region = self._regions[0]
        return region.compute_centre_distances(points[:, indices])

    def complete_point(self, point: Floats, others: Sequence[Feature]) -> Floats:
        """Return values of `others` that go with `point`: a design's centre, or else the nearest row's."""
        indices, region = self._regions[0]
        rows = _extract_rows(self._runs[0], [*self.variables, *others])
        values = rows[region.find_nearest_index(point[indices], rows[:, indices]), len(point) :]
        return np.array([feature.typical for feature in others]) if region.is_design else values


def make_initial_domain(feature: Feature) -> Domain:
    """Return an unbounded domain, which is discrete for a category and for a flag such as 0 or 1."""
    is_flag = feature.is_binary and feature.minimum in (0, 1) and feature.maximum == feature.minimum + 1
    choices = np.arange(feature.minimum, feature.maximum + 1.0) if feature.levels or is_flag else None
    return Domain(-np.inf, np.inf, choices)


def limit_domain(domain: Domain, feature: Feature, extrapolate: bool) -> Domain | None:
    """Limit `domain` to the training range, or only its open ends if `extrapolate`. Return None if empty."""
    low, high = domain.low, domain.high
    if not extrapolate:
        low, high = max(low, feature.minimum), min(high, feature.maximum)
    if domain.choices is not None:
        choices = domain.choices[(low <= domain.choices) & (domain.choices <= high)]
        return Domain(choices.min(), choices.max(), choices) if len(choices) else None
    low = low if np.isfinite(low) else min(feature.minimum, high)
    high = high if np.isfinite(high) else max(feature.maximum, low)
    return Domain(low, high) if low <= high else None


def _extract_rows(run: Run, features: Sequence[Feature]) -> Floats:
    """Return the raw values of a sample of the training rows. A missing value becomes the typical one."""
    row_indices = np.flatnonzero(run.row_mask)
    if len(row_indices) > _MAX_ROWS:
        row_indices = np.random.default_rng(0).choice(row_indices, _MAX_ROWS, replace=False)
    rows = np.full((len(row_indices), len(features)), np.nan)
    for index, feature in enumerate(features):
        if feature.name in run.table.column_names:
            column = run.table.column(feature.name)
            rows[:, index] = feature.encode_column(replace(column, values=column.values[row_indices]))
    return np.where(np.isfinite(rows), rows, [feature.typical for feature in features])


def decode_value(feature: Feature, raw_value: float) -> InputValue:
    """Return `raw_value` as a number, or as the text of a category or a date."""
    if feature.levels:
        return feature.levels[int(raw_value)]
    return format_epoch_days(raw_value) if feature.kind == "date" else float(raw_value)
