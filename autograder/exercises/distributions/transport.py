"""Transport on the line, and the entropic bias."""

import math
from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, Limits, agrees, equal, obeys
from autograder.declare.laws import Claims, Function, symmetry, triangle_inequality
from autograder.exercises.strategies import decimals, normal_points, seeds, uniform_points


@st.composite
def samples(draw: st.DrawFn, count: int = 2, ordered: bool = False) -> tuple[Any, ...]:
    size, seed = draw(st.integers(1, 6) | st.integers(2, 50)), draw(seeds)
    spreads, shifts = st.integers(1, 3), st.integers(-3, 3)
    drawn = ((draw(spreads) * row + draw(shifts)).round(1) + 0.0 for row in normal_points(seed, count, size))
    return tuple(np.sort(sample) if ordered else sample for sample in drawn)


def translation(distance: Function, x: Any, *others: Any) -> Claims:
    """A sample and its translate by t, listed in any order, are at distance |t|."""
    yield equal(distance(x, x[::-1] - 2), 2.0)


wasserstein_1d = Exercise(
    reference.wasserstein_1d,
    agrees(
        "Sorted samples",
        samples(ordered=True),
        public=[(np.array([0.0, 1.0, 5.0]), np.array([2.0, 3.0, 4.0])), (np.array([0.0]), np.array([-3.0]))],
        hint="Each point has mass 1/n and pays the squared distance it travels. End with a square root.",
    ),
    agrees(
        "Samples in any order",
        samples(),
        public=[(np.array([4.0, 1.0, 1.0, 1.0]), np.array([2.0, 0.0, 2.0, 3.0]))],
        hint="On the line, the best matching never lets two paths cross.",
        weight=2,
    ),
    obeys(
        "A metric that measures translations",
        samples(count=3),
        symmetry,
        triangle_inequality,
        translation,
        after="Samples in any order",
    ),
    rtol=1e-4,
    atol=1e-5,
)


@wasserstein_1d.mistake
def unsorted(x: Any, y: Any) -> Any:
    """You match the points in the order given. Which matching makes sure that no two paths cross?"""
    return np.sqrt(np.mean((x - y) ** 2))


@wasserstein_1d.mistake
def squared(x: Any, y: Any) -> Any:
    """This is the squared distance. Take its square root."""
    return reference.wasserstein_1d(x, y) ** 2


@wasserstein_1d.mistake
def mean_gap(x: Any, y: Any) -> Any:
    """This is W1, the mean displacement. W2 is the root of the mean squared displacement."""
    return np.mean(abs(np.sort(x) - np.sort(y)))


@wasserstein_1d.mistake
def unit_masses(x: Any, y: Any) -> Any:
    """Your value grows with the sample's size. Each point has mass 1/n, not 1."""
    return reference.wasserstein_1d(x, y) * math.sqrt(len(x))


@wasserstein_1d.mistake
def halved_cost(x: Any, y: Any) -> Any:
    """The factor 1/2 belongs to the entropic problem below. W2 has none."""
    return reference.wasserstein_1d(x, y) / math.sqrt(2)


@st.composite
def transport_problems(draw: st.DrawFn, eps: st.SearchStrategy[float], same_size: bool = False) -> Any:
    """Unit cubes half a unit apart, where the notes' solver converges even at the smallest eps."""
    sizes, dimension, seed = st.integers(2, 30), draw(st.integers(1, 3)), draw(seeds)
    n = draw(sizes)
    m = n if same_size else draw(sizes.filter(lambda size: size != n))
    return (
        uniform_points(seed, n, dimension),
        (uniform_points(seed + 1, m, dimension) + 0.5).round(2),
        draw(eps),
    )


def rigid_motion(cost: Function, x: Any, y: Any, eps: float) -> Claims:
    """Only distances between points matter: swapping the clouds and reflecting both changes nothing."""
    yield equal(cost((1.5 - y).round(2), (1.5 - x).round(2), eps), cost(x, y, eps))


def translates_exactly(divergence: Function, x: Any, y: Any, eps: float) -> Claims:
    """Between a cloud and its translate by t, the divergence is |t|² / 2 for every `eps`, and 0 if t = 0."""
    yield equal(divergence(x, x, eps), 0.0)
    yield equal(divergence(x, (x + 0.4).round(2), eps), 0.08 * x.shape[1])


_TRIANGLE = np.array([[0.0, 0.0], [1.0, 0.0], [0.5, 1.0]])
_SEGMENT = np.array([[0.5, 1.5], [1.5, 0.5]])
_LINE = np.array([[0.0], [0.4], [1.0]]), np.array([[0.5], [1.2], [1.5]])
_SOLVER_LIMITS = Limits(total_seconds=120)  # a plain solver may well run 10,000 iterations


