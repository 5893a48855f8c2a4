"""Coordinates from distances or from a graph, and how faithful they are."""

import numpy as np

from reference._arrays import Array, on_numpy, require, require_count
from reference._graphs import as_distances, as_graph, path_lengths
from reference.linear import eigenpairs


def centred_gram(distances: Array) -> Array:
    """B = -J Delta J / 2, where Delta holds the squared distances."""
    squares = as_distances(distances) ** 2
    means = squares.mean(0)
    return (np.add.outer(means, means) - squares - means.mean()) / 2


@on_numpy
def scaling_spectrum(distances: Array) -> Array:
    """The eigenvalues of B, ascending. A negative one shows that the distances are not Euclidean."""
    return np.linalg.eigvalsh(centred_gram(distances))


@on_numpy
def classical_scaling(distances: Array, dimension: int) -> Array:
    """The top eigenvectors of B times the roots of their eigenvalues; zeros where one is negative."""
    values, vectors = eigenpairs(centred_gram(distances))
    dimension = require_count(dimension, "dimension", 1, len(values))
    return vectors[:, :dimension] * np.sqrt(values[:dimension].clip(min=0))


@on_numpy
def isomap(graph: Array, dimension: int) -> Array:
    """Classical scaling of the shortest paths, the weights being lengths."""
    return classical_scaling(path_lengths(as_graph(graph, connected=True)), dimension)


@on_numpy
def laplacian_eigenmaps(graph: Array, dimension: int) -> Array:
    """The first solutions of (D - W) v = lambda D v after the constant one, with v^T D v = 1."""
    weights = as_graph(graph, connected=True)
    dimension = require_count(dimension, "dimension", 1, len(weights) - 1)
    roots = np.sqrt(weights.sum(1, keepdims=True))
    return eigenpairs(weights / roots / roots.T)[1][:, 1 : dimension + 1] / roots


@on_numpy
def distortion(embedded: Array, original: Array) -> Array:
    """The largest ratio of the two distances over the smallest; infinite if two points are sent to one."""
    embedded, original = as_distances(embedded, "embedded"), as_distances(original, "original")
    require(
        embedded.shape == original.shape and len(original) > 1,
        "both must be the distances of the same two or more points",
    )
    pairs = np.triu_indices(len(original), 1)
    require(original[pairs] > 0, "the original points must be distinct")
    ratios = embedded[pairs] / original[pairs]
    return float(ratios.max() / ratios.min()) if ratios.all() else np.inf
