"""Graphs, embeddings and curvature."""

import itertools

import networkx as nx
import numpy as np
import ot
import torch
from scipy import optimize, special
from scipy.spatial.distance import pdist, squareform
from sklearn import manifold
from sklearn.manifold._t_sne import _joint_probabilities
from sklearn.neighbors import NearestNeighbors, kneighbors_graph

from tests.autograder.exercises.answers.precision import f32, in_float32


def sparse_graph(points, k):
    chosen = kneighbors_graph(points, k, mode="distance")
    return chosen.maximum(chosen.T)


def networkx_graph(points, k):
    """Its nodes are not added in order."""
    graph = nx.Graph()
    for i in reversed(range(len(points))):
        lengths = np.linalg.norm(points - points[i], axis=1)
        graph.add_weighted_edges_from((i, j, lengths[j]) for j in lengths.argsort()[1 : k + 1])
    return graph


def double_centred(distances):
    squares = distances**2 - (distances**2).mean(0)
    return (squares.mean(1, keepdims=True) - squares) / 2


def mirrored_scaling(distances, dimension):
    values, vectors = np.linalg.eigh(double_centred(distances))
    return -(vectors * np.sqrt(abs(values)))[:, : -dimension - 1 : -1]


def scaling_by_svd(distances, dimension):
    vectors, values, _ = np.linalg.svd(double_centred(distances))
    return (vectors * np.sqrt(values))[:, :dimension]


def path_lengths(graph, as_inserted=False):
    lengths = dict(nx.all_pairs_dijkstra_path_length(graph))
    return f32([[*row.values()] if as_inserted else [row[j] for j in graph] for row in lengths.values()])


def normalised_eigenmaps(graph, dimension, unit=False):
    vectors = np.linalg.eigh(f32(nx.normalized_laplacian_matrix(graph).toarray()))[1][:, 1 : dimension + 1]
    vectors = -vectors / np.sqrt([[degree] for _, degree in graph.degree(weight="weight")])
    return vectors / np.linalg.norm(vectors, axis=0) if unit else vectors


def tsne_by_root_finding(points, perplexity, power=2):
    def row(i, sigma):
        return np.insert(
            special.softmax(-(np.delete(squareform(pdist(points))[i], i) ** power) / 2 / sigma**2), i, 0
        )

    def width(i):
        return optimize.brentq(
            lambda sigma: special.entr(row(i, sigma)).sum() - np.log(perplexity), 0.01, 100
        )

    rows = np.array([row(i, width(i)) for i in range(len(points))])
    return (rows + rows.T) / (2 * len(points))


def fuzzy_union(points, k, sigmas, union=lambda a, b: a + b - a * b):
    lengths, nearest = NearestNeighbors(n_neighbors=k).fit(points).kneighbors()
    weights = np.zeros((len(points),) * 2)
    np.put_along_axis(weights, nearest, np.exp((lengths[:, :1] - lengths) / sigmas[:, None]), 1)
    return union(weights, weights.T)


def by_rotation(x, y, t, mean=lambda a, b, t: a + t * (b - a)):
    a = x / np.linalg.norm(x)
    across = y - (y @ a) * a
    angle = t * np.arctan2(np.linalg.norm(across), y @ a)
    return mean(np.linalg.norm(x), np.linalg.norm(y), t) * (
        np.cos(angle) * a + np.sin(angle) * across / np.linalg.norm(across)
    )


def two_nn(points, fewer=0):
    points = np.array([*{*map(tuple, points)}])
    lengths = NearestNeighbors(n_neighbors=2, algorithm="kd_tree").fit(points).kneighbors()[0]
    return (len(points) - fewer) / np.diff(np.log(lengths)).sum()


def law_of_cosines(vertices, faces, angle=np.arccos):
    defects = [2 * np.pi] * len(vertices)
    for face in faces:
        for shift in range(3):
            c, b, a = pdist(vertices[np.roll(face, -shift)]).astype(vertices.dtype)
            defects[face[shift]] -= angle((b * b + c * c - a * a) / (2 * b * c))
    return defects


