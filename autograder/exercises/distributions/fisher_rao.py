"""Fisher-Rao distances."""

import itertools
import math
from typing import Any

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees, equal, obeys
from autograder.declare.laws import Claims, Function, symmetry, triangle_inequality
from autograder.exercises.strategies import decimals

CLOSEST = 0.05  # below this distance, arccos and arcosh lose their digits in float32


@st.composite
def categorical_laws(draw: st.DrawFn, fewest: int, most: int, count: int = 2, zeros: bool = False) -> Any:
    classes = draw(st.integers(fewest, most))
    percentiles = st.sampled_from(range(0, 101, 10)) if zeros else st.integers(1, 99)
    cuts = st.lists(percentiles, min_size=classes - 1, max_size=classes - 1, unique=not zeros)
    laws = tuple(np.diff([0, *sorted(draw(cuts)), 100]) / 100 for _ in range(count))
    assume(all(reference.fisher_rao_categorical(p, q) >= CLOSEST for p, q in itertools.combinations(laws, 2)))
    assume(not zeros or not np.all(laws))
    return laws


def splitting_a_class(distance: Function, p: Any, q: Any, *others: Any) -> Claims:
    """Splitting a class in two at random adds no information, so it cannot change the distance."""
    split = [np.append(law[1:], [law[0] / 2, law[0] / 2]) for law in (p, q)]
    yield equal(distance(*split), distance(p, q))


fisher_rao_categorical = Exercise(
    reference.fisher_rao_categorical,
    agrees(
        "Two classes",
        categorical_laws(2, 2),
        public=[(np.array([0.9, 0.1]), np.array([0.99, 0.01])), (np.array([0.2, 0.8]), np.array([0.7, 0.3]))],
        hint="The square roots of each law form a unit vector. Start from the angle between the two.",
    ),
    agrees(
        "Up to ten classes",
        categorical_laws(3, 10),
        public=[(np.array([0.2, 0.3, 0.5]), np.array([0.6, 0.3, 0.1]))],
        hint="Every class contributes to the inner product of the square roots.",
        weight=2,
    ),
    agrees(
        "Impossible classes",
        categorical_laws(2, 6, zeros=True),
        public=[(np.array([1.0, 0.0]), np.array([0.0, 1.0])), (np.array([0.0, 1.0]), np.array([0.0, 1.0]))],
        hint="The distance is finite when a probability is 0. Do not divide by one, or pad it.",
    ),
    obeys(
        "A metric that only sees information",
        categorical_laws(2, 6, count=3),
        symmetry,
        triangle_inequality,
        splitting_a_class,
        after="Up to ten classes",
    ),
    rtol=1e-3,
    atol=1e-6,
)


@fisher_rao_categorical.mistake
def unit_sphere(p: Any, q: Any) -> Any:
    """This is the angle on the unit sphere. The Fisher metric is four times the round one: what of
    lengths?"""
    return reference.fisher_rao_categorical(p, q) / 2


@fisher_rao_categorical.mistake
def factor_four(p: Any, q: Any) -> Any:
    """The factor 4 multiplies squared lengths. Distances are multiplied by its square root."""
    return reference.fisher_rao_categorical(p, q) * 2


@fisher_rao_categorical.mistake
def no_square_root(p: Any, q: Any) -> Any:
    """`p` and `q` are not unit vectors, but their square roots are. Try your function with `q = p`."""
    return 2 * np.arccos(p @ q)


@fisher_rao_categorical.mistake
def chord(p: Any, q: Any) -> Any:
    """This is the chord through the sphere: close for nearby laws, too short for distant ones.
    Follow the arc."""
    return 2 * np.linalg.norm(np.sqrt(p) - np.sqrt(q))


@fisher_rao_categorical.mistake
def euclidean(p: Any, q: Any) -> Any:
    """This is the Euclidean distance, which ignores that a change weighs more on a rare class."""
    return np.linalg.norm(p - q)


