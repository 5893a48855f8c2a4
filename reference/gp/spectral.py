"""The recipe: weigh each level of a Laplacian's spectrum by a function of its eigenvalue."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np

from reference._arrays import Array, on_numpy, require, require_positive

Covariance = Callable[[Array, Array], Array]


class Space(ABC):
    @abstractmethod
    def points(self, x: Array) -> Array:
        """`x` as an array with one point a row, or a ValueError if one is not in the space."""

    @abstractmethod
    def covariance(self, nu: float, kappa: float, tolerance: float) -> tuple[Covariance, float]:
        """The kernel, and its error."""


class SpectralSpace(Space):
    dimension: float
    eigenvalues: Array  # one for each level, ascending
    multiplicities: Array
    is_whole = False  # whether the spectrum has no levels beyond these

    @abstractmethod
    def combine(self, weights: Array, x: Array, y: Array) -> Array:
        """The sum of weight * f(x) f(y) over the first levels' eigenfunctions, whose mean square is 1."""

    def covariance(self, nu: float, kappa: float, tolerance: float) -> tuple[Covariance, float]:
        weights = spectral_weights(self.eigenvalues, nu, kappa, self.dimension)
        variances = np.cumsum(weights * self.multiplicities)
        beyond = 0.0 if self.is_whole else self._tail(weights[-1], nu, kappa)
        # Dropping a share of the variance, then scaling it back to 1, moves a value by at most twice that.
        errors = 2 * (1 - variances / (variances[-1] + beyond))
        count = len(weights) if self.is_whole else min(len(weights), 1 + int((errors > tolerance).sum()))
        kept = weights[:count] / variances[count - 1]
        return lambda x, y: self.combine(kept, x, y), float(errors[count - 1])

    def _tail(self, last_weight: float, nu: float, kappa: float) -> float:
        """By Weyl's law, the count of eigenvalues grows as their power dimension / 2."""
        top, half = self.eigenvalues[-1], self.dimension / 2
        decay = kappa**2 * top / 2 if nu == math.inf else (nu + half) * top / (2 * nu / kappa**2 + top)
        return (
            float(self.multiplicities.sum() * last_weight * half / (decay - half))
            if decay > half
            else math.inf
        )


def spectral_weights(eigenvalues: Array, nu: float, kappa: float, dimension: float) -> Array:
    """Scaled so that the largest is 1."""
    if nu == math.inf:
        logs = -(kappa**2) * eigenvalues / 2
    else:
        logs = -(nu + dimension / 2) * np.log1p(kappa**2 * eigenvalues / (2 * nu))
    return np.exp(logs - logs.max())


def require_shape(nu: float, kappa: float) -> None:
    require(nu > 0, "nu must be positive, or infinite for the heat kernel")
    require_positive(kappa=kappa)


class Matern:
    """A series is cut once `error`, a share of the variance, is under `tolerance`, if it has the levels."""

    def __init__(
        self,
        space: Space,
        nu: float = math.inf,
        kappa: float = 1.0,
        *,
        variance: float = 1.0,
        tolerance: float = 1e-6,
    ) -> None:
        require_shape(nu, kappa)
        require_positive(variance=variance)
        self._space, self._variance = space, variance
        self._covariance, self.error = space.covariance(float(nu), float(kappa), tolerance)

    @on_numpy
    def __call__(self, x: Array, y: Array = None) -> Array:
        x = self._space.points(x)
        matrix = self._covariance(x, x if y is None else self._space.points(y))
        return matrix if self._variance == 1 else self._variance * matrix


def inner_products(features: Callable[[Array], Array], x: Array, y: Array) -> Array:
    """With one array on both sides, BLAS does half the work."""
    left = features(x)
    return left @ (left if y is x else features(y)).T
