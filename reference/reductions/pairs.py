"""The two primitives behind every reduction and gradient. Results are in float64.

Float32 points take a quick float32 pass. Its error is then estimated row by row, and rows that might miss
the promised 1e-5 (1 + |value|), through cancellation, are done again in float64.
"""

import importlib
import math
from typing import Any

from reference._arrays import Array, cast, is_tensor, namespace
from reference.reductions.kernel import ENERGY, Kernel

_TOLERANCE = 6e-6
_LARGEST_FLOAT32_OFFSET = 100
_COMPILE_FROM = 2**22  # coordinates of pairs; loading a compiler takes longer than array code below this


def log_sums(kernel: Kernel, x: Array, y: Array, b: Array, refine: bool = True) -> Array:
    """log sum_j exp(b_j) k(x_i, y_j), for the Gaussian kernel."""
    xp = namespace(x)
    top = float(b.max()) if len(x) and len(y) else -math.inf
    if top == -math.inf:
        return xp.full((len(x),), -math.inf, dtype=xp.float64, device=x.device)
    backend, (x, y) = _prepare(kernel, x, y)
    b = cast(b, xp.float64) - top
    result = backend.log_sums(kernel, x, y, cast(b, x.dtype))
    if refine and x.dtype == xp.float32:
        # A term that matters is the sum of two numbers no larger than the row's depth below the top weight.
        error = rounding(x) * (backend.hidden_depth(kernel, x, y) - result)
        if (doubtful := ~(error < _TOLERANCE * (1 + abs(result + top)))).any():
            result[doubtful] = backend.log_sums(kernel, cast(x[doubtful], xp.float64), cast(y, xp.float64), b)
    return result + top


def sums(
    kernel: Kernel, x: Array, y: Array, v: Array, u: Array = None, offsets: tuple[Array, Array] | None = None
) -> tuple[Array, Array]:
    """With K_ij = exp(a_i + b_j) k(x_i, y_j) for the offsets (a, b): the sums S_i = sum_j K_ij v_j and,
    if `u` is given, the gradient of <u_i, S_i> in x_i."""
    xp = namespace(x)

    def zeros(*shape: int) -> Array:
        return xp.zeros(shape, dtype=xp.float64, device=x.device)

    if 0 in (len(x), *v.shape):
        return zeros(len(x), v.shape[1]), None if u is None else zeros(*x.shape)
    backend, (x, y) = _prepare(kernel, x, y)
    a, b = offsets or (zeros(len(x)), zeros(len(y)))

    def evaluate(dtype: Any, rows: Array, v: Array, u: Array) -> tuple[Array, Array]:
        arrays = [cast(array, dtype) for array in (x[rows], y, a[rows], b, v)]
        totals, pulls = backend.sums(kernel, *arrays, None if u is None else cast(u[rows], dtype))
        return totals, None if u is None else kernel.slope * pulls

    if x.dtype == xp.float64 or max(a.max(), b.max()) > _LARGEST_FLOAT32_OFFSET:
        return evaluate(xp.float64, slice(None), v, u)

    # Rounding errors add up like a random walk, whose variance is one more column of sums.
    variances = xp.amax(cast(v, xp.float64) ** 2, 1) * _amplification(b) ** 2
    padded = None if u is None else xp.concat([u, zeros(len(x), 1)], 1)
    totals, gradient = evaluate(x.dtype, slice(None), xp.concat([v, variances[:, None]], 1), padded)
    totals, error = totals[:, :-1], 2 * rounding(x) * _amplification(a) * xp.sqrt(totals[:, -1])
    is_sure = (error[:, None] < _TOLERANCE * (1 + abs(totals))).all(1) & xp.isfinite(totals).all(1)
    if u is not None:
        error = error * xp.linalg.vector_norm(u, axis=1) * 2 / kernel.sigma
        is_sure &= (error[:, None] < _TOLERANCE * (1 + abs(gradient))).all(1) & xp.isfinite(gradient).all(1)
    if not is_sure.all():
        totals[~is_sure], exact_gradient = evaluate(xp.float64, ~is_sure, v, u)
        if u is not None:
            gradient[~is_sure] = exact_gradient
    return totals, gradient


def rounding(x: Array) -> float:
    """The relative error of a float32 exponent, which grows with the number of coordinates summed."""
    return 2**-24 * (3 + math.sqrt(x.shape[1]))


def _amplification(offset: Array) -> Array:
    """A large offset cancels a large squared distance, and both the exponent and the distance scale
    errors."""
    return (1 + offset.clip(0, None) / 4) ** 1.5


def _prepare(kernel: Kernel, x: Array, y: Array) -> tuple[Any, list[Array]]:
    name = _backend_name(x, y)
    fits_float32 = name != "dense" and kernel.kind != ENERGY and 1e-12 < kernel.rate < 1e12
    dtype = x.dtype if fits_float32 else namespace(x).float64
    return importlib.import_module(f"{__package__}.{name}"), [cast(x, dtype), cast(y, dtype)]


def _backend_name(x: Array, y: Array) -> str:
    if len(x) * len(y) * x.shape[1] < _COMPILE_FROM:
        return "dense"
    return "gpu" if is_tensor(x) and x.is_cuda else "cpu"
