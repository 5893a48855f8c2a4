"""What is done with a kernel, on any space."""

import math
from collections.abc import Callable

import numpy as np

from reference._arrays import Array, as_symmetric, on_numpy, require, require_count
from reference.gp.compact import sphere_kernel

Kernel = Callable[..., Array]


def _whiten(gram: Array, noise: float, *others: Array) -> tuple[Array, ...]:
    """The Cholesky factor of gram + noise I, and each of the others divided by it."""
    from scipy import linalg

    require(noise >= 0, "noise must be a variance, so not negative")
    require(
        all(len(other) == len(gram) for other in others),
        "there must be one value and one row per observation",
    )
    try:
        root = linalg.cholesky(as_symmetric(gram, "gram") + noise * np.eye(len(gram)), lower=True)
    except linalg.LinAlgError:
        raise ValueError("gram plus noise is not positive definite; add some noise") from None
    return root, *(linalg.solve_triangular(root, other, lower=True) for other in others)


@on_numpy
def gp_posterior(gram: Array, cross: Array, prior: Array, values: Array, noise: float) -> Array:
    """Rows of means and variances at new points. `cross` is observed by new; `prior` has the new
    variances."""
    _, cross, values = _whiten(gram, noise, cross, values)
    return np.array([values @ cross, (prior - (cross**2).sum(0)).clip(min=0)])


@on_numpy
def log_marginal_likelihood(gram: Array, values: Array, noise: float) -> Array:
    root, values = _whiten(gram, noise, values)
    return float(-(values @ values + len(values) * math.log(2 * math.pi)) / 2 - np.log(root.diagonal()).sum())


@on_numpy
def upper_bounds(points: Array, values: Array, candidates: Array, kappa: float, boldness: float) -> Array:
    """Mean plus `boldness` deviations on the sphere, for nu = 5/2, 25 levels and a noise of 0.01."""
    process = GaussianProcess(
        lambda x, y=None: sphere_kernel(x, y, 2.5, kappa, 25), points, values, noise=0.01
    )
    return process.upper_bounds(candidates, boldness)


class GaussianProcess:
    """A centred process, conditioned on `values` at `points` if they are given. `noise` is a variance.

    For a vector field, values and results have the three components of each point in turn.
    """

    def __init__(self, kernel: Kernel, points: Array = (), values: Array = (), noise: float = 1e-6) -> None:
        self._kernel, self._points, self._values, self._noise = kernel, points, np.ravel(values), noise
        self._gram = kernel(points) if len(points) else np.zeros((0, 0))

    def predict(self, points: Array) -> tuple[Array, Array]:
        """Means and variances."""
        prior = np.concatenate(
            [self._kernel(points[i : i + 64]).diagonal() for i in range(0, len(points), 64)]
        )
        if not len(self._gram):
            return np.zeros_like(prior), prior
        mean, variance = gp_posterior(
            self._gram, self._kernel(self._points, points), prior, self._values, self._noise
        )
        return mean, variance

    def sample(self, points: Array, rng: np.random.Generator, count: int = 1) -> Array:
        """One draw a row."""
        covariance = self._kernel(points)
        mean = np.zeros(len(covariance))
        if len(self._gram):
            _, cross, values = _whiten(
                self._gram, self._noise, self._kernel(self._points, points), self._values
            )
            mean, covariance = values @ cross, covariance - cross.T @ cross
        return rng.multivariate_normal(mean, covariance, count, check_valid="ignore", method="eigh")

    def log_likelihood(self) -> Array:
        return log_marginal_likelihood(self._gram, self._values, self._noise)

    def upper_bounds(self, points: Array, boldness: float) -> Array:
        mean, variance = self.predict(points)
        return mean + boldness * np.sqrt(variance)


def maximise(
    objective: Callable[[Array], float], kernel: Kernel, candidates: Array, steps: int, boldness: float = 2.0
) -> tuple[Array, Array]:
    """Bayesian optimisation by upper confidence bounds. Returns the candidates tried, and their values."""
    candidates, tried, values = np.asarray(candidates), list[int](), list[float]()
    for _ in range(require_count(steps, "steps", 1)):
        tried.append(
            int(
                GaussianProcess(kernel, candidates[tried], values).upper_bounds(candidates, boldness).argmax()
            )
        )
        values.append(objective(candidates[tried[-1]]))
    return candidates[tried], np.array(values)
