"""Synthetic surfaces."""

import itertools

import numpy as np

from reference._arrays import Array, require
from reference.linear import norm


def platonic_mesh(vertex_count: int) -> tuple[Array, Array]:
    """The vertices and faces of the regular tetrahedron (4), octahedron (6) or icosahedron (12)."""
    from scipy.spatial import ConvexHull

    golden = (1 + 5**0.5) / 2
    signs = list(itertools.product([1.0, -1.0], repeat=2))
    solids = {
        4: np.array([(a, b, a * b) for a, b in signs]),
        6: np.vstack([np.eye(3), np.diag([-1.0] * 3)]),
        12: np.array([np.roll([0, a, b * golden], shift) for a, b in signs for shift in range(3)]),
    }
    require(vertex_count in solids, "vertex_count must be 4, 6 or 12")
    return solids[vertex_count], np.unique(np.sort(ConvexHull(solids[vertex_count]).simplices), axis=0)


def torus_points(around: Array, across: Array, tube: float) -> Array:
    """At these two angles, on the torus whose tube of radius `tube` follows the unit circle."""
    radius = 1 + tube * np.cos(across)
    return np.stack([radius * np.cos(around), radius * np.sin(around), tube * np.sin(across)], -1)


def surface_clouds(rng: np.random.Generator, count: int, points: int) -> tuple[Array, Array]:
    """Clouds on spheres (label 0), tori (1) and ellipsoids (2), in random order, poses and sizes."""
    labels = rng.permutation(np.arange(count) % 3)
    directions, angles = np.empty((count, points, 3)), np.zeros((2, count, points))
    sizes, matrices = np.empty(count), np.empty((count, 3, 3))
    for i, label in enumerate(labels):  # a seed gives the same clouds only if the draws keep this order
        directions[i] = rng.normal(size=(points, 3))
        if label == 1:
            angles[:, i] = rng.uniform(0, 2 * np.pi, (2, points))
        sizes[i], matrices[i] = rng.uniform(0.8, 1.25), rng.normal(size=(3, 3))
    clouds = directions / norm(directions)
    clouds[labels == 1] = torus_points(angles[0, labels == 1], angles[1, labels == 1], tube=0.3)
    clouds[labels == 2] *= [1, 0.45, 0.25]
    sizes /= np.sqrt((clouds**2).sum(2).mean(1))  # so that size tells nothing
    return sizes[:, None, None] * clouds @ np.linalg.qr(matrices)[0], labels
