"""Classical scaling, and Isomap."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, Graph, agrees, equal, obeys, up_to
from autograder.declare.laws import Claims, Function
from autograder.exercises.graphs.neighbourhoods import SPIRAL
from autograder.exercises.pictures import draw_graph
from autograder.exercises.strategies import Rng, between, connected_graph, graph_of, normal, seeded
from reference._graphs import path_lengths
from reference.embeddings import centred_gram
from reference.linear import eigenpairs


def _is_determined(distances: Any, dimension: int) -> bool:
    spectrum = reference.scaling_spectrum(distances)[::-1]
    return bool(spectrum[dimension - 1] - max(0, spectrum[dimension]) > 0.03 * spectrum[0])


@seeded
def distance_matrices(rng: Rng, n: int, dimension: int, is_euclidean: bool) -> Any:
    points = normal(rng, n, dimension + int(rng.integers(2)))
    distances = reference.pairwise_distances(points, points).round(6)
    if (
        not is_euclidean
    ):  # nearly a complete bipartite graph, whose negative eigenvalue is the largest in size
        sides, noise = rng.permutation(n) % 2, between(rng, 0, 0.5, n, n)
        distances = path_lengths((sides[:, None] != sides) * (1 + noise + noise.T)).round(2)
    return (distances, dimension) if _is_determined(distances, dimension) else None


EUCLIDEAN, CURVED = (distance_matrices(range(5, 10), range(1, 4), flag) for flag in (True, False))
_TRIANGLE = np.array([[0.0, 3, 4], [3, 0, 5], [4, 5, 0]])
_CYCLE = path_lengths(np.roll(np.eye(4), 1, 0))
_LOPSIDED_CYCLE = path_lengths(graph_of((0, 1, 1), (1, 2, 2), (2, 3, 1.5), (3, 0, 1.2)))

scaling_spectrum = Exercise(
    reference.scaling_spectrum,
    agrees(
        "Euclidean distances",
        EUCLIDEAN.map(lambda case: case[:1]),
        public=[(_TRIANGLE,), (np.sqrt(_CYCLE),)],
        hint="Square each distance, and centre on both sides.",
        cases=15,
    ),
    agrees(
        "Other distances",
        CURVED.map(lambda case: case[:1]),
        public=[(_CYCLE,)],
        hint="Keep all n eigenvalues, the negative ones too.",
        cases=15,
    ),
    rtol=1e-4,
    atol=1e-4,
    compare_by=up_to.order,
)


@scaling_spectrum.mistake
def unsquared(distances: Any) -> Any:
    """Δ holds the squared distances."""
    return reference.scaling_spectrum(np.sqrt(distances))


@scaling_spectrum.mistake
def no_factor(distances: Any) -> Any:
    """Your eigenvalues are -2 times the right ones. Put -1/2 in front."""
    return -2 * reference.scaling_spectrum(distances)


@scaling_spectrum.mistake
def singular_values(distances: Any) -> Any:
    """Singular or absolute values hide the negative eigenvalues, which are the ones that we are looking
    for."""
    return abs(reference.scaling_spectrum(distances))


@seeded
def symmetric_spaces(rng: Rng, nodes: int, dimension: int) -> Any:
    order = rng.permutation(nodes)
    return path_lengths(np.roll(np.eye(nodes), 1, 0))[order][:, order], dimension


def spans_top_eigenvectors(scale: Function, distances: Any, dimension: int) -> Claims:
    """On a cycle the eigenvalues come in equal pairs, so any orthogonal eigenvectors are right, if they have
    the right lengths."""
    points = scale(distances, dimension)
    yield equal(centred_gram(distances) @ points, points @ (points.T @ points))
    yield equal(np.linalg.eigvalsh(points.T @ points), reference.scaling_spectrum(distances)[-dimension:])


classical_scaling = Exercise(
    reference.classical_scaling,
    agrees(
        "Euclidean distances",
        EUCLIDEAN,
        public=[(_TRIANGLE, 2), (_TRIANGLE, 1)],
        hint="Return one row for each point. `eigh` puts the largest eigenvalue last, and its eigenvectors "
        "in columns.",
        weight=2,
        cases=15,
    ),
    agrees(
        "Other distances",
        CURVED,
        public=[(_LOPSIDED_CYCLE, 2)],
        hint="Keep the largest eigenvalues, not the largest in size.",
        cases=20,
    ),
    obeys(
        "Tied eigenvalues",
        symmetric_spaces(range(4, 9), range(1, 3)),
        spans_top_eigenvectors,
        after="Euclidean distances",
        cases=4,
    ),
    rtol=1e-3,
    atol=1e-3,
    compare_by=up_to.rotation,
)


@classical_scaling.mistake
def unit_columns(distances: Any, dimension: int) -> Any:
    """Your columns have norm 1. Multiply each by the square root of its eigenvalue."""
    return eigenpairs(centred_gram(distances))[1][:, :dimension]


@classical_scaling.mistake
def whole_eigenvalues(distances: Any, dimension: int) -> Any:
    """B is a matrix of inner products, so its eigenvalues are squared lengths. Take their roots."""
    return unit_columns(distances, dimension) * reference.scaling_spectrum(distances)[::-1][:dimension]


@classical_scaling.mistake
def unsquared_distances(distances: Any, dimension: int) -> Any:
    """Δ holds the squared distances."""
    return reference.classical_scaling(np.sqrt(distances), dimension)


@seeded
def weighted_graphs(rng: Rng, nodes: int, extra_edges: int, dimension: int) -> Any:
    graph = connected_graph(rng, nodes, extra_edges, weighted=True)
    return (graph, dimension) if _is_determined(path_lengths(graph), dimension) else None


isomap = Exercise(
    reference.isomap,
    agrees(
        "Weighted graphs",
        weighted_graphs(range(4, 10), range(5), range(1, 3)),
        public=[
            (graph_of((0, 2, 1), (2, 1, 3)), 1),
            (graph_of((0, 1, 1), (1, 2, 2), (2, 3, 1.5), (3, 0, 1.2)), 2),
        ],
        hint="Find all shortest paths, with the weights as lengths and the nodes in order, then apply "
        "classical scaling.",
        cases=15,
    ),
    uses=[classical_scaling],
    rtol=1e-3,
    atol=3e-3,
    compare_by=up_to.isometry,
)


@isomap.picture(reference.knn_graph(SPIRAL, 2).view(Graph), 2)
def draw_embedding(axes: Any, places: Any, graph: Any, dimension: int) -> None:
    draw_graph(axes, places, graph)


@isomap.mistake
def counts_edges(graph: Any, dimension: int) -> Any:
    """Your paths count edges. Add up their weights."""
    return reference.isomap(graph > 0, dimension)


@isomap.mistake
def no_paths(graph: Any, dimension: int) -> Any:
    """You scale the matrix of weights, where a missing edge reads as distance 0. Find the shortest paths
    first."""
    return reference.classical_scaling(graph, dimension)


@isomap.mistake
def squares_twice(graph: Any, dimension: int) -> Any:
    """The distances are squared twice: `classical_scaling` already does it."""
    return reference.classical_scaling(path_lengths(graph) ** 2, dimension)
