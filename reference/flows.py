"""How strongly a loss between measures pulls on their points."""

import math

import numpy as np

from reference._arrays import Arguments, Array, on_numpy, require_count, require_positive
from reference.kernel_norms import energy_distance, squared_kernel_norm


def dirac_distances(t: Array, sigma: Array) -> Array:
    """TV, KL, the squared Gaussian kernel norm, the energy distance and W2 between masses at 0 and t."""
    arguments = Arguments(t, sigma)
    xp, (t, sigma) = arguments.xp, arguments.values
    require_positive(sigma=sigma)
    kernel_norm = -2 * xp.expm1(-((t / sigma) ** 2) / 2)
    gap = abs(t) + xp.zeros_like(kernel_norm)
    return arguments.result(
        xp.stack([xp.sign(gap), xp.where(gap > 0, math.inf, gap), kernel_norm, 2 * gap, gap], -1)
    )


@on_numpy
def particle_flow(x: Array, y: Array, sigma: float | None, rate: float, steps: int) -> Array:
    """Steps of x -= rate * len(x) * gradient, on the squared kernel norm or, without sigma, the energy."""
    import torch

    moving, target = (torch.tensor(np.asarray(cloud), dtype=torch.float64) for cloud in (x, y))
    with torch.enable_grad():
        for _ in range(require_count(steps, "steps", 0)):
            moving.requires_grad_()
            loss = (
                energy_distance(moving, target)
                if sigma is None
                else squared_kernel_norm(moving, target, sigma)
            )
            moving = moving.detach() - rate * len(moving) * torch.autograd.grad(loss, moving)[0]
    return moving.numpy()
