"""TwoNN on manifolds of known dimension, and the scale of their noise."""

from functools import partial
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, Figure, Figures, Limits, achieves, agrees, shaped
from autograder.declare.laws import Function
from autograder.exercises.strategies import Rng, has_no_ties, normal, seeded
from reference.datasets import manifolds
from reference.projects import dimension as solution
from reference.studies import dimension as study

DATA, STUDY = manifolds, study


_LOW = [
    ("sphere", 2),
    ("sphere", 5),
    ("torus", 2),
    ("torus", 4),
    ("torus", 5),
    ("roll", 2),
    ("roll", 3),
    ("product", 3),
    ("product", 5),
]
_HIGH = [("sphere", 7), ("sphere", 10), ("product", 6)]


@seeded
def clouds(rng: Rng, n: int, d: int, discarded: int) -> Any:
    return (points, discarded) if has_no_ties(points := normal(rng, n, d)) else None


two_nn_slope = Exercise(
    solution.two_nn_slope,
    agrees(
        "Small clouds",
        clouds(range(6, 13), range(2, 5), range(1, 4)),
        public=[(np.array([[0.0], [1], [3], [7], [12.5]]), 1)],
        hint="Divide the ranks by the number of all the points, discarded ones included.",
        cases=15,
    ),
    rtol=1e-3,
)


@two_nn_slope.mistake
def likelihood(points: Any, discarded: int) -> Any:
    """This is the estimator of the lab. The paper fits a line."""
    return reference.two_nn(points)


@two_nn_slope.mistake
def squared_distances(points: Any, discarded: int) -> Any:
    """Your ratios are of squared distances, which halves the slope."""
    return solution.two_nn_slope(points, discarded) / 2


@two_nn_slope.mistake
def discards_one(points: Any, discarded: int) -> Any:
    """You leave out only the largest ratio. Leave out `discarded` of them."""
    return solution.two_nn_slope(points, 1)


def within_a_tenth(
    estimate: Function, rng: Rng, cases: list[tuple[str, int]], count: int = 12_000
) -> Figures:
    for kind, dimension in (cases[i] for i in rng.permutation(len(cases))):
        found = shaped(estimate(manifolds.manifold_samples(rng, kind, dimension, count)))
        yield Figure(
            f"A {kind} of dimension {dimension}", found, at_least=0.9 * dimension, at_most=1.1 * dimension
        )


estimate_dimension = Exercise(
    solution.estimate_dimension,
    achieves(
        "Up to dimension 5",
        partial(within_a_tenth, cases=_LOW),
        hint="Use all the points, and do not count a point as its own neighbour.",
        shown_as="show_estimates()",
        weight=2,
    ),
    achieves(
        "Up to dimension 10",
        partial(within_a_tenth, cases=_HIGH),
        hint="On a subset, curvature and chance both weigh more. Use all the points.",
        shown_as="show_estimates()",
        after="Up to dimension 5",
    ),
    rtol=1e-6,
    limits=Limits(seconds=10, total_seconds=70),
)


def shows_the_noise(
    scale_curve: Function, rng: Rng, dimension: int, noise: tuple[float, float], count: int = 4096
) -> Figures:
    sizes = np.geomspace(64, count, 7).round().astype(int)
    points = manifolds.manifold_samples(rng, "sphere", dimension, count, rng.uniform(*noise))
    curves = shaped(scale_curve(points, sizes), len(sizes)), solution.scale_curve(points, sizes)
    theirs, ours = (solution.noise_onset(sizes, curve, dimension) for curve in curves)
    yield Figure(
        "Largest relative gap to the grader's curve", abs(curves[0] / curves[1] - 1).max(), at_most=0.2
    )
    yield Figure("Size at which noise adds two dimensions", theirs)
    yield Figure("Its ratio to the grader's", theirs / ours, at_least=1 / 3, at_most=3)


scale_curve = Exercise(
    solution.scale_curve,
    *(
        achieves(
            f"A noisy {dimension}-sphere",
            partial(shows_the_noise, dimension=dimension, noise=noise),
            hint="Find the neighbours within each subset, and average over enough subsets.",
            shown_as="show_scales()",
        )
        for dimension, noise in {2: (0.01, 0.02), 3: (0.025, 0.04)}.items()
    ),
    rtol=1e-6,
    limits=Limits(seconds=15, total_seconds=30),
)
