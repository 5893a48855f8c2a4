"""Why Sinkhorn's algorithm converges: each iteration contracts the oscillation of a potential."""

import math

import numpy as np

from reference._arrays import Arguments, Array, as_points, on_numpy, require, require_positive
from reference.scores import log_sum_exp


def sinkhorn_step(g: Array, cost: Array, eps: float) -> Array:
    """One whole iteration for uniform weights: f from g, then the new g from f."""
    arguments = Arguments(g, cost)
    potential, cost = arguments.values
    require(cost.ndim == 2 and potential.shape == cost.shape[1:], "g must have one value per column of cost")
    require_positive(eps=eps)
    for matrix in cost, cost.T:
        potential = -eps * (log_sum_exp((potential - matrix) / eps) - math.log(len(potential)))
    return arguments.result(potential)


@on_numpy
def contraction_rate(cost: Array, eps: float) -> Array:
    """Birkhoff's bound for a whole iteration: tanh(D / (4 eps))^2, D being max C_ik - C_jk - C_il + C_jl."""
    cost = as_points(cost, "cost")
    require_positive(eps=eps)
    return math.tanh(max(np.ptp(cost - row, axis=1).max() for row in cost) / (4 * eps)) ** 2
