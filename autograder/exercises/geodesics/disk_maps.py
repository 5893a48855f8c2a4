"""Möbius maps, geodesics and means in the disk."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.geodesics.disk_distance import disk, poincare_distance
from autograder.exercises.pictures import draw_in_disk

mobius = Exercise(
    reference.mobius,
    agrees(
        "Any two points",
        st.tuples(disk(0.9), disk(0.9)),
        public=[(0j, 0.5 + 0j), (0.3 + 0.4j, 0.3 + 0.4j), (0.5 + 0j, 0.2 + 0.6j)],
        hint="The map sends `a` to 0, and 0 to `-a`. The conjugate goes on `a`.",
    ),
    rtol=1e-4,
    atol=1e-5,
)


@mobius.mistake
def no_conjugate(z: complex, a: complex) -> Any:
    """Without the conjugate of `a`, the map does not keep the disk."""
    return (z - a) / (1 - a * z)


@mobius.mistake
def conjugates_z(z: complex, a: complex) -> Any:
    """The conjugate is on `z`, and belongs on `a`."""
    return (z - a) / (1 - a * z.conjugate())


@mobius.mistake
def the_inverse(z: complex, a: complex) -> Any:
    """This is the inverse map, which sends 0 to `a`."""
    return reference.mobius(z, -a)


def _velocities(start: st.SearchStrategy[complex]) -> st.SearchStrategy[Any]:
    return st.tuples(start, disk(1.5) | st.just(0j))


disk_exp = Exercise(
    reference.disk_exp,
    agrees(
        "From the centre",
        _velocities(st.just(0j)),
        public=[(0j, 0.5 + 0j), (0j, 0j), (0j, -0.6 + 0.8j)],
        hint="The point moves along a radius. A zero velocity stays put.",
        cases=15,
    ),
    agrees(
        "From anywhere",
        _velocities(disk(0.7)),
        public=[(0.5 + 0j, 0.5j), (0.2 - 0.4j, 0j)],
        hint="Carry the velocity to the centre, shoot from there, and bring the end point back with the "
        "inverse map.",
        weight=2,
    ),
    uses=[mobius],
    rtol=1e-4,
    atol=1e-5,
)


@disk_exp.picture(-0.5 + 0.2j, 0.5 + 0.5j)
def draw_shot(axes: Any, end: complex, z: complex, v: complex) -> None:
    axes.arrow(z.real, z.imag, v.real / 2, v.imag / 2, head_width=0.04, color="tab:orange")
    draw_in_disk(axes, _geodesic(z, reference.disk_log(z, end)) if abs(end) < 1 else [z, end], [z, end])


def _geodesic(z: complex, v: complex) -> Any:
    return reference.disk_exp(z, np.linspace(0, 1, 50) * v)


@disk_exp.mistake
def straight_line(z: complex, v: complex) -> Any:
    """This is the Euclidean step, which can leave the disk."""
    return z + v


@disk_exp.mistake
def speed_not_carried(z: complex, v: complex) -> Any:
    """The map that sends `z` to the centre also stretches velocities there, by 1 / (1 - |z|²)."""
    return reference.disk_exp(z, v * (1 - abs(z) ** 2))


@disk_exp.mistake
def half_the_way(z: complex, v: complex) -> Any:
    """You go half as far as you should. At the centre a velocity v covers the distance 2|v|."""
    return reference.disk_exp(z, v / 2)


disk_log = Exercise(
    reference.disk_log,
    agrees(
        "From the centre",
        st.tuples(st.just(0j), disk(0.9)),
        public=[(0j, 0.5 + 0j), (0j, 0j), (0j, -0.3 + 0.4j)],
        hint="Invert the hyperbolic tangent, and keep the direction.",
        cases=15,
    ),
    agrees(
        "From anywhere",
        st.tuples(disk(0.8), disk(0.8)),
        public=[(0.5 + 0j, 0.5j), (0.2 - 0.4j, 0.2 - 0.4j)],
        hint="Send `z` to the centre, find the velocity there, and scale it back. Equal points give 0.",
        weight=2,
    ),
    uses=[mobius, poincare_distance],
    rtol=1e-4,
    atol=1e-5,
)


@disk_log.picture(-0.6 + 0.3j, 0.4 + 0.6j)
def draw_geodesic(axes: Any, v: complex, z: complex, w: complex) -> None:
    draw_in_disk(axes, _geodesic(z, v), [z, w])


@disk_log.mistake
def chord(z: complex, w: complex) -> Any:
    """This is the Euclidean chord. The geodesic leaves in another direction, and at another speed."""
    return w - z


@disk_log.mistake
def left_at_the_centre(z: complex, w: complex) -> Any:
    """This is the velocity at the centre. Back at `z`, it is smaller by the factor 1 - |z|²."""
    return reference.disk_log(z, w) / (1 - abs(z) ** 2)


@disk_log.mistake
def length_as_modulus(z: complex, w: complex) -> Any:
    """Your vector's modulus is the distance. It is its hyperbolic length, 2|v| / (1 - |z|²), that should
    be."""
    return 2 * left_at_the_centre(z, w)


disk_mean = Exercise(
    reference.disk_mean,
    agrees(
        "A few points",
        st.tuples(st.lists(disk(0.6), min_size=2, max_size=4, unique=True).map(np.array)),
        public=[
            (np.array(points),)
            for points in ([0, 0.6 + 0j], [0.5, 0.5j, -0.2 - 0.1j], [0.6, 0.5 + 0.3j, 0.2j, 0.4])
        ],
        hint="Average the logarithms at the current point, step there with the exponential, and repeat.",
        cases=6,
    ),
    uses=[mobius, disk_exp, disk_log],
    rtol=1e-4,
    atol=1e-4,
)


@disk_mean.mistake
def euclidean_mean(points: Any) -> Any:
    """This is the Euclidean mean. It is a good place to start the descent."""
    return points.mean()


@disk_mean.mistake
def one_step_from_the_centre(points: Any) -> Any:
    """You take a single step from the centre. Repeat it from where you arrive."""
    return reference.disk_exp(0, reference.disk_log(0, points).mean())


@disk_mean.mistake
def one_step_from_the_first(points: Any) -> Any:
    """You take a single step from the first point. Repeat it from where you arrive."""
    return reference.disk_exp(points[0], reference.disk_log(points[0], points).mean())
