"""Laws shared by several assignments."""

from collections.abc import Callable, Iterator
from typing import Any

from autograder.declare import Claim, at_most, equal

Function = Callable[..., Any]
Claims = Iterator[Claim]


def symmetry(distance: Function, x: Any, y: Any, *others: Any) -> Claims:
    """Swapping the two arguments must not change the result."""
    yield equal(distance(x, y), distance(y, x))


def triangle_inequality(distance: Function, x: Any, y: Any, z: Any, *others: Any) -> Claims:
    """A detour through a third point is never shorter than the direct way."""
    yield at_most(distance(x, z), distance(x, y) + distance(y, z))