def _solver_checks(advice: str) -> list[Any]:
    return [
        agrees(
            "Clouds of the same size",
            transport_problems(decimals(0.3, 2, 1), same_size=True),
            public=[(*_LINE, 1.0), (*_LINE, 0.5)],
            hint=advice,
            weight=2,
            cases=5,
        ),
        agrees(
            "Clouds of different sizes",
            transport_problems(decimals(0.3, 2, 1)),
            public=[(_TRIANGLE, _SEGMENT, 0.5)],
            hint="Points of `x` weigh 1/n and points of `y` weigh 1/m. Check which goes with each sum.",
            weight=2,
            cases=5,
        ),
        agrees(
            "Small eps",
            transport_problems(decimals(0.05, 0.1)),
            public=[(_TRIANGLE, _SEGMENT, 0.05)],
            hint="Sinkhorn slows down as `eps` falls. Iterate until the potentials stop moving.",
            cases=5,
        ),
    ]


entropic_cost = Exercise(
    reference.entropic_cost,
    *_solver_checks("Once the potentials have converged, the cost is the mean of `f` plus the mean of `g`."),
    obeys(
        "Symmetry and isometries",
        transport_problems(decimals(0.3, 2, 1)),
        rigid_motion,
        after="Clouds of the same size",
        cases=3,
    ),
    rtol=1e-3,
    atol=1e-4,
    tensors=True,
    limits=_SOLVER_LIMITS,
)


@entropic_cost.mistake
def cost_without_half(x: Any, y: Any, eps: float) -> Any:
    """Your cost is the squared distance. Here it is half the squared distance."""
    return 2 * reference.entropic_cost(x, y, eps / 2)


@entropic_cost.mistake
def transport_part_only(x: Any, y: Any, eps: float) -> Any:
    """This is ⟨P, C⟩, the transport part alone. The entropic cost also includes `eps` times the KL term."""
    above, below = (reference.entropic_cost(x, y, eps * factor) for factor in (1.001, 0.999))
    return (above + below) / 2 - (above - below) / 0.002  # the KL term is the derivative in eps


@entropic_cost.mistake
def plain_entropy(x: Any, y: Any, eps: float) -> Any:
    """You are off by `eps * log(n * m)`: the penalty is a KL divergence from the product of the weights."""
    return reference.entropic_cost(x, y, eps) - eps * math.log(len(x) * len(y))


@entropic_cost.mistake
def eps_as_blur(x: Any, y: Any, eps: float) -> Any:
    """You use `eps` as a length and square it. It is already in the units of the cost."""
    return reference.entropic_cost(x, y, eps**2)


sinkhorn_divergence = Exercise(
    reference.sinkhorn_divergence,
    *_solver_checks("Three transport problems are needed, all with the same `eps`."),
    obeys(
        "No bias on translations",
        transport_problems(decimals(0.3, 2, 1)),
        translates_exactly,
        after="Clouds of the same size",
        cases=3,
    ),
    rtol=1e-3,
    atol=1e-4,
    uses=[entropic_cost],
    tensors=True,
    limits=_SOLVER_LIMITS,
)


@sinkhorn_divergence.mistake
def still_biased(x: Any, y: Any, eps: float) -> Any:
    """This is the entropic cost, bias included. Subtract what each cloud costs against itself."""
    return reference.entropic_cost(x, y, eps)


@sinkhorn_divergence.mistake
def whole_self_terms(x: Any, y: Any, eps: float) -> Any:
    """You subtract too much: with `y = x` your divergence is negative. Each self term counts for half."""
    return 2 * reference.sinkhorn_divergence(x, y, eps) - reference.entropic_cost(x, y, eps)


@sinkhorn_divergence.mistake
def one_self_term(x: Any, y: Any, eps: float) -> Any:
    """Only `x` is compared with itself, so your divergence is not symmetric. `y` needs its term too."""
    return reference.entropic_cost(x, y, eps) - reference.entropic_cost(x, x, eps)


@sinkhorn_divergence.mistake
def as_a_distance(x: Any, y: Any, eps: float) -> Any:
    """This is the estimate of W2 made from the divergence. Return the divergence itself."""
    return math.sqrt(2 * reference.sinkhorn_divergence(x, y, eps))


@sinkhorn_divergence.mistake
def divergence_without_half(x: Any, y: Any, eps: float) -> Any:
    """Your cost is the squared distance. Here it is half the squared distance."""
    return 2 * reference.sinkhorn_divergence(x, y, eps / 2)


@sinkhorn_divergence.mistake
def divergence_with_blur(x: Any, y: Any, eps: float) -> Any:
    """You use `eps` as a length and square it. It is already in the units of the cost."""
    return reference.sinkhorn_divergence(x, y, eps**2)


@sinkhorn_divergence.mistake
def transport_parts_only(x: Any, y: Any, eps: float) -> Any:
    """Your three terms are each ⟨P, C⟩ alone. The entropic cost also includes `eps` times the KL term."""
    return (
        transport_part_only(x, y, eps) - (transport_part_only(x, x, eps) + transport_part_only(y, y, eps)) / 2
    )
