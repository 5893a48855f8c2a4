"""Kernels between graphs, numbered or not."""

import itertools
import math
from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees, obeys
from autograder.declare.laws import equivariance, relabel
from autograder.exercises.strategies import Rng, decimals, seeded


def sign_of_the_form(weights: Any, d: int, kappa: float) -> Any:
    numbers = np.arange(2**d)
    steps = sum((numbers[:, None] ^ numbers) >> bit & 1 for bit in range(d))
    form = weights @ np.exp(-((steps / kappa) ** 2) / 2) @ weights
    return {"For your weights, vᵀKv is not negative.": form < -1e-9 * (weights @ weights)}


hamming_witness = Exercise(
    reference.hamming_witness,
    agrees(
        "A witness",
        st.tuples(st.integers(2, 6), decimals(1, 3, 1)),
        public=[(2, 1.0), (3, 2.0), (4, 1.8), (5, 2.2), (6, 2.6)],  # the last three tell a nearly right K
        hint="Build K over all 2^d vectors, in counting order, and look at the bottom of its spectrum.",
        cases=12,
    ),
    rtol=1e-6,
    compare_by=sign_of_the_form,
)


@hamming_witness.mistake
def top_eigenvector(d: int, kappa: float) -> Any:
    """The form is always positive on your vector. Take the eigenvector of the smallest eigenvalue."""
    return np.ones(2**d)


@hamming_witness.mistake
def full_parity(d: int, kappa: float) -> Any:
    """The parity of all the bits is an eigenvector, but its eigenvalue is not always negative."""
    return (-1.0) ** np.bitwise_count(np.arange(2**d))


@hamming_witness.mistake
def the_eigenvalue(d: int, kappa: float) -> Any:
    """This is the eigenvalue. Return its eigenvector."""
    return reference.hamming_witness(d, kappa) @ np.exp(
        -((np.bitwise_count(np.arange(2**d)) / kappa) ** 2) / 2
    )


@seeded
def distances(rng: Rng, d: int, *settings: float) -> Any:
    return d, int(rng.integers(d + 1)), *settings


hypercube_heat_kernel = Exercise(
    reference.hypercube_heat_kernel,
    agrees(
        "Any distance",
        distances(range(1, 46), decimals(0.8, 3, 1)),
        public=[(3, 2, 1.0), (6, 1, 2.0), (6, 0, 0.8)],
        hint="Solve it for one bit, where L has the eigenvalues 0 and 2. The bits then multiply.",
    ),
    rtol=1e-4,
    atol=1e-12,
)


@hypercube_heat_kernel.mistake
def normalised_laplacian(d: int, distance: int, kappa: float) -> Any:
    """You use the Laplacian divided by d, as some libraries do. Ours is not divided."""
    return reference.hypercube_heat_kernel(d, distance, kappa / math.sqrt(d))


@hypercube_heat_kernel.mistake
def kappa_not_squared(d: int, distance: int, kappa: float) -> Any:
    """κ is a length, so it enters squared."""
    return reference.hypercube_heat_kernel(d, distance, math.sqrt(kappa))


@hypercube_heat_kernel.mistake
def squared_distance(d: int, distance: int, kappa: float) -> Any:
    """The power is the distance, not its square: each differing bit gives one factor."""
    return reference.hypercube_heat_kernel(d, distance, kappa) ** distance


hypercube_matern_kernel = Exercise(
    reference.hypercube_matern_kernel,
    agrees(
        "Up to ten bits",
        distances(range(2, 11), decimals(0.5, 4, 1), decimals(0.7, 3, 1)),
        public=[(3, 1, 1.5, 1.0), (3, 3, 0.5, 2.0), (6, 0, 2.5, 1.0)],
        hint="`math.comb` is 0 where it should be. Divide by the same sum at distance 0.",
        cases=20,
    ),
    rtol=1e-4,
    atol=1e-6,
)


@hypercube_matern_kernel.mistake
def exponent_of_a_manifold(d: int, distance: int, nu: float, kappa: float) -> Any:
    """Your exponent is -ν - d/2. On a graph it is -ν."""
    return reference.hypercube_matern_kernel(d, distance, nu + d / 2, kappa * math.sqrt(1 + d / 2 / nu))


@hypercube_matern_kernel.mistake
def eigenvalues_j(d: int, distance: int, nu: float, kappa: float) -> Any:
    """The eigenvalues are 2j, not j."""
    return reference.hypercube_matern_kernel(d, distance, nu, kappa / math.sqrt(2))


