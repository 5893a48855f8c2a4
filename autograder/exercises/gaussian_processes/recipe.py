"""Matérn kernels of R^n, of a graph and of the sphere."""

import math
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, obeys
from autograder.declare.laws import equivariance, relabel, rotate
from autograder.exercises.pictures import draw_matrix
from autograder.exercises.strategies import Rng, connected_graph, decimals, graph_of, normal, seeded

SMOOTHNESS, WIDTHS = [0.5, 1.5, 2.5], decimals(0.5, 2.5, 1)


@seeded
def clouds(rng: Rng, n: int, m: int, d: int, nu: float, kappa: float) -> Any:
    return normal(rng, n, d), normal(rng, m, d), nu, kappa


_X, _Y = np.array([[0.0, 0], [1, 1]]), np.array([[0.0, 0], [0, 2], [3, 1]])

matern_kernel = Exercise(
    reference.matern_kernel,
    agrees(
        "Finite smoothness",
        clouds(range(1, 5), range(1, 5), range(1, 4), SMOOTHNESS, WIDTHS),
        public=[(_X, _Y, nu, 2.0) for nu in SMOOTHNESS],
        hint="The scaled distance s has both √(2ν) and κ in it.",
        weight=2,
        cases=15,
    ),
    agrees(
        "The RBF kernel",
        clouds(range(1, 5), range(1, 5), range(1, 4), math.inf, WIDTHS),
        public=[(_X, _Y, math.inf, 2.0)],
        hint="When `nu` is `math.inf`, the kernel is a Gaussian of width κ.",
        cases=8,
    ),
    rtol=1e-4,
    atol=1e-5,
)


@matern_kernel.mistake
def no_root_of_two_nu(x: Any, y: Any, nu: float, kappa: float) -> Any:
    """You scale the distance by κ alone. It also has the factor √(2ν)."""
    return reference.matern_kernel(x, y, nu, kappa * (math.sqrt(2 * nu) if nu < math.inf else 1))


@matern_kernel.mistake
def kappa_as_a_rate(x: Any, y: Any, nu: float, kappa: float) -> Any:
    """κ is a length: divide distances by it."""
    return reference.matern_kernel(x, y, nu, 1 / kappa)


@matern_kernel.mistake
def narrow_gaussian(x: Any, y: Any, nu: float, kappa: float) -> Any:
    """The RBF kernel's exponent has 2κ² under it."""
    return reference.matern_kernel(x, y, nu, kappa / (math.sqrt(2) if nu == math.inf else 1))


@seeded
def graphs(rng: Rng, nodes: int, extra_edges: int, nu: float, kappa: float) -> Any:
    return connected_graph(rng, nodes, extra_edges, weighted=True), nu, kappa


_GRAPH = graph_of((0, 1, 1), (1, 2, 2), (1, 3, 0.5))

graph_kernel = Exercise(
    reference.graph_kernel,
    agrees(
        "The heat kernel",
        graphs(range(3, 8), range(3), math.inf, WIDTHS),
        public=[(_GRAPH, math.inf, 1.5)],
        hint="Apply the function to the eigenvalues, not to the entries of the matrix.",
        cases=8,
    ),
    agrees(
        "Matérn kernels",
        graphs(range(3, 8), range(3), decimals(0.5, 3, 1), WIDTHS),
        public=[(_GRAPH, 1.5, 2.0)],
        hint="The exponent is -ν. Finish by dividing by the mean of the diagonal.",
        weight=2,
        cases=8,
    ),
    obeys(
        "The numbering of the nodes does not matter",
        graphs(range(4, 7), 1, 1.5, WIDTHS),
        equivariance("Renumbering the nodes must renumber the rows and columns.", relabel, result=relabel),
        after="Matérn kernels",
        cases=3,
    ),
    rtol=1e-4,
    atol=1e-4,
)
graph_kernel.picture(graph_of(*((node, node + 1) for node in range(15))), 1.5, 3.0)(draw_matrix)


@graph_kernel.mistake
def unit_diagonal(graph: Any, nu: float, kappa: float) -> Any:
    """You scale each node to variance 1. Scale the whole matrix by one number: the variances differ."""
    kernel = reference.graph_kernel(graph, nu, kappa)
    return kernel / np.sqrt(np.outer(kernel.diagonal(), kernel.diagonal()))


@graph_kernel.mistake
def kappa_not_squared(graph: Any, nu: float, kappa: float) -> Any:
    """κ is a length, so it enters squared."""
    return reference.graph_kernel(graph, nu, math.sqrt(kappa))


@graph_kernel.mistake
def ignores_weights(graph: Any, nu: float, kappa: float) -> Any:
    """You treat every edge as having weight 1."""
    return reference.graph_kernel(graph > 0, nu, kappa)


def unit_vectors(rng: Rng, count: int) -> Any:
    vectors = rng.normal(size=(count, 3))
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).round(12)


@seeded
def on_the_sphere(rng: Rng, n: int, m: int, nu: float, kappa: float, levels: int) -> Any:
    return unit_vectors(rng, n), unit_vectors(rng, m), nu, kappa, levels


_AXES = np.array([[0.0, 0, 1], [0, 0.6, -0.8]]), np.eye(3)

sphere_kernel = Exercise(
    reference.sphere_kernel,
    agrees(
        "A truncated series",
        on_the_sphere(range(1, 4), range(1, 4), decimals(0.5, 3, 1), decimals(0.3, 2, 1), range(2, 26)),
        public=[(*_AXES, 2.5, 1.0, 25), (*_AXES, 0.5, 0.5, 3)],
        hint="The degrees run from 0 to `levels - 1`. Every Legendre polynomial is 1 at 1.",
        weight=2,
        cases=15,
    ),
    obeys(
        "Rotations do not matter",
        on_the_sphere(2, 3, 1.5, WIDTHS, 10),
        equivariance("Turning all the points together must change nothing.", rotate, rotate),
        after="A truncated series",
        cases=3,
    ),
    rtol=1e-4,
    atol=1e-4,
)


def _legendre_series(x: Any, y: Any, weights: Any) -> Any:
    return np.polynomial.legendre.legval(x @ y.T, weights) / weights.sum()


@sphere_kernel.mistake
def exponent_of_a_graph(x: Any, y: Any, nu: float, kappa: float, levels: int) -> Any:
    """On a manifold the exponent also has half the dimension: it is -ν - 1 here."""
    degrees = np.arange(levels)
    return _legendre_series(x, y, (2 * degrees + 1) * (2 * nu / kappa**2 + degrees * (degrees + 1)) ** -nu)


@sphere_kernel.mistake
def no_multiplicities(x: Any, y: Any, nu: float, kappa: float, levels: int) -> Any:
    """Degree l has 2l + 1 eigenfunctions, and its term carries that factor."""
    degrees = np.arange(levels)
    return _legendre_series(x, y, (2 * nu / kappa**2 + degrees * (degrees + 1)) ** (-nu - 1))


@sphere_kernel.mistake
def one_level_more(x: Any, y: Any, nu: float, kappa: float, levels: int) -> Any:
    """You include the degree `levels`. The sum stops just before it."""
    return reference.sphere_kernel(x, y, nu, kappa, levels + 1)
