"""Kernels against closed forms, brute force and GeometricKernels; and what every space must obey."""

import itertools
import math

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, linalg, spatial, stats
from sklearn.gaussian_process import GaussianProcessRegressor, kernels

import reference as r
from reference import answers, gp
from reference.surfaces import platonic_mesh


def unit_vectors(rng, n):
    return stats.uniform_direction(3).rvs(n, random_state=rng)


def adjacencies(rng, count, nodes):
    upper = np.triu(rng.integers(0, 2, (count, nodes, nodes)), 1)
    return upper + upper.mT


def spiral(n):
    heights, turns = np.linspace(-1, 1, 2 * n + 1)[1::2], np.arange(n) * np.pi * (3 - 5**0.5)
    return np.c_[np.sqrt(1 - heights[:, None] ** 2) * np.c_[np.cos(turns), np.sin(turns)], heights]


def ring(angles):
    return np.c_[np.cos(angles), np.sin(angles)]


ROADS = [(0, 1, 1.0), (1, 2, 2.0), (2, 0, 0.5), (2, 3, 1.5)]
DOWN = nx.incidence_matrix(
    nx.Graph([(0, 1), (0, 2), (1, 2), (1, 3), (2, 4), (3, 4)]), oriented=True
).toarray()
UP = np.array([[1, -1, 1, 0, 0, 0]]).T
TURNS = np.array([np.eye(3), [[0.6, -0.8, 0], [0.8, 0.6, 0], [0, 0, 1]], [[0, 0, 1], [1, 0, 0], [0, 1, 0]]])

# A space, some of its points, and something that is not one.
SPACES = {
    "plane": (gp.Euclidean(), lambda rng: rng.normal(size=(12, 2)), [[np.nan, 0]]),
    "graph": (gp.Graph(nx.karate_club_graph()), lambda rng: rng.integers(34, size=12), [34]),
    "hypercube": (gp.Hypercube(190), lambda rng: rng.random((12, 190)) < 0.01, [[2] * 190]),
    "classes": (gp.GraphClasses(4), lambda rng: adjacencies(rng, 12, 4), [np.eye(4)]),
    "sampled classes": (
        gp.GraphClasses(9, [np.roll(range(9), n) for n in range(4)]),
        lambda rng: adjacencies(rng, 12, 9),
        [np.tri(9, k=-1)],
    ),
    "sphere": (gp.Sphere(100), lambda rng: unit_vectors(rng, 12), [[1, 1, 0]]),
    "fields": (gp.TangentFields(levels=40), lambda rng: unit_vectors(rng, 6), [[1, 0]]),
    "torus": (gp.Torus(2, 500), lambda rng: rng.normal(size=(12, 2)), [[1]]),
    "rotations": (gp.Rotations(100), lambda rng: stats.special_ortho_group(3).rvs(12, rng), [-np.eye(3)]),
    "mesh": (gp.Mesh(*platonic_mesh(12)), lambda rng: rng.integers(12, size=12), [0.5]),
    "disk": (gp.HyperbolicPlane(300), lambda rng: rng.uniform(-0.7, 0.7, (12, 2)) @ [1, 1j], [1j]),
    "matrices": (
        gp.PositiveMatrices(3, 300),
        lambda rng: stats.wishart(5, np.eye(3)).rvs(12, rng),
        [np.diag([1, 1, -1])],
    ),
    "flows": (gp.EdgeFlows(DOWN, UP), lambda rng: np.arange(6), [-1]),
    "roads": (
        gp.MetricGraph(ROADS, 30),
        lambda rng: np.c_[rng.integers(4, size=12), rng.random(12) / 2],
        [[2, 0.6]],
    ),
    "samples": (
        gp.SampledManifold(ring(np.arange(60) / 9), 0.01, 1),
        lambda rng: ring(6 * rng.random(12)),
        [[0, 0]],
    ),
}


@pytest.mark.parametrize("name", SPACES)
class TestEverySpace:
    @settings(max_examples=15, derandomize=True, deadline=None, database=None)
    @given(seed=st.integers(0, 999), nu=st.floats(0.3, 20) | st.just(math.inf), kappa=st.floats(0.05, 20))
    def test_kernels_are_positive_semi_definite(self, name, seed, nu, kappa):
        space, points, _ = SPACES[name]
        matrix = gp.Matern(space, nu, kappa)(points(np.random.default_rng(seed)))
        np.testing.assert_allclose(matrix, matrix.T, atol=1e-10)
        assert np.linalg.eigvalsh(matrix)[0] > -1e-9 * matrix.trace()

    def test_regression_and_sampling_are_shared(self, name):
        space, points, _ = SPACES[name]
        rng, kernel = np.random.default_rng(0), gp.Matern(space, 1.5, 1.0)
        x = points(rng)
        draws = gp.GaussianProcess(kernel).sample(x, rng, 4000)
        np.testing.assert_allclose(np.cov(draws.T), kernel(x), atol=0.1 * kernel(x).max())
        mean, variance = gp.GaussianProcess(kernel, x, draws[0], noise=1e-9).predict(x)
        np.testing.assert_allclose([mean, variance], [draws[0], 0 * mean], atol=1e-3)

    def test_a_point_off_the_space_is_refused(self, name):
        space, _, outsider = SPACES[name]
        with pytest.raises(ValueError, match="must"):
            gp.Matern(space)(outsider)


