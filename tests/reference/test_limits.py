"""The reference against theorems and experiments. The fairness tests hold it to a second solution too."""

import math

import networkx as nx
import numpy as np
import ot
import pytest
import torch
from sklearn.datasets import load_digits
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.manifold import Isomap
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

import reference as r


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_the_contrast_of_the_notes(rng):
    contrasts = [r.distance_contrast(rng.random((1000, d)), rng.random(d)) for d in (2, 10, 100, 1000)]
    assert np.round(contrasts, 2).tolist() == [134.62, 3.48, 0.39, 0.11]


def test_the_digits_have_dimension_nine():
    assert r.two_nn(load_digits().data) == pytest.approx(9.05, abs=0.005)


def test_kendalls_distance_is_half_the_angle_on_the_sphere(rng):
    first, second = rng.normal(size=(2, 100, 3, 2)) @ [1, 1j]
    cosines = (r.kendall_point(first) * r.kendall_point(second)).sum(1)
    assert r.kendall_distance(first, second) == pytest.approx(np.arccos(cosines) / 2)
    assert r.kendall_distance(first, 2.5j * first + 4).max() < 1e-14
    assert r.kendall_point([0, 1, 1j]) == pytest.approx([-0.25, -math.sqrt(3) / 4, -math.sqrt(3) / 2])


@pytest.mark.parametrize(
    "matrix",
    [np.diag([1, 30]), np.eye(2) / 10, [[0.6, -0.8], [0.8, 0.6]], [[3, -4], [4, 3]], [[1, 2], [0, 1]]],
)
def test_scikit_learns_models_survive_as_claimed(rng, matrix):
    train, test = rng.normal(size=(60, 2)), rng.normal(size=(500, 2))
    labels = train[:, 0] + train[:, 1] ** 2 + rng.normal(size=60) > 1
    models = (
        DecisionTreeClassifier(random_state=0),
        KNeighborsClassifier(),
        LinearRegression(),
        LogisticRegression(tol=1e-10),
        SVC(gamma=1, tol=1e-9),
    )

    def predictions(model, change):
        model.fit(train @ np.transpose(change), labels)
        return getattr(model, "decision_function", model.predict)(test @ np.transpose(change)) * 1.0

    unchanged = [np.allclose(predictions(m, np.eye(2)), predictions(m, matrix), atol=1e-5) for m in models]
    assert unchanged == r.surviving_models(matrix).tolist()


def test_isomap_is_scikit_learns(rng):
    points = rng.normal(size=(60, 3)) * [3, 2, 1]
    assert abs(r.isomap(r.knn_graph(points, 6), 2)) == pytest.approx(
        abs(Isomap(n_neighbors=6).fit_transform(points))
    )


def test_logarithms_invert_exponentials_and_have_the_length_of_the_distance(rng):
    z, w = 0.99 * np.sqrt(rng.random((2, 200))) * np.exp(7j * rng.random((2, 200)))
    assert r.disk_exp(z, r.disk_log(z, w)) == pytest.approx(w)
    assert 2 * abs(r.disk_log(z, w)) / (1 - abs(z) ** 2) == pytest.approx(r.poincare_distance(z, w))
    assert abs(r.disk_log(r.disk_mean(w), w).mean()) < 1e-11
    x, close = np.array([0.0, 0, 1]), np.array([1e-9, 0, 1])
    assert r.sphere_log(x, close) == pytest.approx([1e-9, 0, 0], rel=1e-12, abs=1e-17)


def test_the_seeded_mean_of_the_notes(rng):
    points = r.sphere_exp([0, 0, 1], np.c_[0.6 * rng.normal(size=(50, 2)), np.zeros(50)])
    assert r.sphere_mean(points) == pytest.approx([-0.0119, 0.1186, 0.9929], abs=5e-5)


@pytest.mark.parametrize("neighbours", [4, 8])
def test_grid_paths_are_dijkstras(neighbours):
    grid = nx.grid_2d_graph(9, 9)
    if neighbours == 8:
        grid.add_edges_from(
            (((i, j), (i + 1, j + 1)) for i in range(8) for j in range(8)), weight=math.sqrt(2)
        )
    for (dx, dy), length in list(nx.single_source_dijkstra_path_length(grid, (0, 0)).items())[1:]:
        assert r.grid_stretch(-dx, dy, neighbours) == pytest.approx(length / math.hypot(dx, dy))


def test_the_error_of_fast_marching_vanishes_with_the_step():
    errors = [
        r.fast_marching(np.full((n + 1, n + 1), 1 / n), (0, 0))[n, n] - math.sqrt(2) for n in (10, 40, 160)
    ]
    assert 0 < errors[2] < errors[1] / 2.5 < errors[0] / 6


@pytest.mark.parametrize("t", [0.3, 2, 50])
def test_the_heat_kernel_is_its_fourier_series(t):
    angles, modes = np.linspace(-7, 7, 9), np.arange(-60, 61)
    kernel = np.cos(np.outer(angles, modes)) @ np.exp(-t * modes**2) / (2 * math.pi)
    assert r.varadhan_estimate(angles, t) == pytest.approx(-4 * t * np.log(kernel))


def test_known_curvatures():
    assert r.ollivier_ricci(nx.complete_graph(6), 0, 1, 0) == pytest.approx(4 / 5)
    assert r.ollivier_ricci(nx.cycle_graph(9), 0, 1, 0.5) == pytest.approx(0)
    assert r.ollivier_ricci(nx.balanced_tree(3, 3), 0, 1, 0) == pytest.approx(2 / 3 + 2 / 4 - 2)


def test_sinkhorn_contracts_within_the_bound_towards_pots_potential(rng):
    cost, eps = rng.random((5, 7)), 0.4
    _, log = ot.sinkhorn(np.full(5, 1 / 5), np.full(7, 1 / 7), cost, eps, log=True, stopThr=1e-15)
    limit, g = eps * np.log(log["v"]), rng.normal(size=7)
    for _ in range(4):
        g, gap = r.sinkhorn_step(g, cost, eps), np.ptp(g - limit)
        assert np.ptp(g - limit) <= r.contraction_rate(cost, eps) * gap < gap


def test_the_graph_laplacian_converges_on_the_circle():
    angles = np.linspace(0, 2 * math.pi, 500, endpoint=False)
    found = r.graph_laplacian(np.c_[np.cos(angles), np.sin(angles)], np.sin(3 * angles), 0.001, 1)
    assert 2 * math.pi * found == pytest.approx(9 * np.sin(3 * angles), abs=0.05)


def test_the_natural_gradient_inverts_the_hessian_of_the_divergence():
    at, slope = torch.tensor([1.0, 3.0], dtype=torch.float64), torch.tensor([2.0, 5.0], dtype=torch.float64)
    fisher = torch.autograd.functional.hessian(lambda law: r.gaussian_kl(*at, *law), at)
    assert fisher @ r.natural_gradient(at[1], slope) == pytest.approx(slope)


def test_small_values_keep_their_digits():
    assert r.loss_gradients(40, 1)[0] == pytest.approx(-math.exp(-40), rel=1e-12, abs=0)
    assert r.dirac_distances(1e-9, 1)[2] == pytest.approx(1e-18, rel=1e-12, abs=0)
    assert r.squared_distances([[1e8]], [[1e8 + 1]]) == 1
