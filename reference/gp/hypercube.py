"""The space of graphs: one bit for each possible edge, and the Laplacian d I - A, with eigenvalues 2 j."""

import itertools
import math

import numpy as np

from reference._arrays import Array, as_points, on_numpy, require, require_count
from reference.gp.spectral import Covariance, Matern, Space, require_shape
from reference.scores import log_sum_exp

_MOST_EXACT_NODES = 7


def hypercube_heat_kernel(d: int, distance: Array, kappa: float) -> Array:
    """tanh(kappa^2 / 2)^distance, between vectors of d bits at this Hamming distance."""
    return hypercube_matern_kernel(d, distance, math.inf, kappa)


@on_numpy
def hypercube_matern_kernel(d: int, distance: Array, nu: float, kappa: float) -> Array:
    """sum_j (2 nu / kappa^2 + 2 j)^-nu G_j(distance), over its value at 0. G_j is Kravchuk's polynomial.

    That sum cancels, so it is computed as a mixture of heat kernels, all of whose terms are positive.
    """
    d, distance = require_count(d, "d", 1), np.asarray(distance)
    require(
        (distance >= 0) & (distance <= d) & (distance % 1 == 0), "distance must be an integer from 0 to d"
    )
    require_shape(nu, kappa)
    if nu == math.inf:
        return (math.tanh(kappa**2 / 2) ** distance.astype(float))[()]
    require(0.01 <= nu <= 1e6, "nu must be from 0.01 to 1e6, or infinite")
    rate, order = 2 * nu / kappa**2, nu + d
    log_times = np.arange(
        math.log(nu / (rate + d + 1)) - 3 - 40 / nu,
        math.log(3 * (order + 40) / rate),
        0.25 / math.sqrt(order + 4),
    )
    times = np.exp(log_times)
    logs = nu * log_times - rate * times + d * np.log1p(np.exp(-2 * times))
    log_tanh = np.where(log_times < -20, log_times, np.log(np.tanh(times.clip(min=1e-10))))
    wanted, places = np.unique(distance, return_inverse=True)
    mixtures = np.array([log_sum_exp(logs + m * log_tanh) for m in wanted])
    return np.exp(mixtures - log_sum_exp(logs))[places][()]


class Hypercube(Space):
    def __init__(self, d: int) -> None:
        self.d = require_count(d, "d", 1)

    def points(self, x: Array) -> Array:
        x = as_points(x)
        require(
            x.shape[1] == self.d and np.isin(x, (0, 1)).all(), f"each point must be {self.d} zeros and ones"
        )
        return x

    def covariance(self, nu: float, kappa: float, tolerance: float) -> tuple[Covariance, float]:
        table = hypercube_matern_kernel(self.d, np.arange(self.d + 1), nu, kappa)
        return lambda x, y: table.take(_hamming(x, y)), 0.0


def _hamming(x: Array, y: Array) -> Array:
    """One product of small whole numbers, which float32 holds exactly."""
    left, right = np.c_[x, x.sum(1), np.ones(len(x))], np.c_[-2 * y, np.ones(len(y)), y.sum(1)]
    return (left.astype(np.float32) @ right.astype(np.float32).T).astype(np.intp)


class GraphClasses(Space):
    """Adjacency matrices up to renumbering: the hypercube's kernel, averaged over the numberings.

    That is exact without `permutations`. With some, both sides are averaged over the same ones, which keeps
    the kernel positive semi-definite; the error is then a Monte Carlo one.
    """

    def __init__(self, nodes: int, permutations: Array = None) -> None:
        self._nodes, self._is_exact = require_count(nodes, "nodes", 2), permutations is None
        require(
            nodes <= _MOST_EXACT_NODES or not self._is_exact,
            f"beyond {_MOST_EXACT_NODES} nodes, give random permutations",
        )
        orders = np.array([*itertools.permutations(range(nodes))] if self._is_exact else permutations)
        require(
            orders.shape[1:] == (nodes,) and (np.sort(orders) == np.arange(nodes)).all(),
            "each permutation must list every node once",
        )
        self._pairs = [orders[:, ends] for ends in np.triu_indices(nodes, 1)]

    def points(self, x: Array) -> Array:
        """Each graph as its edges' bits under every numbering."""
        x = np.asarray(x, float)
        require(
            x.shape[1:] == (self._nodes,) * 2,
            f"the graphs must be a list of {self._nodes} by {self._nodes} matrices",
        )
        require(
            np.isin(x, (0, 1)) & (x == x.mT) & (x * np.eye(self._nodes) == 0),
            "a graph must be symmetric zeros and ones, without loops",
        )
        return x[:, self._pairs[0], self._pairs[1]]

    def covariance(self, nu: float, kappa: float, tolerance: float) -> tuple[Covariance, float]:
        count, d = self._pairs[0].shape
        labelled, _ = Hypercube(d).covariance(nu, kappa, tolerance)

        def averaged(x: Array, y: Array) -> Array:
            rows = (labelled(graph[:1] if self._is_exact else graph, y.reshape(-1, d)) for graph in x)
            return np.array([row.reshape(len(row), len(y), count).mean((0, 2)) for row in rows])

        return averaged, 0.0 if self._is_exact else 1 / math.sqrt(count)


@on_numpy
def class_kernel(graphs: Array, kappa: float) -> Array:
    """The heat kernel between adjacency matrices, averaged over all numberings of the nodes."""
    return Matern(GraphClasses(np.shape(graphs)[-1]), kappa=kappa)(graphs)


@on_numpy
def sampled_class_kernel(graphs: Array, permutations: Array, kappa: float) -> Array:
    """The same, with both sides averaged over these permutations only."""
    return Matern(GraphClasses(np.shape(graphs)[-1], permutations), kappa=kappa)(graphs)


def hamming_witness(d: int, kappa: float) -> Array:
    """Weights on the 2^d bit vectors, in counting order, that exp(-hamming^2 / 2 kappa^2) makes negative."""
    numbers = np.arange(2 ** require_count(d, "d", 1, 10))
    distances = np.bitwise_count(numbers[:, None] ^ numbers).astype(float)
    matrix = np.exp(-(distances**2) / (2 * kappa**2))
    # The eigenvectors are the parities of sets of bits, so these few are enough to try.
    parities = (-1.0) ** np.bitwise_count(numbers & (2 ** np.arange(d + 1)[:, None] - 1))
    values = parities @ matrix[0]
    require(values.min() < -1e-9, "at this kappa the kernel is positive semi-definite")
    return parities[values.argmin()]
