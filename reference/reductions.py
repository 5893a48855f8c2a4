"""Log-sum-exps computed piece by piece."""

import math

import numpy as np

from reference._arrays import Arguments, Array, namespace, require, require_clouds

Partial = tuple[Array, Array]  # (m, s) stands for m + log s; (-inf, 0) is the empty sum


def merge_lse(first: Partial, second: Partial) -> Partial:
    """The pair (m, s) that stands for both partial log-sum-exps together, with m the larger maximum."""
    arguments = Arguments(*first, *second)
    xp, (m1, s1, m2, s2) = arguments.xp, arguments.values
    require((m1 < math.inf) & (m2 < math.inf), "the maxima must be finite or -inf")
    require((s1 >= 0) & (s2 >= 0), "the sums must be non-negative")
    m = xp.maximum(m1, m2)
    return arguments.result(m), arguments.result(s1 * xp.exp(m1 - _shift(m)) + s2 * xp.exp(m2 - _shift(m)))


def _shift(maximum: Array) -> Array:
    return namespace(maximum).where(maximum > -math.inf, maximum, 0.0)


def tiled_lse(x: Array, y: Array, b: Array, tile: int = 512) -> Array:
    """log sum_j exp(b_j - |x_i - y_j|^2 / 2) for each i, holding `tile` columns at a time."""
    arguments = Arguments(x, y, b)
    xp, (x, y, b) = arguments.xp, arguments.values
    require_clouds(x, y)
    require(tuple(b.shape) == (len(y),), f"b must have shape ({len(y)},), not {tuple(b.shape)}")
    require(tile >= 1, "tile must be a positive integer")
    m, s = xp.full_like(x[:, 0], -math.inf), xp.zeros_like(x[:, 0])
    for start in range(0, len(y), tile):
        columns = slice(start, start + tile)
        scores = b[columns] - sum((x[:, k, None] - y[columns, k]) ** 2 for k in range(x.shape[1])) / 2
        top = xp.amax(scores, 1)
        m, s = merge_lse((m, s), (top, xp.exp(scores - _shift(top)[:, None]).sum(1)))
    with np.errstate(divide="ignore"):
        return arguments.result(m + xp.log(s))
