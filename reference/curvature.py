"""Curvature of meshes, metric spaces and graphs."""

import numpy as np

from reference._arrays import Array, as_points, on_numpy, require, require_count
from reference._graphs import as_distances, as_graph, path_lengths
from reference.transport import transport_cost


@on_numpy
def angle_defects(vertices: Array, faces: Array) -> Array:
    """2 pi less the angles at each vertex of a triangle mesh in R^3."""
    faces, sines, cosines = mesh_corners(vertices, faces)
    return 2 * np.pi - np.bincount(faces.ravel(), np.atan2(sines, cosines).ravel(), len(vertices))


def mesh_corners(vertices: Array, faces: Array) -> tuple[Array, Array, Array]:
    """The faces, and at each of their corners the cross and inner products of the two edges that leave it."""
    vertices, faces = as_points(vertices, "vertices"), np.asarray(faces)
    require(vertices.shape[1] == 3, "vertices must have three coordinates")
    require(
        faces.shape[1:] == (3,) and faces.dtype.kind in "iu", "faces must have three vertex numbers a row"
    )
    require((faces >= 0) & (faces < len(vertices)), "faces must refer to existing vertices")
    forward, back = (vertices[np.roll(faces, shift, axis=1)] - vertices[faces] for shift in (-1, 1))
    require(forward.any(-1), "no edge may have length 0")
    return faces, np.linalg.norm(np.cross(forward, back), axis=-1), (forward * back).sum(-1)


@on_numpy
def gromov_delta(distances: Array) -> Array:
    """Over all four points, the largest value of half the gap between the two largest sums of distances."""
    distances = as_distances(distances)

    def worst(x: int, y: int) -> float:
        crossed = np.add.outer(distances[x], distances[y])
        return float((distances[x, y] + distances - np.maximum(crossed, crossed.T)).max())

    return max(worst(x, y) for x in range(len(distances)) for y in range(x + 1)) / 2


@on_numpy
def ollivier_ricci(graph: Array, u: int, v: int, idleness: float) -> Array:
    """1 - W1(m_u, m_v) / d(u, v), where m_u keeps `idleness` at u and shares the rest among its neighbours.

    Every edge has length 1, whatever its weight.
    """
    edges = (as_graph(graph, connected=True) > 0).astype(float)
    u, v = (require_count(node, "a node", 0, len(edges) - 1) for node in (u, v))
    require(u != v, "u and v must differ")
    require(0 <= idleness <= 1, "idleness must lie in [0, 1]")
    a, b = (
        idleness * np.eye(len(edges))[node] + (1 - idleness) * edges[node] / edges[node].sum()
        for node in (u, v)
    )
    hops = path_lengths(edges)
    return float(1 - transport_cost(a[a > 0], b[b > 0], hops[a > 0][:, b > 0]) / hops[u, v])