def gromov_products(distances, bases=None):
    products = [(row[:, None] + row - distances) / 2 for row in distances[:bases]]
    return max((np.minimum(g[:, :, None], g[None]).max(1) - g).max() for g in products)


def ricci(graph, u, v, idleness, local=False):
    hops = np.minimum(path_lengths(graph), 2 if local else np.inf)
    walks = idleness * np.eye(len(graph)) + (1 - idleness) * nx.google_matrix(graph, alpha=1)
    return 1 - ot.emd2(walks[u], walks[v], hops.astype(float)) / nx.shortest_path_length(graph, u, v)


def greedy_transport(a, b, cost):
    total = 0
    for i, j in sorted(itertools.product(range(len(a)), range(len(b))), key=cost.__getitem__):
        moved = min(a[i], b[j])
        a[i], b[j], total = a[i] - moved, b[j] - moved, total + moved * cost[i, j]
    return total


def laplacian_by_rows(points, values, t, dimension, spread=4):
    rows = [
        np.mean(np.exp(-((points - p) ** 2).sum(1) / (spread * t)) * (f - values))
        for p, f in zip(points, values, strict=True)
    ]
    return np.array(rows) / t / np.sqrt(4 * np.pi * t) ** dimension


RIGHT = {
    "knn_graph": [
        in_float32(sparse_graph),
        networkx_graph,
        lambda points, k: torch.tensor(sparse_graph(points, k).toarray()).to_sparse(),
    ],
    "classical_scaling": [in_float32(mirrored_scaling)],
    "scaling_spectrum": [in_float32(lambda distances: np.linalg.eigvals(double_centred(distances)))],
    "isomap": [lambda graph, dimension: 5 + mirrored_scaling(path_lengths(graph), dimension)],
    "laplacian_eigenmaps": [normalised_eigenmaps],
    "trustworthiness": [
        in_float32(lambda points, embedding, k: manifold.trustworthiness(points, embedding, n_neighbors=k))
    ],
    "tsne_affinities": [
        tsne_by_root_finding,
        lambda points, p: squareform(_joint_probabilities(squareform(pdist(points)) ** 2, p, 0)),
    ],
    "umap_affinities": [in_float32(fuzzy_union)],
    "slerp": [in_float32(by_rotation)],
    "two_nn": [in_float32(two_nn)],
    "angle_defects": [in_float32(law_of_cosines)],
    "gromov_delta": [in_float32(gromov_products)],
    "transport_cost": [ot.emd2],
    "ollivier_ricci": [ricci],
    "graph_laplacian": [in_float32(laplacian_by_rows)],
}
SUBTLY_WRONG = {
    "knn_graph": [
        lambda points, k: ((chosen := kneighbors_graph(points, k, mode="distance")) + chosen.T) / 2
    ],
    "classical_scaling": [scaling_by_svd],
    "scaling_spectrum": [lambda distances: np.linalg.eigvalsh(double_centred(distances)).clip(min=0)],
    "isomap": [lambda graph, dimension: mirrored_scaling(path_lengths(graph, as_inserted=True), dimension)],
    "laplacian_eigenmaps": [lambda graph, dimension: normalised_eigenmaps(graph, dimension, unit=True)],
    "trustworthiness": [
        lambda points, embedding, k: manifold.trustworthiness(
            points, embedding, n_neighbors=k, metric="cityblock"
        )
    ],
    "tsne_affinities": [lambda points, perplexity: tsne_by_root_finding(points, perplexity, power=1)],
    "umap_affinities": [lambda *problem: fuzzy_union(*problem, union=np.maximum)],
    "slerp": [lambda x, y, t: by_rotation(x, y, t, mean=lambda a, b, t: a ** (1 - t) * b**t)],
    "two_nn": [lambda points: two_nn(points, fewer=1)],
    "angle_defects": [
        lambda vertices, faces: law_of_cosines(vertices, faces, lambda cosine: np.arccos(abs(cosine)))
    ],
    "gromov_delta": [lambda distances: gromov_products(distances, bases=1)],
    "transport_cost": [greedy_transport],
    "ollivier_ricci": [lambda *problem: ricci(*problem, local=True)],
    "graph_laplacian": [lambda *problem: laplacian_by_rows(*problem, spread=2)],
}
