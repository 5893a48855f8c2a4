"""Counts, distances between points and between measures, and reductions."""

import cmath
import itertools
import math
from fractions import Fraction

import numpy as np
import torch
from scipy.sparse.csgraph import laplacian
from scipy.stats import multivariate_normal
from sklearn.metrics.pairwise import rbf_kernel
from torch.distributions import Normal, kl_divergence

from tests.autograder.exercises.answers.precision import f32, in_float32


def fixed_schedule_sinkhorn(x, y, eps):
    """The notes' method: fifty steps of eps-scaling, then two hundred at eps."""
    cost = torch.cdist(x, y) ** 2 / 2
    g = torch.zeros(len(y))
    for e in [*np.geomspace(max(float(cost.max()), eps), eps, 50), *[eps] * 200]:
        f = -e * ((g - cost) / e - math.log(len(y))).logsumexp(1)
        g = -e * ((f - cost.T) / e - math.log(len(x))).logsumexp(1)
    return f.mean() + g.mean()


def matrix_scaling(x, y, eps, iterations=200):
    cost = ((np.asarray(x)[:, None] - np.asarray(y)) ** 2).sum(-1) / 2
    kernel, v = np.exp(-cost / eps), np.ones(len(y))
    for _ in range(iterations):
        u = 1 / (len(x) * kernel @ v)
        v = 1 / (len(y) * kernel.T @ u)
    plan = u[:, None] * kernel * v
    return (plan * (cost + eps * np.log(plan * cost.size))).sum()


def debiased(cost):
    return lambda x, y, eps: cost(x, y, eps) - cost(x, x, eps) / 2 - cost(y, y, eps) / 2


def hyperboloid(z, w):
    (t, x), (u, y) = (((1 + abs(p) ** 2) / (1 - abs(p) ** 2), 2 * p / (1 - abs(p) ** 2)) for p in (z, w))
    return math.acosh(t * u - (x * y.conjugate()).real)


def poincare_in_float32(z, w):
    z, w = np.complex64(z), np.complex64(w)
    return np.arccosh(1 + 2 * abs(z - w) ** 2 / ((1 - abs(z) ** 2) * (1 - abs(w) ** 2)))


def gaussians_in_float32(*parameters):
    mu1, sigma1, mu2, sigma2 = map(f32, parameters)
    return f32(2**0.5) * np.arccosh(
        1 + ((mu1 - mu2) ** 2 / 2 + (sigma1 - sigma2) ** 2) / (2 * sigma1 * sigma2)
    )


def impurity(counts):
    return sum(Fraction(int(a * b), int(sum(counts)) ** 2) for a, b in itertools.permutations(counts, 2))


def gain_in_float32(left, right):
    nodes = [f32(left + right), f32(left), f32(right)]
    parent, *children = (node.sum() * (1 - ((node / node.sum()) ** 2).sum()) for node in nodes)
    return (parent - sum(children)) / nodes[0].sum()


def sorts_in_place(x, y):
    x.sort()
    y.sort()
    x -= y
    return torch.tensor(x, dtype=torch.float32).norm() / len(x) ** 0.5


def normalised_pair(first, second):
    with np.errstate(divide="ignore"):
        return np.array([np.logaddexp(*(f32(m) + np.log(f32(s)) for m, s in (first, second))), 1])


def tiles_of_rows(x, y, b, tile=512):
    return torch.cat([(b - torch.cdist(rows, y) ** 2 / 2).logsumexp(1) for rows in x.split(tile)])


def stacked_tiles(x, y, b, tile=512):
    pieces = zip(y.split(tile), b.split(tile), strict=True)
    return torch.stack([(w - ((x[:, None] - z) ** 2).sum(-1) / 2).logsumexp(1) for z, w in pieces]).logsumexp(
        0
    )


def shifts_by_the_weights(x, y, b, tile=512):
    return (
        torch.cat([(b - b.max() - torch.cdist(r, y) ** 2 / 2).exp().sum(1).log() for r in x.split(tile)])
        + b.max()
    )


