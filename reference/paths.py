"""Three ways to a geodesic distance: paths on a grid, the eikonal equation, and heat."""

import heapq
import math

import numpy as np

from reference._arrays import Arguments, Array, as_points, on_numpy, require, require_count, require_positive
from reference.scores import log_sum_exp

_STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


def grid_stretch(dx: Array, dy: Array, neighbours: int) -> Array:
    """The shortest path to (dx, dy) on the grid with 4 or 8 neighbours, over the straight line."""
    arguments = Arguments(dx, dy)
    xp, (dx, dy) = arguments.xp, map(abs, arguments.values)
    require(neighbours in (4, 8), "neighbours must be 4 or 8")
    require(dx + dy > 0, "dx and dy must not both be 0")
    saved = (2 - math.sqrt(2)) * xp.minimum(dx, dy) if neighbours == 8 else 0
    return arguments.result((dx + dy - saved) / xp.hypot(dx, dy))


@on_numpy
def fast_marching(slowness: Array, source: tuple[int, int]) -> Array:
    """Arrival times from `source` on a grid of step 1, by the first-order upwind scheme."""
    slowness = as_points(slowness, "slowness")
    require_positive(slowness=slowness)
    require(len(source) == 2, "source must be a row and a column")
    start = [
        require_count(index, "source", 0, size - 1) + 1
        for index, size in zip(source, slowness.shape, strict=True)
    ]
    costs = np.pad(slowness, 1, constant_values=math.inf).tolist()
    times = [[math.inf] * len(row) for row in costs]
    front = [(0.0, start[0], start[1])]
    while front:
        time, row, column = heapq.heappop(front)
        if times[row][column] == math.inf:
            times[row][column] = time
            for i, j in ((row + down, column + right) for down, right in _STEPS):
                if times[i][j] == math.inf and costs[i][j] < math.inf:
                    vertical, horizontal = (
                        min(times[i - 1][j], times[i + 1][j]),
                        min(times[i][j - 1], times[i][j + 1]),
                    )
                    heapq.heappush(front, (upwind_time(vertical, horizontal, costs[i][j]), i, j))
    return np.array(times)[1:-1, 1:-1]


def upwind_time(a: float, b: float, cost: float) -> float:
    if abs(a - b) >= cost:
        return min(a, b) + cost
    return (a + b + math.sqrt(2 * cost**2 - (a - b) ** 2)) / 2


def varadhan_estimate(angle: Array, t: float) -> Array:
    """-4 t log of the unit circle's heat kernel. As t falls, it tends to the squared distance."""
    require(0 < t <= 1e6, "t must lie in (0, 1e6]")
    turns = 2 + math.ceil(2 * math.sqrt(t))
    arguments = Arguments(angle, 2 * math.pi * np.arange(-turns, turns + 1))
    angle, images = arguments.values
    require(arguments.xp.isfinite(angle), "angle must be finite")
    scores = -((angle[..., None] % (2 * math.pi) + images) ** 2) / (4 * t)
    return arguments.result(-4 * t * (log_sum_exp(scores) - math.log(4 * math.pi * t) / 2))
