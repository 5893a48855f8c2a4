"""Nearest neighbours. Of two at the same distance, the earlier is the nearer."""

import numpy as np

from reference._arrays import Array, as_points, on_numpy, require, require_count
from reference.linear import pairwise_distances


@on_numpy
def knn_predict(points: Array, labels: Array, queries: Array, k: int) -> Array:
    """The commonest label among each query's k nearest points; the smallest, in a tie."""
    classes, votes = knn_votes(points, labels, queries, k)
    return classes[votes.argmax(1)]


def knn_votes(points: Array, labels: Array, queries: Array, k: int) -> tuple[Array, Array]:
    """The classes, and for each query their votes."""
    distances = pairwise_distances(queries, points)
    require(np.shape(labels) == (len(points),), "there must be one label per point")
    nearest = distances.argsort(1, kind="stable")[:, : require_count(k, "k", 1, len(points))]
    classes = np.unique(labels)
    return classes, (np.asarray(labels)[nearest][..., None] == classes).sum(1)


@on_numpy
def knn_graph(points: Array, k: int) -> Array:
    """The edges' lengths, where two points are joined if either is among the k nearest of the other."""
    distances, ranks = ranked_distances(points)
    is_near = ranks <= require_count(k, "k", 1, len(ranks) - 1)
    return distances * (is_near | is_near.T)


@on_numpy
def trustworthiness(points: Array, embedding: Array, k: int) -> Array:
    """1, less a penalty for each of the k nearest neighbours in the embedding that is not a true one."""
    true_ranks, shown_ranks = (ranked_distances(cloud)[1] for cloud in (points, embedding))
    n = len(true_ranks)
    require(len(shown_ranks) == n, "embedding must have one row per point")
    k = require_count(k, "k", 1, (n - 1) // 2)
    excess = np.maximum(true_ranks - k, 0)[shown_ranks <= k].sum()
    return float(1 - 2 * excess / (n * k * (2 * n - 3 * k - 1)))


def ranked_distances(points: Array) -> tuple[Array, Array]:
    """All distances, and the rank of each in its row: 0 for the point itself, 1 for its nearest neighbour."""
    points = as_points(points, fewest=2)
    distances = pairwise_distances(points, points)
    return distances, (distances - np.eye(len(points))).argsort(1, kind="stable").argsort(1)
