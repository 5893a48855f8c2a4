"""Curvature from transport, and why trees need it negative."""

import math
from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.strategies import (
    Rng,
    between,
    connected_graph,
    decimals,
    graph_of,
    probabilities,
    seeded,
)
from reference._graphs import path_lengths


@seeded
def problems(rng: Rng, n: int, m: int) -> Any:
    return probabilities(rng, n), probabilities(rng, m), between(rng, 0, 5, n, m).round(1)


transport_cost = Exercise(
    reference.transport_cost,
    agrees(
        "Any weights and costs",
        problems(range(2, 6), range(2, 6)),
        public=[
            (np.array([0.5, 0.5]), np.array([0.2, 0.8]), np.array([[0.0, 1], [1, 0]])),
            (np.array([0.6, 0.4]), np.array([0.3, 0.3, 0.4]), np.array([[1.0, 2, 5], [0, 4, 2]])),
        ],
        hint="Flatten the plan row by row, as `ravel` does the cost. There is one equation for each row and "
        "one for each column.",
        cases=12,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@transport_cost.mistake
def product_plan(a: Any, b: Any, cost: Any) -> Any:
    """This is the cost of the plan that spreads every point everywhere. Look for the cheapest plan."""
    return a @ cost @ b


@transport_cost.mistake
def rows_only(a: Any, b: Any, cost: Any) -> Any:
    """Each row goes to its cheapest column, so the columns' sums are not held to `b`."""
    return a @ cost.min(1)


@transport_cost.mistake
def dearest_plan(a: Any, b: Any, cost: Any) -> Any:
    """This is the dearest plan. `linprog` minimises, so the cost needs no minus sign."""
    return -reference.transport_cost(a, b, -cost)


@seeded
def pairs_of_nodes(rng: Rng, nodes: int, extra_edges: int, idleness: float, are_neighbours: bool) -> Any:
    graph, (u, v) = connected_graph(rng, nodes, extra_edges), rng.choice(nodes, 2, replace=False).tolist()
    return (graph, u, v, idleness) if bool(graph[u, v]) == are_neighbours else None


_TRIANGLE_WITH_TAIL = graph_of((0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (3, 5))
IDLENESS = [0.0, 0.2, 0.5, 0.75]

ollivier_ricci = Exercise(
    reference.ollivier_ricci,
    agrees(
        "Along an edge",
        pairs_of_nodes(range(4, 10), range(6), IDLENESS, True),
        public=[(_TRIANGLE_WITH_TAIL, 0, 1, 0.0), (_TRIANGLE_WITH_TAIL, 2, 3, 0.5)],
        hint="Build the two walks' laws over all nodes. The cost between two nodes is their distance in the "
        "whole graph.",
        weight=2,
        cases=10,
    ),
    agrees(
        "Between distant nodes",
        pairs_of_nodes(range(6, 10), range(4), IDLENESS, False),
        public=[(_TRIANGLE_WITH_TAIL, 0, 3, 0.2)],
        hint="Divide the transport cost by the distance between `u` and `v`.",
        cases=8,
    ),
    uses=[transport_cost],
    rtol=1e-4,
    atol=1e-4,
)


@ollivier_ricci.mistake
def never_idle(graph: Any, u: int, v: int, idleness: float) -> Any:
    """Your walks always move. They stay where they are with probability `idleness`."""
    return reference.ollivier_ricci(graph, u, v, 0)


@ollivier_ricci.mistake
def idleness_reversed(graph: Any, u: int, v: int, idleness: float) -> Any:
    """`idleness` is the chance of staying, and you use it as the chance of moving."""
    return reference.ollivier_ricci(graph, u, v, 1 - idleness)


@ollivier_ricci.mistake
def assumes_an_edge(graph: Any, u: int, v: int, idleness: float) -> Any:
    """You take the two nodes to be at distance 1. Divide by their real distance."""
    return 1 - (1 - reference.ollivier_ricci(graph, u, v, idleness)) * path_lengths(graph)[u, v]


star_distortion = Exercise(
    reference.star_distortion,
    agrees(
        "Any star",
        st.tuples(st.integers(2, 40), decimals(0.5, 10, 1)),
        public=[(8, 2.0), (8, 10.0), (2, 3.0)],
        hint="The worst pair is two adjacent leaves. Cut their triangle with the centre into two right "
        "triangles.",
    ),
    rtol=1e-4,
)


@star_distortion.mistake
def in_the_plane(leaves: int, length: float) -> Any:
    """This is the distortion in the Euclidean plane, which does not depend on the length."""
    return 1 / math.sin(math.pi / leaves)


@star_distortion.mistake
def whole_angle(leaves: int, length: float) -> Any:
    """The right triangle has half of the angle between two adjacent leaves."""
    return length / math.asinh(math.sinh(length) * math.sin(2 * math.pi / leaves)) if leaves > 2 else math.inf


@star_distortion.mistake
def leaves_one_apart(leaves: int, length: float) -> Any:
    """You are off by a factor 2. In the star two leaves are 2 edges apart, and the right triangle gives half
    their distance."""
    return reference.star_distortion(leaves, length) / 2
