"""How fast Sinkhorn converges, and what the graph Laplacian converges to."""

import math
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, equal, obeys, up_to
from autograder.declare.laws import Claims, Function
from autograder.exercises.strategies import Rng, between, decimals, normal, seeded


@seeded
def steps(rng: Rng, n: int, m: int, eps: float, lowest_cost: float = 0) -> Any:
    return normal(rng, m, scale=0.5), between(rng, lowest_cost, 3, n, m), eps


_COST = np.array([[0.0, 1, 2], [2, 0.5, 1]])

sinkhorn_step = Exercise(
    reference.sinkhorn_step,
    agrees(
        "Moderate eps",
        steps(range(2, 6), range(2, 6), decimals(0.3, 2, 1)),
        public=[(np.zeros(3), _COST, 1.0), (np.array([1.0, 0, -1]), _COST, 0.5)],
        hint="Reduce over the columns to get `f`, then over the rows to get the new `g`.",
        cases=15,
    ),
    agrees(
        "Tiny eps",
        steps(range(2, 6), range(2, 6), decimals(0.001, 0.002, 4), 1.5),
        public=[(np.zeros(3), _COST + 1, 0.001)],
        hint="The exponentials underflow here. Use a stable log-sum-exp.",
        cases=10,
    ),
    rtol=1e-4,
    atol=1e-4,
    compare_by=up_to.constant,
)


@sinkhorn_step.mistake
def returns_f(g: Any, cost: Any, eps: float) -> Any:
    """This is `f`, half an iteration. Go on to the new `g`."""
    return -eps * (reference.log_sum_exp((g - cost) / eps) - math.log(len(g)))


@sinkhorn_step.mistake
def ignores_g(g: Any, cost: Any, eps: float) -> Any:
    """You start from zero, whatever `g` is given."""
    return reference.sinkhorn_step(0 * g, cost, eps)


@sinkhorn_step.mistake
def in_units_of_eps(g: Any, cost: Any, eps: float) -> Any:
    """Your potential is divided by `eps`. Multiply the last logarithm by it."""
    return reference.sinkhorn_step(g, cost, eps) / eps


contraction_rate = Exercise(
    reference.contraction_rate,
    agrees(
        "Any cost",
        steps(range(2, 6), range(2, 6), decimals(0.5, 3, 1)).map(lambda case: case[1:]),
        public=[(np.array([[0.0, 1], [1, 0]]), 1.0), (_COST, 0.5), (np.array([[1.0, 2], [3, 4]]), 1.0)],
        hint="Maximise over both rows and both columns. A whole iteration applies the matrix twice.",
    ),
    rtol=1e-4,
    atol=1e-6,
)


@contraction_rate.mistake
def half_an_iteration(cost: Any, eps: float) -> Any:
    """This is the rate of one update. An iteration makes two."""
    return math.sqrt(reference.contraction_rate(cost, eps))


@contraction_rate.mistake
def worst_case(cost: Any, eps: float) -> Any:
    """This is the bound for the worst cost of this size. Compute Δ for the cost that is given."""
    return math.tanh(cost.max() / (2 * eps)) ** 2


@contraction_rate.mistake
def over_two(cost: Any, eps: float) -> Any:
    """The argument of the hyperbolic tangent has 4ε under it, not 2ε."""
    return reference.contraction_rate(cost, eps / 2)


@seeded
def samples(rng: Rng, n: int, d: int, t: float) -> Any:
    return normal(rng, n, d, scale=0.6), normal(rng, n), t, int(rng.integers(1, d + 1))


def kills_constants(laplacian: Function, points: Any, values: Any, t: float, dimension: int) -> Claims:
    """Adding a constant to a function does not change its Laplacian."""
    yield equal(
        laplacian(points, (values + 2).round(2), t, dimension), laplacian(points, values, t, dimension)
    )


SAMPLES = samples(range(2, 9), range(1, 4), decimals(0.1, 0.6))

graph_laplacian = Exercise(
    reference.graph_laplacian,
    agrees(
        "Any sample",
        SAMPLES,
        public=[
            (np.array([[0.0], [1]]), np.array([0.0, 1]), 0.25, 1),
            (np.eye(3), np.array([1.0, 2, 6]), 0.5, 2),
        ],
        hint="Return one value for each point. The power of 4πt uses `dimension`, not the number of "
        "coordinates.",
        weight=3,
    ),
    obeys("Constants are harmonic", SAMPLES, kills_constants, after="Any sample", cases=4),
    rtol=1e-4,
    atol=1e-5,
)


@graph_laplacian.mistake
def analysts_sign(points: Any, values: Any, t: float, dimension: int) -> Any:
    """The sign is reversed. Here the Laplacian is positive at a maximum."""
    return -reference.graph_laplacian(points, values, t, dimension)


@graph_laplacian.mistake
def ambient_dimension(points: Any, values: Any, t: float, dimension: int) -> Any:
    """You normalise with the number of coordinates. Heat spreads in the manifold, so use its dimension."""
    return reference.graph_laplacian(points, values, t, points.shape[1])


@graph_laplacian.mistake
def not_a_rate(points: Any, values: Any, t: float, dimension: int) -> Any:
    """This is the change over the time `t`. Divide by `t` to get a rate."""
    return t * reference.graph_laplacian(points, values, t, dimension)
