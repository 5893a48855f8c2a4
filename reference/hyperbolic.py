"""The Poincaré disk, of curvature -1. Points are complex numbers."""

import cmath
import math

import numpy as np

from reference._arrays import Arguments, Array, namespace, on_numpy, require, require_count, require_positive
from reference._frechet import frechet_mean
from reference.linear import norm

_DEEPEST = 30  # from the centre; farther out, doubles cannot tell neighbouring points apart


def poincare_distance(z: Array, w: Array) -> Array:
    """arcosh(1 + 2 |z - w|^2 / ((1 - |z|^2) (1 - |w|^2))), accurate for close points and at the rim."""
    arguments = Arguments(z, w, dtype="complex128")
    return arguments.result(_distance(*arguments.values))


def ball_distance(x: Array, y: Array) -> Array:
    """The same distance in any dimension, between real points along the last axis."""
    arguments = Arguments(x, y)
    x, y = arguments.values
    first, second = 1 - (x * x).sum(-1), 1 - (y * y).sum(-1)
    require((first > 0).all() and (second > 0).all(), "x and y must lie inside the unit ball")
    return arguments.result(_from_chord(norm(x - y)[..., 0], first * second))


def mobius(z: Array, a: Array) -> Array:
    """(z - a) / (1 - conj(a) z): the isometry that sends a to 0 without turning the directions there."""
    arguments = Arguments(z, a, dtype="complex128")
    z, a = arguments.values
    _room(z, "z"), _room(a, "a")
    return arguments.result(_mobius(z, a))


def disk_exp(z: Array, v: Array) -> Array:
    """Where the geodesic that leaves z with velocity dz/dt = v is at time 1."""
    arguments = Arguments(z, v, dtype="complex128")
    xp, (z, v) = arguments.xp, arguments.values
    require(xp.isfinite(v), "v must be finite")
    at_centre = v / _room(z, "z")
    speed = abs(at_centre).clip(min=1e-100)
    return arguments.result(_mobius(at_centre * (xp.tanh(speed) / speed), -z))


def disk_log(z: Array, w: Array) -> Array:
    """The v with disk_exp(z, v) = w."""
    arguments = Arguments(z, w, dtype="complex128")
    xp, (z, w) = arguments.xp, arguments.values
    half = (_distance(z, w) / 2).clip(min=1e-100)
    return arguments.result(_room(z, "z") * _mobius(w, z) * (half / xp.tanh(half)))


def disk_mean(points: Array) -> Array:
    """The Fréchet mean of a list of points."""
    arguments = Arguments(points, dtype="complex128")
    (points,) = arguments.values
    require(points.ndim == 1 and len(points) > 0, "points must be a flat list, not empty")
    # The second derivative of d^2 / 2 is at most d coth d, which bounds the step that is safe.
    reach = max(1e-9, *_distance(points, points.mean()).tolist())
    return arguments.result(frechet_mean(points, points.mean(), disk_exp, disk_log, math.tanh(reach) / reach))


@on_numpy
def embed_tree(depth: int, length: float) -> Array:
    """The complete binary tree, node i having children 2i + 1 and 2i + 2, with edges of this length.

    The root's edges are opposite; at any other node the three edges are 120 degrees apart.
    """
    depth = require_count(depth, "depth", 0, 20)
    require_positive(length=length)
    require(
        depth * length <= _DEEPEST,
        f"depth * length must be at most {_DEEPEST}, for doubles to hold the leaves",
    )
    step, turn = math.tanh(length / 2), cmath.exp(1j * math.pi / 3)
    # A subtree whose root is at 0, with its parent behind on the real axis, level by level.
    levels = [np.zeros(1, complex)]
    for left, right in [(turn, 1 / turn)] * (depth - 1) + [(1, -1)] * (depth > 0):
        moved = [_mobius(level, np.complex128(-step)) for level in levels]
        levels = [levels[0], *(np.concatenate([left * level, right * level]) for level in moved)]
    return np.concatenate(levels)


def star_distortion(leaves: Array, length: Array) -> Array:
    """Of a star whose leaves are evenly spread at this distance from its centre."""
    arguments = Arguments(leaves, length)
    xp, (leaves, length) = arguments.xp, arguments.values
    require((leaves >= 2) & (leaves % 1 == 0), "leaves must be an integer of at least 2")
    require((length > 0) & (length <= 700), "length must lie in (0, 700]")
    return arguments.result(length / xp.asinh(xp.sinh(length) * xp.sin(math.pi / leaves)))


def _mobius(z: Array, a: Array) -> Array:
    return (z - a) / (1 - a.conj() * z)


def _distance(z: Array, w: Array) -> Array:
    return _from_chord(abs(z - w), _room(z, "z") * _room(w, "w"))


def _from_chord(chord: Array, rooms: Array) -> Array:
    xp = namespace(chord)
    return 2 * xp.asinh(chord / xp.sqrt(rooms))


def _room(z: Array, name: str) -> Array:
    room = _one_minus_squared_modulus(z)
    require(room > 0, f"{name} must lie inside the unit disk")
    return room


def _one_minus_squared_modulus(z: Array) -> Array:
    """Near the rim the answer is as small as the rounding of |z|^2, so those errors are carried along."""
    (xx, xx_error), (yy, yy_error) = _square_with_error(z.real), _square_with_error(z.imag)
    total = xx + yy
    yy_kept = total - xx
    total_error = (xx - (total - yy_kept)) + (yy - yy_kept)
    return (1 - total) - total_error - xx_error - yy_error


def _square_with_error(x: Array) -> tuple[Array, Array]:
    """Dekker's product: halves of 26 bits multiply exactly."""
    scaled = (2**27 + 1) * x
    high = scaled - (scaled - x)
    low = x - high
    square = x * x
    return square, ((high * high - square) + 2 * high * low) + low * low
