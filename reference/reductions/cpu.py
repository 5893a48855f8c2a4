"""The primitives in Numba.

The points of y are stored by coordinate, in tiles that stay in the first-level cache while a block of rows
sweeps over them. For each row and tile a few short vector loops fill, and then reduce, one scratch line.
"""

import math
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numba
import numpy as np
from numba.extending import register_jitable

from reference._arrays import Array, namespace
from reference.reductions.kernel import ENERGY, GAUSSIAN, LOG2_E, Kernel
from reference.reductions.simd import exp2, maximum

_CACHE_LINE = 64
_ROW_BLOCK = 256
_NEGLIGIBLE = 64  # a tile this many powers of two below the running maximum adds nothing

# Sums may be reordered, so that they vectorise. Infinities stay meaningful, as weights can be -inf.
_OPTIONS: dict[str, Any] = {"fastmath": {"contract", "nnan", "nsz", "reassoc"}, "error_model": "numpy"}
_inlined = numba.njit(inline="always", **_OPTIONS)
_compiled = numba.njit(nogil=True, cache=True, **_OPTIONS)


def hidden_depth(kernel: Kernel, x: Array, y: Array) -> float:
    return 0.0  # coordinates are subtracted directly, so nothing large cancels


def log_sums(kernel: Kernel, x: Array, y: Array, b: Array) -> Array:
    points, rate = np.ascontiguousarray(x), np.asarray(x).dtype.type(kernel.rate * LOG2_E)
    y_tiles, b_tiles = _tiled(kernel, y, 0), _tiled(kernel, b[:, None] * LOG2_E, -math.inf)

    def work(rows: slice, tiles: slice) -> Array:
        return _log_sums(points[rows], y_tiles[tiles], b_tiles[tiles], rate) / LOG2_E

    return namespace(x).asarray(_in_parallel(work, len(x), len(y_tiles), np.logaddexp))


def sums(kernel: Kernel, x: Array, y: Array, a: Array, b: Array, v: Array, u: Array) -> tuple[Array, Array]:
    points, offsets = np.ascontiguousarray(x), np.ascontiguousarray(a * LOG2_E)
    upstream = np.ascontiguousarray(points[:, :0] if u is None else u)
    y_tiles, b_tiles, v_tiles = (
        _tiled(kernel, y, 0),
        _tiled(kernel, b[:, None] * LOG2_E, -math.inf),
        _tiled(kernel, v, 0),
    )
    rate = points.dtype.type(kernel.rate * LOG2_E)

    def work(rows: slice, tiles: slice) -> Array:
        columns = y_tiles[tiles], b_tiles[tiles], v_tiles[tiles]
        return _sums(kernel.kind, points[rows], offsets[rows], upstream[rows], *columns, rate)

    both = namespace(x).asarray(_in_parallel(work, len(x), len(y_tiles), np.add))
    return both[:, : v.shape[1]], both[:, v.shape[1] :]


def _tiled(kernel: Kernel, columns: Array, padding: float) -> Array:
    """From (N, D) to (tiles, D, width), with the last tile padded."""
    columns = np.asarray(columns)
    count = math.ceil(len(columns) / kernel.tile)
    width = min(kernel.tile, 16 * math.ceil(len(columns) / 16))
    padded = np.full((count * width, columns.shape[1]), padding, columns.dtype)
    padded[: len(columns)] = columns
    tiles = _aligned(padded.size, padded.dtype).reshape(count, -1, width)
    tiles[:] = padded.reshape(count, width, -1).transpose(0, 2, 1)
    return tiles


@register_jitable
def _aligned(size: int, dtype: Any) -> Array:
    """Starts on a cache line, or every vector load would straddle two."""
    room = np.empty(size + _CACHE_LINE, dtype)
    start = -np.int64(room.ctypes.data) % _CACHE_LINE // room.itemsize
    return room[start : start + size]


def _in_parallel(work: Callable[[slice, slice], Array], rows: int, tiles: int, merge: np.ufunc) -> Array:
    """Shares out the rows, or the tiles if rows are few. The threads end here, so a later fork is safe."""
    threads = sys.modules["torch"].get_num_threads() if "torch" in sys.modules else os.cpu_count() or 1
    by_rows = rows >= 16 * threads
    total, everything = rows if by_rows else tiles, slice(None)
    step = math.ceil(total / (4 * threads))
    shares = [slice(start, start + step) for start in range(0, total, step)]
    with ThreadPoolExecutor(threads) as pool:
        parts = list(pool.map(lambda s: work(s, everything) if by_rows else work(everything, s), shares))
    return np.concatenate(parts) if by_rows else merge.reduce(parts)


