"""What a kernel matrix says about its points."""

import math

import numpy as np

from reference._arrays import Arguments, Array, as_points, as_symmetric, on_numpy, require, require_positive
from reference.entropic import sinkhorn
from reference.linear import squared_distances


@on_numpy
def kernel_distances(gram: Array) -> Array:
    """The distances between the feature vectors whose inner products are given."""
    gram = as_symmetric(gram, "gram")
    squares = np.add.outer(gram.diagonal(), gram.diagonal()) - 2 * gram
    require(squares >= -1e-6 * abs(gram).max(), "gram must be positive semi-definite")
    return np.sqrt(squares.clip(min=0))


@on_numpy
def read_matrix(points: Array, sigma: float, reading: str) -> Array:
    """The Gaussian matrix of a cloud as a "kernel", or its "laplacian", "heat", "plan" or "attention"."""
    points = as_points(points)
    require_positive(sigma=sigma)
    kernel = np.exp(-squared_distances(points, points) / (2 * sigma**2))
    match reading:
        case "kernel":
            return kernel
        case "laplacian":
            return np.diag(kernel.sum(1)) - kernel
        case "heat":
            return kernel / (2 * math.pi * sigma**2) ** (points.shape[1] / 2)
        case "plan":
            transport = sinkhorn(points, points, sigma**2)
            return kernel * np.exp(np.add.outer(transport.f, transport.g) / sigma**2) / kernel.size
        case "attention":
            return kernel / kernel.sum(1, keepdims=True)
    raise ValueError(f"reading must be kernel, laplacian, heat, plan or attention, not {reading!r}")


def graph_laplacian(points: Array, values: Array, t: float, dimension: int) -> Array:
    """Belkin and Niyogi's L_t f at each point. It tends to the Laplace-Beltrami operator over the volume."""
    arguments = Arguments(points, values)
    points, values = arguments.values
    require_positive(t=t, dimension=dimension)
    heat = arguments.xp.exp(-squared_distances(points, points) / (4 * t)) / (4 * math.pi * t) ** (
        dimension / 2
    )
    require(tuple(values.shape) == (len(points),), "there must be one value per point")
    return arguments.result((heat * (values[:, None] - values)).mean(1) / t)
