"""Log-sum-exps, merged and in tiles."""

import math
from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, Limits, Workload, agrees, equal, fits_in_memory, obeys
from autograder.declare.laws import Claims, Function
from autograder.exercises.strategies import decimals, normal_points, seeds

Pair = tuple[float, float]
EMPTY = (-math.inf, 0.0)


def value_of_pair(pair: Any) -> Any:
    return pair[0] + np.log(pair[1])


def pairs(low: float, high: float) -> st.SearchStrategy[Pair]:
    return st.tuples(decimals(low, high, 1), decimals(1, 50, 1))


def any_bracketing(merge: Function, a: Pair, b: Pair, c: Pair) -> Claims:
    """Merging is associative and commutative: that is what lets threads reduce blocks in any order."""
    one_way = merge(tuple(merge(a, b).tolist()), c)
    another = merge(tuple(merge(c, b).tolist()), a)
    yield equal(value_of_pair(one_way), value_of_pair(another))


merge_lse = Exercise(
    reference.merge_lse,
    agrees(
        "Moderate maxima",
        st.tuples(pairs(-5, 5), pairs(-5, 5)),
        public=[((0.0, 1.0), (0.0, 2.0)), ((1.0, 2.0), (3.0, 1.5))],
        hint="Bring both sums to the same reference `m` before adding them, and return the pair `(m, s)`.",
        weight=2,
    ),
    agrees(
        "Extreme maxima and empty blocks",
        st.one_of(
            st.tuples(pairs(990, 1000), pairs(990, 1000)),
            st.tuples(pairs(-1000, -990), pairs(-1000, -990)),
            st.permutations([pairs(500, 1000), pairs(-1000, -500)]).flatmap(lambda both: st.tuples(*both)),
            st.permutations([pairs(-1000, 1000), st.just(EMPTY)]).flatmap(lambda both: st.tuples(*both)),
        ),
        public=[((1000.0, 1.0), (999.0, 3.0)), ((-900.0, 2.0), (900.0, 1.0)), (EMPTY, (2.0, 5.0))],
        hint="Take the larger maximum as the reference, so that no exponent is ever positive.",
        weight=2,
    ),
    obeys("Any order of merging", st.tuples(*[pairs(-5, 5)] * 3), any_bracketing, after="Moderate maxima"),
    rtol=1e-6,
    atol=1e-4,
    compare_by=value_of_pair,
)


@merge_lse.mistake
def no_rescaling(first: Pair, second: Pair) -> Pair:
    """The two sums are relative to different maxima. Rescale them before you add them."""
    return max(first[0], second[0]), first[1] + second[1]


@merge_lse.mistake
def reversed_exponent(first: Pair, second: Pair) -> Pair:
    """Your exponents have the wrong sign: the block with the smaller maximum should shrink, not grow."""
    m = max(first[0], second[0])
    return m, first[1] * np.exp(m - first[0]) + second[1] * np.exp(m - second[0])


@merge_lse.mistake
def adds_maxima(first: Pair, second: Pair) -> Pair:
    """Adding the maxima would multiply the two sums. Keep the larger one."""
    return first[0] + second[0], reference.merge_lse(first, second)[1]


@merge_lse.mistake
def keeps_first_maximum(first: Pair, second: Pair) -> Pair:
    """Rescaling to the first block overflows when the second is much larger. Rescale to the larger one."""
    return first[0], first[1] + second[1] * np.exp(second[0] - first[0])


@merge_lse.mistake
def no_shift(first: Pair, second: Pair) -> Pair:
    """`exp(1000)` overflows and `exp(-1000)` vanishes. Only exponentiate differences from the maximum."""
    return 0.0, first[1] * np.exp(first[0]) + second[1] * np.exp(second[0])


@st.composite
def reductions(draw: st.DrawFn, tiles: int = 6, extreme: bool = False) -> tuple[Any, ...]:
    tile, seed, dimension = draw(st.integers(2, 16) | st.just(1)), draw(seeds), draw(st.integers(1, 4))
    rows, columns = draw(st.integers(1, 40)), draw(st.integers(tile + 1 if tiles > 1 else 1, tiles * tile))
    x, y, b = (
        normal_points(seed, rows, dimension),
        normal_points(seed + 1, columns, dimension),
        normal_points(seed, columns),
    )
    if extreme:
        offset, scale, shift = draw(st.sampled_from([(0, 1, 1000), (0, 1, -1000), (50, 1, 0), (0, 500, 0)]))
        y, b = (y + offset).round(2), (scale * b + shift).round(2)
    return x, y, b, tile


def large(rows: int, columns: int, *tile: int) -> st.SearchStrategy[tuple[Any, ...]]:
    return seeds.map(
        lambda seed: (
            normal_points(seed, rows, 2),
            normal_points(seed + 1, columns, 2),
            normal_points(seed, columns),
            *tile,
        )
    )


def workload(device: str) -> Workload:
    """In three dimensions a pair costs 13 operations, and 16 bytes of y serve a block of 256 rows."""
    size = 60_000 if device == "cuda" else 4000
    arguments = normal_points(0, size, 3), normal_points(1, size, 3), normal_points(2, size)
    return Workload(arguments, operations=13 * size**2, intensity=13 * 256 / 16)


