"""Distances and symmetric matrices."""

import numpy as np

from reference._arrays import (
    Arguments,
    Array,
    as_points,
    as_symmetric,
    namespace,
    on_numpy,
    require,
    require_clouds,
    require_count,
)

_ROUNDING = 1e-9  # of the largest eigenvalue


def pairwise_distances(x: Array, y: Array) -> Array:
    """From differences, since the Gram trick loses close points. The gradient is 0 where two points meet."""
    arguments = Arguments(x, y)
    require_clouds(*arguments.values)
    if arguments.xp is np:
        from scipy.spatial.distance import cdist

        return cdist(*arguments.values)
    return arguments.result(
        arguments.xp.cdist(*arguments.values, compute_mode="donot_use_mm_for_euclid_dist")
    )


def squared_distances(x: Array, y: Array) -> Array:
    return pairwise_distances(x, y) ** 2


@on_numpy
def is_psd(matrix: Array) -> Array:
    """Whether no eigenvalue of the symmetric matrix is negative, beyond rounding."""
    spectrum = np.linalg.eigvalsh(as_symmetric(matrix, "matrix"))
    return bool(spectrum[0] >= -_ROUNDING * abs(spectrum).max())


@on_numpy
def negative_direction(matrix: Array) -> Array:
    """A unit vector v with v^T A v < 0."""
    require(not is_psd(matrix), "matrix is positive semi-definite, so it has no negative direction")
    return eigenpairs(as_symmetric(matrix, "matrix"))[1][:, -1]


@on_numpy
def principal_subspace(points: Array, dimension: int) -> Array:
    """Orthonormal columns that span the directions of greatest variance."""
    points = as_points(points)
    centred = points - points.mean(0)
    return eigenpairs(centred.T @ centred)[1][:, : require_count(dimension, "dimension", 1, points.shape[1])]


def eigenpairs(matrix: Array) -> tuple[Array, Array]:
    """Largest first, with signs that do not depend on the machine."""
    values, vectors = np.linalg.eigh(matrix)
    signs = np.copysign(1, np.sqrt(np.arange(1, len(matrix) + 1)) @ vectors)
    return values[::-1], (vectors * signs)[:, ::-1]


def norm(vectors: Array) -> Array:
    """Over the last axis, which is kept."""
    return namespace(vectors).linalg.vector_norm(vectors, axis=-1, keepdims=True)
