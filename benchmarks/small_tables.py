"""Default settings on designed experiments, on pure noise and on sparse planted problems.

Prints, for each method, the number of planted quadratic surfaces that gave no model, the geometric mean of
its error against the true surface relative to the full quadratic's, and how often pure noise gave no model.
"""

from itertools import combinations, product

import numpy as np

import gmdh_engine as ge

METHODS = (ge.Combi, ge.Multi, ge.Mia, ge.Ria, ge.BestSubset, ge.Forward, ge.Backward, ge.Stepwise)
NOISE_FRACTION = 0.15
REPEAT_COUNT = 8


def make_composite_design(factor_count, center_count):
    axial = 2 ** (factor_count / 4) * np.eye(factor_count)
    corners = list(product((-1, 1), repeat=factor_count))
    return np.vstack([corners, axial, -axial, np.zeros((center_count, factor_count))])


def make_box_behnken_design(factor_count, center_count):
    edges = [
        np.array(signs) @ pair
        for pair in combinations(np.eye(factor_count), 2)
        for signs in product((-1, 1), repeat=2)
    ]
    return np.vstack([edges, np.zeros((center_count, factor_count))])


def expand_quadratic(points):
    first, second = np.triu_indices(points.shape[1])
    return np.column_stack([points, points[:, first] * points[:, second]])


def iter_surfaces(rng):
    """Yield the design's terms, a noisy response, the terms at new points, and the true response there."""
    designs = [make_composite_design(*shape) for shape in ((2, 4), (2, 5), (3, 6), (4, 4))]
    designs += [make_box_behnken_design(*shape) for shape in ((3, 3), (4, 3))]
    for design, density in product(designs, (1.0, 0.6) * (REPEAT_COUNT // 2)):
        X, new_X = expand_quadratic(design), expand_quadratic(rng.uniform(-1, 1, (200, design.shape[1])))
        weights = rng.normal(size=X.shape[1])
        weights[1:] *= rng.random(X.shape[1] - 1) < density
        signal = X @ weights
        yield X, signal + NOISE_FRACTION * signal.std() * rng.normal(size=len(X)), new_X, new_X @ weights


def measure_method(method):
    """Return the count of empty models, the error ratio, and the fraction of empty models on noise."""
    rng = np.random.default_rng(0)
    empty_count, log_ratios, noise_is_empty = 0, [], []
    for X, y, new_X, expected in iter_surfaces(rng):
        model, full_model = ge.fit(X, y, method).model, ge.fit(X, y, ge.LeastSquares()).model
        errors = [np.linalg.norm(fitted.predict(new_X) - expected) for fitted in (model, full_model)]
        empty_count += not model.inputs
        log_ratios.append(np.log(errors[0] / errors[1]))
        noise_is_empty.append(not ge.fit(X, rng.normal(size=len(y)), method).model.inputs)
    return empty_count, np.exp(np.mean(log_ratios)), np.mean(noise_is_empty)


def count_exact_recoveries(row_count):
    """Return in how many of 100 problems COMBI selects exactly the 4 true inputs of 12."""
    rng = np.random.default_rng(0)
    recovered_count = 0
    for _ in range(100):
        X = rng.normal(size=(row_count, 12))
        y = X[:, :4] @ rng.uniform(0.5, 2, 4) + rng.normal(size=row_count)
        recovered_count += ge.fit(X, y, ge.Combi()).model.terms == (0, 1, 2, 3)
    return recovered_count


if __name__ == "__main__":
    print("| Method | Empty models | Error / full quadratic's | Noise gives no model |")
    print("| --- | --- | --- | --- |")
    for method_class in METHODS:
        print("| {} | {} | {:.2f} | {:.0%} |".format(method_class.key, *measure_method(method_class())))
    print(f"\nCOMBI finds exactly the true inputs in {count_exact_recoveries(200)} of 100 problems.")
