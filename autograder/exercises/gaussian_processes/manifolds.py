"""Tori, rotations, vector fields, and two spaces that are not compact."""

import math
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.gaussian_processes.recipe import unit_vectors
from autograder.exercises.strategies import Rng, between, decimals, normal, seeded

WIDTHS = decimals(0.5, 2, 1)


@seeded
def angles(rng: Rng, n: int, m: int, d: int, kappa: float) -> Any:
    return between(rng, 0, 6.28, n, d), between(rng, 0, 6.28, m, d), kappa


torus_kernel = Exercise(
    reference.torus_kernel,
    agrees(
        "The circle",
        angles(range(1, 4), range(2, 5), 1, WIDTHS),
        public=[(np.array([[0.0], [3]]), np.array([[0.0], [1], [6]]), 2.0)],
        hint="Divide by the same sum at a difference of 0.",
        cases=8,
    ),
    agrees(
        "Tori",
        angles(range(1, 4), range(2, 5), range(2, 4), decimals(1, 2, 1)),
        public=[(np.array([[0.0, 1]]), np.array([[6.0, 2], [1, 4]]), 1.5)],
        hint="Multiply the kernels of the angles.",
        cases=6,
    ),
    rtol=1e-4,
    atol=1e-5,
)


@torus_kernel.mistake
def not_periodic(x: Any, y: Any, kappa: float) -> Any:
    """This is the kernel of the plane. Angles that differ by a whole turn are the same."""
    return reference.matern_kernel(x, y, math.inf, kappa)


@torus_kernel.mistake
def shortest_way_only(x: Any, y: Any, kappa: float) -> Any:
    """This is the Gaussian of the geodesic distance, which is not positive semi-definite. Sum over all
    turns."""
    return np.exp(-(np.angle(np.exp(1j * (x[:, None] - y))) ** 2).sum(-1) / (2 * kappa**2))


@torus_kernel.mistake
def adds_the_angles(x: Any, y: Any, kappa: float) -> Any:
    """You average the kernels of the angles. Multiply them."""
    return np.mean([reference.torus_kernel(x[:, [i]], y[:, [i]], kappa) for i in range(x.shape[1])], axis=0)


def _rotations(rng: Rng, count: int, size: int = 3) -> Any:
    frames = np.linalg.qr(rng.normal(size=(count, size, size)))[0]
    return (frames * np.linalg.det(frames)[:, None, None]).round(12)


@seeded
def poses(rng: Rng, n: int, m: int, kappa: float) -> Any:
    return _rotations(rng, n), _rotations(rng, m), kappa


_TURNS = np.array([np.eye(3), [[0.6, -0.8, 0], [0.8, 0.6, 0], [0, 0, 1]], [[0, 0, 1], [1, 0, 0], [0, 1, 0]]])

rotation_kernel = Exercise(
    reference.rotation_kernel,
    agrees(
        "Any rotations",
        poses(range(1, 3), range(1, 4), WIDTHS),
        public=[(_TURNS[:2], _TURNS, 1.0)],
        hint="The angle is that of XᵀY. For equal rotations it is 0, and rounding may push its cosine past "
        "1.",
        cases=10,
    ),
    rtol=1e-3,
    atol=1e-4,
)


@rotation_kernel.mistake
def no_transpose(x: Any, y: Any, kappa: float) -> Any:
    """You take the angle of XY. The rotation between them is XᵀY."""
    return reference.rotation_kernel(x.mT, y, kappa)


@rotation_kernel.mistake
def gaussian_of_the_angle(x: Any, y: Any, kappa: float) -> Any:
    """This is the Gaussian of the angle, which is not positive semi-definite. Use the series."""
    return np.exp(-(np.arccos(((np.einsum("iab,jab->ij", x, y) - 1) / 2).clip(-1, 1)) ** 2) / (2 * kappa**2))


@rotation_kernel.mistake
def twice_the_time(x: Any, y: Any, kappa: float) -> Any:
    """Your exponent lacks its factor 1/2."""
    return reference.rotation_kernel(x, y, kappa * math.sqrt(2))


@seeded
def two_points(rng: Rng, kappa: float) -> Any:
    return *unit_vectors(rng, 2), kappa


