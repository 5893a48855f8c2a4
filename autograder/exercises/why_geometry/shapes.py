"""Kendall's sphere and distance."""

import itertools
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, obeys
from autograder.declare.laws import equivariance, symmetry
from autograder.exercises.strategies import Rng, normal, seeded


@seeded
def shapes(rng: Rng, landmarks: int, count: int) -> Any:
    drawn = tuple(normal(rng, landmarks, 2).round(1) @ [1, 1j] for _ in range(count))
    if min(shape.std() for shape in drawn) < 0.3:
        return None
    return (
        drawn
        if all(reference.kendall_distance(a, b) >= 0.05 for a, b in itertools.combinations(drawn, 2))
        else None
    )


def similar(landmarks: Any) -> Any:
    return ((1 + 2j) * landmarks + 3 - 1j).round(9)


similarity = equivariance("Translating, rotating and scaling a figure does not change its shape.", similar)
_RIGHT, _FLAT, _SLIM = np.array([0, 1, 1j]), np.array([0, 1, 3 + 0j]), np.array([1j, 2, 3 - 2j])

kendall_point = Exercise(
    reference.kendall_point,
    agrees(
        "Any triangle",
        shapes(3, 1),
        public=[(_RIGHT,), (_FLAT,), (_SLIM,)],
        hint="Return three real numbers, whose squares sum to 1.",
        weight=2,
    ),
    obeys("Only the shape matters", shapes(3, 1), similarity, after="Any triangle"),
    rtol=1e-4,
    atol=1e-4,
)


@kendall_point.mistake
def keeps_the_size(triangle: Any) -> Any:
    """Your point is off the unit sphere. Divide by |u|² + |v|² to remove the size."""
    return reference.kendall_point(triangle) * 3 * triangle.var()


@kendall_point.mistake
def mirrored(triangle: Any) -> Any:
    """Your third coordinate has the wrong sign, as for the mirror image. The conjugate goes on v."""
    return reference.kendall_point(triangle.conj())


@kendall_point.mistake
def no_factor_two(triangle: Any) -> Any:
    """Your last two coordinates are half of what puts the point on the sphere."""
    return reference.kendall_point(triangle) * [1, 0.5, 0.5]


kendall_distance = Exercise(
    reference.kendall_distance,
    agrees(
        "Triangles",
        shapes(3, 2),
        public=[(_RIGHT, _FLAT), (_RIGHT, _SLIM)],
        hint="Centre, normalise, then take the modulus of the Hermitian product.",
    ),
    agrees(
        "More landmarks",
        shapes(range(4, 9), 2),
        public=[(np.array([0, 1, 1 + 1j, 1j]), np.array([0, 2, 2 + 1j, 1j]))],
        hint="Helmert's u and v are for triangles only. Subtracting the mean works for any number of "
        "landmarks.",
    ),
    obeys("A metric on shapes", shapes(range(3, 6), 2), symmetry, similarity, after="Triangles"),
    rtol=1e-3,
    atol=1e-5,
)


def _overlap(first: Any, second: Any) -> Any:
    return np.vdot(first - first.mean(), second - second.mean()) / (len(first) * first.std() * second.std())


@kendall_distance.mistake
def real_part(first: Any, second: Any) -> Any:
    """The real part of the product changes when one figure turns. Its modulus does not."""
    return np.arccos(_overlap(first, second).real)


@kendall_distance.mistake
def no_conjugate(first: Any, second: Any) -> Any:
    """You compare with the mirror image. A Hermitian product conjugates one factor, as `np.vdot` does."""
    return reference.kendall_distance(first.conj(), second)


@kendall_distance.mistake
def not_centred(first: Any, second: Any) -> Any:
    """Your distance changes when a figure is translated. Subtract each one's mean first."""
    return reference.kendall_distance(np.r_[first, -first], np.r_[second, -second])


@kendall_distance.mistake
def angle_on_the_sphere(first: Any, second: Any) -> Any:
    """This is the angle between the two points of the unit sphere, which is twice Kendall's distance."""
    return 2 * reference.kendall_distance(first, second)
