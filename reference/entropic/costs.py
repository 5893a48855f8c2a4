"""Values and gradients from the loop's potentials."""

import math
import warnings
from dataclasses import dataclass, replace
from typing import Any

from reference._arrays import Array, detached, namespace, require, wants_gradient
from reference._measures import Measure, measures
from reference.entropic.loop import solve
from reference.entropic.problem import Problem, Settings
from reference.reductions.interface import log_sum_exp


@dataclass(frozen=True)
class Transport:
    """The plan is a_i b_j exp((f_i + g_j - C_ij) / eps). `error` is the L1 error of its marginals, as a share
    of the mass. When debiased, the last three fields cover all three problems."""

    value: Array
    f: Array
    g: Array
    converged: bool
    error: float
    iterations: int


def sinkhorn(
    x: Array,
    y: Array,
    eps: float,
    *,
    a: Array = None,
    b: Array = None,
    rho: float = math.inf,
    debias: bool = False,
    tolerance: float | None = None,
    max_iterations: int = 2000,
) -> Transport:
    """OT_eps, or with `debias` the Sinkhorn divergence. `value` is differentiable in x, y, a and b."""
    arguments, alpha, beta = measures(x, y, a, b)
    require(not wants_gradient(eps, rho), "eps and rho are constants here")
    require(0 < eps < math.inf, "eps must be positive and finite")
    require(rho > 0, "rho must be positive")
    require(tolerance is None or tolerance > 0, "tolerance must be positive")
    require(max_iterations >= 1, "max_iterations must be at least 1")
    mass_gap = alpha.weights.sum() - beta.weights.sum()
    is_possible = rho < math.inf or abs(mass_gap) <= 1e-5 * alpha.weights.sum()
    require(is_possible, "a and b must have the same total; to let mass vary, give rho")
    settings = Settings(float(eps), float(rho), tolerance, max_iterations)
    result = _transport(alpha, beta, settings)
    if debias:
        selves = [_transport(measure, measure, settings) for measure in (alpha, beta)]
        parts = [result, *selves]
        result = replace(
            result,
            value=result.value - sum(part.value for part in selves) / 2 + settings.eps / 2 * mass_gap**2,
            converged=all(part.converged for part in parts),
            error=max(part.error for part in parts),
            iterations=sum(part.iterations for part in parts),
        )
    value, f, g = map(arguments.result, (result.value, result.f, result.g))
    return replace(result, value=value, f=f, g=g)


def entropic_cost(x: Array, y: Array, eps: float, **options: Any) -> Array:
    """OT_eps, with the options of `sinkhorn`. Warns if the loop did not converge."""
    return _value(sinkhorn(x, y, eps, **options))


def sinkhorn_divergence(x: Array, y: Array, eps: float, **options: Any) -> Array:
    """OT_eps(x, y) - OT_eps(x, x) / 2 - OT_eps(y, y) / 2 + eps / 2 (sum a - sum b)^2."""
    return _value(sinkhorn(x, y, eps, debias=True, **options))


def _value(result: Transport) -> Array:
    if not result.converged:
        message = f"Sinkhorn stopped with marginals off by {result.error:.1e}; raise max_iterations or eps"
        warnings.warn(message, RuntimeWarning, stacklevel=3)
    return result.value


def _transport(alpha: Measure, beta: Measure, settings: Settings) -> Transport:
    """The dual objective at the potentials. At the optimum they can be held fixed while differentiating."""
    source, target = (Measure(detached(m.points), detached(m.weights)) for m in (alpha, beta))
    problem = Problem(source, target, settings)
    f, g, error, iterations = solve(problem)
    xp, eps, rho = namespace(f), settings.eps, settings.rho
    a, b = alpha.weights, beta.weights
    # Each point's share of the objective: its potential, less the entropy's price for the mass it sends.
    sent_a, sent_b = xp.exp(-f / rho), xp.exp(-g / rho)
    gain_a, gain_b = (h if rho == math.inf else -rho * xp.expm1(-h / rho) for h in (f, g))
    value = a @ (gain_a - eps * (sent_a - b.sum())) + b @ gain_b
    if wants_gradient(b):
        value = value - eps * (b - detached(b)) @ sent_b
    if wants_gradient(alpha.points, beta.points):
        scores = problem.log_b + g / eps
        softmin = -eps * log_sum_exp(problem.kernel(eps), alpha.points, beta.points, scores)
        value = value + (detached(a) * sent_a) @ (softmin - detached(softmin))
    return Transport(value, f, g, error <= problem.tolerance, error, iterations)
