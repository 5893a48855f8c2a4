"""Distances from a grid, from the eikonal equation and from heat."""

import math
from typing import Any

import numpy as np
from hypothesis import strategies as st
from scipy.sparse import csgraph

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.strategies import Rng, between, decimals, seeded


def offsets(neighbours: int) -> st.SearchStrategy[Any]:
    return st.tuples(st.integers(-40, 40), st.integers(-40, 40), st.just(neighbours)).filter(
        lambda case: any(case[:2])
    )


grid_stretch = Exercise(
    reference.grid_stretch,
    agrees(
        "Four neighbours",
        offsets(4),
        public=[(3, 4, 4), (0, -5, 4)],
        hint="The offsets may be negative; lengths are not.",
    ),
    agrees(
        "Eight neighbours",
        offsets(8),
        public=[(40, 20, 8), (-3, 3, 8), (1, -4, 8)],
        hint="Go diagonally for as long as that helps, then straight. A diagonal step has length √2.",
    ),
    rtol=1e-5,
)


@grid_stretch.mistake
def the_length(dx: int, dy: int, neighbours: int) -> Any:
    """This is the path's length. Divide it by the straight distance."""
    return reference.grid_stretch(dx, dy, neighbours) * math.hypot(dx, dy)


@grid_stretch.mistake
def free_diagonals(dx: int, dy: int, neighbours: int) -> Any:
    """Your diagonal steps have length 1, so your path beats the straight line. They have length √2."""
    return (max if neighbours == 8 else sum)([abs(dx), abs(dy)]) / math.hypot(dx, dy)


@grid_stretch.mistake
def no_diagonals(dx: int, dy: int, neighbours: int) -> Any:
    """With eight neighbours, diagonal steps shorten the path."""
    return reference.grid_stretch(dx, dy, 4)


@seeded
def media(rng: Rng, rows: int, columns: int, is_uniform: bool) -> Any:
    slowness = between(rng, 0.5, 2, rows, columns).round(1) * rng.choice([1, 1, 10], (rows, columns))
    source = int(rng.integers(rows)), int(rng.integers(columns))
    return np.full((rows, columns), slowness.min()) if is_uniform else slowness, source


fast_marching = Exercise(
    reference.fast_marching,
    agrees(
        "A uniform medium",
        media(range(2, 8), range(2, 8), True),
        public=[(np.ones((2, 3)), (0, 0)), (np.full((3, 3), 2.0), (1, 2))],
        hint="Update each neighbour from its two axes at once. Outside the grid the time is infinite: "
        "beware of index -1.",
        cases=8,
    ),
    agrees(
        "Obstacles",
        media(range(3, 9), range(3, 9), False),
        public=[(np.array([[1.0, 1, 1], [1, 9, 1], [1, 20, 2]]), (2, 0))],
        hint="Use the slowness of the node being updated, and always fix the node with the smallest time "
        "next.",
        weight=2,
        cases=12,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@fast_marching.picture(np.ones((17, 17)), (8, 8))
def draw_fronts(axes: Any, times: Any, slowness: Any, source: Any) -> None:
    axes.contourf(times, levels=10, cmap="Blues")
    axes.set_aspect("equal")


@fast_marching.mistake
def dijkstra(slowness: Any, source: Any) -> Any:
    """This is Dijkstra's algorithm, whose fronts are diamonds. Combine the two axes in each update."""
    places = np.argwhere(slowness)
    steps = (reference.pairwise_distances(places, places) == 1) * slowness.ravel()
    return csgraph.dijkstra(steps, indices=np.ravel_multi_index(source, slowness.shape)).reshape(
        slowness.shape
    )


@fast_marching.mistake
def as_a_speed(slowness: Any, source: Any) -> Any:
    """The array holds the time that a unit step takes, not a speed. Do not invert it."""
    return reference.fast_marching(1 / slowness, source)


@fast_marching.mistake
def ignores_the_medium(slowness: Any, source: Any) -> Any:
    """Your times are those for a slowness of 1 everywhere."""
    return reference.fast_marching(np.ones_like(slowness), source)


varadhan_estimate = Exercise(
    reference.varadhan_estimate,
    agrees(
        "Long times",
        st.tuples(decimals(0, 6.28), decimals(0.3, 2)),
        public=[(0.0, 1.0), (3.0, 0.5), (5.0, 2.0)],
        hint="Heat arrives both ways round the circle: sum over negative and positive turns.",
    ),
    agrees(
        "Short times",
        st.tuples(decimals(0, 6.28), decimals(0.0001, 0.002, 4)),
        public=[(2.0, 0.0001), (6.0, 0.001)],
        hint="Every exponential underflows here. Take the logarithm with a stable log-sum-exp.",
    ),
    rtol=1e-4,
    atol=1e-4,
)


@varadhan_estimate.mistake
def on_the_line(angle: float, t: float) -> Any:
    """This is the kernel of the line. On the circle, heat also arrives after whole turns, in both
    directions."""
    return angle**2 + 2 * t * math.log(4 * math.pi * t)


@varadhan_estimate.mistake
def no_normalisation(angle: float, t: float) -> Any:
    """You left out the kernel's factor 1 / √(4πt)."""
    return reference.varadhan_estimate(angle, t) - 2 * t * math.log(4 * math.pi * t)


@varadhan_estimate.mistake
def underflows(angle: float, t: float) -> Any:
    """For a small `t` the kernel rounds to 0, although its logarithm is finite. Use a stable log-sum-exp."""
    return -4 * t * np.log(np.exp(-reference.varadhan_estimate(angle, t) / (4 * t)))
