"""Fisher-Rao distances."""

import math

from reference._arrays import Arguments, Array, require

_MASS_TOLERANCE = 1e-5  # admits probabilities that were normalised in float32


def fisher_rao_categorical(p: Array, q: Array) -> Array:
    """2 arccos sum_i sqrt(p_i q_i), over the last axis, accurate for close laws too."""
    arguments = Arguments(p, q)
    xp, (p, q) = arguments.xp, arguments.values
    for name, law in ("p", p), ("q", q):
        require(law.ndim >= 1, f"{name} must list one probability per class")
        require(law >= 0, f"{name} must be non-negative")
        require(abs(law.sum(-1) - 1) <= _MASS_TOLERANCE, f"{name} must sum to 1")
    require(p.shape[-1] == q.shape[-1], "p and q must have the same number of classes")
    roots = xp.sqrt(p) + xp.sqrt(q)
    chord = xp.linalg.vector_norm((p - q) / xp.where(roots > 0, roots, 1.0), axis=-1)
    return arguments.result(4 * xp.asin(chord / 2))


def fisher_rao_gaussian(mu1: Array, sigma1: Array, mu2: Array, sigma2: Array) -> Array:
    """The distance between two normal laws on the line, given their means and standard deviations."""
    arguments = Arguments(mu1, sigma1, mu2, sigma2)
    xp, (mu1, sigma1, mu2, sigma2) = arguments.xp, arguments.values
    require(xp.isfinite(mu1) & xp.isfinite(mu2), "mu1 and mu2 must be finite")
    for name, sigma in ("sigma1", sigma1), ("sigma2", sigma2):
        require(xp.isfinite(sigma) & (sigma > 0), f"{name} must be positive and finite")
    gap = abs((mu1 - mu2) / math.sqrt(2) + 1j * (sigma1 - sigma2))  # unlike hypot, differentiable at 0
    return arguments.result(2 * math.sqrt(2) * xp.asinh(gap / (2 * xp.sqrt(sigma1) * xp.sqrt(sigma2))))
