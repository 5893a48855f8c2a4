"""Log-sum-exps computed piece by piece."""

import math

from reference._arrays import Arguments, Array, require

Partial = tuple[Array, Array]  # (m, s) stands for m + log s; (-inf, 0) is the empty sum


def merge_lse(first: Partial, second: Partial) -> Partial:
    """The pair (m, s) that stands for both partial log-sum-exps together, with m the larger maximum."""
    arguments = Arguments(*first, *second)
    xp, (m1, s1, m2, s2) = arguments.xp, arguments.values
    require((m1 < math.inf) & (m2 < math.inf), "the maxima must be finite or -inf")
    require((s1 >= 0) & (s2 >= 0), "the sums must be non-negative")
    m = xp.maximum(m1, m2)
    shift = xp.where(m > -math.inf, m, 0.0)
    return arguments.result(m), arguments.result(s1 * xp.exp(m1 - shift) + s2 * xp.exp(m2 - shift))