def test_the_talks_figures():
    least, matern, classes, sphere = answers.talk().values()
    assert [least, *matern, classes, sphere] == pytest.approx(
        [-0.424695, 0.2892707, 0.1304175, 0.0743705, 11, 0.356407], abs=5e-7
    )


@pytest.mark.parametrize("nu", [0.5, 3.7, math.inf])
def test_the_hypercube_is_a_graph(nu):
    bits = np.array([*itertools.product([0, 1], repeat=5)])
    by_eigenvectors = r.graph_kernel(abs(bits[:, None] - bits).sum(-1) == 1, nu, 1.3)
    np.testing.assert_allclose(gp.Matern(gp.Hypercube(5), nu, 1.3)(bits), by_eigenvectors, atol=1e-12)


def test_sampled_numberings_approach_the_exact_kernel():
    rng = np.random.default_rng(0)
    graphs = adjacencies(rng, 5, 6)
    kernel = gp.Matern(gp.GraphClasses(6, [rng.permutation(6) for _ in range(300)]), kappa=1.5)
    assert 0 < abs(kernel(graphs) - r.class_kernel(graphs, 1.5)).max() < kernel.error / 5


LEVEL_BITS, WEIGHTS = np.tri(4, 6, -1), [[0, 1, 0, 0], [1, 0, 2, 0.5], [0, 2, 0, 0], [0, 0.5, 0, 0]]


# From GeometricKernels 1.0.1 at nu = 3/2. It divides the hypercube's Laplacian by d and adds d / 2 to its
# exponent, and it takes the bottom of the spectrum off the disk's; nu and kappa undo that here.
@pytest.mark.parametrize(
    ("space", "nu", "kappa", "points", "expected", "tolerance"),
    [
        (gp.Sphere(25), 2.5, 1, [[0, 0, 1], [1, 0, 0], [0, 0.6, 0.8]], [0.35640868, 0.78515946], 1e-8),
        (gp.Torus(1, 24), 1.5, 0.7, [[0.3], [1], [4]], [0.48350946, 0.01347412], 1e-8),
        (gp.Rotations(20), 1.5, 1, TURNS, [0.57009013, 0.18530335], 1e-8),
        (gp.Graph(WEIGHTS), 1.5, 2, range(4), [0.56649194, 0.46912765, 0.28776656], 1e-8),
        (gp.Hypercube(6), 4.5, 2**0.5, LEVEL_BITS, [0.5443167, 0.34148715, 0.23571562], 1e-7),
        (
            gp.HyperbolicPlane(200_000),
            1.5,
            (3 / 2.75) ** 0.5,
            np.tanh([0, 0.25, 0.75]),
            [0.7648, 0.2217],
            0.01,
        ),
    ],
)
def test_against_geometric_kernels(space, nu, kappa, points, expected, tolerance):
    assert gp.Matern(space, nu, kappa, tolerance=0)(points)[0, 1:] == pytest.approx(expected, abs=tolerance)


@pytest.mark.parametrize("nu", [0.5, 1.5, 4])
@pytest.mark.parametrize("space", [gp.Sphere, gp.Rotations, lambda levels: gp.Torus(1, levels)])
def test_a_truncated_series_reports_its_error(space, nu):
    rng = np.random.default_rng(0)
    x = {1: rng.normal(size=(20, 1)), 2: unit_vectors(rng, 20), 3: stats.special_ortho_group(3).rvs(20, rng)}[
        space(5).dimension
    ]
    short, long = (gp.Matern(space(levels), nu, 0.5, tolerance=0) for levels in (15, 3000))
    assert short.error / 10 < abs(short(x) - long(x)).max() < short.error


def mckean(distance, t):
    def integral(start):
        return integrate.quad(
            lambda u: (
                u * (s := start + u * u) * np.exp(-s * s / (4 * t)) / np.sqrt(np.cosh(s) - np.cosh(start))
            ),
            0,
            5,
        )[0]

    return integral(distance) / integral(0)


