"""Sinkhorn divergences: their two limits, and their flows."""

import math
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, Figure, Figures, Limits, achieves, agrees, shaped
from autograder.declare.laws import Function
from autograder.exercises.strategies import Rng, between, decimals, seeded
from reference.datasets import images
from reference.projects import sinkhorn as solution
from reference.studies import sinkhorn as study

DATA, STUDY = images, study


_BLUR = 0.1


@seeded
def sweeps(rng: Rng, n: int, m: int) -> Any:
    return (
        between(rng, 0, 1, n, 2),
        between(rng, 0.3, 1.3, m, 2),
        np.sort(rng.choice([0.05, 0.1, 0.3, 1, 3], 2, replace=False)),
    )


def reaches_both_limits(curve: Function, rng: Rng, count: int = 100) -> Figures:
    x, y = images.shape_pair(rng, count)
    ends = shaped(curve(x, y, np.geomspace(1e-3, 10, 5)), 5)[[0, -1]]
    transport, kernel = solution.divergence_limits(x, y)
    first, last = abs(ends - [transport, kernel]) / (transport - kernel)
    yield Figure("Gap to exact transport at ε = 0.001, over that between the limits", first, at_most=0.1)
    yield Figure("Gap to the kernel norm at ε = 10, likewise", last, at_most=0.1)


_X, _Y = np.array([[0.0, 0], [0.5, 0.2], [0.1, 0.6]]), np.array([[0.4, 0.5], [1, 0.8]])

divergence_curve = Exercise(
    solution.divergence_curve,
    agrees(
        "Small clouds",
        sweeps(range(2, 7), range(2, 7)),
        public=[(_X, _Y, np.array([0.1, 1]))],
        hint="Solve three problems for each ε, each until its potentials stop moving.",
        cases=8,
    ),
    achieves(
        "Both limits",
        reaches_both_limits,
        hint="At small ε, work with logarithms and lower ε by steps: a fixed number of plain iterations "
        "stops short.",
        shown_as="show_limits()",
        after="Small clouds",
    ),
    rtol=3e-3,
    atol=1e-4,
    limits=Limits(seconds=20, total_seconds=30),
)


@divergence_curve.mistake
def biased(x: Any, y: Any, epsilons: Any) -> Any:
    """This is the entropic cost. Take off half that of each cloud with itself."""
    return np.array([reference.entropic_cost(x, y, eps) for eps in epsilons])


@divergence_curve.mistake
def whole_squares(x: Any, y: Any, epsilons: Any) -> Any:
    """The cost is half the squared distance."""
    return 2 * solution.divergence_curve(x, y, epsilons / 2)


@divergence_curve.mistake
def eps_as_a_blur(x: Any, y: Any, epsilons: Any) -> Any:
    """These are values of ε, not blur radii. Do not square them."""
    return solution.divergence_curve(x, y, epsilons**2)


@seeded
def clouds(rng: Rng, n: int, m: int, loss: str, blur: float) -> Any:
    return between(rng, 0, 1, n, 2), between(rng, 0.3, 1.3, m, 2), loss, blur


def reaches_the_target(velocity: Function, rng: Rng, count: int = 100) -> Figures:
    x, y = images.shape_pair(rng, count)
    for loss in reversed(solution.LOSSES):
        moved = solution.flow(lambda *given: shaped(velocity(*given), count, 2), x, y, loss, _BLUR)
        bound = 1 if loss == "sinkhorn" else math.inf
        farthest, remaining = np.array(solution.flow_errors(moved, y)) / _BLUR
        yield Figure(f"Farthest point of the {loss} flow, in blur radii", farthest, at_most=bound)
        yield Figure("Its W₂ to the target", remaining, at_most=bound / 2)


flow_velocity = Exercise(
    solution.flow_velocity,
    *(
        agrees(
            f"The {loss} loss",
            clouds(range(2, 6), range(2, 6), loss, decimals(0.3, 0.8, 1)),
            public=[(_X, _Y, loss, 0.5)],
            hint=hint,
            cases=5,
        )
        for loss, hint in {
            "gaussian": "The term of `x` with itself counts twice in the gradient.",
            "energy": "A point exerts no force on itself, where the distance has no gradient.",
            "biased": "Each point heads for the mean of the targets that the plan gives it.",
            "sinkhorn": "Subtract the velocity that the plan from `x` to itself would give.",
        }.items()
    ),
    achieves(
        "The flow reaches the target",
        reaches_the_target,
        hint="Your solver may stop too early at ε = 0.01. Stop on the marginals, not on a count.",
        shown_as="show_flows()",
        after="The sinkhorn loss",
        weight=4,
    ),
    rtol=3e-3,
    atol=1e-3,
    limits=Limits(seconds=5, total_seconds=70),
)


@flow_velocity.mistake
def uphill(*given: Any) -> Any:
    """This is the gradient's direction. The flow goes against it."""
    return -solution.flow_velocity(*given)


@flow_velocity.mistake
def not_scaled(x: Any, *others: Any) -> Any:
    """Each point has a mass 1/n, so multiply the gradient by n."""
    return solution.flow_velocity(x, *others) / len(x)


@flow_velocity.mistake
def no_repulsion(x: Any, y: Any, loss: str, blur: float) -> Any:
    """Your Sinkhorn flow is the biased one. The term of `x` with itself spreads the points out."""
    return solution.flow_velocity(x, y, "biased" if loss == "sinkhorn" else loss, blur)
