"""The closed forms against their textbook versions at 60 digits, where float64 would lose them all."""

import cmath
import itertools
import math
from fractions import Fraction

import mpmath as mp
import numpy as np
import ot
import pytest
import torch

import reference

SEEDS = pytest.mark.parametrize("seed", range(25))


@pytest.fixture(autouse=True)
def _sixty_digits():
    with mp.workdps(60):
        yield


def assert_close(got, exact, rtol=1e-12):
    assert got == pytest.approx(float(exact), rel=rtol, abs=0)


@SEEDS
def test_shell_fraction(seed):
    rng = np.random.default_rng(seed)
    d, eps = int(10 ** rng.uniform(0, 13)), 10 ** rng.uniform(-17, 0)
    assert_close(reference.shell_fraction(d, eps), 1 - (1 - mp.mpf(eps)) ** d)


def test_covering_number_reads_the_fraction_meant():
    assert all(reference.covering_number(2, 1 / n) == n * n for n in range(1, 2000))
    assert all(reference.covering_number(1, k / 1000) == -(-1000 // k) for k in range(1, 2000))
    assert reference.covering_number(np.int64(100), np.float32(0.2)) == 5**100
    assert reference.covering_number(1, Fraction(2, 7)) == 4
    assert reference.covering_number(1, 1e-20) == 10**20


@SEEDS
def test_gini_and_its_gain(seed):
    def impurity(counts):
        return 1 - sum(Fraction(int(count), int(sum(counts))) ** 2 for count in counts)

    rng = np.random.default_rng(seed)
    left = rng.integers(1, 10 ** rng.integers(1, 8, size=4))
    right = left + rng.integers(0, 10 ** rng.integers(1, 4), size=4)
    remaining = sum(int(node.sum()) * impurity(node) for node in (left, right)) / int((left + right).sum())
    assert_close(reference.gini(left), impurity(left))
    assert_close(reference.gini_gain(left, right), impurity(left + right) - remaining)


@SEEDS
def test_poincare_distance_near_the_rim_and_off_the_axes(seed):
    rng = np.random.default_rng(seed)
    z = cmath.rect(1 - 10 ** rng.uniform(-14, 0), rng.uniform(0, 7))
    w = z * cmath.rect(1 - 10 ** rng.uniform(-14, 0), 10 ** rng.uniform(-14, 0))
    a, b = mp.mpc(z), mp.mpc(w)
    assert_close(reference.poincare_distance(z, w), 2 * mp.atanh(abs((a - b) / (1 - mp.conj(b) * a))))


@SEEDS
def test_fisher_rao(seed):
    rng = np.random.default_rng(seed)
    p = rng.multinomial(2**50, rng.dirichlet(np.ones(5))) / 2**50
    q = p + np.array([1, -1, 0, 0, 0]) * 2.0 ** -rng.integers(14, 50)
    exact = 2 * mp.acos(sum(mp.sqrt(mp.mpf(a) * b) for a, b in zip(p, q, strict=True)))
    assert_close(reference.fisher_rao_categorical(p, q), exact)

    first = np.array([rng.normal(), 10 ** rng.uniform(-8, 8)])
    second = first * (1 + 10 ** rng.uniform(-12, 1, size=2))
    z, w = (mp.mpc(mp.mpf(mu) / mp.sqrt(2), sigma) for mu, sigma in (first, second))
    assert_close(
        reference.fisher_rao_gaussian(*first, *second), mp.sqrt(8) * mp.atanh(abs((z - w) / (z - mp.conj(w))))
    )


@SEEDS
def test_wasserstein_1d(seed):
    rng = np.random.default_rng(seed)
    x, y, z = rng.normal(size=5), rng.normal(size=5), rng.normal(size=rng.integers(1, 30))
    assert_close(
        reference.wasserstein_1d(x, y) ** 2, min(np.mean((x - p) ** 2) for p in itertools.permutations(y))
    )
    assert_close(
        reference.wasserstein_1d(x[:, None], z) ** 2, ot.emd2([], [], (x[:, None] - z) ** 2), rtol=1e-9
    )


def test_merging_equals_one_log_sum_exp():
    scores = np.random.default_rng(0).normal(size=(4, 6)) * 500
    merged = (-math.inf, 0.0)
    assert reference.merge_lse(merged, merged) == merged
    for block in scores:
        merged = reference.merge_lse(merged, (block.max(), np.exp(block - block.max()).sum()))
    assert_close(merged[0] + math.log(merged[1]), mp.log(sum(map(mp.exp, scores.flat))))


def test_batches_broadcast_and_tensors_keep_their_precision_and_gradient():
    assert reference.shell_fraction([[1], [2]], [0.5, 1.0]).tolist() == [[0.5, 1.0], [0.75, 1.0]]
    assert reference.gini([[1, 1], [3, 0]]).tolist() == [0.5, 0.0]
    assert reference.roofline_bound(torch.tensor([1.0, 50.0]), 20, 2).dtype == torch.float32
    radius = torch.tensor(0.5, dtype=torch.float64, requires_grad=True)
    reference.poincare_distance(0, radius).backward()
    assert_close(radius.grad.item(), 2 / (1 - 0.25))


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        ("shell_fraction", (2.5, 0.1), "d must"),
        ("shell_fraction", (2, math.nan), "eps must"),
        ("covering_number", (2, 0), "side must"),
        ("gini", ([0, 0],), "at least one sample"),
        ("gini", ([1, -1, 3],), "non-negative"),
        ("gini_gain", ([1, 2], [1]), "same classes"),
        ("poincare_distance", (0, 1j), "w must lie inside"),
        ("fisher_rao_categorical", ([0.5, 0.4], [0.5, 0.5]), "p must sum to 1"),
        ("fisher_rao_gaussian", (0, 1, 0, -1), "sigma2"),
        ("fisher_rao_gaussian", (1j, 1, 0, 1), "real"),
        ("wasserstein_1d", ([], [1]), "x must"),
        ("wasserstein_1d", ([1], [[1, 2]]), "y must be a flat list"),
        ("roofline_bound", (-1, 1, 1), "intensity"),
        ("entropic_cost", ([[0]], [[0]], 0), "eps"),
        ("tiled_lse", ([[0]], [[0, 1]], [0]), "same number of columns"),
    ],
)
def test_an_input_outside_the_domain_is_named(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        getattr(reference, function)(*arguments)
