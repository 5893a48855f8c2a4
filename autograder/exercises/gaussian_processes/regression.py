"""The posterior, the marginal likelihood, and where to look next."""

import math
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.gaussian_processes.recipe import sphere_kernel, unit_vectors
from autograder.exercises.strategies import Rng, decimals, normal, seeded


@seeded
def problems(rng: Rng, n: int, m: int, noise: float) -> Any:
    features = normal(rng, n + m, 4).round(1)
    joint = (features @ features.T).round(2)
    return joint[:n, :n], joint[:n, n:], joint.diagonal()[n:], normal(rng, n), noise


PROBLEMS = problems(range(1, 7), range(1, 5), decimals(0.2, 0.8))
_PROBLEM = (
    np.array([[1.0, 0.5], [0.5, 2]]),
    np.array([[0.8, 0, 1], [0.2, 1, 0.5]]),
    np.array([1.0, 3, 1]),
    np.array([1.0, -2]),
    0.25,
)

gp_posterior = Exercise(
    reference.gp_posterior,
    agrees(
        "Means and variances",
        PROBLEMS,
        public=[_PROBLEM],
        hint="Solve with the matrix K + noise × I. For the variances you need only the diagonal.",
        cases=15,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@gp_posterior.mistake
def noise_squared(gram: Any, cross: Any, prior: Any, values: Any, noise: float) -> Any:
    """`noise` is already a variance. Do not square it."""
    return reference.gp_posterior(gram, cross, prior, values, noise**2)


@gp_posterior.mistake
def noisy_prediction(gram: Any, cross: Any, prior: Any, values: Any, noise: float) -> Any:
    """Your variances include the noise of a new observation. Give those of the function itself."""
    return reference.gp_posterior(gram, cross, prior + noise, values, noise)


@gp_posterior.mistake
def deviations(gram: Any, cross: Any, prior: Any, values: Any, noise: float) -> Any:
    """These are standard deviations. Return the variances."""
    return reference.gp_posterior(gram, cross, prior, values, noise) ** [[1], [0.5]]


log_marginal_likelihood = Exercise(
    reference.log_marginal_likelihood,
    agrees(
        "Any data",
        PROBLEMS.map(lambda case: (case[0], *case[3:])),
        public=[(_PROBLEM[0], *_PROBLEM[3:])],
        hint="It is the log-density of a centred Gaussian vector, constant included.",
        cases=15,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@log_marginal_likelihood.mistake
def negative(gram: Any, values: Any, noise: float) -> Any:
    """This is the negative log-likelihood."""
    return -reference.log_marginal_likelihood(gram, values, noise)


@log_marginal_likelihood.mistake
def no_constant(gram: Any, values: Any, noise: float) -> Any:
    """You left out the constant, n log(2π) / 2."""
    return reference.log_marginal_likelihood(gram, values, noise) + len(values) * math.log(2 * math.pi) / 2


@log_marginal_likelihood.mistake
def half_the_determinant(gram: Any, values: Any, noise: float) -> Any:
    """Your determinant is that of the Cholesky factor, which is only the square root of the matrix's."""
    return (
        reference.log_marginal_likelihood(gram, values, noise)
        + np.linalg.slogdet(gram + noise * np.eye(len(gram)))[1] / 4
    )


@seeded
def searches(rng: Rng, n: int, m: int, kappa: float, boldness: float) -> Any:
    return unit_vectors(rng, n), normal(rng, n), unit_vectors(rng, m), kappa, boldness


upper_bounds = Exercise(
    reference.upper_bounds,
    agrees(
        "On the sphere",
        searches(range(1, 5), range(2, 6), decimals(0.4, 1.2, 1), decimals(0.5, 3, 1)),
        public=[
            (np.eye(3)[:2], np.array([1.0, -1]), np.array([[0.0, 0, 1], [0.8, 0.6, 0], [1, 0, 0]]), 0.8, 2.0)
        ],
        hint="Build the two kernel matrices. The prior variance is 1 everywhere.",
        cases=10,
    ),
    uses=[sphere_kernel, gp_posterior],
    rtol=1e-3,
    atol=1e-3,
)


@upper_bounds.mistake
def only_exploits(points: Any, values: Any, candidates: Any, kappa: float, boldness: float) -> Any:
    """This is the mean alone, which never explores."""
    return reference.upper_bounds(points, values, candidates, kappa, 0)


@upper_bounds.mistake
def lower_bounds(points: Any, values: Any, candidates: Any, kappa: float, boldness: float) -> Any:
    """These are lower bounds. We maximise, so add the deviations."""
    return reference.upper_bounds(points, values, candidates, kappa, -boldness)


@upper_bounds.mistake
def adds_variances(points: Any, values: Any, candidates: Any, kappa: float, boldness: float) -> Any:
    """You add variances. Take their square roots first."""
    mean, above = (reference.upper_bounds(points, values, candidates, kappa, factor) for factor in (0, 1))
    return mean + boldness * (above - mean) ** 2
