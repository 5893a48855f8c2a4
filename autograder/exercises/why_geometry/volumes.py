"""Shells and coverings."""

import math

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees, at_most, equal, obeys
from autograder.declare.laws import Claims, Function
from autograder.exercises.strategies import decimals


@st.composite
def thin_shells(draw: st.DrawFn) -> tuple[int, float]:
    """Mostly with d eps below 5: beyond that, every formula gives about 1."""
    eps = draw(decimals(0.001, 0.05, places=3))
    return draw(
        st.integers(20, round(5 / eps)) | st.integers(20, round(2 / eps)) | st.integers(20, 10_000)
    ), eps


def volumes_multiply(shell: Function, d1: int, d2: int, eps: float) -> Claims:
    """The share left inside the shell in dimension d1 + d2 is the product of the shares in d1 and in d2."""
    first, second = shell(d1, eps), shell(d2, eps)
    yield equal(shell(d1 + d2, eps), first + second - first * second)


def grows_with_thickness(shell: Function, d1: int, d2: int, eps: float) -> Claims:
    """A thicker shell holds at least as much of the ball."""
    yield at_most(shell(d1, eps), shell(d1, 2 * eps))


shell_fraction = Exercise(
    reference.shell_fraction,
    agrees(
        "Low dimensions",
        st.tuples(st.integers(1, 10), decimals(0.01, 1) | decimals(0.001, 0.1, places=3)),
        public=[(2, 0.1), (3, 0.25), (5, 1.0)],
        hint="Remove a smaller ball from the unit ball. How does a ball's volume scale with its radius?",
        weight=2,
    ),
    agrees(
        "High dimensions",
        thin_shells(),
        public=[(100, 0.01), (1000, 0.002)],
        hint="The same exact formula holds in every dimension; no approximation is needed.",
        weight=2,
    ),
    obeys(
        "Laws of volume",
        st.tuples(st.integers(1, 50), st.integers(1, 50), decimals(0.01, 0.2)),
        volumes_multiply,
        grows_with_thickness,
        after="Low dimensions",
    ),
    rtol=2e-4,
)


@shell_fraction.mistake
def inner_ball(d: int, eps: float) -> float:
    """This is the share of the volume that lies deeper than the shell. The shell is the rest."""
    return (1 - eps) ** d


@shell_fraction.mistake
def first_order(d: int, eps: float) -> float:
    """Surface times thickness is only a first-order estimate: it can even exceed 1. Subtract two volumes."""
    return d * eps


@shell_fraction.mistake
def small_ball(d: int, eps: float) -> float:
    """This is the share of a ball of radius `eps` around the centre. The shell lies along the boundary."""
    return eps**d


@shell_fraction.mistake
def both_sides(d: int, eps: float) -> float:
    """You removed `eps` twice, as for the side of a cube. The ball's radius shrinks by `eps` only once."""
    return 1 - (1 - 2 * eps) ** d


@shell_fraction.mistake
def exponential_limit(d: int, eps: float) -> float:
    """The exponential is the limit for thin shells. The exact ratio of the two volumes is a power."""
    return 1 - math.exp(-d * eps)


def counts_multiply(cover: Function, d1: int, d2: int, side: float) -> Claims:
    """A grid in dimension d1 + d2 pairs every cube of the grid in d1 with every cube of the grid in d2."""
    yield equal(cover(d1 + d2, side), cover(d1, side) * cover(d2, side))


dividing_sides = st.sampled_from([0.5, 0.25, 0.2, 0.125, 0.1, 0.05, 0.04, 0.025, 0.02, 0.01])

covering_number = Exercise(
    reference.covering_number,
    agrees(
        "Sides that divide 1",
        st.tuples(st.integers(1, 7), dividing_sides),
        public=[(2, 0.5), (10, 0.2)],
        hint="Count the cubes along one axis first. Beware of `1 // 0.2`, which is 4 in floating point.",
        weight=2,
    ),
    agrees(
        "Any side",
        st.tuples(st.integers(1, 7), decimals(0.01, 0.5) | decimals(0.01, 2)),
        public=[(2, 0.3), (3, 0.45), (4, 1.5)],
        hint="When the side does not divide 1, the last cube of a row sticks out, but it is needed.",
        weight=2,
    ),
    agrees(
        "Counts beyond 64 bits",
        st.tuples(st.integers(28, 100), dividing_sides),
        public=[(30, 0.2)],
        hint="Floats and NumPy integers have 64 bits. A Python `int` has as many as it needs.",
    ),
    obeys(
        "Counts multiply across dimensions",
        st.tuples(st.integers(1, 3), st.integers(1, 3), decimals(0.05, 1)),
        counts_multiply,
        after="Any side",
    ),
    rtol=0,
)


@covering_number.mistake
def rounds_down(d: int, side: float) -> int:
    """Rounding down leaves a strip uncovered along each axis. Try to cover [0, 1] with segments of 0.3."""
    return int(math.floor(1 / side) ** d)


@covering_number.mistake
def rounds_to_nearest(d: int, side: float) -> int:
    """Rounding to the nearest integer sometimes rounds down, and then a strip stays uncovered."""
    return int(round(1 / side) ** d)


@covering_number.mistake
def ratio_of_volumes(d: int, side: float) -> int:
    """A ratio of volumes is only a lower bound, as cubes cannot be cut. Round on one axis, then
    take the power."""
    return math.ceil((1 / side) ** d)


@covering_number.mistake
def half_side(d: int, side: float) -> int:
    """The argument is the whole side of a cube, not the distance from its centre to a face."""
    return int(math.ceil(1 / (2 * side)) ** d)


@covering_number.mistake
def overflows(d: int, side: float) -> int:
    """NumPy's integers wrap around at 2^63. Convert to a Python `int` before taking the power."""
    return int(np.ceil(1 / side).astype(np.int64) ** d)


@covering_number.mistake
def float_power(d: int, side: float) -> float:
    """A float keeps about 16 digits, and this count has more. Take the power of a Python `int`."""
    return float(np.ceil(1 / side) ** d)
