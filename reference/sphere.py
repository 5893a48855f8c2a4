"""The unit sphere of any dimension. Coordinates run along the last axis."""

from reference._arrays import Arguments, Array, namespace, require
from reference._frechet import frechet_mean
from reference.linear import norm

_TOLERANCE = 1e-5  # admits vectors that were normalised in float32


def sphere_exp(x: Array, v: Array) -> Array:
    """Where the great circle that leaves x with velocity v is at time 1."""
    arguments = Arguments(x, v)
    xp, (x, v) = arguments.xp, arguments.values
    x, speed = on_sphere(x, "x"), norm(v)
    require(abs((x * v).sum(-1)[..., None]) <= _TOLERANCE * (1 + speed), "v must be orthogonal to x")
    return arguments.result(xp.cos(speed) * x + xp.sinc(speed / xp.pi) * v)


def sphere_log(x: Array, y: Array) -> Array:
    """The shortest v with sphere_exp(x, v) = y, accurate for close points too."""
    arguments = Arguments(x, y)
    xp, (x, y) = arguments.xp, map(on_sphere, arguments.values, "xy")
    require(norm(x + y) > 1e-12, "x and y are opposite, so no direction is the shortest")
    across = (y - x) - ((y - x) * x).sum(-1)[..., None] * x
    return arguments.result(across / xp.sinc(2 * xp.atan2(norm(y - x), norm(y + x)) / xp.pi))


def sphere_mean(points: Array) -> Array:
    """The Fréchet mean of the rows. It is unique if they lie in an open half-sphere."""
    arguments = Arguments(points)
    (points,) = arguments.values
    require(points.ndim == 2 and len(points) > 0, "points must have one row per point")
    total = on_sphere(points, "points").sum(0)
    require(norm(total) > 1e-9, "the points balance out, so they have no single mean")
    return arguments.result(frechet_mean(points, total / norm(total), sphere_exp, sphere_log))


def slerp(x: Array, y: Array, t: Array) -> Array:
    """From x to y: the direction turns at a steady rate, and the norm changes linearly."""
    arguments = Arguments(x, y, t)
    x, y, t = arguments.values
    require((norm(x) > 0) & (norm(y) > 0), "x and y must not be zero")
    start, t = x / norm(x), t[..., None]
    direction = sphere_exp(start, t * sphere_log(start, y / norm(y)))
    return arguments.result(((1 - t) * norm(x) + t * norm(y)) * direction)


def on_sphere(points: Array, name: str) -> Array:
    require(points.ndim >= 1 and namespace(points).isfinite(points), f"{name} must list finite coordinates")
    require(abs(norm(points) - 1) <= _TOLERANCE, f"{name} must have norm 1")
    return points / norm(points)
