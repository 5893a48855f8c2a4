"""The written exam. Every variant asks the same questions, of numbers that can be worked by hand."""

import math
from random import Random
from typing import Any

import numpy as np

import reference
from autograder.declare import Quiz


def draw(rng: Random) -> dict[str, Any]:
    sigma, ratio = rng.choice([1, 2, 3]), rng.choice([2, 3, 4, 5])
    along, across = rng.choice([(2, 1), (3, 1), (3, 2), (4, 3), (4, 1)])
    numbers = {
        "dimension": rng.choice([20, 25, 30, 40, 50, 60, 80, 100]),
        "eps": rng.choice([0.01, 0.02, 0.03]),
        "side": rng.choice([0.25, 0.2, 0.125, 0.1, 0.05]),
        "axes": rng.randint(6, 12),
        "radius": rng.choice(
            [0.6, 0.75, 0.8, 0.875, 0.9, 0.92, 0.95, 0.96, 0.98]
        ),  # (1 + r) / (1 - r) is whole
        "mean": rng.randint(0, 5),
        "variance1": sigma**2,
        "variance2": (sigma * ratio) ** 2,
        "xs": rng.sample(range(10), 3),
        "ys": rng.sample(range(10), 3),
        "query": [rng.randint(1, 2), 0, 0, 0],
        "key1": [along, across, 0, 0],
        "key2": [across, 0, along, 0],
        "millions": rng.choice([2, 3, 4, 5]),
        "coordinates": rng.choice([2, 3, 4, 6]),
        "peak": rng.choice([20, 25, 40, 50]),
        "bandwidth": rng.choice([1, 2, 4]),
    }
    return with_working(numbers)


def with_working(numbers: dict[str, Any]) -> dict[str, Any]:
    """Adds the steps that the model answers show."""
    gaps = (f"({x} - {y})^2" for x, y in zip(sorted(numbers["xs"]), sorted(numbers["ys"]), strict=True))
    score_gap = numbers["query"][0] * (numbers["key1"][0] - numbers["key2"][0])
    return numbers | {"squared_gaps": f"({' + '.join(gaps)})", "score_gap": score_gap}


quiz = Quiz(
    draw,
    practice=with_working(
        {
            **{"dimension": 100, "eps": 0.01, "side": 0.2, "axes": 10},
            **{"radius": 0.9, "mean": 0, "variance1": 1, "variance2": 4, "xs": [0, 1, 5], "ys": [2, 3, 4]},
            **{"query": [2, 0, 0, 0], "key1": [2, 1, 0, 0], "key2": [1, 0, 2, 0]},
            **{"millions": 1, "coordinates": 3, "peak": 20, "bandwidth": 2},
        }
    ),
)


@quiz.part()
def shell(dimension: int, eps: float) -> Any:
    """Remove the ball of radius 1 - ε. Volumes scale as the d-th power of the radius."""
    return reference.shell_fraction(dimension, eps)


@shell.mistake(credit=0.5)
def inner_ball(dimension: int, eps: float) -> Any:
    """This is the share that lies deeper than the shell. The shell is the rest."""
    return (1 - eps) ** dimension


@shell.mistake()
def first_order(dimension: int, eps: float) -> Any:
    """Surface times thickness is only a first-order estimate. Subtract two volumes."""
    return dimension * eps


@quiz.part()
def cubes(axes: int, side: float) -> Any:
    """Count the cubes along one axis, then take the power."""
    return reference.covering_number(axes, side)


@cubes.mistake(credit=0.5)
def doubled_side(axes: int, side: float) -> Any:
    """The bound (2ε)^-d is for cubes of side 2ε. You were given the whole side."""
    return (2 * side) ** -axes


@cubes.mistake()
def adds_the_axes(axes: int, side: float) -> Any:
    """The counts along the axes multiply; they do not add."""
    return axes / side


@quiz.part()
def disk(radius: float) -> Any:
    """Integrate 2 / (1 - t²) from 0 to the radius."""
    return reference.poincare_distance(0, radius)


@disk.mistake(credit=0.5)
def half_the_distance(radius: float) -> Any:
    """This is half the distance: the length element has a factor 2."""
    return math.atanh(radius)


@disk.mistake(credit=0.25)
def no_logarithm(radius: float) -> Any:
    """The distance is the logarithm of this ratio."""
    return (1 + radius) / (1 - radius)


