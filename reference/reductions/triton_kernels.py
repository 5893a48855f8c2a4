"""The Triton kernels. Capital letters are pointers, sizes and compile-time constants.

A program owns a block of rows and a share of the columns. Sums run in the input's precision over at most a
chunk of columns, and in float64 beyond.
"""

import triton
import triton.language as tl

from reference.reductions.kernel import ENERGY, GAUSSIAN

CHUNK = tl.constexpr(512)
_GAUSSIAN, _ENERGY = tl.constexpr(GAUSSIAN), tl.constexpr(ENERGY)


@triton.jit
def _squared_distances(
    X: tl.tensor, Y: tl.tensor, i: tl.tensor, j: tl.tensor, M: tl.tensor, N: tl.tensor, D: tl.constexpr
) -> tl.tensor:
    """Of shape (columns, rows), like every tile here. Pointers step by rows, as offsets could overflow."""
    gaps = tl.load(Y + j[:, None]) - tl.load(X + i[None, :])
    squared = gaps * gaps
    for _ in tl.range(1, D, loop_unroll_factor=8):
        X += M
        Y += N
        gaps = tl.load(Y + j[:, None]) - tl.load(X + i[None, :])
        squared += gaps * gaps
    return squared


@triton.jit
def _scores(
    X: tl.tensor,
    Y: tl.tensor,
    B: tl.tensor,
    rate: tl.tensor,
    i: tl.tensor,
    j: tl.tensor,
    M: tl.tensor,
    N: tl.tensor,
    D: tl.constexpr,
    GRAM: tl.constexpr,
) -> tl.tensor:
    if GRAM:
        products = tl.zeros((i.shape[0], j.shape[0]), tl.float32)  # this way round, a row stays in one warp
        for first in range(0, D, 16):
            d = (first + tl.arange(0, 16)).to(tl.int64)
            x, y = tl.load(X + d[None, :] * M + i[:, None]), tl.load(Y + d[:, None] * N + j[None, :])
            products += tl.dot(x, y, input_precision="tf32x3")
        scores = tl.trans(tl.load(B + j)[None, :] + 2 * rate * products)
    else:
        scores = tl.load(B + j[:, None]) - rate * _squared_distances(X, Y, i, j, M, N, D)
    return scores


@triton.jit
def log_sums(
    X: tl.tensor,
    Y: tl.tensor,
    B: tl.tensor,
    RATE: tl.tensor,
    OUT: tl.tensor,
    M: tl.tensor,
    N: tl.tensor,
    share: tl.tensor,
    D: tl.constexpr,
    ROWS: tl.constexpr,
    COLUMNS: tl.constexpr,
    GRAM: tl.constexpr,
) -> None:
    """In base 2. Few coordinates first try no shift at all, which is safe since the top weight is 0."""
    i, rate = tl.program_id(0) * ROWS + tl.arange(0, ROWS), tl.load(RATE)
    start = tl.program_id(1) * share
    end = tl.minimum(start + share, N)
    top, total = tl.zeros((ROWS,), rate.dtype), tl.zeros((ROWS,), tl.float64)
    if not GRAM and D <= 8:
        for chunk in range(start, end, CHUNK):
            terms = tl.zeros((COLUMNS, ROWS), rate.dtype)
            for offset in tl.range(0, CHUNK, COLUMNS, loop_unroll_factor=4):
                j = chunk + offset + tl.arange(0, COLUMNS)
                terms += tl.exp2(_scores(X, Y, B, rate, i, j, M, N, D, GRAM))
            total += tl.sum(terms, 0).to(tl.float64)
    if tl.min(total, 0) < 1e-24:  # some row underflowed, or nothing was tried: keep a running maximum
        top, total = tl.full((ROWS,), -float("inf"), rate.dtype), tl.zeros((ROWS,), tl.float64)
        for first in range(start, end, COLUMNS):
            scores = _scores(X, Y, B, rate, i, first + tl.arange(0, COLUMNS), M, N, D, GRAM)
            higher = tl.maximum(top, tl.max(scores, 0))
            shift = tl.where(higher > -float("inf"), higher, 0.0)
            total = total * tl.exp2(top - shift) + tl.sum(tl.exp2(scores - shift[None, :]), 0)
            top = higher
    tl.store(OUT + tl.program_id(1).to(tl.int64) * M + i, top + tl.log2(total))


@triton.jit
def sums(
    X: tl.tensor,
    A: tl.tensor,
    U: tl.tensor,
    Y: tl.tensor,
    B: tl.tensor,
    V: tl.tensor,
    RATE: tl.tensor,
    OUT: tl.tensor,
    M: tl.tensor,
    N: tl.tensor,
    share: tl.tensor,
    KIND: tl.constexpr,
    D: tl.constexpr,
    E: tl.constexpr,
    PULLS: tl.constexpr,
    ROWS: tl.constexpr,
    COLUMNS: tl.constexpr,
) -> None:
    """Adds to OUT the sums over the E columns of V, then the pull on each coordinate if PULLS is D."""
    i, rate = tl.program_id(0) * ROWS + tl.arange(0, ROWS), tl.load(RATE)
    start, a = tl.program_id(1) * share, tl.load(A + i)
    for first in range(start, tl.minimum(start + share, N), COLUMNS):
        j = first + tl.arange(0, COLUMNS)
        spread = _squared_distances(X, Y, i, j, M, N, D)
        if KIND != _GAUSSIAN:
            spread = tl.sqrt(spread)
        values = -spread if KIND == _ENERGY else tl.exp2(a[None, :] + tl.load(B + j)[:, None] - rate * spread)
        out, u, v = OUT + tl.program_id(1).to(tl.int64) * (E + PULLS) * M + i, U + i, V + j
        weights = tl.zeros((COLUMNS, ROWS), rate.dtype)
        for _ in range(E):
            column = tl.load(v)[:, None]
            tl.store(out, tl.load(out) + tl.sum(values * column, 0))
            if PULLS:
                weights += column * tl.load(u)[None, :]
            out, u, v = out + M, u + M, v + N
        if KIND != _ENERGY:
            weights *= values
        if KIND != _GAUSSIAN:
            weights /= tl.where(spread > 0, spread, float("inf"))
        x, y = X + i, Y + j
        for _ in range(PULLS):
            gaps = tl.load(y)[:, None] - tl.load(x)[None, :]
            tl.store(out, tl.load(out) + tl.sum(weights * gaps, 0))
            out, x, y = out + M, x + M, y + N
        tl.debug_barrier()  # the next tile may read these totals from other threads
