"""Vessel trees, registered under four data terms."""

import math
from functools import partial
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, Figure, Figures, Limits, achieves, agrees, shaped
from autograder.declare.laws import Function
from autograder.exercises.strategies import Rng, between, decimals, normal, seeded
from reference.datasets import vessels
from reference.projects import registration as solution
from reference.studies import registration as study

DATA, STUDY = vessels, study


_COMPLETE_PASS_MARK, _ROBUST_PASS_MARK = 0.5, 0.65


@seeded
def fields(rng: Rng, n: int, m: int, sigma: float) -> Any:
    return between(rng, 0, 1, n, 3), between(rng, 0, 1, m, 3), normal(rng, m, 3), sigma


_X, _Y = np.array([[0.0, 0, 0], [0.5, 0.2, 0.1], [0.1, 0.6, 0.9]]), np.array([[0.4, 0.5, 0], [1, 0.8, 0.3]])

smooth_field = Exercise(
    solution.smooth_field,
    agrees(
        "Any anchors",
        fields(range(1, 5), range(2, 6), decimals(0.2, 0.8, 1)),
        public=[(_X, _Y, np.eye(2, 3), 0.5)],
        hint="At each point, the weights of the anchors sum to 1.",
        cases=12,
    ),
    rtol=1e-4,
    atol=1e-5,
)


@smooth_field.mistake
def a_sum(*given: Any) -> Any:
    """This is the weighted sum. Divide by the sum of the weights."""
    return reference.gaussian_kernel_sum(*given)


@smooth_field.mistake
def too_narrow(points: Any, anchors: Any, vectors: Any, sigma: float) -> Any:
    """The exponent has 2σ² under it."""
    return solution.smooth_field(points, anchors, vectors, sigma / math.sqrt(2))


@smooth_field.mistake
def sigma_as_a_variance(points: Any, anchors: Any, vectors: Any, sigma: float) -> Any:
    """σ is a length, so it enters squared."""
    return solution.smooth_field(points, anchors, vectors, math.sqrt(sigma))


@seeded
def clouds(rng: Rng, n: int, m: int, eps: float, rho: float) -> Any:
    return between(rng, 0, 1, n, 3), between(rng, 0.2, 1.2, m, 3), eps, rho


unbalanced_cost = Exercise(
    solution.unbalanced_cost,
    agrees(
        "Small clouds",
        clouds(range(2, 6), range(2, 6), decimals(0.05, 0.3), decimals(0.05, 0.5)),
        public=[(_X, _Y, 0.1, 0.3)],
        hint="Build the plan from the potentials, and add up its four terms. Each KL has its term in the "
        "masses.",
        cases=12,
    ),
    rtol=1e-3,
    atol=1e-5,
)


@unbalanced_cost.mistake
def balanced(x: Any, y: Any, eps: float, rho: float) -> Any:
    """This is the balanced cost. Damp each update by ρ / (ρ + ε)."""
    return reference.entropic_cost(x, y, eps)


@unbalanced_cost.mistake
def whole_squares(x: Any, y: Any, eps: float, rho: float) -> Any:
    """The cost is half the squared distance."""
    return 2 * solution.unbalanced_cost(x, y, eps / 2, rho / 2)


@unbalanced_cost.mistake
def mean_potentials(x: Any, y: Any, eps: float, rho: float) -> Any:
    """The mean of the potentials is the cost only when no mass is lost."""
    transport = reference.sinkhorn(x, y, eps, rho=rho)
    return transport.f.mean() + transport.g.mean()


def _error(register: Function, pair: tuple[Any, ...], term: str) -> float:
    source, target, *truth = pair
    return float(
        solution.remaining_error(shaped(register(source, target, term), *source.shape), source, *truth)
    )


def follows_the_deformation(register: Function, rng: Rng, term: str, count: int = 600) -> Figures:
    error = _error(register, vessels.vessel_pair(rng, count, complete=True), term)
    yield Figure("Share of the error that remains", error, at_most=_COMPLETE_PASS_MARK)


def survives_missing_branches(register: Function, rng: Rng, count: int = 600) -> Figures:
    pair = vessels.vessel_pair(rng, count)
    errors = {term: _error(register, pair, term) for term in solution.DATA_TERMS}
    for term, error in errors.items():
        yield Figure(
            f"Share that remains, {term}",
            error,
            at_most=_ROBUST_PASS_MARK if term == "unbalanced" else math.inf,
        )
    yield Figure(
        "Unbalanced over balanced", errors["unbalanced"] / (errors["balanced"] or math.nan), at_most=0.9
    )


register = Exercise(
    solution.register,
    *(
        achieves(
            f"Complete trees, {term}",
            partial(follows_the_deformation, term=term),
            hint="Let the field vary over about 0.2, loosen its stiffness, and check that the loss has "
            "stopped falling.",
            shown_as=f'error("{term}", complete=True)',
        )
        for term in solution.DATA_TERMS
    ),
    achieves(
        "Missing branches",
        survives_missing_branches,
        hint="The reach √ρ should be about the size of the displacements: any larger, and the lost branches "
        "still pull.",
        shown_as='[error(term) for term in ("gaussian", "energy", "balanced", "unbalanced")]',
        weight=3,
    ),
    rtol=1e-6,
    limits=Limits(seconds=25, total_seconds=100),
)
