"""Hierarchies embedded by stochastic gradient descent, in the Poincaré ball or in Euclidean space."""

from collections.abc import Callable

import numpy as np

from reference._arrays import Arguments, Array, as_points, require
from reference.hyperbolic import ball_distance
from reference.linear import norm

DISTANCES: dict[str, Callable[[Array, Array], Array]] = {
    "hyperbolic": ball_distance,
    "euclidean": lambda x, y: norm(x - y)[..., 0],
}
_RIM, _NEGATIVES = 1 - 1e-5, 10


def riemannian_step(points: Array, gradients: Array, rate: float) -> Array:
    """Divides each Euclidean gradient by the metric, steps, and pulls back what passed the rim."""
    arguments = Arguments(points, gradients)
    points, gradients = arguments.values
    moved = points - rate * (1 - norm(points) ** 2) ** 2 / 4 * gradients
    return arguments.result(moved / (norm(moved) / _RIM).clip(min=1))


def _related(pairs: Array) -> Array:
    """Each node counts as related to itself, so that it is never its own rival."""
    related = np.eye(pairs.max() + 1, dtype=bool)
    related[*pairs.T] = related[*pairs.T[::-1]] = True
    return related


def reconstruction(points: Array, pairs: Array, geometry: str) -> Array:
    """The mean rank of a node's relatives among the nodes unrelated to it, and the mean average precision.

    A rival at the same distance counts as nearer, so that equal points score nothing.
    """
    require(geometry in DISTANCES, f"geometry must be hyperbolic or euclidean, not {geometry!r}")
    points, related, ranks, precisions = as_points(points), _related(np.asarray(pairs)), [], []
    for node, row in enumerate(related):
        distances = DISTANCES[geometry](points[node], points)
        relatives = np.sort(distances[row])[1:]
        nearer = np.searchsorted(np.sort(distances[~row]), relatives, side="right")
        found = np.arange(1, len(relatives) + 1)
        ranks.append(1 + nearer)
        precisions.append(np.mean(found / (found + nearer)))
    return np.array([np.concatenate(ranks).mean(), np.mean(precisions)])


def embed_hierarchy(
    pairs: Array, dimension: int, geometry: str, *, epochs: int = 400, rate: float = 0.3
) -> Array:
    """Each pair competes, by a softmax of distances, with some unrelated nodes. A slow start fixes angles."""
    import torch

    rng, related = np.random.default_rng(0), _related(np.asarray(pairs))
    points = rng.uniform(-1e-3, 1e-3, (len(related), dimension))
    for epoch in range(epochs):
        step = rate * (0.03 if epoch < epochs / 2 else 2 - 2 * epoch / epochs)
        for batch in np.array_split(rng.permutation(pairs), -(-len(pairs) // len(points))):
            others = np.c_[batch[:, 1], rng.integers(len(points), size=(len(batch), _NEGATIVES))]
            is_left_out = related[batch[:, :1], others]
            is_left_out[:, 0] = False
            with torch.enable_grad():
                tracked = torch.tensor(points, requires_grad=True)
                distances = DISTANCES[geometry](tracked[batch[:, :1]], tracked[others])
                scores = (-distances).masked_fill(torch.from_numpy(is_left_out), -torch.inf)
                (gradients,) = torch.autograd.grad(-scores.log_softmax(1)[:, 0].sum(), tracked)
            # A node near the root is in many pairs of a batch, and must not take their steps all at once.
            shares = (
                gradients.numpy()
                / np.sqrt(np.bincount(batch.ravel(), minlength=len(points)).clip(min=1))[:, None]
            )
            points = (
                riemannian_step(points, shares, step) if geometry == "hyperbolic" else points - step * shares
            )
    return points
