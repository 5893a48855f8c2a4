"""Laplacian eigenmaps."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, Graph, agrees, equal, obeys, up_to
from autograder.declare.laws import Claims, Function
from autograder.exercises.graphs.neighbourhoods import SPIRAL
from autograder.exercises.pictures import draw_graph
from autograder.exercises.strategies import Rng, connected_graph, graph_of, seeded
from reference.linear import eigenpairs


def _spectrum(graph: Any) -> Any:
    return np.sort(np.linalg.eigvals(np.eye(len(graph)) - graph / graph.sum(1, keepdims=True)).real)


@seeded
def graphs(rng: Rng, nodes: int, extra_edges: int, dimension: int) -> Any:
    graph = connected_graph(rng, nodes, extra_edges, weighted=True)
    return (graph, dimension) if np.diff(_spectrum(graph)[: dimension + 2]).min() > 0.03 else None


@seeded
def cycles(rng: Rng, nodes: int, dimension: int) -> Any:
    order = rng.permutation(nodes)
    return graph_of(*zip(order, np.roll(order, 1), strict=True)), dimension


def solves_the_eigenproblem(embed: Function, graph: Any, dimension: int) -> Claims:
    """On a cycle the eigenvalues come in equal pairs, so any eigenvectors are right if they are orthonormal
    for D."""
    places, degrees = embed(graph, dimension), np.asarray(graph).sum(1, keepdims=True)
    yield equal(
        degrees * places - np.asarray(graph) @ places, degrees * places * _spectrum(graph)[1 : dimension + 1]
    )
    yield equal(places.T @ (degrees * places), np.eye(dimension))


laplacian_eigenmaps = Exercise(
    reference.laplacian_eigenmaps,
    agrees(
        "Weighted graphs",
        graphs(range(5, 10), range(1, 6), range(1, 4)),
        public=[
            (graph_of((0, 2, 1), (2, 1, 3)), 1),
            (graph_of((0, 1, 1), (1, 2, 2), (2, 3, 0.5), (3, 4, 1), (1, 3, 1)), 2),
        ],
        hint="`scipy.linalg.eigh(L, D)` solves this problem, and normalises as asked. Skip its first column.",
        weight=3,
        cases=15,
    ),
    obeys(
        "Tied eigenvalues",
        cycles(range(5, 9), range(1, 4)),
        solves_the_eigenproblem,
        after="Weighted graphs",
        cases=4,
    ),
    rtol=1e-3,
    atol=1e-4,
    compare_by=up_to.sign,
)


@laplacian_eigenmaps.picture((reference.knn_graph(SPIRAL, 4) > 0).astype(float).view(Graph), 2)
def draw_embedding(axes: Any, places: Any, graph: Any, dimension: int) -> None:
    draw_graph(axes, places, graph)


@laplacian_eigenmaps.mistake
def keeps_the_constant(graph: Any, dimension: int) -> Any:
    """Your first coordinate is the constant eigenvector, which puts all nodes in one place. Skip it."""
    return np.c_[
        np.full(len(graph), graph.sum() ** -0.5), reference.laplacian_eigenmaps(graph, dimension)[:, :-1]
    ]


@laplacian_eigenmaps.mistake
def plain_laplacian(graph: Any, dimension: int) -> Any:
    """You solve L v = λ v. The problem here has D on the right."""
    return eigenpairs(graph - np.diag(graph.sum(1)))[1][:, 1 : dimension + 1]


@laplacian_eigenmaps.mistake
def stays_normalised(graph: Any, dimension: int) -> Any:
    """These are the eigenvectors of the normalised Laplacian. Divide each row by the root of its degree."""
    return reference.laplacian_eigenmaps(graph, dimension) * np.sqrt(graph.sum(1, keepdims=True))


@laplacian_eigenmaps.mistake
def ignores_weights(graph: Any, dimension: int) -> Any:
    """You treat every edge as having weight 1."""
    return reference.laplacian_eigenmaps(graph > 0, dimension)
