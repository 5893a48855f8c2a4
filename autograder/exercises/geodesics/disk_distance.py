"""Distances in the Poincaré disk."""

import cmath
import itertools
import math

from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees, equal, obeys
from autograder.declare.laws import Claims, Function, symmetry, triangle_inequality
from autograder.exercises.strategies import decimals

Points = st.SearchStrategy[complex]


def disk(radius: float) -> Points:
    coordinates = decimals(-radius, radius)
    return st.builds(complex, coordinates, coordinates).filter(lambda z: abs(z) <= radius)


def polar(radius: float, degrees: int) -> complex:
    z = cmath.rect(radius, math.radians(degrees))
    return complex(round(z.real, 3) + 0.0, round(z.imag, 3) + 0.0)


def apart(points: Points, count: int, gap: float) -> st.SearchStrategy[tuple[complex, ...]]:
    """Closer than this, the textbook formula loses its digits in float32."""
    return st.tuples(*[points] * count).filter(
        lambda drawn: all(abs(z - w) >= gap for z, w in itertools.combinations(drawn, 2))
    )


@st.composite
def rim_pairs(draw: st.DrawFn) -> tuple[complex, complex]:
    radii, degrees = (
        decimals(0.9, 0.989, places=3) | decimals(0.98, 0.989, places=3),
        draw(st.integers(0, 359)),
    )
    turn = draw(st.integers(1, 359) | st.integers(1, 10))
    return polar(draw(radii), degrees), polar(draw(radii), degrees + turn)


def mobius_invariance(distance: Function, z: complex, w: complex, a: complex) -> Claims:
    """The Möbius maps that preserve the disk are isometries: moving both points by one keeps their
    distance."""
    moved = [1j * (point - a) / (1 - a.conjugate() * point) for point in (z, w)]
    yield equal(distance(*moved), distance(z, w))


poincare_distance = Exercise(
    reference.poincare_distance,
    agrees(
        "Points on the real axis",
        apart(decimals(-0.99, 0.99).map(complex), 2, gap=0.01),
        public=[(0j, 0.5 + 0j), (-0.5 + 0j, 0.5 + 0j), (0j, 0j)],
        hint="Start from `z = 0`, where the distance to a radius r is log((1 + r) / (1 - r)).",
    ),
    agrees(
        "Anywhere in the disk",
        apart(disk(0.9), 2, gap=0.01),
        public=[(0.5 + 0j, 0.5j), (0.3 + 0.4j, -0.2 + 0.6j)],
        hint="The points are complex: use `abs(z) ** 2`, not `z ** 2`, and keep both coordinates.",
        weight=3,
        cases=40,
    ),
    agrees(
        "Near the rim",
        rim_pairs(),
        public=[(0.99j, 0.7 - 0.7j)],
        hint="Distances grow without bound near the rim. Do not clip the radius, or pad the denominator.",
    ),
    obeys(
        "A metric with Möbius isometries",
        apart(disk(0.7), 3, gap=0.1),
        symmetry,
        triangle_inequality,
        mobius_invariance,
        after="Anywhere in the disk",
    ),
    rtol=1e-3,
    atol=1e-6,
)


@poincare_distance.mistake
def missing_conjugate(z: complex, w: complex) -> float:
    """Your formula is right only when `w` is real. The isometry of the disk that sends `w` to 0 has
    a complex conjugate in it."""
    ratio = abs((z - w) / (1 - w * z))
    return 2 * math.atanh(ratio) if ratio < 1 else math.nan


@poincare_distance.mistake
def half_the_distance(z: complex, w: complex) -> float:
    """You get half the distance: that is the disk of curvature -4. Our length element has a factor 2."""
    return float(reference.poincare_distance(z, w) / 2)


@poincare_distance.mistake
def no_two_in_arcosh(z: complex, w: complex) -> float:
    """Your distances are too short. Check the factor in front of the fraction inside the arcosh."""
    return math.acosh(1 + abs(z - w) ** 2 / ((1 - abs(z) ** 2) * (1 - abs(w) ** 2)))


@poincare_distance.mistake
def unsquared_radii(z: complex, w: complex) -> float:
    """Your distances are too long away from the centre. The radii in the denominator should be squared."""
    return math.acosh(1 + 2 * abs(z - w) ** 2 / ((1 - abs(z)) * (1 - abs(w))))


@poincare_distance.mistake
def translates(z: complex, w: complex) -> float:
    """You measured `z - w` from the centre, but a translation is not an isometry of the disk."""
    return 2 * math.atanh(abs(z - w)) if abs(z - w) < 1 else math.nan


@poincare_distance.mistake
def through_the_centre(z: complex, w: complex) -> float:
    """This is the length of the path through the centre. The geodesic is shorter, unless it is a diameter."""
    return 2 * math.atanh(abs(z)) + 2 * math.atanh(abs(w))
