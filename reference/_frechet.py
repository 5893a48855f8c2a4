from collections.abc import Callable

from reference._arrays import Array, namespace

Map = Callable[[Array, Array], Array]

_MOST_STEPS = 10_000


def frechet_mean(points: Array, start: Array, exp: Map, log: Map, rate: float = 1.0) -> Array:
    """Riemannian gradient descent on half the mean squared distance to the points, along their first axis."""
    mean = start
    for _ in range(_MOST_STEPS):
        mean, previous = exp(mean, rate * log(mean, points).mean(0)), mean
        if namespace(mean).abs(mean - previous).sum() < 1e-13:
            return mean
    raise ValueError("the points are too spread out for their mean to be found")
