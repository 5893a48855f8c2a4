"""Exact optimal transport."""

import numpy as np

from reference._arrays import Arguments, Array, require


def wasserstein_1d(x: Array, y: Array) -> Array:
    """W2, not squared, between uniform measures on two samples of the line. Sizes may differ."""
    arguments = Arguments(x, y)
    xp = arguments.xp
    for name, sample in zip("xy", arguments.values, strict=True):
        require(sample.ndim >= 1 and tuple(sample.shape[1:]) in ((), (1,)), f"{name} must be a flat list")
        require(len(sample) > 0 and xp.isfinite(sample), f"{name} must be finite and not empty")
    x, y = (sample.reshape(-1)[sample.reshape(-1).argsort()] for sample in arguments.values)
    n, m = len(x), len(y)
    # In units of 1/(n m) the quantile functions jump at integers, so no sliver of mass is mismatched.
    jumps = np.union1d(np.arange(n + 1) * m, np.arange(m + 1) * n)
    gaps = x[jumps[:-1] // m] - y[jumps[:-1] // n]
    masses = xp.asarray(np.diff(jumps) / (n * m), device=gaps.device)
    return arguments.result(xp.linalg.vector_norm(xp.sqrt(masses) * gaps))