@pytest.mark.parametrize("distance", [0.5, 2])
def test_random_waves_give_mckeans_heat_kernel(distance):
    disk = gp.Matern(gp.HyperbolicPlane(50_000), kappa=1.5)
    ends = r.mobius([0, math.tanh(distance / 2)], 0.3j)
    assert disk(ends)[0, 1] == pytest.approx(mckean(distance, 1.5**2 / 2), abs=3 * disk.error)
    # The 2 by 2 matrices are a line, for the determinant, times a hyperbolic plane of curvature -1/2.
    matrices = gp.Matern(gp.PositiveMatrices(2, 50_000), kappa=1.5)
    pair = [np.eye(2), np.diag(np.exp([0.4 + distance, 0.4 - distance]))]
    expected = math.exp(-2 * 0.4**2 / (2 * 1.5**2)) * mckean(distance, 1.5**2 / 4)
    assert matrices(pair)[0, 1] == pytest.approx(expected, abs=3 * matrices.error)


def test_a_mesh_and_samples_of_the_sphere_have_its_kernel():
    points = spiral(700)
    exact = gp.Matern(gp.Sphere(), 2.5, 0.8)(points[::30])
    mesh = gp.Matern(gp.Mesh(points, spatial.ConvexHull(points).simplices, 100), 2.5, 0.8)
    np.testing.assert_allclose(mesh(np.arange(0, 700, 30)), exact, atol=0.01)
    turned = points[::30] @ TURNS[1]  # so not among the samples
    np.testing.assert_allclose(
        gp.Matern(gp.SampledManifold(points, 0.01, 2), 2.5, 0.8)(turned), exact, atol=0.02
    )


def test_a_metric_graph_meets_its_greens_function():
    exact = r.metric_graph_covariance(nx.Graph((u, v, {"weight": w}) for u, v, w in ROADS), 1.2)
    nodes = gp.Matern(gp.MetricGraph(ROADS), 0.5, 1.2)([[0, 0], [1, 0], [1, 2], [3, 1.5]])
    np.testing.assert_allclose(nodes / nodes[0, 0], exact / exact[0, 0], atol=0.01)


def test_hodge_parts_add_up_and_keep_their_nature():
    gradient, curl, harmonic = (
        r.edge_kernel(DOWN, UP, 0.9, part) for part in ("gradient", "curl", "harmonic")
    )
    np.testing.assert_allclose(
        gradient + curl + harmonic, linalg.expm(-0.405 * (DOWN.T @ DOWN + UP @ UP.T)), atol=1e-12
    )
    assert max(abs(UP.T @ (gradient + harmonic)).max(), abs(DOWN @ (curl + harmonic)).max()) < 1e-12


@pytest.mark.parametrize(("part", "is_along"), [("gradient", True), ("curl", False)])
def test_fields_are_tangent_with_no_curl_or_no_divergence(part, is_along):
    angles = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    loop, along = np.c_[0.6 * ring(angles), 0.8 + 0 * angles], np.c_[ring(angles + np.pi / 2), 0 * angles]
    field = (
        gp.GaussianProcess(gp.Matern(gp.TangentFields(part)))
        .sample(loop, np.random.default_rng(0))
        .reshape(-1, 3)
    )
    circulation, flux = (abs((field * direction).sum()) for direction in (along, np.cross(loop, along)))
    assert abs((field * loop).sum(1)).max() < 1e-6
    assert (circulation < 1e-5, flux < 1e-5) == (is_along, not is_along)


@pytest.mark.parametrize("nu", [0.8, 2.5])
def test_regression_against_scikit_learn(nu):
    rng = np.random.default_rng(0)
    (x, new), y = rng.normal(size=(2, 70, 3)), rng.normal(size=70)
    peer = GaussianProcessRegressor(kernels.Matern(1.4, nu=nu), alpha=0.1, optimizer=None).fit(x, y)
    process = gp.GaussianProcess(gp.Matern(gp.Euclidean(), nu, 1.4), x, y, noise=0.1)
    (mean, variance), expected = process.predict(new), peer.predict(new, return_std=True)
    np.testing.assert_allclose([mean, variance**0.5], expected, atol=1e-7)
    assert process.log_likelihood() == pytest.approx(peer.log_marginal_likelihood_value_)


def test_bayesian_optimisation_finds_the_higher_hill():
    def height(points):
        return np.exp(4 * (points @ TURNS[1][:2].T - 1)) @ [2, 1.2]

    _, values = gp.maximise(height, gp.Matern(gp.Sphere(), 2.5, 0.8), spiral(500), steps=25)
    assert values.max() == height(spiral(500)).max()
