"""Two losses, and the changes of features that each model ignores."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.strategies import Rng, decimals, seeded

loss_gradients = Exercise(
    reference.loss_gradients,
    agrees(
        "A positive sample",
        st.tuples(decimals(-8, 8, 1), st.just(1)),
        public=[(-3.0, 1), (3.0, 1)],
        hint="Use the chain rule: the derivative of p in z is p (1 - p).",
    ),
    agrees(
        "A negative sample",
        st.tuples(decimals(-8, 8, 1), st.just(0)),
        public=[(0.0, 0), (2.0, 0)],
        hint="Keep `y` in both formulas: it may be 0.",
    ),
    rtol=1e-4,
    atol=1e-6,
)


@loss_gradients.mistake
def descent_direction(z: float, y: int) -> Any:
    """Both signs are reversed. The gradient points to where the loss grows."""
    return -np.array(reference.loss_gradients(z, y))


@loss_gradients.mistake
def halved_square(z: float, y: int) -> Any:
    """The squared loss here is (p - y)², with no factor 1/2."""
    return np.array(reference.loss_gradients(z, y)) * [1, 0.5]


@loss_gradients.mistake
def stops_at_p(z: float, y: int) -> Any:
    """Your second derivative is in p. Multiply it by the derivative of p in z."""
    return reference.loss_gradients(z, y)[0] * np.array([1, 2])


@loss_gradients.mistake
def positive_only(z: float, y: int) -> Any:
    """Your formulas are those for `y = 1`."""
    return reference.loss_gradients(z, 1)


@seeded
def changes(rng: Rng, d: int, turns: tuple[bool, ...]) -> Any:
    turn = np.linalg.qr(rng.normal(size=(d, d)))[0] if rng.choice(turns) else np.eye(d)
    factors = rng.choice([0.1, 0.5, 2, 3, 10], d, replace=False)
    keeps_volume = np.r_[factors[0], 1 / factors[0], np.ones(d - 2)]
    stretch = [np.ones(d), np.full(d, factors[0]), factors, keeps_volume][rng.integers(4)]
    matrix = stretch[:, None] * turn if rng.integers(2) else turn * stretch
    return (matrix.round(12) + 0.0,) if abs(turn).max() < 0.97 or (turn == np.eye(d)).all() else None


_TURN = np.array([[0.6, -0.8], [0.8, 0.6]])

surviving_models = Exercise(
    reference.surviving_models,
    agrees(
        "Changes of units",
        changes(range(2, 5), (False,)),
        public=[(np.diag([1.0, 100.0]),), (np.diag([2.0, 2.0]),)],
        hint="For each model, ask what it uses of the data: orders along each axis, orders of distances, or "
        "distances themselves?",
    ),
    agrees(
        "Any linear change",
        changes(range(2, 5), (True, True, True, False)),
        public=[(_TURN,), (5 * _TURN,), (np.array([[1.0, 1], [0, 1]]),)],
        hint="A matrix A keeps distances if AᵀA is the identity, and their order if AᵀA is a multiple of "
        "it. Allow for rounding.",
        weight=2,
    ),
    rtol=0,
)


def _with_answer_of(model: int, other: int, matrix: Any) -> Any:
    survivors = reference.surviving_models(matrix)
    survivors[model] = survivors[other]
    return survivors


@surviving_models.mistake
def neighbours_need_lengths(matrix: Any) -> Any:
    """Multiplying all distances by one factor keeps the nearest neighbours."""
    return _with_answer_of(1, 4, matrix)


@surviving_models.mistake
def penalty_forgotten(matrix: Any) -> Any:
    """The weights of a linear model can undo any change, but the penalty on their norm notices that."""
    return _with_answer_of(3, 2, matrix)


@surviving_models.mistake
def width_follows(matrix: Any) -> Any:
    """The width of the SVM's kernel is fixed, so scaling all distances changes its predictions."""
    return _with_answer_of(4, 1, matrix)


@surviving_models.mistake
def trees_turn(matrix: Any) -> Any:
    """A tree cuts along the axes, so it notices a change that mixes them."""
    return _with_answer_of(0, 2, matrix)