def signed_sum(kernel):
    def form(x, y, *settings):
        points = torch.cat([x, y])
        weights = torch.tensor([1 / len(x)] * len(x) + [-1 / len(y)] * len(y), dtype=x.dtype)
        return weights @ kernel(points[:, None] - points, *settings) @ weights

    return form


def flow_by_formula(x, y, sigma, rate, steps, frozen=False):
    def pull(targets):
        offsets = targets - x[:, None]
        lengths = offsets.norm(dim=2, keepdim=True)
        force = (
            1 / lengths.clamp(min=1e-9) if sigma is None else (-((lengths / sigma) ** 2) / 2).exp() / sigma**2
        )
        return 2 * (force * offsets).mean(1)

    for _ in range(steps):
        x += rate * (pull(y) - pull(x) / (1 + frozen))
    return x


def readings(points, sigma, reading, rounds=100):
    kernel = rbf_kernel(points, gamma=0.5 / sigma**2)
    scale = np.ones(len(points))
    for _ in range(rounds):
        scale = np.sqrt(scale / (len(points) * kernel @ scale))
    return {
        "kernel": kernel,
        "laplacian": laplacian(kernel),
        "heat": multivariate_normal(cov=sigma**2 * np.eye(points.shape[1])).pdf(points[:, None] - points),
        "plan": scale[:, None] * kernel * scale,
        "attention": (kernel / kernel.sum(0)).T,
    }[reading]


def traffic(m, n, d, block, weights=1):
    return 8 * m * n if block is None else 4 * (m * (d + 1) + len(range(0, m, block)) * n * (d + weights))


