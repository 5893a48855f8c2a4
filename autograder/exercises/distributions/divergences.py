"""Pointwise comparisons, and the natural gradient."""

import math
from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.distributions.fisher_rao import categorical_laws, normal_laws
from autograder.exercises.strategies import decimals

total_variation = Exercise(
    reference.total_variation,
    agrees(
        "Any two laws",
        categorical_laws(2, 8) | categorical_laws(3, 6, zeros=True),
        public=[
            (np.array([1.0, 0]), np.array([0.0, 1])),
            (np.array([0.4, 0.4, 0.1, 0.1]), np.array([0.2, 0.3, 0.3, 0.2])),
        ],
        hint="The best event is the set of all classes on which `p` exceeds `q`.",
    ),
    rtol=1e-5,
    atol=1e-6,
)


@total_variation.mistake
def whole_norm(p: Any, q: Any) -> Any:
    """This is the L1 norm, which counts the moved mass twice: where it leaves and where it arrives."""
    return 2 * reference.total_variation(p, q)


@total_variation.mistake
def one_class(p: Any, q: Any) -> Any:
    """You take the largest gap on one class. An event may hold several classes."""
    return abs(p - q).max()


@total_variation.mistake
def mean_gap(p: Any, q: Any) -> Any:
    """You average over the classes. Add them up."""
    return reference.total_variation(p, q) / len(p)


gaussian_kl = Exercise(
    reference.gaussian_kl,
    agrees(
        "Any two normal laws",
        normal_laws(bound=4),
        public=[(0.0, 1.0, 2.0, 1.0), (0.0, 1.0, 0.0, 2.0), (1.0, 3.0, -1.0, 0.5)],
        hint="Write out the log of the ratio of the densities. Under the first law, the mean of (X - c)² is "
        "sigma1² + (mu1 - c)².",
    ),
    rtol=1e-4,
    atol=1e-5,
)


@gaussian_kl.mistake
def reversed_roles(mu1: float, sigma1: float, mu2: float, sigma2: float) -> Any:
    """This is the divergence the other way round. The average is under the first law."""
    return reference.gaussian_kl(mu2, sigma2, mu1, sigma1)


@gaussian_kl.mistake
def constant_lost(mu1: float, sigma1: float, mu2: float, sigma2: float) -> Any:
    """You are 1/2 too high: between equal laws the divergence is 0."""
    return reference.gaussian_kl(mu1, sigma1, mu2, sigma2) + 0.5


@gaussian_kl.mistake
def as_variances(mu1: float, sigma1: float, mu2: float, sigma2: float) -> Any:
    """The arguments are standard deviations, and you use them as variances."""
    return reference.gaussian_kl(mu1, math.sqrt(sigma1), mu2, math.sqrt(sigma2))


natural_gradient = Exercise(
    reference.natural_gradient,
    agrees(
        "Any gradient",
        st.tuples(decimals(0.1, 5, 1), st.tuples(decimals(-5, 5, 1), decimals(-5, 5, 1)).map(np.array)),
        public=[(1.0, np.array([1.0, 1.0])), (3.0, np.array([2.0, -1.0]))],
        hint="Read the Fisher matrix off the metric. It is diagonal, so it is easy to invert.",
    ),
    rtol=1e-4,
    atol=1e-6,
)


@natural_gradient.mistake
def not_inverted(sigma: float, gradient: Any) -> Any:
    """You multiply by the Fisher matrix. Multiply by its inverse."""
    return gradient * [1, 2] / sigma**2


@natural_gradient.mistake
def same_for_both(sigma: float, gradient: Any) -> Any:
    """The metric weighs a change of `sigma` twice as much as a change of the mean."""
    return gradient * sigma**2


@natural_gradient.mistake
def downhill(sigma: float, gradient: Any) -> Any:
    """This is the direction of descent. The natural gradient itself points uphill."""
    return -reference.natural_gradient(sigma, gradient)


dirac_distances = Exercise(
    reference.dirac_distances,
    agrees(
        "A mass to the right, sigma = 1",
        st.tuples(decimals(0.1, 4), st.just(1.0)),
        public=[(3.0, 1.0), (0.5, 1.0)],
        hint="Put one point on each side in the definitions. Infinity is `math.inf`.",
    ),
    agrees(
        "Any offset and width",
        st.tuples(decimals(-4, 4, 1), decimals(0.3, 3, 1)),
        public=[(-1.0, 2.0), (0.0, 0.5)],
        hint="`t` may be negative, and at `t = 0` the two measures are equal.",
    ),
    rtol=1e-4,
    atol=1e-6,
)


@dirac_distances.mistake
def total_variation_of_two(t: float, sigma: float) -> Any:
    """The total variation is half the L1 norm, so it is at most 1."""
    return reference.dirac_distances(t, sigma) * [2, 1, 1, 1, 1]


@dirac_distances.mistake
def halves(t: float, sigma: float) -> Any:
    """Your kernel norm and energy distance are half of ours. The cross term counts twice."""
    return reference.dirac_distances(t, sigma) * [1, 1, 0.5, 0.5, 1]


@dirac_distances.mistake
def squared_transport(t: float, sigma: float) -> Any:
    """Your last value is the square of W2."""
    return reference.dirac_distances(t, sigma) ** [1, 1, 1, 1, 2]


@dirac_distances.mistake
def signed(t: float, sigma: float) -> Any:
    """For a negative `t`, your distances are negative."""
    return reference.dirac_distances(t, sigma) * [1, 1, 1, np.sign(t), np.sign(t)]
