"""Gaussian processes."""

import itertools
import math

import networkx as nx
import numpy as np
from scipy import linalg, sparse, special, stats
from scipy.spatial.transform import Rotation
from sklearn.gaussian_process.kernels import Matern

import reference as r
from tests.autograder.exercises.answers.precision import in_float32


def parity_witness(d, kappa, pick=np.argmin):
    signs = linalg.hadamard(2**d)
    return 3 * signs[pick(signs @ np.exp(-((np.bitwise_count(np.arange(2**d)) / kappa) ** 2) / 2))]


def by_matrix_functions(graph, nu, kappa, laplacian=nx.laplacian_matrix):
    matrix = laplacian(graph).toarray()
    kernel = linalg.expm(-(kappa**2) * matrix / 2)
    if nu < math.inf:
        kernel = linalg.fractional_matrix_power(2 * nu / kappa**2 * np.eye(len(matrix)) + matrix, -nu)
    return len(kernel) * kernel / kernel.trace()


def kravchuk_sum(d, distance, nu, kappa, levels=None):
    def series(m):
        polynomials = (
            np.polynomial.Polynomial([1, -1]) ** m * np.polynomial.Polynomial([1, 1]) ** (d - m)
        ).coef
        return (polynomials * (2 * nu / kappa**2 + 2 * np.arange(d + 1)) ** -nu)[:levels].sum()

    return series(distance) / series(0)


def pair_by_pair(graphs, orders, kappa, others=None):
    def heat(a, b, s, t):
        return math.tanh(kappa**2 / 2) ** np.triu(a[np.ix_(s, s)] != b[np.ix_(t, t)]).sum()

    others = orders if others is None else others
    return [[np.mean([heat(a, b, s, t) for s in orders for t in others]) for b in graphs] for a in graphs]


def over_numberings(graphs, kappa, skipped=0):
    nodes = range(graphs.shape[1])
    return pair_by_pair(graphs, [nodes], kappa, [*itertools.permutations(nodes)][skipped:])


def by_the_inverse(gram, cross, prior, values, noise):
    inverse = np.linalg.inv(gram + np.diag([noise] * len(gram)))
    return [cross.T @ inverse @ values, np.diag(np.diag(prior) - cross.T @ inverse @ cross)]


def term_by_term(x, y, nu, kappa, levels, first=0):
    weights = {n: (2 * n + 1) / (2 * nu / kappa**2 + n * n + n) ** (nu + 1) for n in range(first, levels)}
    return sum(w * special.eval_legendre(n, x @ y.T) for n, w in weights.items()) / sum(weights.values())


def bounds(points, values, candidates, kappa, boldness, noise=0.01):
    gram, cross = (term_by_term(points, other, 2.5, kappa, 25) for other in (points, candidates))
    mean, variance = by_the_inverse(gram, cross, np.ones(len(candidates)), values, noise)
    return mean + boldness * variance**0.5


def wrapped_gaussian(x, y, kappa, turns=5):
    def wrapped(angles):
        return sum(
            np.exp(-((angles + 2 * np.pi * n) ** 2) / (2 * kappa**2)) for n in range(-turns, turns + 1)
        )

    return np.prod(wrapped(x[:, None] - y) / wrapped(0), axis=-1)


def finite_elements(vertices, faces, sign=np.positive):
    matrix = np.zeros((len(vertices),) * 2)
    for face in faces:
        sides = np.roll(vertices[face], 1, 0) - np.roll(vertices[face], 2, 0)
        matrix[np.ix_(face, face)] += sign(-sides @ sides.T) / np.linalg.norm(np.cross(*sides[:2])) / 2
    return sparse.csr_array(np.diag(matrix.sum(1)) - matrix)


def by_characters(x, y, kappa, levels=20):
    angles = np.array([Rotation.from_matrix(a.T @ y).magnitude() for a in x])
    weights = {n: (2 * n + 1) * math.exp(-(kappa**2) * n * (n + 1) / 2) for n in range(levels)}
    series = sum(w * special.eval_chebyu(2 * n, np.cos(angles / 2)) for n, w in weights.items())
    return series / sum(w * (2 * n + 1) for n, w in weights.items())


def by_busemann(points, frequencies, directions, power=2):
    rim = np.cos(directions) + 1j * np.sin(directions)
    heights = np.log([(1 - abs(z) ** 2) / abs(z - rim) ** power for z in points])
    return np.exp(heights / 2) * (np.cos(heights * frequencies) + 1j * np.sin(heights * frequencies))


def by_minors(matrices, frequencies, rotations, order=1):
    turned, n = np.einsum("wab,mbc,wdc->mwad", rotations, matrices, rotations), matrices.shape[1]
    logs = np.diff([np.linalg.slogdet(turned[..., :j, :j])[1] for j in range(n + 1)], axis=0)
    return np.exp(np.einsum("jmw,wj->mw", logs, np.linspace(1 - n, n - 1, n)[::order] / 4 + 1j * frequencies))


