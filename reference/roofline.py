"""The roofline model of a processor."""

from reference._arrays import Arguments, Array, require


def roofline_bound(intensity: Array, peak: Array, bandwidth: Array) -> Array:
    """The highest throughput at this many operations per byte: min(peak, intensity x bandwidth)."""
    arguments = Arguments(intensity, peak, bandwidth)
    xp, (intensity, peak, bandwidth) = arguments.xp, arguments.values
    require(intensity >= 0, "intensity must be non-negative")
    require(peak > 0, "peak must be positive")
    require(xp.isfinite(bandwidth) & (bandwidth > 0), "bandwidth must be positive and finite")
    return arguments.result(xp.minimum(peak, intensity * bandwidth))