@hypercube_matern_kernel.mistake
def scaled_laplacian(d: int, distance: int, nu: float, kappa: float) -> Any:
    """You use the Laplacian divided by d, as some libraries do. Ours is not divided."""
    return reference.hypercube_matern_kernel(d, distance, nu, kappa / math.sqrt(d))


def _adjacencies(rng: Rng, count: int, nodes: int) -> Any:
    upper = np.triu(rng.integers(0, 2, (count, nodes, nodes)), 1)
    return upper + upper.mT


@seeded
def graph_lists(rng: Rng, count: int, nodes: int, kappa: float, samples: int = 0) -> Any:
    orders = [np.array([rng.permutation(nodes) for _ in range(samples)])] * (samples > 0)
    return _adjacencies(rng, count, nodes), *orders, kappa


WIDTHS = decimals(0.7, 2, 1)
_GRAPHS = np.array([[[0, 1, 0], [1, 0, 0], [0, 0, 0]], [[0, 0, 1], [0, 0, 1], [1, 1, 0]]])

class_kernel = Exercise(
    reference.class_kernel,
    agrees(
        "Small graphs",
        graph_lists(range(2, 4), range(3, 5), WIDTHS),
        public=[(_GRAPHS, 1.0)],
        hint="Renumber the rows and the columns together. Each edge appears twice in a matrix, and counts "
        "once.",
        weight=2,
        cases=8,
    ),
    obeys(
        "The numbering of the nodes does not matter",
        graph_lists(2, 4, WIDTHS),
        equivariance(
            "Renumbering the nodes of one graph must change nothing.",
            lambda graphs: np.array([relabel(graphs[0]), *graphs[1:]]),
        ),
        after="Small graphs",
        cases=3,
    ),
    uses=[hypercube_heat_kernel],
    rtol=1e-4,
    atol=1e-6,
)


def _heat(steps: Any, kappa: float) -> Any:
    return math.tanh(kappa**2 / 2) ** steps


def _steps(graphs: Any, orders: Any) -> Any:
    """Between each graph as it is and each graph under each numbering."""
    renumbered = np.stack([graphs[:, order][:, :, order] for order in map(list, orders)], 1)
    return (graphs[:, None, None] != renumbered).sum((-1, -2)) / 2


@class_kernel.mistake
def best_alignment(graphs: Any, kappa: float) -> Any:
    """You keep the best numbering. That kernel is not positive semi-definite; take the mean over all."""
    return _heat(_steps(graphs, itertools.permutations(range(graphs.shape[1]))), kappa).max(-1)


@class_kernel.mistake
def edges_count_twice(graphs: Any, kappa: float) -> Any:
    """You count each differing edge twice, once on each side of the diagonal."""
    return _heat(2 * _steps(graphs, itertools.permutations(range(graphs.shape[1]))), kappa).mean(-1)


@class_kernel.mistake
def a_sum(graphs: Any, kappa: float) -> Any:
    """You add over the numberings. Take their mean."""
    return reference.class_kernel(graphs, kappa) * math.factorial(graphs.shape[1])


sampled_class_kernel = Exercise(
    reference.sampled_class_kernel,
    agrees(
        "Given permutations",
        graph_lists(range(2, 4), range(4, 7), decimals(1.2, 2, 1), range(2, 4)),
        public=[(_GRAPHS, np.array([[1, 2, 0], [0, 2, 1]]), 1.5)],
        hint="Average over all pairs of the given permutations, one applied to each graph.",
        cases=8,
    ),
    uses=[hypercube_heat_kernel],
    rtol=1e-4,
    atol=1e-6,
)


@sampled_class_kernel.mistake
def one_side_only(graphs: Any, permutations: Any, kappa: float) -> Any:
    """You renumber one graph only. With a sample of the numberings, that is not even symmetric."""
    return _heat(_steps(graphs, permutations), kappa).mean(-1)


@sampled_class_kernel.mistake
def same_on_both_sides(graphs: Any, permutations: Any, kappa: float) -> Any:
    """You apply the same permutation to both graphs, which changes nothing. Take all pairs of them."""
    return reference.sampled_class_kernel(graphs, permutations[:1], kappa)


@sampled_class_kernel.mistake
def divides_once(graphs: Any, permutations: Any, kappa: float) -> Any:
    """There are s² pairs of permutations, and you divide by s."""
    return reference.sampled_class_kernel(graphs, permutations, kappa) * len(permutations)
