"""Geodesics and means on the sphere."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.strategies import Rng, between, decimals, seeded


def _unit(vectors: Any) -> Any:
    return (vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)).round(12)


@seeded
def shots(rng: Rng, d: int, speed: float) -> Any:
    x, push = _unit(rng.normal(size=(2, d)))
    return x, (speed * _unit(push - (push @ x) * x)).round(12) + 0.0


_POLE, _EAST, _TILTED = np.array([0.0, 0, 1]), np.array([1.0, 0, 0]), np.array([0.0, 0.6, -0.8])

sphere_exp = Exercise(
    reference.sphere_exp,
    agrees(
        "Any velocity",
        shots(range(2, 6), decimals(0, 6, 1)),
        public=[(_POLE, 0.5 * _EAST), (_TILTED, 2 * _EAST), (_POLE, np.zeros(3))],
        hint="Turn by the angle |v| in the plane of `x` and `v`. A zero velocity stays put.",
        cases=20,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@sphere_exp.mistake
def projects_back(x: Any, v: Any) -> Any:
    """Stepping in the tangent plane and projecting back turns by arctan |v|, which is less than |v|."""
    return _unit(x + v)


@sphere_exp.mistake
def velocity_not_normalised(x: Any, v: Any) -> Any:
    """Your point is off the sphere. The sine multiplies the direction of `v`, not `v` itself."""
    return np.cos(np.linalg.norm(v)) * x + np.sin(np.linalg.norm(v)) * v


@sphere_exp.mistake
def divides_by_zero(x: Any, v: Any) -> Any:
    """A zero velocity has no direction, and you divide by its norm. Return `x` in that case."""
    return reference.sphere_exp(x, v) if v.any() else x * np.nan


sphere_log = Exercise(
    reference.sphere_log,
    agrees(
        "Any two points",
        shots(range(2, 6), decimals(0.1, 3, 1)).map(
            lambda shot: (shot[0], reference.sphere_exp(*shot).round(12))
        ),
        public=[(_POLE, _EAST), (_POLE, _TILTED), (_POLE, _POLE)],
        hint="The direction is the part of `y` that is orthogonal to `x`, and the length is their angle. "
        "Equal points give 0.",
        cases=20,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@sphere_log.mistake
def projection(x: Any, y: Any) -> Any:
    """The direction is right, but the length is the sine of the angle. It should be the angle."""
    return y - (x @ y) * x


@sphere_log.mistake
def chord(x: Any, y: Any) -> Any:
    """The chord is not tangent to the sphere at `x`."""
    return y - x


@sphere_log.mistake
def acute_only(x: Any, y: Any) -> Any:
    """Your angle never exceeds π/2, as with an arcsine. Use the arccosine of the inner product."""
    return reference.sphere_log(x, y if x @ y >= 0 else y - 2 * (x @ y) * x)


@seeded
def caps(rng: Rng, n: int, d: int) -> Any:
    centre, *pushes = _unit(rng.normal(size=(n + 1, d)))
    velocities = _unit(pushes - np.outer(np.dot(pushes, centre), centre)) * between(rng, 0.2, 1.2, n, 1)
    return (reference.sphere_exp(centre, velocities).round(12),)


sphere_mean = Exercise(
    reference.sphere_mean,
    agrees(
        "Points in a cap",
        caps(range(3, 6), range(3, 5)),
        public=[(np.array([_POLE, _POLE, _EAST]),), (np.array([_POLE, _EAST, [0, 0.8, 0.6]]),)],
        hint="Average the logarithms at the current point, step there with the exponential, and repeat.",
        cases=6,
    ),
    uses=[sphere_exp, sphere_log],
    rtol=1e-4,
    atol=3e-4,
)


@sphere_mean.mistake
def inside_the_ball(points: Any) -> Any:
    """The Euclidean mean lies inside the ball, not on the sphere."""
    return points.mean(0)


@sphere_mean.mistake
def projected_mean(points: Any) -> Any:
    """The projected Euclidean mean minimises chords, not arcs. It is a good place to start the descent."""
    return _unit(points.mean(0))


@sphere_mean.mistake
def one_step(points: Any) -> Any:
    """You take a single step from the first point. Repeat it from where you arrive."""
    return reference.sphere_exp(points[0], reference.sphere_log(points[0], points).mean(0))
