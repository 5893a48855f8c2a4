"""The roofline."""

from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees, at_most, equal, obeys
from autograder.declare.laws import Claims, Function
from autograder.exercises.strategies import decimals

intensities = decimals(0.05, 12) | decimals(5, 400, 1)


@st.composite
def machines(draw: st.DrawFn) -> tuple[float, float, float]:
    """Kernels on both sides of the ridge, and close to it, in units from operations to teraflops."""
    unit = draw(st.sampled_from([1.0, 1e9, 1e12]))
    peak, bandwidth = draw(st.integers(1, 900)), draw(decimals(0.1, 8, 1))
    near_ridge = decimals(0.5, 2).map(lambda factor: round(factor * peak / bandwidth, 2))
    return draw(intensities | near_ridge), peak * unit, round(bandwidth * unit, 1)


def scales_with_the_machine(bound: Function, intensity: float, peak: float, bandwidth: float) -> Claims:
    """A machine twice as fast in every way has a bound twice as high."""
    yield equal(bound(intensity, 2 * peak, 2 * bandwidth), 2 * bound(intensity, peak, bandwidth))


def rises_to_the_peak(bound: Function, intensity: float, peak: float, bandwidth: float) -> Claims:
    """More work per byte never lowers the bound, and nothing takes it above the peak."""
    higher = bound(3 * intensity, peak, bandwidth)
    yield at_most(bound(intensity, peak, bandwidth), higher)
    yield at_most(higher, peak)


roofline_bound = Exercise(
    reference.roofline_bound,
    agrees(
        "The course's GPU",
        st.tuples(intensities, st.just(20e12), st.just(2e12)),
        public=[(0.25, 20e12, 2e12), (1.625, 20e12, 2e12), (208.0, 20e12, 2e12)],
        hint="Two ceilings apply: what the arithmetic units can do, and what the memory can feed them.",
    ),
    agrees(
        "Any machine",
        machines(),
        public=[(30.0, 60.0, 1.5), (8.0, 100e9, 25e9)],
        hint="Use the `peak` and `bandwidth` given, and answer in their units.",
        weight=2,
    ),
    obeys("The shape of a roof", machines(), scales_with_the_machine, rises_to_the_peak, after="Any machine"),
    rtol=1e-5,
)


@roofline_bound.mistake
def higher_ceiling(intensity: float, peak: float, bandwidth: float) -> float:
    """You took the higher of the two ceilings. A kernel is held back by whichever is lower."""
    return max(peak, intensity * bandwidth)


@roofline_bound.mistake
def no_peak(intensity: float, peak: float, bandwidth: float) -> float:
    """Past the ridge the memory keeps up, and the arithmetic units become the limit."""
    return intensity * bandwidth


@roofline_bound.mistake
def inverted_intensity(intensity: float, peak: float, bandwidth: float) -> float:
    """Check the units: operations per byte and bytes per second must combine into operations per second."""
    return min(peak, bandwidth / intensity)


@roofline_bound.mistake
def inverted_ridge(intensity: float, peak: float, bandwidth: float) -> float:
    """Your ridge is upside down. It is an intensity, in operations per byte."""
    return peak if intensity >= bandwidth / peak else intensity * bandwidth


@roofline_bound.mistake
def fixed_ridge(intensity: float, peak: float, bandwidth: float) -> float:
    """The ridge is at 10 only on the course's GPU. Work it out from the machine that you are given."""
    return peak if intensity >= 10 else intensity * bandwidth
