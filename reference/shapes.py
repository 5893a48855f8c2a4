"""Kendall's shapes: landmarks in the complex plane, on the last axis, up to z -> a z + b."""

import math

from reference._arrays import Arguments, Array, namespace, require
from reference.linear import norm


def kendall_point(triangle: Array) -> Array:
    """The triangle's place on the unit sphere, with the equilateral ones at the poles."""
    arguments = Arguments(triangle, dtype="complex128")
    z = _centred_and_scaled(arguments.values[0], "triangle")
    require(z.shape[-1] == 3, "triangle must have three vertices")
    u, v = (z[..., 1] - z[..., 0]) / math.sqrt(2), z[..., 2] * math.sqrt(1.5)
    product = 2 * u * v.conj()
    return arguments.result(arguments.xp.stack([abs(u) ** 2 - abs(v) ** 2, product.real, product.imag], -1))


def kendall_distance(first: Array, second: Array) -> Array:
    """arccos |<a, b>| between the centred, normalised landmarks; accurate for close shapes too."""
    arguments = Arguments(first, second, dtype="complex128")
    a, b = map(_centred_and_scaled, arguments.values, ["first", "second"])
    require(a.shape[-1] == b.shape[-1], "the shapes must have the same number of landmarks")
    overlap = (a.conj() * b).sum(-1)[..., None]
    return arguments.result(arguments.xp.atan2(norm(b - overlap * a), abs(overlap))[..., 0])


def _centred_and_scaled(landmarks: Array, name: str) -> Array:
    require(
        landmarks.ndim >= 1 and namespace(landmarks).isfinite(landmarks), f"{name} must list finite landmarks"
    )
    offsets = landmarks - landmarks[..., :1]
    require(norm(offsets) > 0, f"the landmarks of {name} must not all coincide")
    centred = offsets - offsets.mean(-1)[..., None]
    return centred / norm(centred)
