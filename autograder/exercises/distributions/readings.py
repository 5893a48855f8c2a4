"""One Gaussian matrix, read five ways."""

import math
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.pictures import draw_matrix
from autograder.exercises.strategies import Rng, between, decimals, seeded


@seeded
def clouds(rng: Rng, n: int, d: int, sigma: float, reading: str) -> Any:
    return between(rng, 0, 1.5, n, d), sigma, reading


_POINTS = np.array([[0.0, 0], [0.5, 0], [1.5, 1]])
_ADVICE = {
    "kernel": "The exponent is minus the squared distance, over 2σ².",
    "laplacian": "The degrees are the sums of the rows. Each row of the result sums to 0.",
    "heat": "Divide by a power of 4πt, with t = σ²/2. The power is half the dimension of the points.",
    "plan": "Rescale the rows, then the columns, to sum to 1/n, and repeat until both do.",
    "attention": "Divide each row by its own sum.",
}

read_matrix = Exercise(
    reference.read_matrix,
    *(
        agrees(
            f'As "{reading}"',
            clouds(range(3, 8), range(1, 4), decimals(0.6, 2, 1), reading),
            public=[(_POINTS, 0.8, reading)],
            hint=hint,
            cases=8,
        )
        for reading, hint in _ADVICE.items()
    ),
    rtol=1e-3,
    atol=1e-5,
)
read_matrix.picture(np.linspace(0, 1.2, 16)[:, None] ** 2, 0.6, "plan")(draw_matrix)


@read_matrix.mistake
def narrow_kernel(points: Any, sigma: float, reading: str) -> Any:
    """Your kernel is too narrow: the exponent has 2σ² under it."""
    return reference.read_matrix(points, sigma / math.sqrt(2), reading)


@read_matrix.mistake
def normalises_columns(points: Any, sigma: float, reading: str) -> Any:
    """Your columns sum to 1, and your rows should. Keep the summed axis, as with `keepdims=True`."""
    return reference.read_matrix(points, sigma, reading).T


@read_matrix.mistake
def mass_of_n(points: Any, sigma: float, reading: str) -> Any:
    """Your rows and columns sum to 1. In a plan they sum to 1/n, the mass of a point."""
    return reference.read_matrix(points, sigma, reading) * (len(points) if reading == "plan" else 1)


@read_matrix.mistake
def heat_on_a_line(points: Any, sigma: float, reading: str) -> Any:
    """Your normalisation is that of dimension 1. Its power depends on the number of coordinates."""
    extra = (points.shape[1] - 1) * (reading == "heat")
    return reference.read_matrix(points, sigma, reading) * (2 * math.pi * sigma**2) ** (extra / 2)