_POLE, _TILTED = np.array([0.0, 0, 1]), np.array([0.0, 0.6, 0.8])

tangent_kernel = Exercise(
    reference.tangent_kernel,
    agrees(
        "Gradient fields",
        two_points(decimals(0.5, 1.5, 1)),
        public=[(_POLE, _POLE, 1.0), (_POLE, _TILTED, 0.7)],
        hint="`np.polynomial.Legendre(weights).deriv()` differentiates a series. Degree 0 has no gradient.",
        cases=10,
    ),
    rtol=1e-3,
    atol=1e-4,
)


@tangent_kernel.mistake
def transposed(x: Any, y: Any, kappa: float) -> Any:
    """Your matrix is transposed: its columns should be tangent at `x`, and its rows at `y`."""
    return reference.tangent_kernel(y, x, kappa)


@tangent_kernel.mistake
def trace_two(x: Any, y: Any, kappa: float) -> Any:
    """At `x = y` your trace is 2. The two directions share a variance of 1."""
    return 2 * reference.tangent_kernel(x, y, kappa)


@tangent_kernel.mistake
def doubled_time(x: Any, y: Any, kappa: float) -> Any:
    """Your exponent lacks its factor 1/2."""
    return reference.tangent_kernel(x, y, kappa * math.sqrt(2))


@seeded
def disk_waves(rng: Rng, n: int, m: int) -> Any:
    return between(rng, -0.6, 0.6, n, 2) @ [1, 1j], between(rng, 0.1, 3, m), between(rng, 0, 6.28, m)


hyperbolic_features = Exercise(
    reference.hyperbolic_features,
    agrees(
        "Plane waves",
        disk_waves(range(1, 5), range(1, 5)),
        public=[(np.array([0, 0.5, 0.3j]), np.array([1.0, 2]), np.array([0.0, 2]))],
        hint="Each column has its own frequency and its own point of the rim.",
        cases=12,
    ),
    rtol=1e-4,
    atol=1e-5,
)


@hyperbolic_features.mistake
def no_growth(*waves: Any) -> Any:
    """Your waves all have modulus 1. In curved space they also grow: the exponent has a real part 1/2."""
    return np.sign(reference.hyperbolic_features(*waves))


@hyperbolic_features.mistake
def real_part(*waves: Any) -> Any:
    """Return the complex values, not their real parts."""
    return reference.hyperbolic_features(*waves).real


@hyperbolic_features.mistake
def upside_down(*waves: Any) -> Any:
    """Your Poisson kernel is upside down. It is large near its point of the rim."""
    return 1 / reference.hyperbolic_features(*waves)


@seeded
def matrix_waves(rng: Rng, n: int, m: int, size: int) -> Any:
    roots = normal(rng, n, size, size).round(1)
    return (roots @ roots.mT + np.eye(size) / 2).round(2), normal(rng, m, size), _rotations(rng, m, size)


spd_features = Exercise(
    reference.spd_features,
    agrees(
        "Plane waves",
        matrix_waves(range(1, 4), range(1, 4), range(2, 4)),
        public=[
            (np.array([np.eye(2), [[2, 1], [1, 3]]]), np.array([[1.0, -0.5], [0, 2]]), _TURNS[:2, :2, :2])
        ],
        hint="The pivots are the squares of the diagonal of Cholesky's factor.",
        cases=12,
    ),
    rtol=1e-3,
    atol=1e-4,
)


@spd_features.mistake
def not_rotated(matrices: Any, frequencies: Any, rotations: Any) -> Any:
    """Your waves all travel the same way. Turn each matrix by the wave's rotation first."""
    return reference.spd_features(matrices, frequencies, rotations @ rotations.mT)


@spd_features.mistake
def turned_backwards(matrices: Any, frequencies: Any, rotations: Any) -> Any:
    """You use QᵀSQ. The statement has QSQᵀ."""
    return reference.spd_features(matrices, frequencies, rotations.mT)


@spd_features.mistake
def modulus_one(matrices: Any, frequencies: Any, rotations: Any) -> Any:
    """Your waves all have modulus 1. The exponents have real parts too."""
    return np.sign(reference.spd_features(matrices, frequencies, rotations))
