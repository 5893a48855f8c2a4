"""Kernel norms, their gradients, and the flows that they drive."""

import math
from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees, gradient
from autograder.exercises.strategies import Rng, decimals, normal, seeded, uniform_points


@seeded
def clouds(rng: Rng, n: int, m: int, d: int, *others: Any) -> Any:
    both = normal(rng, n + m, d)
    is_spread = (reference.pairwise_distances(both, both) + np.eye(n + m)).min() > 0.05
    return (both[:n], both[n:], *others) if is_spread else None


SIZES = range(1, 7), range(1, 7), range(1, 4)
WIDTHS = decimals(0.3, 3, 1)
_X, _Y = np.array([[0.0, 0], [1, 0]]), np.array([[0.0, 1], [2, 2], [1, -1]])
_DIRACS = np.zeros((1, 1)), np.full((1, 1), 3.0)

squared_kernel_norm = Exercise(
    reference.squared_kernel_norm,
    agrees(
        "Values",
        clouds(*SIZES, WIDTHS),
        public=[(*_DIRACS, 1.0), (_X, _Y, 2.0)],
        hint="Take the mean of each of three kernel matrices, diagonals included.",
        weight=2,
        cases=15,
    ),
    agrees(
        "Gradients",
        clouds(*SIZES, WIDTHS),
        public=[(*_DIRACS, 1.0), (_X, _Y, 2.0)],
        through=gradient,
        hint="Stay in torch, and do not take the square root of a squared distance: at 0 its gradient is "
        "not a number.",
        after="Values",
        cases=5,
    ),
    rtol=1e-4,
    atol=1e-5,
    tensors=True,
)


@squared_kernel_norm.mistake
def half(x: Any, y: Any, sigma: float) -> Any:
    """You get half of our value. Some libraries have that factor 1/2; we do not."""
    return reference.squared_kernel_norm(x, y, sigma) / 2


@squared_kernel_norm.mistake
def narrow_kernel(x: Any, y: Any, sigma: float) -> Any:
    """Your kernel is too narrow: the exponent has 2σ² under it."""
    return reference.squared_kernel_norm(x, y, sigma / math.sqrt(2))


@squared_kernel_norm.mistake
def sigma_not_squared(x: Any, y: Any, sigma: float) -> Any:
    """`sigma` is a length. Square it in the exponent."""
    return reference.squared_kernel_norm(x, y, math.sqrt(sigma))


energy_distance = Exercise(
    reference.energy_distance,
    agrees(
        "Values",
        clouds(*SIZES),
        public=[_DIRACS, (_X, _Y)],
        hint="The kernel is minus the distance, so the cross term is the positive one.",
        cases=15,
    ),
    agrees(
        "Gradients",
        clouds(*SIZES),
        public=[(_X, _Y)],
        through=gradient,
        hint="The square root has no gradient at 0, which is on the diagonal. `torch.cdist` and "
        "`torch.linalg.norm` use 0 there.",
        after="Values",
        cases=5,
    ),
    rtol=1e-4,
    atol=1e-5,
    tensors=True,
)


@energy_distance.mistake
def positive_kernel(x: Any, y: Any) -> Any:
    """Your result is negative. The kernel is minus the distance."""
    return -reference.energy_distance(x, y)


@energy_distance.mistake
def squared_distances(x: Any, y: Any) -> Any:
    """With squared distances, only the two means are compared. Use the distances themselves."""
    return 2 * ((x.mean(0) - y.mean(0)) ** 2).sum()


@energy_distance.mistake
def no_repulsion(x: Any, y: Any) -> Any:
    """You have the cross term alone, which is not 0 between equal clouds. Add the two others."""
    return 2 * reference.pairwise_distances(x, y).mean()


def flows(sigmas: Any) -> st.SearchStrategy[Any]:
    return clouds(range(2, 6), range(2, 6), range(2, 4), sigmas, decimals(0.05, 0.2), range(1, 4))


particle_flow = Exercise(
    reference.particle_flow,
    agrees(
        "A Gaussian kernel",
        flows(decimals(0.8, 3, 1)),
        public=[(_X, _Y, 1.0, 0.2, 1), (_X, _Y, 2.0, 0.2, 3)],
        hint="Take a new gradient at each step, from the points as they now are, and multiply it by their "
        "number.",
        cases=4,
    ),
    agrees(
        "The energy distance",
        flows(None),
        public=[(_X, _Y, None, 0.2, 2)],
        hint="When `sigma` is None, the loss is the energy distance.",
        cases=4,
    ),
    uses=[squared_kernel_norm, energy_distance],
    rtol=1e-4,
    atol=1e-4,
    tensors=True,
)


@particle_flow.picture(uniform_points(0, 12, 2), uniform_points(1, 12, 2) + np.array([2, 0.5]), None, 0.2, 8)
def draw_moves(axes: Any, ends: Any, x: Any, y: Any, *settings: Any) -> None:
    axes.plot(*np.stack([x, ends]).transpose(2, 0, 1)[:2], color="silver", linewidth=0.8)
    axes.plot(*y.T[:2], "x", color="tab:orange")
    axes.plot(*ends.T[:2], "o", markersize=4)
    axes.set_aspect("equal", "datalim")


@particle_flow.mistake
def plain_gradient(x: Any, y: Any, sigma: Any, rate: float, steps: int) -> Any:
    """Each point weighs 1/n, so its gradient is n times too small. Multiply by `len(x)`."""
    return reference.particle_flow(x, y, sigma, rate / len(x), steps)


@particle_flow.mistake
def uphill(x: Any, y: Any, sigma: Any, rate: float, steps: int) -> Any:
    """Your points flee the target. Step against the gradient."""
    return reference.particle_flow(x, y, sigma, -rate, steps)


@particle_flow.mistake
def stale_gradient(x: Any, y: Any, sigma: Any, rate: float, steps: int) -> Any:
    """You use the first gradient at every step. Compute it again once the points have moved."""
    return reference.particle_flow(x, y, sigma, rate * steps, 1)
