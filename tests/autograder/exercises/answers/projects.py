"""The projects' milestones. The reference and the model answers are the two right ones of each open-ended task."""

import numpy as np
import torch
from scipy.spatial.distance import cdist
from torch.utils.checkpoint import checkpoint

import reference as r
from reference.projects import dimension, poincare, registration, sinkhorn, surfaces


def checkpointed(reduce, combine):
    def function(x, y, b, *kernel_and_tile):
        *kernel, tile = kernel_and_tile
        parts = (
            checkpoint(reduce, x, *part, *kernel, use_reentrant=False)
            for part in zip(y.split(tile), b.split(tile), strict=True)
        )
        return combine(torch.stack([*parts]), 0)

    return function


def one_sum(x, y, b, kernel):
    distances = r.pairwise_distances(x, y)
    return (-distances if kernel == "laplace" else -(distances**2) / 2).exp() @ b


def one_lse(x, y, b):
    return (b - torch.cdist(x, y) ** 2 / 2).logsumexp(1)


def best_affine_map(source, target, term):
    moved, lifted = source, np.c_[source, np.ones(len(source))]
    for _ in range(5):
        moved = lifted @ np.linalg.lstsq(lifted, target[cdist(moved, target).argmin(1)])[0]
    return moved


def at_the_centre(pairs, dimension, geometry):
    return np.zeros((pairs.max() + 1, dimension))


RIGHT = {
    "kernel_sum": [checkpointed(one_sum, torch.sum)],
    "online_lse": [checkpointed(one_lse, torch.logsumexp)],
    "estimate_dimension": [lambda points: dimension.two_nn_slope(points, len(points) // 10)],
}
# These must earn nothing at all.
TRIVIAL = {
    "divergence_curve": [
        lambda x, y, epsilons: np.geomspace(*sinkhorn.divergence_limits(x[:2], y[:2]), len(epsilons))
    ],
    "flow_velocity": [lambda x, *_: 0 * x, lambda x, y, *_: y[cdist(x, y).argmin(1)] - x],
    "embed_hierarchy": [
        at_the_centre,
        lambda *given: np.random.default_rng(0).uniform(-0.3, 0.3, at_the_centre(*given).shape),
        lambda *given: at_the_centre(*given) + 2,
    ],
    "estimate_dimension": [lambda points: 3, lambda points: np.linalg.matrix_rank(points) - 1],
    "scale_curve": [
        lambda points, sizes: [r.two_nn(points)] * len(sizes),
        lambda points, sizes: 0 * sizes + 2,
    ],
    "register": [
        lambda source, *_: source,
        lambda source, target, term: target,
        best_affine_map,
        lambda source, *_: np.nan * source,
    ],
    "sample_surface": [
        lambda atoms, count: np.resize(atoms, (count, 3)),
        lambda atoms, count: surfaces.sample_surface(atoms, 3)[np.arange(count) % 3],
    ],
    "predict_sites": [
        lambda *data: 0 * data[3][..., 0],
        lambda *data: data[3][..., 6],
        lambda *data: data[2],
    ],
}
SUBTLY_WRONG = {
    "divergence_curve": [lambda x, y, epsilons: sinkhorn.divergence_curve(x, y, epsilons.clip(min=0.05))],
    "riemannian_step": [
        lambda x, gradients, rate: (x - rate * (1 - (x**2).sum(1, keepdims=True)) ** 2 / 4 * gradients).clip(
            -1, 1
        )
    ],
    "reconstruction": [lambda *given: poincare.reconstruction(*given).round(2)],
    "embed_hierarchy": [lambda pairs, d, geometry: poincare.embed_hierarchy(pairs, d, geometry, epochs=2)],
    "two_nn_slope": [lambda points, discarded: dimension.two_nn_slope(points, discarded + 1)],
    "smooth_field": [lambda x, anchors, vectors, sigma: vectors[cdist(x, anchors).argmin(1)]],
    "unbalanced_cost": [lambda x, y, eps, rho: registration.unbalanced_cost(x, y, eps, 2 * rho)],
    "register": [lambda source, target, term: registration.register(source, target, "gaussian", steps=8)],
    "surface_geometry": [lambda *given: surfaces.surface_geometry(*given).clip(min=[-1, -1, -1, -9, 0])],
    "predict_sites": [lambda network, *data: surfaces.predict_sites("neighbours", *data, steps=100)],
    "kernel_sum": [
        checkpointed(lambda x, y, b, kernel: one_sum(x, y.detach() + 0 * y, b, kernel), torch.sum)
    ],
    "online_lse": [checkpointed(one_lse, torch.amax)],
}