def by_bases(down, up, kappa, part, time=0.5):
    laplacian = down.T @ down + up @ up.T
    basis = (
        linalg.null_space(laplacian) if part == "harmonic" else linalg.orth(up if part == "curl" else down.T)
    )
    return basis @ linalg.expm(-time * kappa**2 * basis.T @ laplacian @ basis) @ basis.T


def by_differences(x, y, kappa, step=1e-3):
    degrees = np.arange(1, 20)
    weights = (2 * degrees + 1) * np.exp(-(kappa**2) * degrees * (degrees + 1) / 2)
    scalar = np.polynomial.Legendre([0, *weights / degrees / (degrees + 1)]) / weights.sum()

    def moved(point, sign):
        points = point + sign * step * np.eye(3)
        return points / np.linalg.norm(points, axis=1, keepdims=True)

    return sum(s * t * scalar(moved(x, s) @ moved(y, t).T) for s in (1, -1) for t in (1, -1)) / (4 * step**2)


def by_exponentials(graph, kappa, ends=1):
    decay = np.exp(-nx.to_numpy_array(graph, nonedge=np.inf) / kappa)
    own = (decay > 0) * (1 + ends * decay**2) / (1 - decay**2)
    return linalg.inv(np.diag(own.sum(1)) - 2 * decay / (1 - decay**2)) * kappa


def generalised_problem(samples, t, alpha=1):
    heat = np.exp(-((samples[:, None] - samples) ** 2).sum(-1) / (4 * t))
    weights = heat / np.outer(heat.sum(1), heat.sum(1)) ** alpha
    return (1 - linalg.eigvalsh(weights, np.diag(weights.sum(1)))) / t


RIGHT = {
    "matern_kernel": [in_float32(lambda x, y, nu, kappa: Matern(kappa, nu=nu)(x, y))],
    "hamming_witness": [parity_witness],
    "graph_kernel": [by_matrix_functions],
    "hypercube_heat_kernel": [in_float32(lambda d, m, kappa: np.tanh(kappa * kappa / 2) ** m)],
    "hypercube_matern_kernel": [kravchuk_sum],
    "class_kernel": [over_numberings],
    "sampled_class_kernel": [pair_by_pair],
    "gp_posterior": [in_float32(by_the_inverse)],
    "log_marginal_likelihood": [
        lambda gram, values, noise: stats.multivariate_normal(cov=gram + noise * np.eye(len(gram))).logpdf(
            values
        )
    ],
    "sphere_kernel": [in_float32(term_by_term)],
    "upper_bounds": [in_float32(bounds)],
    "torus_kernel": [in_float32(wrapped_gaussian)],
    "cotangent_laplacian": [in_float32(finite_elements)],
    "rotation_kernel": [by_characters],
    "hyperbolic_features": [in_float32(by_busemann)],
    "spd_features": [in_float32(by_minors)],
    "edge_kernel": [by_bases],
    "tangent_kernel": [by_differences],
    "metric_graph_covariance": [by_exponentials],
    "sampled_spectrum": [in_float32(generalised_problem)],
}
SUBTLY_WRONG = {
    "matern_kernel": [lambda x, y, nu, kappa: Matern(kappa, nu=min(nu, 25))(x, y)],
    "hamming_witness": [lambda d, kappa: parity_witness(d, kappa, pick=lambda values: abs(values).argmin())],
    "graph_kernel": [lambda *given: by_matrix_functions(*given, laplacian=nx.normalized_laplacian_matrix)],
    "hypercube_heat_kernel": [lambda d, m, kappa: (1 - 2 * math.exp(-(kappa**2))) ** m],
    "hypercube_matern_kernel": [lambda d, *rest: kravchuk_sum(d, *rest, levels=d)],
    "class_kernel": [lambda *given: over_numberings(*given, skipped=1)],
    "sampled_class_kernel": [lambda graphs, orders, kappa: pair_by_pair(graphs, orders.argsort(1), kappa)],
    "gp_posterior": [lambda gram, *rest: by_the_inverse(gram + 0.01 * np.eye(len(gram)), *rest)],
    "log_marginal_likelihood": [
        lambda gram, values, noise: r.log_marginal_likelihood(gram + noise, values, noise)
    ],
    "sphere_kernel": [lambda *given: term_by_term(*given, first=1)],
    "upper_bounds": [lambda *given: bounds(*given, noise=1e-4)],
    "torus_kernel": [lambda *given: wrapped_gaussian(*given, turns=1)],
    "cotangent_laplacian": [lambda *mesh: finite_elements(*mesh, sign=abs)],
    "rotation_kernel": [lambda *given: by_characters(*given, levels=3)],
    "hyperbolic_features": [lambda *waves: by_busemann(*waves, power=1)],
    "spd_features": [lambda *waves: by_minors(*waves, order=-1)],
    "edge_kernel": [lambda *given: by_bases(*given, time=1)],
    "tangent_kernel": [lambda *given: by_differences(*given, step=0.1)],
    "metric_graph_covariance": [lambda *given: by_exponentials(*given, ends=0)],
    "sampled_spectrum": [lambda *given: generalised_problem(*given, alpha=0.5)],
}
