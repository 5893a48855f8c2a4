"""Inputs shared by several assignments. Numbers have few decimals, so that counterexamples read well."""

from collections.abc import Callable
from typing import Any

import numpy as np
from hypothesis import reject
from hypothesis import strategies as st

import reference
from autograder.declare import Graph

Rng = np.random.Generator

seeds = st.integers(0, 2**20)


def decimals(low: float, high: float, places: int = 2) -> st.SearchStrategy[float]:
    scale = 10**places
    return st.integers(round(low * scale), round(high * scale)).map(lambda n: float(n / scale))


def normal_points(seed: int, *shape: int) -> Any:
    """Hypothesis's own arrays are mostly one repeated value, so clouds come from a drawn seed."""
    return np.random.default_rng([seed, *shape]).normal(size=shape).round(2)


def uniform_points(seed: int, *shape: int) -> Any:
    return np.random.default_rng([seed, *shape]).random(shape).round(2)


def seeded(make: Callable[..., Any]) -> Callable[..., st.SearchStrategy[Any]]:
    """Turns `make(rng, *values)` into a strategy. It takes for each value a strategy, a range or a list to
    draw from, or the value itself. `make` returns None to have another try."""

    def attempt(seed: int, *values: Any) -> Any:
        rng = np.random.default_rng(seed)
        tries = (make(rng, *values) for _ in range(50))
        return next(filter(None, tries), None) or reject()

    def drawn(value: Any) -> st.SearchStrategy[Any]:
        if isinstance(value, st.SearchStrategy):
            return value
        return st.sampled_from(value) if isinstance(value, range | list) else st.just(value)

    return lambda *values: st.builds(attempt, seeds, *map(drawn, values))


def normal(rng: Rng, *shape: int, scale: float = 1) -> Any:
    return rng.normal(scale=scale, size=shape).round(2) + 0.0


def between(rng: Rng, low: float, high: float, *shape: int) -> Any:
    values = rng.uniform(low, high, shape).round(2) + 0.0
    return values if shape else float(values)


def probabilities(rng: Rng, classes: int, zeros: int = 0) -> Any:
    """In hundredths, with exactly `zeros` of them zero."""
    cuts = np.sort(rng.choice(np.arange(1, 100), classes - zeros - 1, replace=False))
    return rng.permutation(np.pad(np.diff([0, *cuts, 100]), (0, zeros))) / 100


def has_no_ties(points: Any, queries: Any = None) -> bool:
    """Whether each query's distances to the points differ by more than float32 could blur."""
    distances = np.sort(reference.pairwise_distances(points if queries is None else queries, points))
    return bool((np.diff(distances) > 1e-4).all())


def connected_graph(rng: Rng, nodes: int, extra_edges: int, weighted: bool = False) -> Graph:
    """A random tree, with up to so many more edges."""
    edges = [(node, rng.integers(node)) for node in range(1, nodes)]
    edges += [tuple(rng.choice(nodes, 2, replace=False)) for _ in range(extra_edges)]
    names = rng.permutation(nodes)
    return graph_of(*((names[u], names[v], between(rng, 0.2, 3) if weighted else 1) for u, v in edges))


def graph_of(*edges: tuple[Any, ...]) -> Graph:
    """From edges (u, v) or (u, v, weight)."""
    weights = np.zeros((1 + max(max(edge[:2]) for edge in edges),) * 2)
    for u, v, *weight in edges:
        weights[u, v] = weights[v, u] = weight[0] if weight else 1
    return weights.view(Graph)
