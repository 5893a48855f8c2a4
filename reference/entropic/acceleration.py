"""Two ways to reach the fixed point of Sinkhorn's update sooner, which matters when eps is small."""

from reference._arrays import Array, namespace
from reference.entropic.problem import Problem

_LONGEST_STEP = 2.0  # in units of eps; further than that, exponentials are far from linear
_HISTORY = 12


def newton_step(problem: Problem, f: Array, g: Array, better_g: Array, eps: float) -> Array:
    """Newton's method, with the update's Jacobian as a dense matrix."""
    xp = problem.xp
    cost: Array = sum((problem.x[:, d, None] - problem.y[:, d]) ** 2 for d in range(problem.x.shape[1])) / 2
    rows, columns = _softmax(problem.log_b + (g - cost) / eps), _softmax(problem.log_a + (f - cost.T) / eps)
    identity = xp.eye(len(g), dtype=g.dtype, device=g.device)
    jacobian = problem.damping(eps) ** 2 * columns @ rows
    residual = better_g - g
    # The ridge tames the free constant and clusters that barely exchange mass; it fades with the residual.
    ridge = float(abs(residual).max()) / (eps * _LONGEST_STEP) + 1e-13
    return better_g + xp.linalg.solve((1 + ridge) * identity - jacobian, jacobian @ residual)


def _softmax(scores: Array) -> Array:
    xp = namespace(scores)
    weights = xp.exp(scores - xp.amax(scores, 1)[:, None])
    return weights / weights.sum(1)[:, None]


class Anderson:
    """Extrapolates from the last few updates, in memory linear in the number of points."""

    def __init__(self) -> None:
        self._updates: list[Array] = []
        self._residuals: list[Array] = []
        self._error = float("inf")

    def step(self, g: Array, better_g: Array, weights: Array, error: float) -> Array:
        xp = namespace(g)
        if len(self._updates) > 1 and not error < 2 * self._error:  # it overshot: back to a plain update
            fallback, self._updates, self._residuals = self._updates[-1], [], []
            return fallback
        self._error = error
        self._updates = [*self._updates[-_HISTORY:], better_g]
        self._residuals = [*self._residuals[-_HISTORY:], (better_g - g) * xp.sqrt(weights)]
        if len(self._updates) == 1:
            return better_g
        changes, moves = (xp.stack(past[:-1]) - past[-1] for past in (self._residuals, self._updates))
        gram = changes @ changes.T
        ridge = xp.diag(1e-8 * xp.diag(gram) + 1e-300)
        return better_g - xp.linalg.solve(gram + ridge, changes @ self._residuals[-1]) @ moves
