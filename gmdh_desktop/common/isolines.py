"""Contour lines of values on a rectangular grid, by marching triangles."""

from collections import defaultdict

import numpy as np

from gmdh_engine.arrays import Floats

# The flat indices of two adjacent grid points, ascending.
type _Edge = tuple[int, int]


def trace_isolines(x: Floats, y: Floats, z: Floats, level: float) -> list[Floats]:
    """Return the (points, 2) paths along which `z`, of shape (len(y), len(x)), equals `level`.

    A closed path ends with its first point. Paths stop at cells where `z` is NaN.
    """
    values, width = z.ravel(), len(x)
    corners = np.arange(z.size).reshape(z.shape)[:-1, :-1].reshape(-1, 1)
    triangles = np.concatenate([corners + np.array([0, offset, width + 1]) for offset in (1, width)])
    is_above = values > level
    is_crossed = (is_above[triangles].sum(axis=1) % 3 > 0) & np.isfinite(values[triangles]).all(axis=1)
    neighbors: dict[_Edge, list[_Edge]] = defaultdict(list)
    for a, b, c in triangles[is_crossed].tolist():
        first, second = ((p, q) for p, q in ((a, b), (b, c), (a, c)) if is_above[p] != is_above[q])
        neighbors[first].append(second)
        neighbors[second].append(first)

    points, paths = np.column_stack([np.tile(x, len(y)), np.repeat(y, width)]), []
    for start in sorted(neighbors, key=lambda edge: len(neighbors[edge])):  # Open paths start at an end.
        path = [start]
        while remaining := neighbors[path[-1]]:
            following = remaining.pop()
            neighbors[following].remove(path[-1])
            path.append(following)
        if len(path) > 1:
            starts, ends = np.transpose(path)
            fractions = (level - values[starts]) / (values[ends] - values[starts])
            paths.append(points[starts] + fractions[:, None] * (points[ends] - points[starts]))
    return paths
