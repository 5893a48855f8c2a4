"""Intrinsic dimension by TwoNN, at every scale."""

import numpy as np

from reference._arrays import Array, as_points, require, require_count
from reference.dimension import log_ratios, two_nn

_POINTS_A_SIZE = 8000


def two_nn_slope(points: Array, discarded: int) -> float:
    """The slope through 0 of -log(1 - i / n) against the i-th smallest log ratio, less the largest ones."""
    logs = np.sort(log_ratios(points))
    kept = logs[: -require_count(discarded, "discarded", 1, len(logs) - 1)]
    return float(kept @ -np.log1p(-np.arange(1, len(kept) + 1) / len(logs)) / (kept @ kept))


def estimate_dimension(points: Array) -> Array:
    return two_nn(points)


def scale_curve(points: Array, sizes: Array) -> Array:
    """For each size, the mean estimate over random subsets of that size."""
    points, rng = as_points(points), np.random.default_rng(0)
    require(max(sizes) <= len(points), "no size may be over the number of points")
    draws = (
        [rng.choice(points, size, replace=False) for _ in range(1 + _POINTS_A_SIZE // size)] for size in sizes
    )
    return np.array([np.mean([two_nn(subset) for subset in subsets]) for subsets in draws])


def noise_onset(sizes: Array, curve: Array, dimension: float) -> float:
    """The subset size from which noise adds two dimensions to the estimate."""
    return float(np.exp(np.interp(dimension + 2, np.maximum.accumulate(curve), np.log(sizes))))
