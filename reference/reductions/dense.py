"""The primitives in plain array code, a tile of rows at a time, in float64."""

from collections.abc import Iterator

from reference._arrays import Array, namespace
from reference.reductions.kernel import ENERGY, GAUSSIAN, Kernel

_CACHED_NUMBERS = 2**19


def log_sums(kernel: Kernel, x: Array, y: Array, b: Array) -> Array:
    xp, results = namespace(x), []
    for _, _, squared in _tiles(kernel, x, y):
        scores = b - kernel.rate * squared
        top = xp.amax(scores, 1)
        results.append(top + xp.log(xp.exp(scores - top[:, None]).sum(1)))
    return xp.concat(results)


def sums(kernel: Kernel, x: Array, y: Array, a: Array, b: Array, v: Array, u: Array) -> tuple[Array, Array]:
    xp, totals, pulls = namespace(x), [], []
    for rows, gaps, squared in _tiles(kernel, x, y):
        spread = squared if kernel.kind == GAUSSIAN else xp.sqrt(squared)
        values = -spread if kernel.kind == ENERGY else xp.exp(a[rows, None] + b - kernel.rate * spread)
        totals.append(values @ v)
        if u is not None:
            weights = u[rows] @ v.T * (1 if kernel.kind == ENERGY else values)
            if kernel.kind != GAUSSIAN:
                weights = weights / xp.where(spread > 0, spread, xp.inf)
            pulls.append((weights * gaps).sum(-1).T)
    return xp.concat(totals), xp.concat(pulls) if pulls else None


def _tiles(kernel: Kernel, x: Array, y: Array) -> Iterator[tuple[slice, Array, Array]]:
    xp = namespace(x)
    x, y = (xp.stack(list(cloud.T)) for cloud in (x, y))  # by coordinate, so that sums run over long rows
    step = max(1, min(kernel.tile, _CACHED_NUMBERS // (y.shape[0] * y.shape[1])))
    for start in range(0, x.shape[1], step):
        rows = slice(start, start + step)
        gaps = y[:, None, :] - x[:, rows, None]
        yield rows, gaps, (gaps * gaps).sum(0)
