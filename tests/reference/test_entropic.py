"""Sinkhorn and the kernel norms, against POT, finite differences and closed forms."""

import math

import numpy as np
import ot
import pytest
import torch
from scipy.special import kl_div

import reference


def problem(n, m, seed=0):
    rng = np.random.default_rng(seed)
    return rng.random((n, 2)), rng.random((m, 2)) + 0.3, rng.dirichlet(np.ones(n)), rng.dirichlet(np.ones(m))


@pytest.mark.parametrize("sizes", [(7, 11), (1500, 1600)])
@pytest.mark.parametrize(("rho", "mass"), [(math.inf, 1), (math.inf, 3), (0.5, 1), (0.5, 3)])
def test_value_and_plan_agree_with_pot(sizes, rho, mass):
    (x, y, a, b), eps = problem(*sizes), 0.05
    a, b = mass * a, b * (mass if rho == math.inf else 0.7)
    cost, product = ot.dist(x, y) / 2, np.outer(a, b)
    if rho == math.inf:
        plan, penalty = ot.sinkhorn(a, b, cost, eps, stopThr=1e-13), 0
    else:
        plan = ot.sinkhorn_unbalanced(a, b, cost, eps, rho, reg_type="kl", stopThr=1e-13)
        penalty = rho * (kl_div(plan.sum(1), a).sum() + kl_div(plan.sum(0), b).sum())
    result = reference.sinkhorn(x, y, eps, a=a, b=b, rho=rho, tolerance=1e-10)
    assert result.converged
    assert result.value == pytest.approx(
        (plan * cost + eps * kl_div(plan, product)).sum() + penalty, rel=1e-8
    )
    np.testing.assert_allclose(product * np.exp((result.f[:, None] + result.g - cost) / eps), plan, rtol=1e-6)


@pytest.mark.parametrize("seed", range(40))
def test_small_eps_converges_to_exact_transport(seed):
    x, y, a, b = problem(5 + seed, 45 - seed, seed)
    a, b = (a, b) if seed % 2 else (np.full(len(x), 1 / len(x)), np.full(len(y), 1 / len(y)))
    result, exact = reference.sinkhorn(x, y, 1e-5, a=a, b=b), ot.emd2(a, b, ot.dist(x, y) / 2)
    assert result.converged
    assert exact - 1e-12 <= result.value <= exact + 1e-5 * math.log(len(x))


@pytest.mark.parametrize("rho", [math.inf, 0.5])
@pytest.mark.parametrize("debias", [False, True])
def test_gradients_in_points_and_weights(rho, debias):
    def value(x, y, a, b):
        b = b * (a.sum() / b.sum() if rho == math.inf else 2)
        return reference.sinkhorn(x, y, 0.1, a=a, b=b, rho=rho, debias=debias, tolerance=1e-13).value

    assert torch.autograd.gradcheck(value, [torch.tensor(part, requires_grad=True) for part in problem(3, 4)])


@pytest.mark.parametrize("eps", [1.0, 0.003])
def test_large_float32_clouds_a_translation_apart(eps):
    x = torch.rand(2000, 3, generator=torch.Generator().manual_seed(0))
    shift = torch.tensor([0.5, -0.25, 1.0], requires_grad=True)
    value = reference.sinkhorn_divergence(x + 100, x + 100 + shift, eps)
    assert value.dtype == torch.float32
    assert value.item() == pytest.approx(shift.square().sum().item() / 2, rel=1e-5)
    torch.testing.assert_close(torch.autograd.grad(value, shift)[0], shift.detach(), rtol=0, atol=1e-3)


def test_a_point_without_weight_changes_nothing():
    x, y, a, b = problem(4, 5)
    padded = reference.entropic_cost(
        np.r_[x, [[9, 9]]], np.r_[[[-9, 0]], y], 0.01, a=np.r_[a, 0], b=np.r_[0, b]
    )
    assert padded == pytest.approx(reference.entropic_cost(x, y, 0.01, a=a, b=b), rel=1e-9)


def test_stopping_early_is_reported():
    x, y, a, _ = problem(20, 30)
    result = reference.sinkhorn(x, y, 1e-3, max_iterations=3)
    assert (result.converged, result.iterations) == (False, 3)
    with pytest.warns(RuntimeWarning, match="marginals off"):
        reference.entropic_cost(x, y, 1e-3, max_iterations=3)
    with pytest.raises(ValueError, match="give rho"):
        reference.sinkhorn(x, y, 1, a=2 * a)


def test_kernel_norms():
    assert reference.squared_kernel_norm([[0]], [[3]], 2) == pytest.approx(2 - 2 * math.exp(-9 / 8))
    assert reference.squared_kernel_norm([[0]], [[3]], 2, kernel="laplace") == pytest.approx(
        2 - 2 * math.exp(-1.5)
    )
    assert reference.energy_distance([[0]], [[3]]) == 6
    x, y, a, b = problem(1500, 1600)
    points, signed = np.r_[x, y], np.r_[a, -b]
    wanted = signed @ np.exp(-ot.dist(points, points) / 0.02) @ signed
    assert reference.squared_kernel_norm(x, y, 0.1, a=a, b=b) == pytest.approx(wanted, rel=1e-11)
