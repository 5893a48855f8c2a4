"""The concentration of distances."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.strategies import Rng, between, seeded


@seeded
def cloud_and_query(rng: Rng, n: int, d: int) -> Any:
    points, query = between(rng, 0, 1, n, d), between(rng, 0, 1, d)
    return (points, query) if np.linalg.norm(points - query, axis=1).min() > 0.05 else None


distance_contrast = Exercise(
    reference.distance_contrast,
    agrees(
        "Any dimension",
        cloud_and_query(range(2, 13), range(1, 21)),
        public=[
            (np.array([[0.3, 0.4], [0.6, 0.8], [0.0, 0.7]]), np.zeros(2)),
            (np.array([[0.1], [1.0]]), np.array([0.3])),
        ],
        hint="Take one Euclidean distance for each row of `points`, then compare the largest with the "
        "smallest.",
    ),
    rtol=1e-4,
    atol=1e-4,
)


@distance_contrast.mistake
def plain_ratio(points: Any, query: Any) -> Any:
    """This is the ratio of the two distances, which tends to 1. The contrast tends to 0."""
    return reference.distance_contrast(points, query) + 1


@distance_contrast.mistake
def squared_distances(points: Any, query: Any) -> Any:
    """You compare squared distances. Take their square roots first."""
    return plain_ratio(points, query) ** 2 - 1


@distance_contrast.mistake
def over_the_farthest(points: Any, query: Any) -> Any:
    """Divide by the smallest distance, not the largest."""
    return 1 - 1 / plain_ratio(points, query)
