"""The curse of dimensionality, and the dimension that data really have."""

import math
from fractions import Fraction

import numpy as np

from reference._arrays import Arguments, Array, as_points, is_tensor, on_numpy, require
from reference.linear import pairwise_distances


def shell_fraction(d: Array, eps: Array) -> Array:
    """The share of the unit ball of R^d that lies within `eps` of its boundary: 1 - (1 - eps)^d."""
    arguments = Arguments(d, eps)
    xp, (d, eps) = arguments.xp, arguments.values
    require(xp.isfinite(d) & (d >= 1) & (d == xp.floor(d)), "d must be a positive integer")
    require((eps >= 0) & (eps <= 1), "eps must lie in [0, 1]")
    with np.errstate(divide="ignore"):
        return arguments.result(-xp.expm1(d * xp.log1p(-eps)))


def covering_number(d: Array, side: Array) -> int:
    """How many axis-parallel cubes of this side cover [0, 1]^d: the exact integer ceil(1 / side)^d.

    A float is read as the fraction that was meant, so 1/3 needs three cubes an axis, not four.
    """
    require(np.ndim(d) == np.ndim(side) == 0, "d and side must be single numbers")
    require(1 <= d < math.inf and d == int(d), "d must be a positive integer")
    require(0 < side < math.inf, "side must be positive and finite")
    return int(math.ceil(1 / _fraction_meant(side)) ** int(d))


def _fraction_meant(side: Array) -> Fraction:
    side = side.detach().cpu().numpy() if is_tensor(side) else side
    number = np.asarray(side)[()]
    as_typed = Fraction(str(number))
    if not isinstance(number, np.floating):
        return as_typed
    unit_fraction = Fraction(1, max(1, round(1 / as_typed)))
    is_rounded = abs(as_typed / unit_fraction - 1) <= 2 * float(np.finfo(number.dtype).eps)
    return unit_fraction if is_rounded else as_typed


def distance_contrast(points: Array, query: Array) -> Array:
    """(farthest - nearest) / nearest, over the distances from `query` to the rows of `points`."""
    arguments = Arguments(points, query)
    points, query = arguments.values
    require(query.ndim == 1, "query must be one point")
    distances = pairwise_distances(points, query[None])
    require(len(points) > 0 and distances > 0, "points must not be empty, nor hold the query")
    return arguments.result((distances.max() - distances.min()) / distances.min())


@on_numpy
def two_nn(points: Array) -> Array:
    """The TwoNN estimate of dimension, n / sum log(r2 / r1). Repeated rows count once."""
    logs = log_ratios(points)
    total = logs.sum()
    require(
        total > 1e-9 * len(logs),
        "every point is as far from its second neighbour as from its first, as on a grid",
    )
    return float(len(logs) / total)


def log_ratios(points: Array) -> Array:
    """log(r2 / r1) for each different row."""
    from scipy.spatial import KDTree

    points = np.unique(as_points(points) + 0.0, axis=0)
    require(len(points) >= 3, "points must hold at least 3 different rows")
    nearest, second = KDTree(points).query(points, k=[2, 3])[0].T
    return np.log(second / nearest)
