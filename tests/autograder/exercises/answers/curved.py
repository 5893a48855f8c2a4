"""Geodesics, means and contractions."""

import cmath
import itertools
import math

import numpy as np
from scipy import linalg, optimize, special

from tests.autograder.exercises.answers.distances import hyperboloid
from tests.autograder.exercises.answers.precision import in_float32


def mobius_sum(x, y):
    """In the notation of gyrovectors."""
    inner, xx, yy = (x * y.conjugate()).real, abs(x) ** 2, abs(y) ** 2
    return ((1 + 2 * inner + yy) * x + (1 - xx) * y) / (1 + 2 * inner + xx * yy)


def exp_in_disk(z, v, power=2):
    return mobius_sum(z, cmath.rect(math.tanh(abs(v) / (1 - abs(z) ** power)), cmath.phase(v)))


def log_in_disk(z, w, heading=lambda z, w: mobius_sum(-z, w)):
    seen = abs(mobius_sum(-z, w))
    return cmath.rect((1 - abs(z) ** 2) * math.log((1 + seen) / (1 - seen)) / 2, cmath.phase(heading(z, w)))


def minimiser(points, power=2):
    def spread(xy):
        return sum(
            math.asinh(abs(complex(*xy) - p) / math.sqrt((1 - xy @ xy) * (1 - abs(p) ** 2))) ** power
            for p in points
        )

    return complex(*optimize.minimize(spread, [0.01, 0.01], bounds=[(-0.7, 0.7)] * 2, tol=1e-12).x)


def log_on_sphere(x, y, pad=0):
    angle = 2 * np.arcsin(np.linalg.norm(x - y) / 2)
    return (y - np.cos(angle) * x) / (np.sinc(angle / np.pi) + pad)


def reweighted_mean(points, rounds=30):
    mean = points[0]
    for _ in range(rounds):
        mean = 1 / np.sinc(np.arccos((points @ mean).clip(-1, 1)) / np.pi) @ points
        mean /= np.linalg.norm(mean)
    return mean


def by_sweeping(slowness, source, sweeps=40, mode="constant"):
    times = np.full(slowness.shape, 1e9)
    times[source] = 0
    for _ in range(sweeps):
        padded = np.pad(times, 1, mode, **({"constant_values": 1e9} if mode == "constant" else {}))
        a, b = (
            np.minimum(padded[:-2, 1:-1], padded[2:, 1:-1]),
            np.minimum(padded[1:-1, :-2], padded[1:-1, 2:]),
        )
        gap = np.minimum(abs(a - b), slowness)
        times = np.minimum(times, np.minimum(a, b) + (gap + np.sqrt(2 * slowness**2 - gap**2)) / 2)
    return times


def heat_estimate(angle, t, turns=range(-5, 6)):
    return (
        -4
        * t
        * special.logsumexp(
            [-((angle - 2 * np.pi * n) ** 2) / (4 * t) for n in turns], b=(4 * np.pi * t) ** -0.5
        )
    )


def tree_by_matrices(depth, length, root=0.2 + 0.1j, angle=math.pi / 3):
    """Off centre, and with the siblings of every third node swapped."""
    step = np.array(
        [[math.cosh(length / 2), math.sinh(length / 2)], [math.sinh(length / 2), math.cosh(length / 2)]]
    )
    frames = [np.array([[1, root], [root.conjugate(), 1]])]
    for i in range(2**depth - 1):
        turns = [1, 1 + math.pi] if i == 0 else [angle, -angle][:: -1 if i % 3 else 1]
        frames += [
            frames[i] @ np.diag([cmath.exp(0.5j * turn), cmath.exp(-0.5j * turn)]) @ step for turn in turns
        ]
    return [frame[0, 1] / frame[1, 1] for frame in frames]


def by_lipschitz_constants(embedded, original, pad=0):
    with np.errstate(all="ignore"):
        return np.nanmax(embedded / original) * np.nanmax(original / (embedded + pad))