def halvings(blocks):
    return 0 if blocks == 1 else 1 + halvings(blocks - blocks // 2)


RIGHT = {
    "total_variation": [in_float32(lambda p, q: 1 - np.minimum(p, q).sum())],
    "gaussian_kl": [lambda *laws: kl_divergence(*(Normal(*law) for law in torch.tensor(laws).reshape(2, 2)))],
    "natural_gradient": [lambda sigma, g: (sigma**2 * g[0], sigma * sigma * g[1] / 2)],
    "dirac_distances": [
        in_float32(
            lambda t, s: np.array(
                [t != 0, np.inf if t else 0, -2 * np.expm1(-t * t / s / s / 2), 2 * abs(t), abs(t)]
            )
        )
    ],
    "squared_kernel_norm": [
        in_float32(signed_sum(lambda gaps, sigma: (-(gaps**2).sum(2) / 2 / sigma**2).exp()))
    ],
    "energy_distance": [in_float32(signed_sum(lambda gaps: -gaps.norm(dim=2)))],
    "particle_flow": [in_float32(flow_by_formula)],
    "read_matrix": [in_float32(readings)],
    "arithmetic_intensity": [lambda m, n, d, block: Fraction(m * n * (3 * d + 4), traffic(m, n, d, block))],
    "kernel_sum_time": [
        lambda m, n, d, block, peak, bandwidth: max(
            m * n * (3 * d + 4) / peak, traffic(m, n, d, block) / bandwidth
        )
    ],
    "reduction_depth": [halvings, lambda blocks: np.ceil(np.log2(blocks))],
    "shell_fraction": [lambda d, eps: 1 - (1 - f32(eps)) ** d, lambda d, eps: 1 - math.prod([1 - eps] * d)],
    "covering_number": [
        lambda d, side: math.ceil(1 / Fraction(str(side))) ** d,
        lambda d, s: int(np.ceil(1 / s)) ** d,
    ],
    "gini": [impurity, lambda counts: 1 - (torch.tensor(counts) / counts.sum()).square().sum()],
    "gini_gain": [gain_in_float32],
    "poincare_distance": [
        hyperboloid,
        poincare_in_float32,
        lambda z, w: 2 * cmath.atanh(abs((z - w) / (1 - w.conjugate() * z))),
    ],
    "fisher_rao_categorical": [
        lambda p, q: 2 * np.arccos(np.sqrt(f32(p) * f32(q)).sum()),
        lambda p, q: 4 * math.asin(np.linalg.norm(p**0.5 - q**0.5) / 2),
    ],
    "fisher_rao_gaussian": [gaussians_in_float32],
    "wasserstein_1d": [sorts_in_place],
    "entropic_cost": [fixed_schedule_sinkhorn, in_float32(fixed_schedule_sinkhorn), matrix_scaling],
    "sinkhorn_divergence": [debiased(in_float32(fixed_schedule_sinkhorn)), debiased(matrix_scaling)],
    "roofline_bound": [
        lambda i, peak, bandwidth: f32(bandwidth) * np.clip(f32(i), 0, f32(peak) / f32(bandwidth))
    ],
    "merge_lse": [normalised_pair],
    "tiled_lse": [in_float32(tiles_of_rows), stacked_tiles],
}
SUBTLY_WRONG = {
    "total_variation": [lambda p, q: abs(np.cumsum(p - q)).max()],
    "gaussian_kl": [
        lambda m1, s1, m2, s2: math.log(s2 / s1) + (s1**2 / s2**2 + (m1 - m2) ** 2 / (s1 * s2) - 1) / 2
    ],
    "natural_gradient": [lambda sigma, g: sigma * g / [1, 2]],
    "dirac_distances": [lambda t, s: [1, math.inf, 2 - 2 * math.exp(-t * t / s / s / 2), 2 * abs(t), abs(t)]],
    "squared_kernel_norm": [
        signed_sum(lambda gaps, sigma: (-((gaps**2).sum(2).sqrt() ** 2) / 2 / sigma**2).exp())
    ],
    "energy_distance": [
        signed_sum(lambda gaps: -(gaps**2).sum(2).sqrt()),
        signed_sum(lambda gaps: -((gaps**2).sum(2) + 1e-6).sqrt()),
    ],
    "particle_flow": [lambda *problem: flow_by_formula(*problem, frozen=True)],
    "read_matrix": [lambda *problem: readings(*problem, rounds=2)],
    "arithmetic_intensity": [lambda m, n, d, block: m * n * (3 * d + 4) / traffic(m, n, d, block, weights=0)],
    "kernel_sum_time": [
        lambda m, n, d, block, peak, bandwidth: (
            traffic(m, n, d, block) / bandwidth if block is None else m * n * (3 * d + 4) / peak
        )
    ],
    "reduction_depth": [lambda blocks: round(math.log2(blocks))],
    "shell_fraction": [lambda d, eps: 1 - (1 - eps) ** (d - 1), lambda d, eps: round(1 - (1 - eps) ** d, 3)],
    "covering_number": [lambda d, side: (int(1 / side) + 1) ** d],
    "gini": [lambda counts: 1 - sum((counts / (counts.sum() + 1e-3)) ** 2)],
    "gini_gain": [lambda left, right: gain_in_float32(left[:4], right[:4])],
    "poincare_distance": [
        lambda z, w: min(hyperboloid(z, w), 7.0),
        lambda z, w: hyperboloid(z * 0.9999, w * 0.9999),
    ],
    "fisher_rao_categorical": [lambda p, q: 2 * np.arccos(min(1, np.sqrt((p + 1e-4) * (q + 1e-4)).sum()))],
    "fisher_rao_gaussian": [lambda m1, s1, m2, s2: gaussians_in_float32(abs(m1), s1, abs(m2), s2)],
    "wasserstein_1d": [lambda x, y: np.hypot(x.mean() - y.mean(), x.std() - y.std())],
    "entropic_cost": [lambda x, y, eps: matrix_scaling(x, y, eps, iterations=3)],
    "sinkhorn_divergence": [lambda x, y, eps: (x.mean(0) - y.mean(0)).square().sum() / 2],
    "roofline_bound": [lambda i, peak, bandwidth: min(20e12, peak, round(i, 1) * bandwidth)],
    "merge_lse": [lambda first, second: max(first, second)],
    "tiled_lse": [shifts_by_the_weights],
}
