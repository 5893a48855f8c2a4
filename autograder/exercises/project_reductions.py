"""A library of tiled reductions, with their gradients."""

import math
from typing import Any

import numpy as np

from autograder.declare import Exercise, Limits, agrees, fits_in_memory, gradients
from autograder.exercises.gpu.log_sum_exp import workload
from autograder.exercises.strategies import Rng, normal, seeded
from reference.datasets import clouds
from reference.projects import reductions as solution
from reference.studies import reductions as study

DATA, STUDY = clouds, study


@seeded
def small(rng: Rng, rows: int, columns: int, d: int, tile: int, *kernel: str) -> Any:
    return normal(rng, rows, d), normal(rng, columns, d), normal(rng, columns), *kernel, tile


@seeded
def large(rng: Rng, count: int, *kernel: str) -> Any:
    return *(part.round(2) for part in clouds.reduction_inputs(rng, count, count)), *kernel, 128


def in_linear_memory(name: str, after: str, *kernel: str) -> Any:
    """The matrix would take 256 MB even in float32."""
    call = f"{name}, *inputs(8000), {''.join(f'{each!r}, ' for each in kernel)}128"
    return fits_in_memory(
        "Linear memory, backward pass included",
        large(8000, *kernel),
        peak_mb=160,
        through=gradients,
        shown_as=f"check.gradients({call})",
        hint="Autograd keeps every tile for the backward pass. Compute each again there instead.",
        after=after,
        weight=3,
    )


_SIZES = range(1, 12), range(1, 12), range(1, 4), range(1, 6)
_X, _Y, _B = (
    np.array([[0.0, 1], [1, 1], [2, 0]]),
    np.array([[1.0, 1], [0, 2], [-1, 0]]),
    np.array([0.5, -1, 2]),
)

kernel_sum = Exercise(
    solution.kernel_sum,
    *(
        agrees(
            f"The {kernel} kernel",
            small(*_SIZES, kernel),
            public=[(_X, _Y, _B, kernel, 2)],
            hint="The last tile may be shorter, along either cloud.",
            cases=10,
        )
        for kernel in ("gaussian", "laplace")
    ),
    agrees(
        "Gradients",
        small(*_SIZES, ["gaussian", "laplace"]),
        public=[(_X, _Y, _B, kernel, 2) for kernel in ("gaussian", "laplace")],
        through=gradients,
        hint="Weigh each row by the incoming gradient. Two equal points add nothing to each other's.",
        weight=2,
        cases=10,
    ),
    in_linear_memory("kernel_sum", "Gradients", "laplace"),
    rtol=1e-5,
    atol=1e-5,
    tensors=True,
    limits=Limits(seconds=30, total_seconds=50),
)


@kernel_sum.mistake
def always_gaussian(x: Any, y: Any, b: Any, kernel: str, tile: int) -> Any:
    """You square the distance for Laplace's kernel too."""
    return solution.kernel_sum(x, y, b, "gaussian")


@kernel_sum.mistake
def no_half(x: Any, y: Any, b: Any, kernel: str, tile: int) -> Any:
    """The Gaussian's exponent is half the squared distance."""
    scale = math.sqrt(2) if kernel == "gaussian" else 1
    return solution.kernel_sum(scale * x, scale * y, b, kernel)


@kernel_sum.mistake
def last_tile_only(x: Any, y: Any, b: Any, kernel: str, tile: int) -> Any:
    """Each tile overwrites the sum of those before it."""
    start = (len(y) - 1) // tile * tile
    return solution.kernel_sum(x, y[start:], b[start:], kernel)


online_lse = Exercise(
    solution.online_lse,
    agrees(
        "Values, with large weights",
        small(*_SIZES).map(lambda case: (*case[:2], (500 * case[2]).round(), case[3])),
        public=[(_X, _Y, _B, 2), (_X, _Y, _B + 1000, 2)],
        hint="Merge each tile's log-sum-exp into the running one, with no bare exponential.",
        cases=10,
    ),
    agrees(
        "Gradients",
        small(*_SIZES),
        public=[(_X, _Y, _B, 2)],
        through=gradients,
        hint="The gradient in a score is its softmax weight: its exponential, once the result is subtracted.",
        weight=2,
        cases=10,
    ),
    in_linear_memory("online_lse", "Gradients"),
    rtol=1e-5,
    atol=1e-5,
    tensors=True,
    limits=Limits(seconds=30, total_seconds=50),
    timed_on=workload,
    timed_anywhere=True,
)


@online_lse.mistake
def adds_the_tiles(x: Any, y: Any, b: Any, tile: int) -> Any:
    """You add the tiles' logarithms. Merge them with `logaddexp`."""
    return sum(solution.online_lse(x, y[i : i + tile], b[i : i + tile]) for i in range(0, len(y), tile))


@online_lse.mistake
def whole_squares(x: Any, y: Any, b: Any, tile: int) -> Any:
    """The score subtracts half the squared distance."""
    return solution.online_lse(math.sqrt(2) * x, math.sqrt(2) * y, b)


@online_lse.mistake
def a_mean(x: Any, y: Any, b: Any, tile: int) -> Any:
    """This is the logarithm of a mean. The weights are all in `b`."""
    return solution.online_lse(x, y, b) - math.log(len(y))
