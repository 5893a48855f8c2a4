"""Kernel norms between weighted point clouds, diagonal terms included."""

from reference._arrays import Array, require
from reference._measures import measures
from reference.reductions.interface import checked_kernel, kernel_sum
from reference.reductions.kernel import ENERGY, GAUSSIAN, LAPLACE, Kernel

_KINDS = {"gaussian": GAUSSIAN, "laplace": LAPLACE}


def squared_kernel_norm(
    x: Array, y: Array, sigma: float = 1.0, *, kernel: str = "gaussian", a: Array = None, b: Array = None
) -> Array:
    """<a, K a> + <b, K b> - 2 <a, K b>, the squared maximum mean discrepancy, with no factor 1/2."""
    require(kernel in _KINDS, f"kernel must be {' or '.join(map(repr, _KINDS))}, not {kernel!r}")
    return _quadratic_form(checked_kernel(_KINDS[kernel], sigma), x, y, a, b)


def energy_distance(x: Array, y: Array, *, a: Array = None, b: Array = None) -> Array:
    """The same form for k = -|x - y|, so 2 |t| between Dirac masses t apart. Total masses should agree."""
    return _quadratic_form(Kernel(ENERGY), x, y, a, b)


def _quadratic_form(kernel: Kernel, x: Array, y: Array, a: Array, b: Array) -> Array:
    arguments, alpha, beta = measures(x, y, a, b)
    terms = (
        first.weights @ kernel_sum(kernel, first.points, second.points, second.weights[:, None])[:, 0]
        for first, second in ((alpha, alpha), (beta, beta), (alpha, beta))
    )
    return arguments.result(next(terms) + next(terms) - 2 * next(terms))
