"""Laplacians of meshes, edge flows, metric graphs and samples."""

import numpy as np

from reference._arrays import Array, as_points, on_numpy, require, require_positive
from reference._graphs import as_graph
from reference.curvature import mesh_corners
from reference.linear import squared_distances


def mesh_matrices(vertices: Array, faces: Array) -> tuple[Array, Array]:
    """The sparse cotangent Laplacian, and each vertex's third of the area around it."""
    from scipy import sparse

    faces, sines, cosines = mesh_corners(vertices, faces)
    require(sines > 0, "no triangle may be flat")
    ends = [np.roll(faces, shift, axis=1).ravel() for shift in (1, 2)]
    halves = sparse.coo_array(((cosines / sines).ravel() / 2, ends), shape=(len(vertices),) * 2)
    return sparse.csgraph.laplacian(halves + halves.T), np.bincount(
        faces.ravel(), sines.ravel() / 6, len(vertices)
    )


@on_numpy
def cotangent_laplacian(vertices: Array, faces: Array) -> Array:
    """D - W, where an edge weighs half the sum of the cotangents of the angles that face it."""
    return mesh_matrices(vertices, faces)[0].toarray()


def hodge_modes(nodes_by_edges: Array, edges_by_faces: Array, part: str) -> tuple[Array, Array]:
    """The eigenvalues and eigenvectors of the edge Laplacian that are "gradient", "curl" or "harmonic"."""
    down = as_points(nodes_by_edges, "nodes_by_edges")
    up = np.asarray(edges_by_faces, float)
    require(
        up.ndim == 2 and len(up) == down.shape[1] and not (down @ up).any(),
        "each face must be a closed loop of the edges",
    )
    laplacians = {"gradient": down.T @ down, "curl": up @ up.T}
    require(
        part in (*laplacians, "harmonic", "all"),
        f"part must be gradient, curl, harmonic or all, not {part!r}",
    )
    values, vectors = np.linalg.eigh(laplacians.get(part, sum(laplacians.values())))
    kept = (part == "all") | ((values > 1e-9) != (part == "harmonic"))
    return values[kept].clip(min=0), vectors[:, kept]


@on_numpy
def edge_kernel(nodes_by_edges: Array, edges_by_faces: Array, kappa: float, part: str) -> Array:
    """exp(-kappa^2 L / 2) on one Hodge part of the flows, not rescaled, so that the three add up."""
    values, vectors = hodge_modes(nodes_by_edges, edges_by_faces, part)
    return vectors * np.exp(-(kappa**2) * values / 2) @ vectors.T


@on_numpy
def metric_graph_covariance(graph: Array, kappa: float) -> Array:
    """Green's function of 1 / kappa^2 - d^2/dx^2 at the nodes, the weights being lengths: nu = 1/2,
    unscaled."""
    lengths = as_graph(graph, connected=True)
    require_positive(kappa=kappa)
    require(lengths.any() and not lengths.diagonal().any(), "the graph must have an edge, and no loop")
    with np.errstate(divide="ignore", over="ignore"):
        own, across = (np.where(lengths > 0, 1 / f(lengths / kappa), 0) for f in (np.tanh, np.sinh))
    return kappa * np.linalg.inv(np.diag(own.sum(1)) - across)


def diffusion(points: Array, samples: Array, t: float, densities: Array = None) -> tuple[Array, Array]:
    """Heat weights from points to samples, each sample's divided by the density there; and those
    densities."""
    require_positive(t=t)
    heat = np.exp(-squared_distances(points, samples) / (4 * t))
    densities = heat.sum(0) if densities is None else densities
    return heat / densities, densities


def diffusion_modes(samples: Array, t: float) -> tuple[Array, Array, Array]:
    """The random walk's eigenvalues, largest first; its eigenvectors, of mean square 1; and the densities."""
    weights, densities = diffusion(samples, samples, t)
    symmetric = weights / densities[:, None]
    roots = np.sqrt(symmetric.sum(1, keepdims=True))
    values, vectors = np.linalg.eigh(symmetric / roots / roots.T)
    return values[::-1], vectors[:, ::-1] / roots * np.linalg.norm(roots), densities


@on_numpy
def sampled_spectrum(samples: Array, t: float) -> Array:
    """(1 - mu) / t for each eigenvalue mu of the diffusion map, ascending: the manifold's, as t falls."""
    return (1 - diffusion_modes(as_points(samples, "samples"), t)[0]) / t
