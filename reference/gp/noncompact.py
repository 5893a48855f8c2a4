"""Spaces with a continuous spectrum, whose kernels are averages of products of random plane waves."""

import math
from abc import abstractmethod

import numpy as np

from reference._arrays import Array, on_numpy, require, require_count
from reference.gp.spectral import Covariance, Space, inner_products
from reference.linear import norm


@on_numpy
def hyperbolic_features(points: Array, frequencies: Array, directions: Array) -> Array:
    """P(z, b)^(1/2 + i lambda), where P is Poisson's kernel and b the point of the rim at each angle."""
    points = HyperbolicPlane().points(points)[:, None]
    poisson = (1 - abs(points) ** 2) / abs(points - np.exp(1j * np.asarray(directions))) ** 2
    return poisson ** (0.5 + 1j * np.asarray(frequencies))


@on_numpy
def spd_features(matrices: Array, frequencies: Array, rotations: Array) -> Array:
    """prod_j d_j^((2 j - n - 1) / 4 + i lambda_j), where d holds the pivots of Q S Q^T and j counts from
    1."""
    rotations, n = np.asarray(rotations), np.shape(matrices)[-1]
    roots = np.linalg.cholesky(rotations @ PositiveMatrices(n).points(matrices)[:, None] @ rotations.mT)
    powers = (2 * np.arange(1, n + 1) - n - 1) / 4 + 1j * np.asarray(frequencies)
    return np.exp((2 * np.log(roots.diagonal(axis1=-2, axis2=-1)) * powers).sum(-1))


class _Waves(Space):
    """The error is the Monte Carlo one near the origin. It grows with the distance from there."""

    gap: float  # the bottom of the spectrum

    def __init__(self, features: int = 4000, seed: int = 0) -> None:
        self._count, self._seed = require_count(features, "features", 1), seed

    @abstractmethod
    def _draw(self, rng: np.random.Generator, scales: Array) -> tuple[Array, Array, Array]:
        """Frequencies as a flat space would have them, directions, and the density of each over that
        one's."""

    @abstractmethod
    def _waves(self, points: Array, frequencies: Array, directions: Array) -> Array: ...

    def covariance(self, nu: float, kappa: float, tolerance: float) -> tuple[Covariance, float]:
        rng, scales = np.random.default_rng(self._seed), np.full(self._count, 1 / kappa)
        if nu < math.inf:  # a Student's t, where the heat kernel has a Gaussian
            scales = np.sqrt(
                (2 * nu / kappa**2 + self.gap) / rng.chisquare(2 * nu, self._count).clip(min=1e-100)
            )
        frequencies, directions, weights = self._draw(rng, scales)

        def features(points: Array) -> Array:
            waves = (np.sqrt(weights) * self._waves(points, frequencies, directions)).view(float)
            return waves / norm(waves)

        return lambda x, y: inner_products(features, x, y), float(np.linalg.norm(weights) / weights.sum())


class HyperbolicPlane(_Waves):
    """Complex points of the Poincaré disk."""

    gap = 0.25

    def points(self, x: Array) -> Array:
        x = np.asarray(x, complex)
        require(
            x.ndim == 1 and (abs(x) < 1).all(),
            "the points must be a list of complex numbers inside the unit disk",
        )
        return x

    def _draw(self, rng: np.random.Generator, scales: Array) -> tuple[Array, Array, Array]:
        frequencies = rng.rayleigh(scales)
        return frequencies, rng.uniform(0, 2 * np.pi, len(scales)), np.tanh(np.pi * frequencies)

    def _waves(self, points: Array, frequencies: Array, directions: Array) -> Array:
        return hyperbolic_features(points, frequencies, directions)


class PositiveMatrices(_Waves):
    """Symmetric positive definite matrices, with the metric tr((S^-1 dS)^2)."""

    def __init__(self, size: int, features: int = 4000, seed: int = 0) -> None:
        super().__init__(features, seed)
        self._size, self.gap = require_count(size, "size", 1), size * (size**2 - 1) / 48

    def points(self, x: Array) -> Array:
        x = np.asarray(x, float)
        require(
            x.shape[1:] == (self._size,) * 2 and np.isfinite(x).all(),
            f"the points must be a list of {self._size} by {self._size} matrices",
        )
        require(
            np.allclose(x, x.mT) and (np.linalg.eigvalsh(x) > 0).all(),
            "each matrix must be symmetric and positive definite",
        )
        return x

    def _draw(self, rng: np.random.Generator, scales: Array) -> tuple[Array, Array, Array]:
        noise, frames = rng.normal(size=(2, len(scales), self._size, self._size))
        frequencies = scales[:, None] * np.linalg.eigvalsh((noise + noise.mT) / 2)
        low, high = np.triu_indices(self._size, 1)
        return (
            frequencies,
            np.linalg.qr(frames)[0].mT,
            np.tanh(np.pi * (frequencies[:, high] - frequencies[:, low])).prod(1),
        )

    def _waves(self, points: Array, frequencies: Array, directions: Array) -> Array:
        return spd_features(points, frequencies, directions)
