"""The reductions, as the project names them. `tile` is for the students' versions; ours choose their own."""

from reference._arrays import Array, require
from reference.reductions import gaussian_kernel_sum, laplace_kernel_sum, tiled_lse

_SUMS = {"gaussian": gaussian_kernel_sum, "laplace": laplace_kernel_sum}


def kernel_sum(x: Array, y: Array, b: Array, kernel: str, tile: int = 512) -> Array:
    require(kernel in _SUMS, f"kernel must be gaussian or laplace, not {kernel!r}")
    return _SUMS[kernel](x, y, b)


def online_lse(x: Array, y: Array, b: Array, tile: int = 512) -> Array:
    return tiled_lse(x, y, b, tile)
