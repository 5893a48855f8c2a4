"""The Sinkhorn loop: log-domain updates while eps is lowered, until the marginals are right."""

from reference._arrays import Array
from reference.entropic.acceleration import Anderson, newton_step
from reference.entropic.problem import Problem

_EPS_RATIO = 0.25


def solve(problem: Problem) -> tuple[Array, Array, float, int]:
    """The potentials f and g, the error of their marginals, and the number of iterations."""
    final, most = problem.settings.eps, problem.settings.max_iterations
    # A measure and itself have potentials near 0 whatever eps is, so they need no scaling.
    eps = final if problem.is_symmetric else max(problem.largest_cost * _EPS_RATIO, final)
    rough_tolerance = 1e-6 if problem.is_small else 0.03  # for the values of eps on the way down
    g, anderson = problem.xp.zeros_like(problem.b), Anderson()
    for iteration in range(1, most + 1):
        eps = final if iteration == most else eps
        f = problem.best_f(g, eps)
        shift = problem.balancing_shift(f, g)
        f, g = f + shift, g - shift
        better_g = f if problem.is_symmetric else problem.best_g(f, eps)
        error = problem.marginal_error(g, better_g, eps) + abs(shift) / problem.settings.rho
        if eps == final and (error <= problem.tolerance or iteration == most):
            break
        if problem.is_symmetric:
            g = (g + better_g) / 2  # alternating would oscillate
        elif eps > final and error <= max(rough_tolerance, problem.tolerance):
            g, eps, anderson = better_g, max(eps * _EPS_RATIO, final), Anderson()
        elif problem.is_small:
            g = newton_step(problem, f, g, better_g, eps)
        else:
            g = anderson.step(g, better_g, problem.b, error)
    return f, g, error, iteration
