"""The roofline model of a processor."""

from reference._arrays import Arguments, Array, require, require_count


def roofline_bound(intensity: Array, peak: Array, bandwidth: Array) -> Array:
    """The highest throughput at this many operations per byte: min(peak, intensity x bandwidth)."""
    arguments = Arguments(intensity, peak, bandwidth)
    xp, (intensity, peak, bandwidth) = arguments.xp, arguments.values
    require(intensity >= 0, "intensity must be non-negative")
    require(peak > 0, "peak must be positive")
    require(xp.isfinite(bandwidth) & (bandwidth > 0), "bandwidth must be positive and finite")
    return arguments.result(xp.minimum(peak, intensity * bandwidth))


def arithmetic_intensity(m: int, n: int, d: int, block: int | None) -> float:
    """Of a float32 Gaussian kernel sum: dense if `block` is None, else with that many rows a block."""
    m, n, d = (require_count(size, name, 1) for name, size in {"m": m, "n": n, "d": d}.items())
    if block is None:
        return _operations(m, n, d) / (8 * m * n)
    blocks = -(-m // require_count(block, "block", 1))
    return _operations(m, n, d) / (4 * (m + blocks * n) * (d + 1))


def kernel_sum_time(m: int, n: int, d: int, block: int | None, peak: Array, bandwidth: Array) -> Array:
    """The fewest seconds that the roofline allows that sum."""
    return 1 / roofline_bound(arithmetic_intensity(m, n, d, block), peak, bandwidth) * _operations(m, n, d)


def _operations(m: int, n: int, d: int) -> float:
    return float(m) * float(n) * (3 * float(d) + 4)


def reduction_depth(blocks: int) -> int:
    """The rounds of pairwise merges that reduce this many blocks to one."""
    return (require_count(blocks, "blocks", 1) - 1).bit_length()
