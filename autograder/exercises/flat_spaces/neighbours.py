"""Nearest neighbours, and distances in a kernel's feature space."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, equal, obeys
from autograder.declare.laws import Claims, Function
from autograder.exercises.strategies import Rng, has_no_ties, normal, seeded
from reference.neighbours import knn_votes


@seeded
def votes(rng: Rng, size: int, d: int, k: int, classes: int, is_tied: bool = False) -> Any:
    points, labels, queries = normal(rng, size, d), rng.integers(0, classes, size), normal(rng, 8, d)
    counts = knn_votes(points, labels, queries, k)[1]
    queries = queries[((counts == counts.max(1, keepdims=True)).sum(1) > 1) == is_tied][:4]
    return (points, labels, queries, k) if len(queries) and has_no_ties(points, queries) else None


def no_class_has_more_votes(predict: Function, *problem: Any) -> Claims:
    """Where classes tie for the most votes, any one of them is right, but no other class is."""
    classes, counts = knn_votes(*problem)
    yield equal((counts * (predict(*problem)[:, None] == classes)).sum(1), counts.max(1))


_POINTS, _LABELS = np.array([[0.0, 0], [1, 0], [0, 2], [3, 3], [4, 1]]), np.array([2, 0, 0, 1, 1])
_QUERIES = np.array([[0.1, 0.2], [3.0, 1.5]])

knn_predict = Exercise(
    reference.knn_predict,
    agrees(
        "One neighbour",
        votes(range(2, 13), range(1, 5), 1, 3),
        public=[(_POINTS, _LABELS, _QUERIES, 1)],
        hint="Return one label for each row of `queries`, using the Euclidean distance.",
        cases=20,
    ),
    agrees(
        "A majority vote",
        votes(range(7, 15), range(1, 4), range(2, 8), range(2, 5)),
        public=[(_POINTS, _LABELS, _QUERIES, 3)],
        hint="Count the labels of exactly `k` neighbours, and return the commonest.",
        weight=2,
        cases=20,
    ),
    obeys(
        "Tied votes",
        votes(range(6, 10), 2, [2, 4], range(2, 5), True),
        no_class_has_more_votes,
        after="A majority vote",
        cases=5,
    ),
    rtol=0,
)


@knn_predict.mistake
def nearest_only(points: Any, labels: Any, queries: Any, k: int) -> Any:
    """You use the nearest neighbour alone, whatever `k` is."""
    return reference.knn_predict(points, labels, queries, 1)


@knn_predict.mistake
def averages_labels(points: Any, labels: Any, queries: Any, k: int) -> Any:
    """Labels are names, not quantities: classes 0 and 2 do not average to class 1. Count votes."""
    classes, counts = knn_votes(points, labels, queries, k)
    return (counts @ classes / k).round()


@knn_predict.mistake
def skips_the_nearest(points: Any, labels: Any, queries: Any, k: int) -> Any:
    """You skip the nearest point. A query is not among the training points, so there is nothing to skip."""
    nearest = reference.pairwise_distances(queries, points).argsort(1)[:, 1 : k + 1]
    return [np.bincount(row).argmax() for row in labels[nearest]]


@seeded
def kernel_matrices(rng: Rng, n: int, is_gaussian: bool) -> Any:
    points = normal(rng, n, 2).round(1)
    gram = (
        np.exp(-reference.squared_distances(points, points) / 2)
        if is_gaussian
        else (1 + points @ points.T) ** 2 / 4
    )
    return (gram.round(4),) if (reference.kernel_distances(gram) + np.eye(n)).min() > 0.2 else None


kernel_distances = Exercise(
    reference.kernel_distances,
    agrees(
        "Gaussian kernels",
        kernel_matrices(range(2, 7), True),
        public=[(np.array([[1.0, 0.82], [0.82, 1]]),)],
        hint="Expand the squared norm of the difference of two feature vectors.",
    ),
    agrees(
        "Any kernel",
        kernel_matrices(range(2, 7), False),
        public=[(np.array([[4.0, 2, 0], [2, 9, 1], [0, 1, 1]]),)],
        hint="The squared norm of feature vector i is on the diagonal, and differs from point to point.",
    ),
    rtol=1e-4,
    atol=1e-4,
)


@kernel_distances.mistake
def no_root(gram: Any) -> Any:
    """These are the squared distances. Take their square roots."""
    return reference.kernel_distances(gram) ** 2


@kernel_distances.mistake
def unit_diagonal(gram: Any) -> Any:
    """You assume that k(x, x) = 1, which holds for a Gaussian kernel only. Read it from the diagonal."""
    return np.sqrt(2 - 2 * gram)


@kernel_distances.mistake
def rows_as_features(gram: Any) -> Any:
    """You measure between the rows of the matrix. They are inner products, not the feature vectors."""
    return reference.pairwise_distances(gram, gram)
