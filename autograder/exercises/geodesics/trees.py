"""Trees in the disk, and distortion."""

import math
from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees
from autograder.declare.laws import Function
from autograder.exercises.geodesics.disk_maps import disk_exp, disk_log, mobius
from autograder.exercises.pictures import draw_in_disk
from autograder.exercises.strategies import Rng, decimals, normal, seeded


def distances_by_kinship(nodes: Any) -> Any:
    """Any isometry of the disk is accepted, and any two siblings may be swapped."""
    first, second = np.triu_indices(len(nodes), 1)
    levels = np.log2(np.arange(len(nodes)) + 1).astype(int)
    parted = np.frexp((first + 1) ^ (second + 1 >> levels[second] - levels[first]))[1]
    room = np.where(abs(nodes) < 1, 1 - abs(nodes) ** 2, np.nan)
    spans = np.log(
        abs(nodes[first] - nodes[second]) ** 2 / room[first] / room[second]
    )  # grows with the distance
    return spans[np.lexsort([spans, parted, levels[second], levels[first]])]


embed_tree = Exercise(
    reference.embed_tree,
    agrees(
        "The root and its children",
        st.tuples(st.just(1), decimals(0.5, 4)),
        public=[(1, 1.0)],
        hint="A point at hyperbolic distance R from the centre has modulus tanh(R / 2).",
        cases=5,
    ),
    agrees(
        "Deeper trees",
        st.tuples(st.integers(2, 5), decimals(1, 4, 1)),
        public=[(2, 1.0), (3, 2.0)],
        hint="Send a node to the centre and see where its parent goes. Place the children 120° from that "
        "direction, and map them back.",
        weight=3,
        cases=8,
    ),
    uses=[mobius, disk_exp, disk_log],
    rtol=1e-4,
    atol=1e-3,
    compare_by=distances_by_kinship,
)


@embed_tree.picture(4, 1.0)
def draw_tree(axes: Any, nodes: Any, depth: int, length: float) -> None:
    children = np.arange(1, len(nodes))
    draw_in_disk(axes, np.c_[nodes[children], nodes[(children - 1) // 2], np.nan * children].ravel(), nodes)


def _grown(depth: int, length: float, place: Function) -> Any:
    """`place(node, parent, offset)` puts a child, given its offset as seen from the centre."""
    step = math.tanh(length / 2)
    nodes = [0j, step, -step]
    for index in range(1, 2**depth - 1):
        nodes += [
            place(nodes[index], nodes[(index - 1) // 2], step * np.exp(side * 2j * np.pi / 3))
            for side in (1, -1)
        ]
    return np.array(nodes)


@embed_tree.mistake
def edges_too_long(depth: int, length: float) -> Any:
    """Your edges are twice too long: hyperbolic radius R is Euclidean radius tanh(R / 2)."""
    return reference.embed_tree(depth, 2 * length)


@embed_tree.mistake
def euclidean_direction(depth: int, length: float) -> Any:
    """You take the parent's direction along the straight line. The edge is curved: move the parent with the
    same map first."""
    return _grown(
        depth, length, lambda node, parent, offset: reference.mobius(offset * np.sign(parent - node), -node)
    )


@embed_tree.mistake
def turns_back(depth: int, length: float) -> Any:
    """Your children are 60° from the edge to their parent, so the tree folds back. They should be 120° from
    it."""
    return _grown(
        depth,
        length,
        lambda node, parent, offset: reference.mobius(
            -offset * np.sign(reference.mobius(parent, node)), -node
        ),
    )


@seeded
def two_metrics(rng: Rng, n: int, scale: float, collapses: bool = False) -> Any:
    points = normal(rng, n, 3)
    shadow = scale * points[[*range(n - 1), 0 if collapses and rng.integers(2) else n - 1], :2]
    embedded, original = (reference.pairwise_distances(cloud, cloud).round(2) for cloud in (shadow, points))
    return (
        (embedded, original)
        if (original + np.eye(n)).min() > 0.1 and (collapses or (embedded + np.eye(n)).all())
        else None
    )


_TRIANGLE = np.array([[0.0, 3, 4], [3, 0, 5], [4, 5, 0]])

distortion = Exercise(
    reference.distortion,
    agrees(
        "Distinct points",
        two_metrics(range(3, 8), [0.5, 1, 3]),
        public=[(_TRIANGLE, _TRIANGLE), (2 * _TRIANGLE, _TRIANGLE), (_TRIANGLE, 1 - np.eye(3))],
        hint="Take one ratio for each pair of different points, so leave out the diagonal.",
        weight=2,
        cases=15,
    ),
    agrees(
        "Two points sent to one",
        two_metrics(range(3, 6), 1, True),
        public=[(np.array([[0.0, 0, 1], [0, 0, 1], [1, 1, 0]]), _TRIANGLE)],
        hint="If two points land on the same spot, the distortion is infinite. Do not leave that pair out.",
        cases=20,
    ),
    rtol=1e-4,
)


@distortion.mistake
def expansion_only(embedded: Any, original: Any) -> Any:
    """This is the largest ratio alone, which a change of scale would alter. Divide it by the smallest."""
    return np.nanmax(embedded / original)


@distortion.mistake
def skips_collapsed_pairs(embedded: Any, original: Any) -> Any:
    """You leave out every pair whose embedded distance is 0. Only the diagonal should go."""
    ratios = embedded[embedded > 0] / original[embedded > 0]
    return ratios.max() / ratios.min()


@distortion.mistake
def upside_down(embedded: Any, original: Any) -> Any:
    """A distortion is at least 1: the largest ratio goes on top."""
    return 1 / reference.distortion(embedded, original)
