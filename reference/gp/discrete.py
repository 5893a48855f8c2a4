"""Spaces whose eigenfunctions are found numerically."""

import math

import numpy as np

from reference._arrays import Array, as_points, on_numpy, require, require_count, require_positive
from reference._graphs import as_graph
from reference.gp.laplacians import diffusion, diffusion_modes, hodge_modes, mesh_matrices
from reference.gp.spectral import Matern, SpectralSpace, inner_products
from reference.linear import squared_distances


class _Modes(SpectralSpace):
    """Points are the numbers of nodes, unless `_values` says otherwise."""

    def __init__(self, eigenvalues: Array, functions: Array, dimension: float, is_whole: bool) -> None:
        self.eigenvalues, self.multiplicities = eigenvalues.clip(min=0), np.ones(len(eigenvalues))
        self._functions, self.dimension, self.is_whole = functions, dimension, is_whole

    def points(self, x: Array) -> Array:
        x, count = np.asarray(x), len(self._functions)
        require(
            x.ndim == 1 and x.dtype.kind in "iu" and ((x >= 0) & (x < count)).all(),
            f"the points must be a list of integers from 0 to {count - 1}",
        )
        return x

    def _values(self, x: Array) -> Array:
        return self._functions[x]

    def combine(self, weights: Array, x: Array, y: Array) -> Array:
        return inner_products(lambda points: self._values(points)[:, : len(weights)] * np.sqrt(weights), x, y)


def _lowest_modes(stiffness: Array, masses: Array, count: int) -> tuple[Array, Array]:
    """Solutions of stiffness f = lambda masses f, with a mean square of 1."""
    from scipy import sparse

    require(masses > 0, "every vertex must belong to a face")
    scale = sparse.diags_array(masses**-0.5)
    symmetric = (scale @ stiffness @ scale).tocsc()
    if 5 * count > len(masses):
        values, vectors = np.linalg.eigh(symmetric.toarray())
    else:
        start = np.random.default_rng(0).normal(size=len(masses))
        values, vectors = sparse.linalg.eigsh(
            symmetric, count, sigma=-1e-6 * symmetric.diagonal().mean(), v0=start
        )
    order = values.argsort()[:count]
    return values[order], scale @ vectors[:, order] * math.sqrt(masses.sum())


class Graph(_Modes):
    """The nodes of a weighted graph, with the Laplacian D - W."""

    def __init__(self, graph: Array) -> None:
        weights = as_graph(graph)
        laplacian = -weights
        laplacian.flat[:: len(weights) + 1] += weights.sum(1)
        values, vectors = np.linalg.eigh(laplacian)
        vectors *= math.sqrt(len(weights))
        super().__init__(values, vectors, dimension=0, is_whole=True)


class EdgeFlows(_Modes):
    """Flows on the edges of a graph with some filled faces, from the two signed incidence matrices."""

    def __init__(self, nodes_by_edges: Array, edges_by_faces: Array, part: str = "all") -> None:
        values, vectors = hodge_modes(nodes_by_edges, edges_by_faces, part)
        require(len(values) > 0, f"these edges carry no {part} flow")
        super().__init__(values, vectors * math.sqrt(len(vectors)), dimension=0, is_whole=True)


class Mesh(_Modes):
    """The vertices of a triangle mesh. The error is that of keeping only `modes` of its eigenfunctions."""

    def __init__(self, vertices: Array, faces: Array, modes: int = 300) -> None:
        values, functions = _lowest_modes(*mesh_matrices(vertices, faces), require_count(modes, "modes", 1))
        super().__init__(values, functions, dimension=2, is_whole=modes >= len(vertices))


class MetricGraph(_Modes):
    """Edges (u, v, length) as intervals, by finite elements. A point is (edge's number, distance from u)."""

    def __init__(self, edges: Array, modes: int = 300) -> None:
        from scipy import sparse

        edges = as_points(edges, "edges")
        require(edges.shape[1] == 3, "each edge must be two nodes and a length")
        require_positive(lengths=edges[:, 2])
        nodes, ends = np.unique(edges[:, :2], return_inverse=True)
        self._lengths = edges[:, 2]
        self._pieces = np.ceil(
            6 * require_count(modes, "modes", 1) * self._lengths / self._lengths.sum()
        ).astype(int)
        fresh = len(nodes) + np.cumsum(self._pieces - 1)
        chains = [
            np.r_[u, np.arange(end - n + 1, end), v]
            for (u, v), n, end in zip(ends.reshape(-1, 2), self._pieces, fresh, strict=True)
        ]
        self._segments = np.concatenate([np.c_[chain[:-1], chain[1:]] for chain in chains])
        steps = np.repeat(self._lengths / self._pieces, self._pieces)
        links = sparse.coo_array((1 / steps, self._segments.T), shape=(fresh[-1],) * 2)
        masses = np.bincount(self._segments.ravel(), np.repeat(steps / 2, 2))
        super().__init__(
            *_lowest_modes(sparse.csgraph.laplacian(links + links.T), masses, modes),
            dimension=1,
            is_whole=False,
        )

    def points(self, x: Array) -> Array:
        x = as_points(x)
        require(
            x.shape[1] == 2 and np.isin(x[:, 0], range(len(self._lengths))).all(),
            "each point must be an edge's number and a distance",
        )
        require(
            (x[:, 1] >= 0) & (x[:, 1] <= self._lengths[x[:, 0].astype(int)]),
            "each point must lie on its edge",
        )
        return x

    def _values(self, x: Array) -> Array:
        edge = x[:, 0].astype(int)
        along = x[:, 1] / self._lengths[edge] * self._pieces[edge]
        piece = np.minimum(along.astype(int), self._pieces[edge] - 1)
        before, after = self._functions[
            self._segments[(self._pieces.cumsum() - self._pieces)[edge] + piece].T
        ]
        return before + (along - piece)[:, None] * (after - before)


class SampledManifold(_Modes):
    """A manifold known through samples, by a diffusion map of time t. Any point near them can be used."""

    def __init__(self, samples: Array, t: float, dimension: float) -> None:
        self._samples, self._t = as_points(samples, "samples"), t
        values, functions, self._densities = diffusion_modes(self._samples, t)
        kept = values > 0.01  # the others are not resolved, and extending them would amplify noise
        super().__init__(
            -np.log(values[kept]) / t, functions[:, kept] / values[kept], dimension, is_whole=False
        )

    def points(self, x: Array) -> Array:
        x = as_points(x)
        require(
            squared_distances(x, self._samples).min(1) <= 16 * self._t,
            "each point must lie within 4 sqrt(t) of a sample",
        )
        return x

    def _values(self, x: Array) -> Array:
        """Nyström's extension."""
        weights, _ = diffusion(x, self._samples, self._t, self._densities)
        return weights / weights.sum(1, keepdims=True) @ self._functions


@on_numpy
def graph_kernel(graph: Array, nu: float, kappa: float) -> Array:
    """Between all the nodes, with a mean variance of 1."""
    space = Graph(graph)
    return Matern(space, nu, kappa)(np.arange(len(space.eigenvalues)))
