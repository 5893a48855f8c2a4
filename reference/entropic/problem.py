"""One entropic transport problem: its two updates, and how far potentials are from solving it."""

import math
from dataclasses import dataclass

import numpy as np

from reference._arrays import Array, cast, namespace
from reference._measures import Measure
from reference.reductions import pairs
from reference.reductions.kernel import GAUSSIAN, Kernel

_NEWTON_POINTS = 500  # up to this size, solving a dense system beats many more iterations


@dataclass(frozen=True)
class Settings:
    eps: float
    rho: float
    tolerance: float | None
    max_iterations: int


class Problem:
    def __init__(self, alpha: Measure, beta: Measure, settings: Settings) -> None:
        xp = self.xp = namespace(alpha.points)
        self.settings, self.a, self.b = settings, alpha.weights, beta.weights
        if settings.rho == math.inf:  # rounding in the totals would make the potentials drift for ever
            self.b = self.b * (self.a.sum() / self.b.sum())
        with np.errstate(divide="ignore"):
            self.log_a, self.log_b = xp.log(self.a), xp.log(self.b)
        self.is_small = max(len(self.a), len(self.b)) <= _NEWTON_POINTS
        self.x, self.y = (cast(m.points, xp.float64) if self.is_small else m.points for m in (alpha, beta))
        same_shape = self.x.shape == self.y.shape
        self.is_symmetric = same_shape and bool((self.x == self.y).all() & (self.a == self.b).all())
        corners = xp.concat([self.x, self.y])
        self.largest_cost = (
            float((cast(xp.amax(corners, 0) - xp.amin(corners, 0), xp.float64) ** 2).sum()) / 2
        )
        # Exponents as large as cost / eps carry rounding errors that no iteration removes.
        floor = float(xp.finfo(self.x.dtype).eps) * self.largest_cost / settings.eps
        usual = 1e-10 if self.is_small else 1e-6 if self.x.dtype == xp.float64 else 1e-3
        if floor > 30 * (settings.tolerance or usual):
            self.x, self.y = cast(self.x, xp.float64), cast(self.y, xp.float64)
        self.tolerance = settings.tolerance or max(usual, 1e-16 * self.largest_cost / settings.eps)

    def kernel(self, eps: float) -> Kernel:
        return Kernel(GAUSSIAN, math.sqrt(eps))

    def damping(self, eps: float) -> float:
        return 1 / (1 + eps / self.settings.rho)

    def best_f(self, g: Array, eps: float) -> Array:
        return self._softmin(self.x, self.y, self.log_b + g / eps, eps)

    def best_g(self, f: Array, eps: float) -> Array:
        return self._softmin(self.y, self.x, self.log_a + f / eps, eps)

    def _softmin(self, x: Array, y: Array, scores: Array, eps: float) -> Array:
        return -eps * self.damping(eps) * pairs.log_sums(self.kernel(eps), x, y, scores, refine=False)

    def marginal_error(self, g: Array, better_g: Array, eps: float) -> float:
        """Of the plan made from g and its best f: the columns' L1 error over their mass."""
        wanted = self.log_b - better_g / self.settings.rho
        shares = self.xp.exp(wanted - wanted.max())
        ratios = ((g - better_g) / (eps * self.damping(eps))).clip(None, 50)
        return float(shares @ abs(self.xp.expm1(ratios)) / shares.sum())

    def balancing_shift(self, f: Array, g: Array) -> float:
        """What to move from g to f so that both ask for the same mass, which plain updates do slowly."""
        if (rho := self.settings.rho) == math.inf or self.is_symmetric:
            return 0.0
        first, second = self.log_a - f / rho, self.log_b - g / rho
        log_masses = [s.max() + self.xp.log(self.xp.exp(s - s.max()).sum()) for s in (first, second)]
        return rho / 2 * float(log_masses[0] - log_masses[1])
