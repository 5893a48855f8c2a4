"""Gaussian shells, and intrinsic dimension."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, obeys
from autograder.declare.laws import equivariance, move, rescale
from autograder.exercises.strategies import Rng, between, has_no_ties, normal, seeded


@seeded
def journeys(rng: Rng, d: int, same_norm: bool) -> Any:
    x = normal(rng, d)
    y = rng.permutation(x) * rng.choice([-1, 1], d) + 0.0 if same_norm else normal(rng, d, scale=2)
    lengths = np.linalg.norm([x, y], axis=1)
    return (x, y, between(rng, 0, 1)) if lengths.min() > 0.3 and abs(x @ y) < 0.98 * lengths.prod() else None


slerp = Exercise(
    reference.slerp,
    agrees(
        "Two points of one sphere",
        journeys(range(2, 9), True),
        public=[
            (np.array([1.0, 0]), np.array([0.0, 1]), 0.25),
            (np.array([3.0, 4]), np.array([5.0, 0]), 0.5),
        ],
        hint="The angle comes from the inner product of the two unit vectors.",
    ),
    agrees(
        "Different norms",
        journeys(range(2, 9), False),
        public=[(np.array([2.0, 0, 0]), np.array([-1.0, 2, 2]), 0.3)],
        hint="Interpolate the directions and the norms separately, then multiply.",
    ),
    rtol=1e-4,
    atol=1e-4,
)


@slerp.mistake
def chord(x: Any, y: Any, t: float) -> Any:
    """This is the straight line, which dips inside the sphere."""
    return (1 - t) * x + t * y


@slerp.mistake
def projected_chord(x: Any, y: Any, t: float) -> Any:
    """Your points are on the right arc, but they speed up in the middle. The angle should grow in proportion
    to `t`."""
    return chord(x, y, t) * np.linalg.norm(reference.slerp(x, y, t)) / np.linalg.norm(chord(x, y, t))


@slerp.mistake
def backwards(x: Any, y: Any, t: float) -> Any:
    """Your path runs from `y` to `x`. At `t = 0` it should be at `x`."""
    return reference.slerp(y, x, t)


@slerp.mistake
def unit_vector(x: Any, y: Any, t: float) -> Any:
    """The direction is right, but your result always has norm 1."""
    return reference.slerp(x / np.linalg.norm(x), y / np.linalg.norm(y), t)


@seeded
def clouds(rng: Rng, n: int, d: int, repeats: int = 0) -> Any:
    points = normal(rng, n, d)
    if (reference.pairwise_distances(points, points) + np.eye(n)).min() < 0.05 or not has_no_ties(points[:3]):
        return None
    return (rng.permutation(np.r_[points, rng.choice(points, repeats)]),)


two_nn = Exercise(
    reference.two_nn,
    agrees(
        "Distinct points",
        clouds(range(3, 30), range(2, 8)),
        public=[(np.array([[0.0], [1], [3]]),), (np.array([[0.0, 0], [3, 4], [1, 0], [0, 2.5]]),)],
        hint="A point is not its own neighbour: after sorting its distances, skip the zero.",
        weight=2,
        cases=20,
    ),
    agrees(
        "Repeated points",
        clouds(range(4, 12), range(2, 5), range(1, 4)),
        public=[(np.array([[0.0], [1], [3], [1]]),)],
        hint="Drop the repeated rows first, and count only those that remain.",
        cases=10,
    ),
    obeys(
        "Only ratios of distances matter",
        clouds(range(4, 10), range(2, 5)),
        equivariance("Moving the cloud rigidly does not change its dimension.", move),
        equivariance("Scaling the cloud does not change its dimension.", rescale),
        after="Distinct points",
        cases=4,
    ),
    rtol=1e-3,
)


def _log_ratios(points: Any) -> Any:
    distances = np.sort(reference.pairwise_distances(points, points))
    return np.log(distances[:, 2] / distances[:, 1])


@two_nn.mistake
def squared_distances(points: Any) -> Any:
    """You get half the dimension, as one does from squared distances."""
    return reference.two_nn(points) / 2


@two_nn.mistake
def upside_down(points: Any) -> Any:
    """Your estimate is negative. The farther neighbour goes on top."""
    return -reference.two_nn(points)


@two_nn.mistake
def mean_of_inverses(points: Any) -> Any:
    """You average the inverses of the logarithms. Take the inverse of their average."""
    return np.mean(1 / _log_ratios(points))


@two_nn.mistake
def keeps_repeats(points: Any) -> Any:
    """A repeated point has a neighbour at distance 0, which ruins the sum. Keep one copy of each row."""
    return 1 / np.mean(_log_ratios(points))
