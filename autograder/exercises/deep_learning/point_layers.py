"""An equivariant layer, and the smooth distance to atoms."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, backward, forward, gradient, obeys
from autograder.declare.laws import equivariance, keep, move, reorder
from autograder.exercises.strategies import Rng, decimals, normal, seeded
from reference import networks


@seeded
def clouds(rng: Rng, width: int, n: int, d: int) -> Any:
    return (width,), normal(rng, n, d)


CLOUDS = clouds(range(2, 6), range(2, 8), range(1, 5))
_CLOUD = (3,), np.array([[0.0, 0], [1, 0], [0.5, 2]])

equivariant_layer = Exercise(
    networks.EquivariantLayer,
    agrees(
        "The forward pass",
        CLOUDS,
        public=[_CLOUD],
        through=forward,
        hint="`self.phi` takes squared distances on a last axis of size 1. Average over all n points j.",
        weight=2,
        cases=12,
    ),
    agrees(
        "Gradients reach every weight",
        CLOUDS,
        public=[_CLOUD],
        through=backward,
        hint="Stay in torch from the input to the output: `.detach()`, `.item()` and `torch.tensor(...)` "
        "cut the gradient.",
        after="The forward pass",
        cases=4,
    ),
    obeys(
        "Equivariance",
        CLOUDS,
        equivariance(
            "Moving the cloud rigidly must move the result in the same way.", keep, move, result=move
        ),
        equivariance("Reordering the points must reorder the result.", keep, reorder, result=reorder),
        through=forward,
        after="The forward pass",
        cases=4,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@equivariant_layer.mistake
class ShiftOnly(networks.EquivariantLayer):
    """This is the displacement. Add it to the points."""

    def forward(self, points: Any) -> Any:
        return super().forward(points) - points


@equivariant_layer.mistake
class ReversedOffsets(networks.EquivariantLayer):
    """Your points move the opposite way: you use x_j - x_i, or average over i."""

    def forward(self, points: Any) -> Any:
        return 2 * points - super().forward(points)


@equivariant_layer.mistake
class SumsMessages(networks.EquivariantLayer):
    """You add the messages up. Take their mean."""

    def forward(self, points: Any) -> Any:
        return points + len(points) * (super().forward(points) - points)


@seeded
def molecules(rng: Rng, n: int, atoms: int, sigma: float, spread: float = 1) -> Any:
    points, centres = normal(rng, n, 3, scale=spread), normal(rng, atoms, 3)
    return (points, centres, sigma) if reference.pairwise_distances(points, centres).min() > 0.1 else None


MOLECULES = molecules(range(1, 7), range(1, 7), decimals(0.2, 2, 1))
_POINTS, _ATOMS = np.array([[0.0, 0, 2], [1, 1, 0]]), np.array([[0.0, 0, 0], [2, 0, 0], [0, 3, 0]])

smooth_distance = Exercise(
    reference.smooth_distance,
    agrees(
        "Near the atoms",
        MOLECULES,
        public=[(_POINTS, _ATOMS, 0.5)],
        hint="Return one value for each point: reduce over the atoms.",
        cases=15,
    ),
    agrees(
        "Far away, with a small sigma",
        molecules(range(1, 7), range(1, 7), decimals(0.01, 0.03), 10),
        public=[(10 * _POINTS, _ATOMS, 0.01)],
        hint="Every exponential underflows here. Use `torch.logsumexp`.",
        cases=10,
    ),
    agrees(
        "Normals by autograd",
        MOLECULES,
        public=[(_POINTS, _ATOMS, 0.5)],
        through=gradient,
        hint="The surface's normals are the gradient of this function, so compute it in torch throughout.",
        after="Near the atoms",
        cases=5,
    ),
    rtol=1e-4,
    atol=1e-4,
    tensors=True,
)


@smooth_distance.mistake
def hard_minimum(points: Any, atoms: Any, sigma: float) -> Any:
    """This is the distance to the nearest atom, which has creases. Smooth the minimum."""
    return reference.pairwise_distances(points, atoms).min(1)


@smooth_distance.mistake
def no_sigma_outside(points: Any, atoms: Any, sigma: float) -> Any:
    """Your result is in units of `sigma`. Multiply by it again."""
    return reference.smooth_distance(points, atoms, sigma) / sigma


@smooth_distance.mistake
def underflows(points: Any, atoms: Any, sigma: float) -> Any:
    """Far from the atoms every exponential is 0, and the logarithm infinite. Use a stable log-sum-exp."""
    return -sigma * np.log(np.exp(-reference.pairwise_distances(points, atoms) / sigma).sum(1))
