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
_RIM, _NEGATIVES = 1 - 1e-5, 30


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
    """The tree grows as it trains: nodes with the most descendants come first, each beside its parent.

    Started all at once, a large tree tangles in the plane, and its branches never pass each other.
    """
    require(geometry in DISTANCES, f"geometry must be hyperbolic or euclidean, not {geometry!r}")
    rng, count = np.random.default_rng(0), np.max(pairs) + 1
    turns = (-np.bincount(np.asarray(pairs)[:, 1], minlength=count)).argsort(kind="stable").argsort()
    pairs, parents = np.unique(turns[pairs], axis=0), np.zeros(count, int)
    np.maximum.at(parents, *pairs.T)
    related, points, present = _related(pairs), np.zeros((count, dimension)), 1
    for epoch in range(epochs):
        grown = min(
            count, round(20 * (count / 20) ** ((epoch + 1) / (0.6 * epochs))) if count > 20 else count
        )
        for node in range(present, grown):
            points[node] = _step(geometry, points[parents[node]], rng.normal(size=dimension), 1e-3)
        present, shuffled = grown, rng.permutation(pairs[pairs[:, 0] < grown])
        for batch in np.array_split(shuffled, -(-len(shuffled) // present)):
            others = np.c_[batch[:, 1], rng.integers(present, size=(len(batch), _NEGATIVES))]
            gradients = _gradients(points[:present], batch[:, :1], others, related, geometry)
            # A node near the root is in many pairs of a batch, and must not take all their steps at once.
            gradients /= np.sqrt(np.bincount(batch.ravel(), minlength=present).clip(min=1))[:, None]
            points[:present] = _step(
                geometry, points[:present], gradients, rate * min(1, 3 - 3 * epoch / epochs)
            )
        if geometry == "hyperbolic":  # or the first nodes would reach the rim, and leave the others no room
            points /= (norm(points) / np.tanh(0.5 + 5.5 * (epoch / epochs) ** 2)).clip(min=1)
    return points[turns]


def _step(geometry: str, points: Array, gradients: Array, rate: float) -> Array:
    return riemannian_step(points, gradients, rate) if geometry == "hyperbolic" else points - rate * gradients


def _gradients(points: Array, nodes: Array, others: Array, related: Array, geometry: str) -> Array:
    """The first of the others is an ancestor. It competes, by a softmax, with those that are unrelated."""
    import torch

    is_left_out = related[nodes, others]
    is_left_out[:, 0] = False
    with torch.enable_grad():
        tracked = torch.tensor(points, requires_grad=True)
        scores = -DISTANCES[geometry](tracked[nodes], tracked[others])
        losses = -scores.masked_fill(torch.from_numpy(is_left_out), -torch.inf).log_softmax(1)[:, 0]
        return torch.autograd.grad(losses.sum(), tracked)[0].numpy()
