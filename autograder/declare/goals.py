"""Open-ended work, graded on figures that the judge measures from what the student's function returns."""

import math
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Figure:
    """Without a bound, it is only reported."""

    what: str
    value: float
    _: KW_ONLY
    at_least: float = -math.inf
    at_most: float = math.inf

    @property
    def holds(self) -> bool:
        return bool(self.at_least <= self.value <= self.at_most)

    def __str__(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        needs = " and ".join(
            f"{words} {bound:.3g}" for words, bound in bounds.items() if math.isfinite(bound)
        )
        return (
            f"{self.what}: {self.value:.3g}"
            + f" ({'needs ' if self.holds else 'but needs '}{needs})" * bool(needs)
            + "."
        )


Figures = Iterator[Figure]
Goal = Callable[[Callable[..., Any], np.random.Generator], Figures]


def shaped(result: Any, *shape: int) -> Any:
    """The result as finite floats of this shape. A ValueError in a goal fails the check, with its message."""
    if np.shape(result) != shape:
        raise ValueError(f"the result has shape {np.shape(result)}, not {shape}")
    if np.iscomplexobj(result) or not np.isfinite(result := np.asarray(result, float)).all():
        raise ValueError("the result must be real and finite")
    return result