@st.composite
def normal_laws(draw: st.DrawFn, count: int = 2, same_mean: bool = False, bound: float = 10) -> Any:
    means, sigmas = decimals(-bound, bound, 1), decimals(0.1, bound, 1) | decimals(0.1, 1)
    laws = [(draw(means), draw(sigmas)) for _ in range(count)]
    laws = [(laws[0][0] if same_mean else mu, sigma) for mu, sigma in laws]
    assume(all(reference.fisher_rao_gaussian(*a, *b) >= CLOSEST for a, b in itertools.combinations(laws, 2)))
    return tuple(itertools.chain(*laws))


def change_of_units(
    distance: Function, mu1: float, sigma1: float, mu2: float, sigma2: float, *others: float
) -> Claims:
    """Measuring in other units, from another origin, changes neither law's information."""
    yield equal(
        distance(1 - 2 * mu1, 2 * sigma1, 1 - 2 * mu2, 2 * sigma2), distance(mu1, sigma1, mu2, sigma2)
    )


def is_a_metric(distance: Function, *parameters: float) -> Claims:
    """A distance is symmetric, and a detour through a third law is never shorter than the direct way."""
    laws = parameters[0:2], parameters[2:4], parameters[4:6]
    for law in symmetry, triangle_inequality:
        yield from law(lambda first, second: distance(*first, *second), *laws)


fisher_rao_gaussian = Exercise(
    reference.fisher_rao_gaussian,
    agrees(
        "Equal means",
        normal_laws(same_mean=True),
        public=[(0.0, 1.0, 0.0, 2.0), (3.0, 0.5, 3.0, 4.0), (0.0, 1.0, 0.0, 1.0)],
        hint="With equal means the geodesic is vertical, and its length depends only on `sigma2 / sigma1`.",
    ),
    agrees(
        "Any two normal laws",
        normal_laws(),
        public=[(0.0, 1.0, 3.0, 1.0), (-1.0, 0.5, 2.0, 3.0)],
        hint="Find coordinates where the metric is a multiple of the half-plane's, then scale lengths.",
        weight=3,
    ),
    obeys(
        "A metric that ignores units",
        normal_laws(count=3, bound=4),
        is_a_metric,
        change_of_units,
        after="Any two normal laws",
    ),
    rtol=1e-3,
    atol=1e-6,
)


@fisher_rao_gaussian.mistake
def unscaled_mean(mu1: float, sigma1: float, mu2: float, sigma2: float) -> Any:
    """The metric weighs the mean half as much as the deviation. Rescale the mean before using the
    half-plane."""
    return reference.fisher_rao_gaussian(math.sqrt(2) * mu1, sigma1, math.sqrt(2) * mu2, sigma2)


@fisher_rao_gaussian.mistake
def plain_half_plane(mu1: float, sigma1: float, mu2: float, sigma2: float) -> Any:
    """This is the half-plane's own distance. The Fisher metric is twice that metric: what of lengths?"""
    return reference.fisher_rao_gaussian(mu1, sigma1, mu2, sigma2) / math.sqrt(2)


@fisher_rao_gaussian.mistake
def factor_two(mu1: float, sigma1: float, mu2: float, sigma2: float) -> Any:
    """The factor 2 multiplies squared lengths. Distances are multiplied by its square root."""
    return reference.fisher_rao_gaussian(mu1, sigma1, mu2, sigma2) * math.sqrt(2)


@fisher_rao_gaussian.mistake
def takes_roots(mu1: float, sigma1: float, mu2: float, sigma2: float) -> Any:
    """The arguments are already standard deviations, not variances: take no square root of them."""
    return reference.fisher_rao_gaussian(mu1, math.sqrt(sigma1), mu2, math.sqrt(sigma2))


@fisher_rao_gaussian.mistake
def uses_variances(mu1: float, sigma1: float, mu2: float, sigma2: float) -> Any:
    """The height in the half-plane is the standard deviation, not the variance."""
    return reference.fisher_rao_gaussian(mu1, sigma1**2, mu2, sigma2**2)