def soft_minima(g, cost, eps, clip=np.inf):
    f = -eps * special.logsumexp(((g - cost) / eps).clip(-clip, clip), axis=1, b=1 / len(g))
    new = -eps * special.logsumexp(((f - cost.T) / eps).clip(-clip, clip), axis=1, b=1 / len(f))
    return new - new[0]


def by_cross_ratios(cost, eps, rows=None):
    kernel = np.exp(-cost[:rows] / eps)
    pairs = itertools.product(
        itertools.permutations(kernel, 2), itertools.permutations(range(cost.shape[1]), 2)
    )
    root = math.sqrt(max(a[i] * b[j] / (a[j] * b[i]) for (a, b), (i, j) in pairs))
    return ((root - 1) / (root + 1)) ** 2


def two_leaves(leaves, length):
    radius = math.tanh(length / 2)
    return 2 * length / hyperboloid(complex(radius), cmath.rect(radius, 2 * math.pi / leaves))


RIGHT = {
    "mobius": [in_float32(lambda z, a: mobius_sum(-a, z))],
    "disk_exp": [in_float32(exp_in_disk)],
    "disk_log": [in_float32(log_in_disk)],
    "disk_mean": [minimiser],
    "sphere_exp": [in_float32(lambda x, v: linalg.expm(np.outer(v, x) - np.outer(x, v)) @ x)],
    "sphere_log": [in_float32(log_on_sphere)],
    "sphere_mean": [in_float32(reweighted_mean)],
    "grid_stretch": [
        lambda dx, dy, n: (
            max(math.cos(math.atan2(dy, dx) - (2 * i + 1) * math.pi / n) for i in range(n))
            / math.cos(math.pi / n)
        )
    ],
    "fast_marching": [in_float32(by_sweeping)],
    "varadhan_estimate": [in_float32(heat_estimate)],
    "embed_tree": [tree_by_matrices],
    "distortion": [in_float32(by_lipschitz_constants)],
    "star_distortion": [two_leaves],
    "sinkhorn_step": [in_float32(soft_minima)],
    "contraction_rate": [by_cross_ratios],
}
SUBTLY_WRONG = {
    "mobius": [lambda z, a: mobius_sum(z, -a)],
    "disk_exp": [lambda z, v: exp_in_disk(z, v, power=1)],
    "disk_log": [lambda z, w: log_in_disk(z, w, heading=lambda z, w: w - z)],
    "disk_mean": [lambda points: minimiser(points, power=2.2)],
    "sphere_exp": [
        lambda x, v: linalg.expm((np.outer(v, x) - np.outer(x, v)) / max(1, np.linalg.norm(v) / np.pi)) @ x
    ],
    "sphere_log": [lambda x, y: log_on_sphere(x, y, pad=1e-3)],
    "sphere_mean": [lambda points: reweighted_mean(points, rounds=2)],
    "grid_stretch": [
        lambda dx, dy, n: (
            (abs(dx) + abs(dy) - (n == 8) * (2 - 2**0.5) * abs(min(dx, dy))) / math.hypot(dx, dy)
        )
    ],
    "fast_marching": [
        lambda *medium: by_sweeping(*medium, mode="wrap"),
        lambda *medium: by_sweeping(*medium, sweeps=6),
    ],
    "varadhan_estimate": [lambda angle, t: heat_estimate(angle, t, turns=[0, 1])],
    "embed_tree": [
        lambda depth, length: tree_by_matrices(depth, length, angle=1.0),
        lambda depth, length: sorted(
            tree_by_matrices(depth, length, root=0j), key=lambda z: (round(abs(z), 12), z.real)
        ),
    ],
    "distortion": [lambda *distances: by_lipschitz_constants(*distances, pad=1e-9)],
    "star_distortion": [lambda leaves, length: length / (length + math.log(math.sin(math.pi / leaves)))],
    "sinkhorn_step": [lambda *problem: soft_minima(*problem, clip=500)],
    "contraction_rate": [lambda cost, eps: by_cross_ratios(cost, eps, rows=2)],
}
