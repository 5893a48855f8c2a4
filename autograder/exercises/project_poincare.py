"""Hierarchies in the Poincaré ball, against a Euclidean baseline."""

from functools import partial
from typing import Any

import numpy as np

from autograder.declare import Exercise, Figure, Figures, Limits, achieves, agrees, shaped
from autograder.declare.laws import Function
from autograder.exercises.strategies import Rng, between, decimals, normal, seeded
from reference.datasets import hierarchies
from reference.projects import poincare as solution
from reference.studies import poincare as study

DATA, STUDY = hierarchies, study


_PASS_MARK, _BASELINE_PASS_MARK = 0.55, 0.4


@seeded
def steps(rng: Rng, n: int, d: int, rate: float, push: float) -> Any:
    return between(rng, -0.5, 0.5, n, d), normal(rng, n, d, scale=push), rate


_POINTS = np.array([[0.0, 0.1], [0.6, -0.5], [0.3, 0.3], [-0.7, 0.2], [0.8, -0.55]])

riemannian_step = Exercise(
    solution.riemannian_step,
    agrees(
        "Short steps",
        steps(range(1, 5), range(2, 4), decimals(0.1, 0.5, 1), 0.3),
        public=[(_POINTS[:2], np.array([[1.0, 0], [1, 2]]), 0.5)],
        hint="Divide each gradient by the metric's factor at its own point.",
        cases=10,
    ),
    agrees(
        "Steps past the rim",
        steps(range(2, 5), range(2, 4), 2.0, 4),
        public=[(_POINTS[:2], np.array([[9.0, 3], [1, 2]]), 1.0)],
        hint="Rescale only the points that left the ball, each by its own norm.",
        cases=10,
    ),
    rtol=1e-6,
    atol=2e-6,
)


@riemannian_step.mistake
def euclidean_step(points: Any, gradients: Any, rate: float) -> Any:
    """This is a Euclidean step. Near the rim, steps must shrink."""
    return points - rate * gradients


@riemannian_step.mistake
def no_quarter(points: Any, gradients: Any, rate: float) -> Any:
    """The metric has a factor 4 in it."""
    return solution.riemannian_step(points, gradients, 4 * rate)


@riemannian_step.mistake
def factor_not_squared(points: Any, gradients: Any, rate: float) -> Any:
    """The metric is the square of the factor that scales lengths."""
    return solution.riemannian_step(points, 2 * gradients / (1 - (points**2).sum(1, keepdims=True)), rate)


@seeded
def embeddings(rng: Rng, n: int, d: int, geometry: str) -> Any:
    points = between(rng, -0.55, 0.55, n, d)
    gaps = np.diff(np.sort(solution.DISTANCES[geometry](points[:, None], points)))
    return (points, hierarchies.hierarchy(rng, n), geometry) if gaps.min() > 1e-3 else None


_PAIRS = np.array([[1, 0], [2, 0], [3, 1], [3, 0], [4, 2], [4, 0]])

reconstruction = Exercise(
    solution.reconstruction,
    *(
        agrees(
            f"With {geometry} distances",
            embeddings(range(5, 11), range(2, 4), geometry),
            public=[(_POINTS, _PAIRS, geometry)],
            hint="A relative competes with the unrelated nodes only, and a pair counts from both its ends.",
            cases=10,
        )
        for geometry in solution.DISTANCES
    ),
    rtol=1e-4,
)


@reconstruction.mistake
def ranks_from_zero(*given: Any) -> Any:
    """Ranks start at 1."""
    return solution.reconstruction(*given) - [1, 0]


@reconstruction.mistake
def always_flat(points: Any, pairs: Any, geometry: str) -> Any:
    """You use Euclidean distances in the ball too. They order the neighbours differently."""
    return solution.reconstruction(points, pairs, "euclidean")


@reconstruction.mistake
def swapped(*given: Any) -> Any:
    """Return the mean rank first."""
    return solution.reconstruction(*given)[::-1]


def _measured(embed: Function, pairs: Any, dimension: int, geometry: str) -> Any:
    points = shaped(embed(pairs, dimension, geometry), pairs.max() + 1, dimension)
    return solution.reconstruction(points, pairs, geometry)


def reconstructs(
    embed: Function, rng: Rng, dimension: int, branching: int | None, count: int = 400
) -> Figures:
    rank, precision = _measured(embed, hierarchies.hierarchy(rng, count, branching), dimension, "hyperbolic")
    yield Figure("Mean average precision", precision, at_least=_PASS_MARK)
    yield Figure("Mean rank", rank, at_most=count / 10)


def beats_the_plane(embed: Function, rng: Rng, count: int = 400) -> Figures:
    pairs = hierarchies.hierarchy(rng, count, 3)
    (rank, precision), (flat_rank, flat) = (_measured(embed, pairs, 2, name) for name in solution.DISTANCES)
    yield Figure("The baseline's mean average precision", flat, at_least=_BASELINE_PASS_MARK)
    yield Figure("The disk's lead over it", precision - flat, at_least=0.02)
    yield Figure("The disk's mean rank over the baseline's", rank / flat_rank)


embed_hierarchy = Exercise(
    solution.embed_hierarchy,
    *(
        achieves(
            f"Dimension {dimension}",
            partial(reconstructs, dimension=dimension, branching=branching),
            hint="Start near the centre, keep the rate low at first so that the angles settle, and train "
            "for longer.",
            shown_as=f'score({dimension}, "hyperbolic", {branching})',
        )
        for dimension, branching in {2: None, 5: 3, 10: None}.items()
    ),
    achieves(
        "The disk beats a fair baseline",
        beats_the_plane,
        hint="Train both with the same loss and the same care: a weak baseline proves nothing.",
        shown_as='score(2, "hyperbolic", 3), score(2, "euclidean", 3)',
        weight=2,
    ),
    rtol=1e-6,
    limits=Limits(seconds=20, total_seconds=100),
)
