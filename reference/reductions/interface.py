import math

from reference._arrays import (
    Arguments,
    Array,
    detached,
    require,
    require_clouds,
    wants_gradient,
    working_dtype,
)
from reference.reductions import pairs
from reference.reductions.kernel import GAUSSIAN, LAPLACE, Kernel


def tiled_lse(x: Array, y: Array, b: Array, tile: int = 512) -> Array:
    """log sum_j exp(b_j - |x_i - y_j|^2 / 2) for each row of x; -inf where nothing has weight.

    `tile` is how many points the CPU takes at a time. The result does not depend on it.
    """
    arguments = Arguments(x, y, b, dtype=working_dtype(x, y, b))
    x, y, b = arguments.values
    require_clouds(x, y)
    require(tuple(b.shape) == (len(y),), f"b must have shape ({len(y)},), not {tuple(b.shape)}")
    require(b < math.inf, "b must be finite or -inf")
    require(tile >= 1 and tile == int(tile), "tile must be a positive integer")
    return arguments.result(log_sum_exp(Kernel(GAUSSIAN, tile=int(tile)), x, y, b))


def gaussian_kernel_sum(x: Array, y: Array, weights: Array, sigma: float = 1.0) -> Array:
    """sum_j exp(-|x_i - y_j|^2 / (2 sigma^2)) weights_j, for weights of shape (N,) or (N, E)."""
    return _checked_sum(GAUSSIAN, sigma, x, y, weights)


def laplace_kernel_sum(x: Array, y: Array, weights: Array, sigma: float = 1.0) -> Array:
    """sum_j exp(-|x_i - y_j| / sigma) weights_j. A pair of equal points adds nothing to their gradients."""
    return _checked_sum(LAPLACE, sigma, x, y, weights)


def _checked_sum(kind: int, sigma: float, x: Array, y: Array, weights: Array) -> Array:
    arguments = Arguments(x, y, weights, dtype=working_dtype(x, y, weights))
    x, y, weights = arguments.values
    require_clouds(x, y)
    fits = weights.ndim in (1, 2) and len(weights) == len(y)
    require(fits, f"weights must have shape ({len(y)},) or ({len(y)}, E), not {tuple(weights.shape)}")
    require(arguments.xp.isfinite(weights), "weights must be finite")
    sums = kernel_sum(checked_kernel(kind, sigma), x, y, weights[:, None] if weights.ndim == 1 else weights)
    return arguments.result(sums[:, 0] if weights.ndim == 1 else sums)


def checked_kernel(kind: int, sigma: float) -> Kernel:
    require(not wants_gradient(sigma), "sigma is a constant here; to learn it, divide the points by it")
    require(1e-150 < sigma < 1e150, "sigma must be positive and finite")
    return Kernel(kind, float(sigma))


def log_sum_exp(kernel: Kernel, x: Array, y: Array, b: Array) -> Array:
    """In float64, for arguments already checked; likewise `kernel_sum`."""
    if wants_gradient(x, y, b):
        from reference.reductions.autograd import LogSumExp

        return LogSumExp.apply(kernel, x, y, b)
    return pairs.log_sums(kernel, *map(detached, (x, y, b)))


def kernel_sum(kernel: Kernel, x: Array, y: Array, weights: Array) -> Array:
    if wants_gradient(x, y, weights):
        from reference.reductions.autograd import KernelSum

        return KernelSum.apply(kernel, x, y, weights)
    return pairs.sums(kernel, detached(x), detached(y), detached(weights))[0]
