"""Undirected graphs, as symmetric matrices of weights in which 0 means no edge."""

import numpy as np

from reference._arrays import Array, as_symmetric, require


def as_graph(graph: Array, connected: bool = False) -> Array:
    weights = as_symmetric(graph, "graph")
    require(weights >= 0, "the graph's weights must be non-negative")
    if connected:
        from scipy.sparse.csgraph import connected_components

        require(connected_components(weights > 0)[0] == 1, "the graph must be connected")
    return weights


def as_distances(distances: Array, name: str = "distances") -> Array:
    distances = as_symmetric(distances, name)
    require(distances >= 0, f"{name} must be non-negative")
    require(np.diag(distances) <= 1e-3 * distances.max(), f"{name} must have a zero diagonal")
    return distances


def path_lengths(weights: Array) -> Array:
    from scipy.sparse import csgraph, csr_array

    return csgraph.shortest_path(csr_array(weights), directed=False)
