"""The k-NN graph, and whether an embedding keeps it."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, obeys
from autograder.declare.laws import equivariance, relabel, reorder
from autograder.exercises.pictures import draw_graph
from autograder.exercises.strategies import Rng, has_no_ties, normal, seeded
from reference.neighbours import ranked_distances

_TURNS = np.linspace(1, 2.5, 34) ** 0.8 * 5
SPIRAL = np.c_[_TURNS * np.cos(_TURNS), _TURNS * np.sin(_TURNS)].round(2)
LINE = np.array([[0.0], [1], [3], [7], [12]])


@seeded
def clouds(rng: Rng, n: int, d: int) -> Any:
    points = normal(rng, n, d)
    return (points, int(rng.integers(1, n - 1))) if has_no_ties(points) else None


knn_graph = Exercise(
    reference.knn_graph,
    agrees(
        "Edges and their lengths",
        clouds(range(3, 11), range(1, 5)),
        public=[(LINE[:3], 1), (LINE, 2)],
        hint="A point is not its own neighbour. Join two points if either chooses the other.",
        weight=3,
        cases=20,
    ),
    obeys(
        "The order of the points does not matter",
        clouds(range(4, 8), 2),
        equivariance(
            "Renumbering the points renumbers the nodes, and changes nothing else.", reorder, result=relabel
        ),
        after="Edges and their lengths",
        cases=4,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@knn_graph.picture(SPIRAL, 3)
def draw_edges(axes: Any, weights: Any, points: Any, k: int) -> None:
    draw_graph(axes, points, weights)


@knn_graph.mistake
def directed(points: Any, k: int) -> Any:
    """Your graph is not symmetric: if i chooses j, the edge belongs to both."""
    distances, ranks = ranked_distances(points)
    return distances * (ranks <= k)


@knn_graph.mistake
def mutual(points: Any, k: int) -> Any:
    """You keep an edge only if both ends choose it. One is enough."""
    return np.minimum(directed(points, k), directed(points, k).T)


@knn_graph.mistake
def counts_itself(points: Any, k: int) -> Any:
    """Each point has one neighbour too few: the nearest of all is the point itself."""
    return np.maximum(directed(points, k - 1), directed(points, k - 1).T)


@knn_graph.mistake
def unweighted(points: Any, k: int) -> Any:
    """The edges are right. Give each one its length as its weight."""
    return 1.0 * (reference.knn_graph(points, k) > 0)


@seeded
def embeddings(rng: Rng, n: int, d: int) -> Any:
    points = normal(rng, n, d)
    embedding = (points[:, :2] + normal(rng, n, 2, scale=0.3)).round(2)
    return (
        (points, embedding, int(rng.integers(1, (n + 1) // 2)))
        if has_no_ties(points) and has_no_ties(embedding)
        else None
    )


trustworthiness = Exercise(
    reference.trustworthiness,
    agrees(
        "Any embedding",
        embeddings(range(5, 15), range(3, 6)),
        public=[(LINE, 2 * LINE, 2), (LINE, LINE[[0, 4, 1, 3, 2]], 1), (LINE, LINE[[3, 0, 4, 1, 2]], 2)],
        hint="Take the neighbours from the embedding and their ranks from the original points. The nearest "
        "has rank 1.",
        cases=20,
    ),
    rtol=1e-5,
    atol=1e-5,
)


@trustworthiness.mistake
def continuity(points: Any, embedding: Any, k: int) -> Any:
    """The two spaces are swapped: you count the true neighbours that were lost, not the false ones that are
    shown."""
    return reference.trustworthiness(embedding, points, k)


@trustworthiness.mistake
def the_penalty(points: Any, embedding: Any, k: int) -> Any:
    """This is the penalty. Subtract it from 1."""
    return 1 - reference.trustworthiness(points, embedding, k)


@trustworthiness.mistake
def share_of_neighbours(points: Any, embedding: Any, k: int) -> Any:
    """This is the share of neighbours that are kept. A false neighbour costs more the farther it really
    is."""
    true, shown = (ranked_distances(cloud)[1] <= k for cloud in (points, embedding))
    return ((true & shown).sum(1).mean() - 1) / k
