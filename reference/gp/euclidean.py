import math

import numpy as np

from reference._arrays import Array, as_points, require
from reference.gp.spectral import Covariance, Matern, Space
from reference.linear import pairwise_distances


class Euclidean(Space):
    def points(self, x: Array) -> Array:
        return as_points(x)

    def covariance(self, nu: float, kappa: float, tolerance: float) -> tuple[Covariance, float]:
        require(nu <= 30 or nu == math.inf, "nu must be at most 30, or infinite")
        return lambda x, y: _profile(pairwise_distances(x, y) / kappa, nu), 0.0


def _profile(distances: Array, nu: float) -> Array:
    from scipy import special

    if nu == math.inf:
        return np.exp(-(distances**2) / 2)
    scaled = math.sqrt(2 * nu) * distances
    with np.errstate(all="ignore"):
        values = 2 ** (1 - nu) / math.gamma(nu) * scaled**nu * special.kv(nu, scaled)
    return np.where(np.isfinite(values) & (scaled > 0), values, 1.0 * (scaled < 1))


def matern_kernel(x: Array, y: Array, nu: float, kappa: float) -> Array:
    """Between two clouds of R^n. Infinite nu gives the Gaussian kernel of width kappa."""
    return Matern(Euclidean(), nu, kappa)(x, y)
