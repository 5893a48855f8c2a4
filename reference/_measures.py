"""Weighted point clouds, as the transport costs and kernel norms take them."""

from dataclasses import dataclass

from reference._arrays import Arguments, Array, cast, require, require_clouds, working_dtype


@dataclass(frozen=True, eq=False)
class Measure:
    points: Array  # in the caller's precision
    weights: Array  # in float64


def measures(x: Array, y: Array, a: Array, b: Array) -> tuple[Arguments, Measure, Measure]:
    """Weights left as None are uniform, with a total of 1."""
    arguments = Arguments(x, y, *(weights for weights in (a, b) if weights is not None))
    xp, (exact_x, exact_y, *given) = arguments.xp, arguments.values
    require_clouds(exact_x, exact_y)
    dtype, both = getattr(xp, working_dtype(x, y)), []
    for cloud, points, name, weights in ("x", exact_x, "a", a), ("y", exact_y, "b", b):
        require(len(points) > 0, f"{cloud} must have at least one point")
        weights = xp.ones_like(points[:, 0]) / len(points) if weights is None else given.pop(0)
        require(tuple(weights.shape) == (len(points),), f"{name} must have one weight per row of {cloud}")
        require(xp.isfinite(weights) & (weights >= 0), f"{name} must be finite and non-negative")
        require(weights.sum() > 0, f"{name} must have some mass")
        both.append(Measure(cast(points, dtype), weights))
    return arguments, both[0], both[1]
