"""Compact manifolds whose spectrum is known in closed form."""

import math

import numpy as np
from numpy.polynomial import chebyshev, legendre

from reference._arrays import Array, as_points, on_numpy, require, require_count
from reference.gp.spectral import Matern, SpectralSpace, inner_products
from reference.sphere import on_sphere

_BLOCK = 8192  # entries at a time, so that a recurrence stays in the cache


def _series(evaluate: Array, cosines: Array, coefficients: Array) -> Array:
    flat = cosines.clip(-1, 1).ravel()
    for start in range(0, len(flat), _BLOCK):
        flat[start : start + _BLOCK] = evaluate(flat[start : start + _BLOCK], coefficients)
    return flat.reshape(cosines.shape)


class Sphere(SpectralSpace):
    """Unit vectors of R^3."""

    dimension = 2

    def __init__(self, levels: int = 1000) -> None:
        degrees = np.arange(require_count(levels, "levels", 1))
        self.eigenvalues, self.multiplicities = degrees * (degrees + 1.0), 2 * degrees + 1.0

    def points(self, x: Array) -> Array:
        x = as_points(x)
        require(x.shape[1] == 3, "each point must have three coordinates")
        return on_sphere(x, "each point")

    def combine(self, weights: Array, x: Array, y: Array) -> Array:
        return _series(legendre.legval, x @ y.T, weights * self.multiplicities[: len(weights)])


class TangentFields(Sphere):
    """Vector fields on the sphere: each point has three rows. `part` may be "gradient" or "curl" alone."""

    def __init__(self, part: str = "both", levels: int = 1000) -> None:
        super().__init__(levels + 1)
        require(part in ("gradient", "curl", "both"), f"part must be gradient, curl or both, not {part!r}")
        self.eigenvalues, self.multiplicities, self._part = (
            self.eigenvalues[1:],
            self.multiplicities[1:],
            part,
        )

    def combine(self, weights: Array, x: Array, y: Array) -> Array:
        """The covariance of the gradient of a scalar field, and of that gradient turned by a right angle."""
        scalar = np.r_[0, weights * (self.multiplicities / self.eigenvalues)[: len(weights)]]
        first, second = (
            _series(legendre.legval, x @ y.T, legendre.legder(scalar, order)) for order in (1, 2)
        )
        ambient = first[..., None, None] * np.eye(3) + np.einsum("ij,ja,ib->ijab", second, y, x)

        def blocks(part: str) -> Array:
            left, right = (
                np.eye(3) - p[:, :, None] * p[:, None]
                if part == "gradient"
                else np.cross(p[:, None], np.eye(3))
                for p in (x, y)
            )
            return left[:, None] @ ambient @ right.mT

        chosen = (blocks("gradient") + blocks("curl")) / 2 if self._part == "both" else blocks(self._part)
        return chosen.transpose(0, 2, 1, 3).reshape(3 * len(x), 3 * len(y))


class Rotations(SpectralSpace):
    """SO(3), as 3 by 3 matrices. The distance between two is the angle of the rotation between them."""

    dimension = 3

    def __init__(self, levels: int = 1000) -> None:
        degrees = np.arange(require_count(levels, "levels", 1))
        self.eigenvalues, self.multiplicities = degrees * (degrees + 1.0), (2 * degrees + 1.0) ** 2

    def points(self, x: Array) -> Array:
        x = np.asarray(x, float)
        require(x.shape[1:] == (3, 3), "the rotations must be a list of 3 by 3 matrices")
        require(
            (abs(x @ x.mT - np.eye(3)) < 1e-5).all() and (np.linalg.det(x) > 0).all(),
            "each matrix must be orthogonal, with determinant 1",
        )
        return x.reshape(-1, 9)

    def combine(self, weights: Array, x: Array, y: Array) -> Array:
        """The character of level l is 1 + 2 cos(angle) + ... + 2 cos(l angle)."""
        from_here_on = np.cumsum((weights * np.sqrt(self.multiplicities[: len(weights)]))[::-1])[::-1]
        return _series(chebyshev.chebval, (x @ y.T - 1) / 2, np.r_[from_here_on[0], 2 * from_here_on[1:]])


class Torus(SpectralSpace):
    """Rows of angles in radians; one angle is the circle. A level is a pair of opposite frequencies."""

    def __init__(self, dimension: int = 1, levels: int = 5000) -> None:
        self.dimension = d = require_count(dimension, "dimension", 1, 6)
        radius = round((2 * levels * math.gamma(d / 2 + 1)) ** (1 / d) / math.sqrt(math.pi))
        grid = np.indices((2 * radius + 1,) * d).reshape(d, -1).T - radius
        half = grid[len(grid) // 2 :]
        squares = (half**2).sum(1)
        self._frequencies = half[squares.argsort(kind="stable")[: (squares <= radius**2).sum()]]
        self.eigenvalues = 1.0 * (self._frequencies**2).sum(1)
        self.multiplicities = 1.0 + (self.eigenvalues > 0)

    def points(self, x: Array) -> Array:
        x = as_points(x)
        require(x.shape[1] == self.dimension, f"each point must have {self.dimension} angles")
        return x

    def combine(self, weights: Array, x: Array, y: Array) -> Array:
        scales = np.sqrt(weights * self.multiplicities[: len(weights)])
        return inner_products(
            lambda p: (scales * np.exp(1j * (p @ self._frequencies[: len(weights)].T))).view(float), x, y
        )


def sphere_kernel(x: Array, y: Array, nu: float, kappa: float, levels: int) -> Array:
    """With the Legendre polynomials of degree under `levels`."""
    return Matern(Sphere(levels), nu, kappa, tolerance=0)(x, y)


def torus_kernel(x: Array, y: Array, kappa: float) -> Array:
    """The heat kernel between rows of angles."""
    return Matern(Torus(np.shape(x)[-1], levels=2000), kappa=kappa, tolerance=1e-12)(x, y)


def rotation_kernel(x: Array, y: Array, kappa: float) -> Array:
    """The heat kernel between two lists of rotations."""
    return Matern(Rotations(), kappa=kappa, tolerance=1e-12)(x, y)


@on_numpy
def tangent_kernel(x: Array, y: Array, kappa: float) -> Array:
    """The 3 by 3 heat kernel of gradient fields between two points of the sphere, with trace 1 at x = y."""
    return Matern(TangentFields("gradient"), kappa=kappa, tolerance=1e-12)([x], [y])