def any_tile_size(lse: Function, x: Any, y: Any, b: Any, tile: int) -> Claims:
    """The tile size, given or left at its default, changes the memory used and never the result."""
    yield equal(lse(x, y, b, tile), lse(x, y, b))


def constant_weight(lse: Function, x: Any, y: Any, b: Any, tile: int) -> Claims:
    """Adding a constant to every weight adds it to every result."""
    yield equal(lse(x, y, (b + 3).round(2), tile), lse(x, y, b, tile) + 3)


_X, _Y = np.array([[0.0], [1.0]]), np.array([[-1.0], [0.5], [2.0], [1.0], [0.0]])
_B = np.array([0.0, 0.5, 3.0, -1.0, 1.0])

tiled_lse = Exercise(
    reference.tiled_lse,
    agrees(
        "One tile",
        reductions(tiles=1),
        public=[
            (np.array([[0.0, 0.0], [1.0, 2.0]]), np.array([[1.0, 1.0], [0.0, 2.0]]), np.array([0.5, 0.0]))
        ],
        hint="Return one value per row of `x`: reduce over the points of `y`.",
        cases=12,
    ),
    agrees(
        "Several tiles",
        reductions(),
        public=[(_X, _Y, _B, 2)],
        hint="Carry a running maximum and a running sum for each row. The last tile may be shorter.",
        weight=2,
        cases=20,
    ),
    agrees(
        "Huge weights and distant clouds",
        reductions(extreme=True),
        public=[(_X, _Y, _B + 1000, 2), (_X, _Y + 50, _B, 2), (_X, _Y, 500 * _B, 2)],
        hint="Subtract each row's own running maximum, of the whole score, before any exponential.",
        weight=2,
        cases=20,
    ),
    obeys(
        "Independent of the tiling",
        reductions(),
        any_tile_size,
        constant_weight,
        after="Several tiles",
        cases=5,
    ),
    fits_in_memory(
        "Never the whole matrix",
        large(4000, 4000, 64),  # the matrix takes 64 MB even in float32
        peak_mb=50,
        shown_as="x, y = torch.randn(2, 4000, 2, dtype=torch.float64)\n"
        "tiled_lse(x, y, torch.randn(4000, dtype=torch.float64), 64)",
        hint="Slice `y` and `b` before computing any distance, and drop each tile once it is merged.",
        after="Several tiles",
        weight=4,
    ),
    rtol=1e-5,
    atol=1e-4,
    tensors=True,
    limits=Limits(seconds=10),
    timed_on=workload,
)


def _score_tiles(x: Any, y: Any, b: Any, tile: int) -> list[Any]:
    scores = b - ((x[:, None] - y) ** 2).sum(-1) / 2
    return [scores[:, start : start + tile] for start in range(0, len(y), tile)]


def _running_pair(x: Any, y: Any, b: Any, tile: int, start: float = -math.inf, rescale: bool = True) -> Any:
    m, s = np.full(len(x), start), np.zeros(len(x))
    for scores in _score_tiles(x, y, b, tile):
        top = np.maximum(m, scores.max(1))
        m, s = top, s * (np.exp(m - top) if rescale else 1) + np.exp(scores - top[:, None]).sum(1)
    return m, s


@tiled_lse.mistake
def stale_sum(x: Any, y: Any, b: Any, tile: int = 512) -> Any:
    """When a tile raises the running maximum, the sum so far must be rescaled to the new one."""
    return value_of_pair(_running_pair(x, y, b, tile, rescale=False))


@tiled_lse.mistake
def forgets_the_maximum(x: Any, y: Any, b: Any, tile: int = 512) -> Any:
    """You return `log(s)` alone. The maximum that you subtracted has to be added back."""
    return np.log(_running_pair(x, y, b, tile)[1])


@tiled_lse.mistake
def starts_at_zero(x: Any, y: Any, b: Any, tile: int = 512) -> Any:
    """Your running maximum starts at 0, so very negative scores all underflow. What is the maximum
    of nothing?"""
    return value_of_pair(_running_pair(x, y, b, tile, start=0.0))


@tiled_lse.mistake
def plain_exponentials(x: Any, y: Any, b: Any, tile: int = 512) -> Any:
    """The exponentials overflow or vanish. Subtract each row's running maximum first."""
    return np.log(sum(np.exp(scores).sum(1) for scores in _score_tiles(x, y, b, tile)))


@tiled_lse.mistake
def drops_the_last_tile(x: Any, y: Any, b: Any, tile: int = 512) -> Any:
    """The points after the last full tile are left out."""
    kept = len(y) // tile * tile
    return reference.tiled_lse(x, y[:kept], b[:kept])


@tiled_lse.mistake
def no_half(x: Any, y: Any, b: Any, tile: int = 512) -> Any:
    """The score subtracts half the squared distance, not all of it."""
    return reference.tiled_lse(math.sqrt(2) * x, math.sqrt(2) * y, b)
