"""Meshes, edge flows, metric graphs and sampled manifolds."""

import itertools
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, up_to
from autograder.exercises.graphs.curvature import solids
from autograder.exercises.strategies import Rng, connected_graph, decimals, graph_of, normal, seeded

cotangent_laplacian = Exercise(
    reference.cotangent_laplacian,
    agrees(
        "Closed and open meshes",
        solids([4, 6, 12], 0.3).map(lambda mesh: (mesh[0], mesh[1][: len(mesh[1]) - len(mesh[0]) % 3])),
        public=[
            (np.array([[0.0, 0, 0], [2, 0, 0], [0, 1, 0], [-1, -0.5, 1]]), np.array([[0, 1, 2], [0, 2, 3]]))
        ],
        hint="Each corner of each face adds half its cotangent to the edge opposite. An obtuse angle's is "
        "negative.",
        cases=10,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@cotangent_laplacian.mistake
def no_half(vertices: Any, faces: Any) -> Any:
    """Your weights are twice too large."""
    return 2 * reference.cotangent_laplacian(vertices, faces)


@cotangent_laplacian.mistake
def negative(vertices: Any, faces: Any) -> Any:
    """This is W - D. Our Laplacians are positive semi-definite."""
    return -reference.cotangent_laplacian(vertices, faces)


@cotangent_laplacian.mistake
def weights_only(vertices: Any, faces: Any) -> Any:
    """These are the weights W. Subtract them from the diagonal matrix of their sums."""
    return negative(vertices, faces) * (1 - np.eye(len(vertices)))


def _complex(edges: Any, filled: int) -> tuple[Any, Any]:
    """With the first triangles filled."""
    nodes, number = 1 + max(map(max, edges)), {edge: np.eye(len(edges))[i] for i, edge in enumerate(edges)}
    triangles = [
        t for t in itertools.combinations(range(nodes), 3) if {*itertools.combinations(t, 2)} <= number.keys()
    ]
    faces = [number[a, b] + number[b, c] - number[a, c] for a, b, c in triangles[:filled]]
    return np.array([np.eye(nodes)[v] - np.eye(nodes)[u] for u, v in edges]).T, np.array(faces).T


@seeded
def complexes(rng: Rng, nodes: int, kappa: float, part: str) -> Any:
    edges = [(int(u), int(v)) for u, v in np.argwhere(np.triu(connected_graph(rng, nodes, 6)))]
    down, up = _complex(edges, int(rng.integers(1, 3)))
    return (down, up, kappa, part) if up.size and len(edges) > nodes - 1 + up.shape[1] else None


_HOUSE = _complex([(0, 1), (0, 2), (1, 2), (1, 3), (2, 4), (3, 4)], 1)
_CLOSED_SURFACE = _complex([*itertools.combinations(range(4), 2)], 4)

edge_kernel = Exercise(
    reference.edge_kernel,
    *(
        agrees(
            f"The {part} part",
            complexes(range(4, 7), decimals(0.4, 1.4, 1), part),
            public=[(*_HOUSE, 0.8, part), (*_CLOSED_SURFACE, 0.5, part)],
            hint=hint,
            cases=5,
        )
        for part, hint in {
            "gradient": "Keep the eigenvectors of B₁ᵀB₁ whose eigenvalues are not 0, up to rounding.",
            "curl": "Keep the eigenvectors of B₂B₂ᵀ whose eigenvalues are not 0, up to rounding.",
            "harmonic": "Keep the eigenvectors of the sum whose eigenvalues are 0, up to rounding.",
        }.items()
    ),
    rtol=1e-4,
    atol=1e-4,
)


@edge_kernel.mistake
def keeps_the_null_space(down: Any, up: Any, kappa: float, part: str) -> Any:
    """You keep the eigenvalue 0 too, and its eigenvectors belong to the other parts."""
    return (
        reference.edge_kernel(down, up, kappa, part)
        + np.eye(len(up))
        - reference.edge_kernel(down, up, 0, part)
    )


@edge_kernel.mistake
def projection_only(down: Any, up: Any, kappa: float, part: str) -> Any:
    """This is the projection on the part. Weigh each eigenvector by the heat factor."""
    return reference.edge_kernel(down, up, 0, part)


@edge_kernel.mistake
def ignores_the_faces(down: Any, up: Any, kappa: float, part: str) -> Any:
    """A flow around a filled triangle is a curl, not harmonic. The faces matter."""
    return reference.edge_kernel(down, 0 * up, kappa, part)


@seeded
def networks(rng: Rng, nodes: int, extra_edges: int, kappa: float) -> Any:
    return connected_graph(rng, nodes, extra_edges, weighted=True), kappa


metric_graph_covariance = Exercise(
    reference.metric_graph_covariance,
    agrees(
        "Any lengths",
        networks(range(2, 7), range(3), decimals(0.5, 2.5, 1)),
        public=[(graph_of((0, 1, 1), (1, 2, 2)), 2.0)],
        hint="Add each edge's block to the matrix Q, then invert it.",
        cases=10,
    ),
    rtol=1e-3,
    atol=1e-4,
)


@metric_graph_covariance.mistake
def the_precision(graph: Any, kappa: float) -> Any:
    """This is the precision matrix Q. The covariance is its inverse."""
    return np.linalg.inv(reference.metric_graph_covariance(graph, kappa))


@metric_graph_covariance.mistake
def no_factor(graph: Any, kappa: float) -> Any:
    """You left out the factor 1/κ in front of each block."""
    return reference.metric_graph_covariance(graph, kappa) / kappa


@metric_graph_covariance.mistake
def unit_lengths(graph: Any, kappa: float) -> Any:
    """You give every edge the length 1. Its weight is its length."""
    return reference.metric_graph_covariance(graph > 0, kappa)


@seeded
def samples(rng: Rng, n: int, d: int, t: float) -> Any:
    return normal(rng, n, d), t


sampled_spectrum = Exercise(
    reference.sampled_spectrum,
    agrees(
        "Uneven samples",
        samples(range(3, 10), range(1, 4), decimals(0.1, 0.8)),
        public=[(np.array([[0.0], [0.2], [1], [2.5]]), 0.25)],
        hint="There are two normalisations: by the densities on both sides, then by the new sums of the "
        "rows.",
        cases=12,
    ),
    rtol=1e-4,
    atol=1e-4,
    compare_by=up_to.order,
)


@sampled_spectrum.mistake
def keeps_the_density(samples: Any, t: float) -> Any:
    """You normalise the rows only, so crowded regions attract the walk. Divide by the densities first."""
    heat = np.exp(-reference.squared_distances(samples, samples) / (4 * t))
    return (1 - np.linalg.eigvalsh(heat / np.sqrt(np.outer(heat.sum(1), heat.sum(1))))) / t


@sampled_spectrum.mistake
def of_the_walk(samples: Any, t: float) -> Any:
    """These are the walk's eigenvalues μ. Return (1 - μ) / t."""
    return 1 - t * reference.sampled_spectrum(samples, t)


@sampled_spectrum.mistake
def half_the_time(samples: Any, t: float) -> Any:
    """The heat kernel's exponent has 4t under it, not 2t."""
    return reference.sampled_spectrum(samples, t / 2) / 2
