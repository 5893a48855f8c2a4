"""Synthetic hierarchies."""

from typing import Any

import numpy as np


def hierarchy(rng: np.random.Generator, count: int, branching: int | None = None) -> Any:
    """Every pair (node, ancestor) of a tree whose nodes are numbered at random, as rows in a random order.

    The tree is balanced, with so many children a node. Without `branching` it is a random recursive tree:
    each new node picks its parent uniformly among the earlier ones.
    """
    ancestors: list[list[int]] = [[]]
    for node in range(1, count):
        parent = (node - 1) // branching if branching else int(rng.integers(node))
        ancestors.append([parent, *ancestors[parent]])
    pairs = [(node, ancestor) for node in range(count) for ancestor in ancestors[node]]
    return rng.permutation(count)[rng.permutation(pairs)]
