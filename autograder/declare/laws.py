"""Laws that many functions obey."""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Any

import numpy as np

from autograder.declare.checks import Claim, Law, at_most, equal

Function = Callable[..., Any]
Claims = Iterator[Claim]
Action = Callable[[Any], Any]


def symmetry(distance: Function, x: Any, y: Any, *others: Any) -> Claims:
    """Swapping the two arguments must not change the result."""
    yield equal(distance(x, y), distance(y, x))


def triangle_inequality(distance: Function, x: Any, y: Any, z: Any, *others: Any) -> Claims:
    """A detour through a third point is never shorter than the direct way."""
    yield at_most(distance(x, z), distance(x, y) + distance(y, z))


def keep(value: Any) -> Any:
    return value


def equivariance(hint: str, *actions: Action, result: Action = keep) -> Law:
    """Changing the first arguments by `actions`, one each, changes the result by `result`.

    Without `result`, this is an invariance.
    """

    def law(function: Function, *arguments: Any) -> Claims:
        changed = (value if act is None else act(value) for value, act in zip_longest(arguments, actions))
        yield equal(function(*changed), result(function(*arguments)))

    law.__doc__ = hint
    return law


def reorder(rows: Any) -> Any:
    """A cycle, which from three rows on is not its own inverse."""
    return np.roll(rows, 1, axis=0)


def reorder_columns(matrix: Any) -> Any:
    return np.roll(matrix, 1, axis=1)


def relabel(matrix: Any) -> Any:
    """For a graph, or any matrix over pairs; it goes with `reorder`."""
    return reorder(reorder_columns(matrix))


def rotate(points: Any) -> Any:
    """An orthogonal map that mixes all the coordinates and reverses the orientation."""
    points = np.array(points, dtype=float)
    for axis in range(points.shape[-1] - 1):
        points[..., axis : axis + 2] @= np.array([[0.6, 0.8], [-0.8, 0.6]])
    points[..., 0] *= -1
    return points.round(12)


def move(points: Any) -> Any:
    """That map, then a translation."""
    return (rotate(points) + 1).round(12)


def rescale(values: Any) -> Any:
    return 2 * values
