"""Angle defects, and Gromov's delta."""

import itertools
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, equal, obeys
from autograder.declare.laws import Claims, Function, rotate
from autograder.exercises.strategies import Rng, between, connected_graph, graph_of, normal, seeded
from reference._graphs import path_lengths
from reference.surfaces import platonic_mesh, torus_points


@seeded
def solids(rng: Rng, vertex_count: int, bumpiness: float) -> Any:
    vertices, faces = platonic_mesh(vertex_count)
    vertices = rotate(vertices) * between(rng, 0.5, 2) + bumpiness * normal(rng, vertex_count, 3).clip(
        -1.5, 1.5
    )
    return _renumbered(rng, vertices.round(2 if bumpiness else 12), faces)


@seeded
def tori(rng: Rng, rings: int, sides: int) -> Any:
    ring, side = np.divmod(np.arange(rings * sides), sides)
    a, b, c, d = (
        (ring + i) % rings * sides + (side + j) % sides for i, j in [(0, 0), (1, 0), (1, 1), (0, 1)]
    )
    vertices = torus_points(2 * np.pi * ring / rings, 2 * np.pi * side / sides, between(rng, 0.3, 0.6))
    return _renumbered(rng, vertices.round(2), np.r_[np.c_[a, b, c], np.c_[a, c, d]])


def _renumbered(rng: Rng, vertices: Any, faces: Any) -> Any:
    """Unless a triangle is so thin that the arccosine would lose its angles in float32."""
    short, middle, long = np.sort(np.linalg.norm(vertices[faces] - vertices[np.roll(faces, 1, 1)], axis=-1)).T
    order = rng.permutation(len(vertices))
    return (vertices[order] + 0.0, order.argsort()[faces]) if (short + middle > 1.02 * long).all() else None


_CORNER = np.array([[0.0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 2]]), platonic_mesh(4)[1]

angle_defects = Exercise(
    reference.angle_defects,
    agrees(
        "Platonic solids",
        solids([4, 6, 12], 0),
        public=[platonic_mesh(4), platonic_mesh(6)],
        hint="Return one defect for each vertex, in radians.",
        cases=9,
    ),
    agrees(
        "Irregular surfaces and tori",
        solids([4, 6, 12], 0.3) | tori(range(4, 7), range(3, 5)),
        public=[_CORNER],
        hint="Measure each angle between the two edges that leave its vertex. Angles may be obtuse, and "
        "defects negative.",
        weight=2,
        cases=20,
    ),
    rtol=1e-4,
    atol=1e-3,
)


@angle_defects.mistake
def sum_of_angles(vertices: Any, faces: Any) -> Any:
    """This is the sum of the angles. The defect is what it lacks of a full turn."""
    return 2 * np.pi - reference.angle_defects(vertices, faces)


@angle_defects.mistake
def half_a_turn(vertices: Any, faces: Any) -> Any:
    """Around a vertex of a flat surface the angles add up to 2π, not π."""
    return reference.angle_defects(vertices, faces) - np.pi


@angle_defects.mistake
def all_equilateral(vertices: Any, faces: Any) -> Any:
    """You count π/3 for every angle. Measure them: the triangles need not be equilateral."""
    return 2 * np.pi - np.bincount(faces.ravel()) * np.pi / 3


@angle_defects.mistake
def outer_angles(vertices: Any, faces: Any) -> Any:
    """You measure π minus each angle. Both edges must point away from the vertex."""
    return 2 * np.pi - np.bincount(faces.ravel()) * np.pi + sum_of_angles(vertices, faces)


@seeded
def metrics(rng: Rng, nodes: int, extra_edges: int) -> Any:
    distances = path_lengths(connected_graph(rng, nodes, extra_edges, weighted=True)).round(2)
    return (distances,) if not extra_edges or reference.gromov_delta(distances) > 0.01 else None


def trees_are_thin(delta: Function, distances: Any) -> Claims:
    """These are the distances of a tree, where the two largest sums are always equal."""
    yield equal(delta(distances), 0.0)


# Its worst four points are the rim's; the hub, which is the first point, is in no such set.
_WHEEL = graph_of(*((0, node) for node in range(1, 5)), (1, 2), (2, 3), (3, 4), (4, 1))

gromov_delta = Exercise(
    reference.gromov_delta,
    agrees(
        "Graphs with cycles",
        metrics(range(4, 10), range(2, 6)),
        public=[(path_lengths(graph),) for graph in (*(np.roll(np.eye(n), 1, 0) for n in (4, 5)), _WHEEL)],
        hint="For each set of four points, sort the three sums. Keep the worst set.",
        weight=2,
        cases=20,
    ),
    obeys("Trees", metrics(range(4, 10), 0), trees_are_thin, after="Graphs with cycles", cases=5),
    rtol=1e-4,
    atol=1e-4,
)


@gromov_delta.mistake
def whole_gap(distances: Any) -> Any:
    """This is the gap between the two largest sums, which is 2δ."""
    return 2 * reference.gromov_delta(distances)


@gromov_delta.mistake
def largest_minus_smallest(distances: Any) -> Any:
    """You compare the largest sum with the smallest. Compare it with the second largest."""
    sums = np.add.outer(distances, distances)
    sets = np.array([*itertools.combinations(range(len(distances)), 4)]).T
    return (
        np.ptp([sums[*sets[pairing]] for pairing in ([0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2])], axis=0).max()
        / 2
    )


@gromov_delta.mistake
def first_four(distances: Any) -> Any:
    """You look at the first four points only. Take the maximum over all sets of four."""
    return reference.gromov_delta(distances[:4, :4])
