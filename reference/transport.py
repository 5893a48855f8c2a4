"""Exact optimal transport."""

import numpy as np

from reference._arrays import Arguments, Array, as_points, on_numpy, require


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


@on_numpy
def transport_cost(a: Array, b: Array, cost: Array) -> Array:
    """The least <P, cost> over the plans P >= 0 whose rows sum to a and whose columns sum to b."""
    from scipy import optimize, sparse

    cost, (a, b) = as_points(cost, "cost"), Arguments(a, b).values
    require(
        a.shape + b.shape == cost.shape, "cost must have a row per entry of a, and a column per entry of b"
    )
    require((a >= 0).all() and (b >= 0).all() and a.any(), "a and b must be non-negative, with some mass")
    require(abs(a.sum() - b.sum()) <= 1e-5 * a.sum(), "a and b must have the same total")
    n, m = cost.shape
    marginals = sparse.vstack(
        [sparse.kron(sparse.eye(n), np.ones(m)), sparse.kron(np.ones(n), sparse.eye(m))]
    )
    return float(
        a.sum() * optimize.linprog(cost.ravel(), A_eq=marginals, b_eq=np.r_[a / a.sum(), b / b.sum()]).fun
    )