@quiz.part()
def fisher_rao(mean: int, variance1: int, variance2: int) -> Any:
    """With equal means the geodesic is vertical: integrate √2 dσ / σ."""
    return reference.fisher_rao_gaussian(mean, math.sqrt(variance1), mean, math.sqrt(variance2))


@fisher_rao.mistake(credit=0.5)
def variances_as_deviations(variance1: int, variance2: int) -> Any:
    """The second parameter is the variance. The metric is written in its square root."""
    return reference.fisher_rao_gaussian(0, variance1, 0, variance2)


@fisher_rao.mistake(credit=0.5)
def plain_half_plane(variance1: int, variance2: int) -> Any:
    """The metric weighs dσ² by 2, so lengths gain a factor √2."""
    return math.log(variance2 / variance1) / 2


@quiz.part()
def w2_squared(xs: list[int], ys: list[int]) -> Any:
    """Sort both sets, match them in order, and average the squared gaps."""
    return reference.wasserstein_1d(xs, ys) ** 2


@w2_squared.mistake(credit=0.25)
def unsorted(xs: list[int], ys: list[int]) -> Any:
    """You matched the points in the order given. Sort them first."""
    return np.mean(np.subtract(xs, ys) ** 2)


@w2_squared.mistake(credit=0.5)
def unit_masses(xs: list[int], ys: list[int]) -> Any:
    """Each point has mass 1/3, not 1."""
    return 3 * reference.wasserstein_1d(xs, ys) ** 2


@w2_squared.mistake(credit=0.25)
def mean_gap(xs: list[int], ys: list[int]) -> Any:
    """This is W1, the mean gap. Square each gap before you average."""
    return np.mean(abs(np.sort(xs) - np.sort(ys)))


@quiz.part()
def w2(w2_squared: float) -> Any:
    """Take the square root of your last answer."""
    return math.sqrt(w2_squared)


@quiz.part()
def weight(query: list[int], key1: list[int], key2: list[int]) -> Any:
    """Divide the two inner products by √4, then take their softmax."""
    return reference.softmax(np.dot([key1, key2], query) / 2)[0]


@weight.mistake(credit=0.5)
def unscaled(query: list[int], key1: list[int], key2: list[int]) -> Any:
    """The scores are divided by √d, which is 2 here."""
    return reference.softmax(np.dot([key1, key2], query))[0]


@weight.mistake(credit=0.5)
def other_key(query: list[int], key1: list[int], key2: list[int]) -> Any:
    """This is the weight of the second key."""
    return reference.softmax(np.dot([key1, key2], query) / 2)[1]


@quiz.part(unit="TB")
def storage(millions: int) -> Any:
    """The matrix has M × N entries of 4 bytes."""
    return 4 * millions**2


@storage.mistake(credit=0.5)
def eight_bytes(millions: int) -> Any:
    """A float32 takes 4 bytes, not 8."""
    return 8 * millions**2


@quiz.part(digits=6, variables={"d": (1, 50)})
def intensity(d: float) -> Any:
    """Each pair takes 3d + 4 operations, and its entry moves twice."""
    return (3 * d + 4) / 8


@intensity.mistake(credit=0.5)
def moves_once(d: float) -> Any:
    """Each entry is written and then read back, which makes 8 bytes."""
    return (3 * d + 4) / 4


@quiz.part(unit="s")
def dense_time(storage: float, bandwidth: int) -> Any:
    """The sum is limited by memory: the matrix is written once and read once."""
    return 2 * storage / bandwidth


@dense_time.mistake(credit=0.5)
def one_pass(storage: float, bandwidth: int) -> Any:
    """The matrix crosses the bus twice: it is written, and then read."""
    return storage / bandwidth


@quiz.part(unit="s")
def tiled_time(millions: int, coordinates: int, peak: int, bandwidth: int) -> Any:
    """With tiles the sum is past the ridge, so divide the operations by the peak."""
    size = millions * 10**6
    return reference.kernel_sum_time(size, size, coordinates, 256, peak * 1e12, bandwidth * 1e12)


@tiled_time.mistake(credit=0.5)
def one_operation_a_pair(millions: int, peak: int) -> Any:
    """Each pair takes 3d + 4 operations, not one."""
    return millions**2 / peak
