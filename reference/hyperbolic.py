"""The Poincaré disk, of curvature -1. Points are complex numbers."""

from reference._arrays import Arguments, Array, require


def poincare_distance(z: Array, w: Array) -> Array:
    """arcosh(1 + 2 |z - w|^2 / ((1 - |z|^2) (1 - |w|^2))), accurate for close points and at the rim."""
    arguments = Arguments(z, w, dtype="complex128")
    xp, (z, w) = arguments.xp, arguments.values
    room_z, room_w = _one_minus_squared_modulus(z), _one_minus_squared_modulus(w)
    require(room_z > 0, "z must lie inside the unit disk")
    require(room_w > 0, "w must lie inside the unit disk")
    return arguments.result(2 * xp.asinh(abs(z - w) / xp.sqrt(room_z * room_w)))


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