@_inlined
def _squared_distances(x: Array, i: int, y: Array, t: int, line: Array) -> None:
    """Up to four coordinates a pass, since it is the passes over `line` that cost."""
    dimension, zero, d = x.shape[1], line.dtype.type(0), 0
    while d < dimension:
        is_first = d == 0
        if dimension - d >= 4:
            p, q, r, s = x[i, d], x[i, d + 1], x[i, d + 2], x[i, d + 3]
            for j in range(len(line)):
                e, f, g, h = y[t, d, j] - p, y[t, d + 1, j] - q, y[t, d + 2, j] - r, y[t, d + 3, j] - s
                line[j] = (zero if is_first else line[j]) + e * e + f * f + g * g + h * h
            d += 4
        elif dimension - d >= 2:
            p, q = x[i, d], x[i, d + 1]
            for j in range(len(line)):
                e, f = y[t, d, j] - p, y[t, d + 1, j] - q
                line[j] = (zero if is_first else line[j]) + e * e + f * f
            d += 2
        else:
            p = x[i, d]
            for j in range(len(line)):
                e = y[t, d, j] - p
                line[j] = (zero if is_first else line[j]) + e * e
            d += 1


@_compiled
def _log_sums(x: Array, y: Array, b: Array, rate: float) -> Array:
    """In base 2. Each row keeps a running maximum, and a sum relative to it."""
    real, line = x.dtype.type, _aligned(y.shape[2], x.dtype)
    tops, totals = np.full(len(x), -np.inf, x.dtype), np.zeros(len(x))
    for block in range(0, len(x), _ROW_BLOCK):
        for t in range(len(y)):
            for i in range(block, min(block + _ROW_BLOCK, len(x))):
                _squared_distances(x, i, y, t, line)
                top = real(-np.inf)
                for j in range(len(line)):
                    score = b[t, 0, j] - rate * line[j]
                    line[j] = score
                    top = maximum(top, score)
                if top == -np.inf or top < tops[i] - _NEGLIGIBLE:
                    continue
                if top > tops[i]:
                    totals[i] *= exp2(np.float64(tops[i]) - np.float64(top))
                    tops[i] = top
                top, total = tops[i], real(0)
                for j in range(len(line)):
                    total += exp2(line[j] - top)
                totals[i] += total
    return tops + np.log2(totals)


@_compiled
def _sums(kind: int, x: Array, a: Array, u: Array, y: Array, b: Array, v: Array, rate: float) -> Array:
    """For each row, the sums over the columns of v; then, if u has columns, the pull on each coordinate."""
    real, outputs, pulls = x.dtype.type, v.shape[1], x.shape[1] if u.shape[1] else 0
    width = y.shape[2]
    line, values, weights = _aligned(width, x.dtype), _aligned(width, x.dtype), _aligned(width, x.dtype)
    results = np.zeros((len(x), outputs + pulls))
    for block in range(0, len(x), _ROW_BLOCK):
        for t in range(len(y)):
            for i in range(block, min(block + _ROW_BLOCK, len(x))):
                _squared_distances(x, i, y, t, line)
                _kernel_values(kind, a[i], b, t, rate, line, values)
                for e in range(outputs):
                    total = real(0)
                    for j in range(len(line)):
                        total += values[j] * v[t, e, j]
                    results[i, e] += total
                if pulls:
                    _pull_weights(kind, u, i, v, t, line, values, weights)
                for d in range(pulls):
                    total, coordinate = real(0), x[i, d]
                    for j in range(len(line)):
                        total += weights[j] * (y[t, d, j] - coordinate)
                    results[i, outputs + d] += total
    return results


@_inlined
def _kernel_values(kind: int, a: float, b: Array, t: int, rate: float, line: Array, values: Array) -> None:
    """Except for the Gaussian, also turns `line` from squared distances into distances."""
    if kind != GAUSSIAN:
        for j in range(len(line)):
            line[j] = np.sqrt(line[j])
    if kind == ENERGY:
        for j in range(len(line)):
            values[j] = -line[j]
    else:
        for j in range(len(line)):
            values[j] = exp2(a + b[t, 0, j] - rate * line[j])


@_inlined
def _pull_weights(
    kind: int, u: Array, i: int, v: Array, t: int, line: Array, values: Array, weights: Array
) -> None:
    zero = line.dtype.type(0)
    for e in range(u.shape[1]):
        factor = u[i, e]
        for j in range(len(line)):
            weights[j] = (zero if e == 0 else weights[j]) + factor * v[t, e, j]
    if kind != ENERGY:
        for j in range(len(line)):
            weights[j] *= values[j]
    if kind != GAUSSIAN:
        for j in range(len(line)):
            weights[j] = weights[j] / line[j] if line[j] > 0 else zero
