"""Registration of point clouds by a smooth displacement field, under four data terms."""

import functools
from collections.abc import Callable

import numpy as np

from reference._arrays import Array, as_points, on_numpy, require
from reference.entropic import entropic_cost, sinkhorn
from reference.kernel_norms import energy_distance, squared_kernel_norm
from reference.linear import squared_distances
from reference.reductions import gaussian_kernel_sum

_BLUR, _REACH, _WIDTH, _CONTROLS = 0.03, 0.05, 0.2, 150


def _transport(x: Array, y: Array, rho: float) -> Array:
    return sinkhorn(x, y, _BLUR**2, rho=rho, debias=True, tolerance=3e-3).value


# Each is scaled so that a small displacement u costs about |u|^2.
DATA_TERMS: dict[str, Callable[[Array, Array], Array]] = {
    "gaussian": lambda x, y: 0.5 * squared_kernel_norm(x, y, 0.05),
    "energy": lambda x, y: 2 * energy_distance(x, y),
    "balanced": functools.partial(_transport, rho=np.inf),
    "unbalanced": functools.partial(_transport, rho=_REACH**2),
}


@on_numpy
def smooth_field(points: Array, anchors: Array, vectors: Array, sigma: float) -> Array:
    """At each point, the mean of the anchors' vectors with Gaussian weights."""
    sums = gaussian_kernel_sum(points, anchors, np.c_[vectors, np.ones(len(anchors))], sigma)
    return sums[:, :-1] / sums[:, -1:]


def unbalanced_cost(x: Array, y: Array, eps: float, rho: float) -> Array:
    return entropic_cost(x, y, eps, rho=rho)


def register(source: Array, target: Array, term: str, *, steps: int = 25, stiffness: float = 3e-4) -> Array:
    """Where the source's points go: L-BFGS on the data term plus the displacement's squared kernel norm."""
    import torch
    from scipy.optimize import minimize

    require(term in DATA_TERMS, f"term must be one of {', '.join(DATA_TERMS)}, not {term!r}")
    source, target = as_points(source), as_points(target)
    kernel = np.exp(-squared_distances(source, source[:_CONTROLS]) / (2 * _WIDTH**2))
    values, vectors = np.linalg.eigh(kernel[:_CONTROLS])
    basis = kernel @ vectors / np.sqrt(values.clip(min=1e-6))  # orthonormal for the kernel's norm
    scales = (stiffness + (basis**2).mean(0)) ** -0.5  # so that all the modes converge together

    def objective(flat: Array) -> tuple[float, Array]:
        weights = torch.tensor(flat, requires_grad=True)
        modes = torch.from_numpy(scales[:, None]) * weights.reshape(len(scales), -1)
        moved = torch.from_numpy(source) + torch.from_numpy(basis) @ modes
        loss = (
            DATA_TERMS[term](moved.float(), torch.tensor(target).float()) + stiffness * modes.square().sum()
        )
        return 1e3 * loss.item(), 1e3 * torch.autograd.grad(loss, weights)[0].numpy()

    with torch.enable_grad():
        found = minimize(
            objective,
            np.zeros(len(scales) * source.shape[1]),
            jac=True,
            method="L-BFGS-B",
            options={"maxfun": steps, "maxiter": steps},
        ).x
    return source + basis * scales @ found.reshape(len(scales), -1)


@on_numpy
def remaining_error(moved: Array, source: Array, truth: Array, shared: Array) -> Array:
    """The mean error on the shared branches, as a share of what it is with no registration."""
    after, before = (np.linalg.norm(points - truth, axis=1)[shared].mean() for points in (moved, source))
    return float(after / before)
