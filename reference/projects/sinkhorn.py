"""Sinkhorn divergences between shapes, and the flows of four losses."""

import math
from collections.abc import Callable

import numpy as np

from reference._arrays import Array, as_points, require
from reference.entropic import entropic_cost, sinkhorn_divergence
from reference.kernel_norms import energy_distance, squared_kernel_norm
from reference.linear import pairwise_distances, squared_distances

LOSSES: dict[str, Callable[..., Array]] = {
    "gaussian": squared_kernel_norm,
    "energy": lambda x, y, blur: energy_distance(x, y),
    "biased": lambda x, y, blur: entropic_cost(x, y, blur**2),
    "sinkhorn": lambda x, y, blur: sinkhorn_divergence(x, y, blur**2),
}


def divergence_curve(x: Array, y: Array, epsilons: Array) -> Array:
    return np.array([sinkhorn_divergence(x, y, eps) for eps in epsilons])


def divergence_limits(x: Array, y: Array) -> tuple[float, float]:
    """As eps falls, the exact transport cost; as it grows, the kernel norm of -cost. For equal sizes."""
    from scipy.optimize import linear_sum_assignment

    cost = squared_distances(x, y) / 2
    return cost[linear_sum_assignment(cost)].mean(), ((x.mean(0) - y.mean(0)) ** 2).sum() / 2


def flow_velocity(x: Array, y: Array, loss: str, blur: float) -> Array:
    """-len(x) times the gradient of the loss in x."""
    import torch

    require(loss in LOSSES, f"loss must be one of {', '.join(LOSSES)}, not {loss!r}")
    moving, target = torch.tensor(as_points(x), requires_grad=True), torch.tensor(as_points(y))
    with torch.enable_grad():
        return -len(x) * torch.autograd.grad(LOSSES[loss](moving, target, blur), moving)[0].numpy()


def flow(velocity: Callable[..., Array], x: Array, y: Array, loss: str, blur: float) -> Array:
    """Euler's steps. The kernel norms' velocities are larger and rougher, so theirs are short and many."""
    step, count = {"gaussian": (4 * blur**2, 100), "energy": (0.02, 100)}.get(loss, (1.0, 40))
    for _ in range(count):
        x = x + step * velocity(x, y, loss, blur)
    return x


def flow_errors(x: Array, y: Array) -> tuple[float, float]:
    """How far the worst point is from the target, and the W2 distance that remains."""
    return pairwise_distances(x, y).min(1).max(), math.sqrt(2 * divergence_limits(x, y)[0])
