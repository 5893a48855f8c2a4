"""Synthetic inputs for reductions over pairs of points."""

from typing import Any

import numpy as np


def reduction_inputs(
    rng: np.random.Generator, rows: int, columns: int, dimension: int = 3
) -> tuple[Any, Any, Any]:
    """Two normal clouds, and a normal weight for each point of the second."""
    return rng.normal(size=(rows, dimension)), rng.normal(size=(columns, dimension)), rng.normal(size=columns)
