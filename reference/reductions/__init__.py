"""Reductions over all pairs of points, in memory linear in the number of points.

interface   checks the arguments, and hands tensors that need gradients to `autograd`
pairs       picks a back end, and redoes in float64 the rows that float32 cannot get right
dense       plain array code, for inputs too small to be worth compiling for
cpu, gpu    Numba and Triton, each imported on first use
"""

from reference.reductions.interface import gaussian_kernel_sum, laplace_kernel_sum, tiled_lse
from reference.reductions.merge import merge_lse

__all__ = ["gaussian_kernel_sum", "laplace_kernel_sum", "merge_lse", "tiled_lse"]
