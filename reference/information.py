"""Divergences and the Fisher metric."""

import math

import numpy as np

from reference._arrays import Arguments, Array, require, require_positive

_MASS_TOLERANCE = 1e-5  # admits probabilities that were normalised in float32


def _categorical(p: Array, q: Array) -> Arguments:
    arguments = Arguments(p, q)
    for name, law in zip("pq", arguments.values, strict=True):
        require(law.ndim >= 1, f"{name} must list one probability per class")
        require(law >= 0, f"{name} must be non-negative")
        require(abs(law.sum(-1) - 1) <= _MASS_TOLERANCE, f"{name} must sum to 1")
    require(
        len({law.shape[-1] for law in arguments.values}) == 1, "p and q must have the same number of classes"
    )
    return arguments


def _normal(mu1: Array, sigma1: Array, mu2: Array, sigma2: Array) -> Arguments:
    arguments = Arguments(mu1, sigma1, mu2, sigma2)
    xp, (mu1, sigma1, mu2, sigma2) = arguments.xp, arguments.values
    require(xp.isfinite(mu1) & xp.isfinite(mu2), "mu1 and mu2 must be finite")
    require_positive(sigma1=sigma1, sigma2=sigma2)
    return arguments


def total_variation(p: Array, q: Array) -> Array:
    """Half the L1 distance, over the last axis."""
    arguments = _categorical(p, q)
    p, q = arguments.values
    return arguments.result(abs(p - q).sum(-1) / 2)


def kl_divergence(p: Array, q: Array) -> Array:
    """sum_i p_i log(p_i / q_i), over the last axis; infinite if q misses mass of p."""
    arguments = _categorical(p, q)
    xp, (p, q) = arguments.xp, arguments.values
    with np.errstate(divide="ignore"):
        log_p, log_q = (xp.log(xp.where(p > 0, law, 1.0)) for law in (p, q))
    return arguments.result((p * (log_p - log_q)).sum(-1))


def gaussian_kl(mu1: Array, sigma1: Array, mu2: Array, sigma2: Array) -> Array:
    """KL of the first normal law from the second, given their means and standard deviations."""
    arguments = _normal(mu1, sigma1, mu2, sigma2)
    xp, (mu1, sigma1, mu2, sigma2) = arguments.xp, arguments.values
    log_ratio = 2 * xp.log(sigma1 / sigma2)
    return arguments.result((xp.expm1(log_ratio) - log_ratio + ((mu1 - mu2) / sigma2) ** 2) / 2)


def natural_gradient(sigma: Array, gradient: Array) -> Array:
    """The inverse Fisher matrix of a normal law, applied to a gradient in (mu, sigma) on the last axis."""
    arguments = Arguments(sigma, gradient, [1.0, 0.5])
    sigma, gradient, factors = arguments.values
    require_positive(sigma=sigma)
    require(tuple(gradient.shape[-1:]) == (2,), "gradient must hold the derivatives in mu and in sigma")
    return arguments.result(sigma[..., None] ** 2 * factors * gradient)


def fisher_rao_categorical(p: Array, q: Array) -> Array:
    """2 arccos sum_i sqrt(p_i q_i), over the last axis, accurate for close laws too."""
    arguments = _categorical(p, q)
    xp, (p, q) = arguments.xp, arguments.values
    roots = xp.sqrt(p) + xp.sqrt(q)
    chord = xp.linalg.vector_norm((p - q) / xp.where(roots > 0, roots, 1.0), axis=-1)
    return arguments.result(4 * xp.asin(chord / 2))


def fisher_rao_gaussian(mu1: Array, sigma1: Array, mu2: Array, sigma2: Array) -> Array:
    """The distance between two normal laws on the line, given their means and standard deviations."""
    arguments = _normal(mu1, sigma1, mu2, sigma2)
    xp, (mu1, sigma1, mu2, sigma2) = arguments.xp, arguments.values
    gap = abs((mu1 - mu2) / math.sqrt(2) + 1j * (sigma1 - sigma2))  # unlike hypot, differentiable at 0
    return arguments.result(2 * math.sqrt(2) * xp.asinh(gap / (2 * xp.sqrt(sigma1) * xp.sqrt(sigma2))))
