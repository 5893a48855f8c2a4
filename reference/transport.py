"""Optimal transport between uniform measures on point clouds."""

import math

import numpy as np

from reference._arrays import Arguments, Array, require, require_clouds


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


def entropic_cost(x: Array, y: Array, eps: float) -> Array:
    """OT_eps = min <P, C> + eps KL(P | a x b), for the cost |x - y|^2 / 2."""
    arguments = Arguments(x, y)
    xp, (x, y) = arguments.xp, arguments.values
    require_clouds(x, y)
    require(0 < eps < math.inf, "eps must be positive and finite")
    eps, cost = float(eps), np.asarray(((x[:, None] - y) ** 2).sum(-1) / 2)

    def softmin(g: Array, cost: Array, e: float) -> Array:
        low = (cost - g).min(1)
        return low - e * np.log1p(np.expm1((low[:, None] - cost + g) / e).mean(1))

    g, e = np.zeros(len(y)), max(cost.max(), eps)
    while True:
        for _ in range(200):
            g = softmin(softmin(g, cost, e), cost.T, e)
            f = softmin(g, cost, e)
            plan = np.exp((f[:, None] + g - cost) / e) / cost.size
            residual = 1 / len(y) - plan.sum(0)
            if abs(residual).sum() < 1e-9:
                break
            hessian = np.diag(plan.sum(0)) - len(x) * plan.T @ plan + 1e-12 * np.eye(len(y))
            step = np.linalg.solve(hessian, residual)
            g = g + e * step / max(1, abs(step).max())
        if e == eps:
            return arguments.result(xp.asarray(softmin(g, cost, e).mean() + g.mean()))
        e = max(e / 2, eps)


def sinkhorn_divergence(x: Array, y: Array, eps: float) -> Array:
    """S_eps = OT_eps(x, y) - OT_eps(x, x) / 2 - OT_eps(y, y) / 2."""
    return entropic_cost(x, y, eps) - (entropic_cost(x, x, eps) + entropic_cost(y, y, eps)) / 2
