"""The review, shapes and styles, and flat spaces."""

import collections

import numpy as np
import torch
from scipy import special, stats
from sklearn.decomposition import PCA
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier

from tests.autograder.exercises.answers.precision import f32, in_float32


def has_a_root(matrix):
    try:
        np.linalg.cholesky(matrix + 1e-6 * np.eye(len(matrix)))
    except np.linalg.LinAlgError:
        return np.False_
    return np.True_


def by_power_iteration(matrix):
    flipped = np.eye(len(matrix)) - matrix / np.linalg.norm(matrix)
    for _ in range(25):
        flipped = flipped @ flipped / np.linalg.norm(flipped) ** 2
    return list(max(flipped, key=np.linalg.norm))


def contrast(points, query, order=2):
    nearest, *_, farthest = sorted(np.linalg.norm(point - query, order) for point in points)
    return farthest / nearest - 1


def from_pauli_matrices(triangle, last=2):
    state = np.array([[-1, 1, 0], [-1, -1, 2]]) / np.sqrt([[2], [3 * last]]) @ triangle
    matrices = [[1, 0], [0, -1]], [[0, 1], [1, 0]], [[0, 1j], [-1j, 0]]
    return [np.vdot(state, np.dot(matrix, state)) / np.vdot(state, state) for matrix in matrices]


def procrustes(first, second, mirrors=False):
    a, b = (np.c_[z.real, z.imag] - [z.real.mean(), z.imag.mean()] for z in (first, second))
    product = a.T @ b / np.linalg.norm(a) / np.linalg.norm(b)
    large, small = np.linalg.svd(product, compute_uv=False)
    return np.arccos(min(1, large + small * (1 if mirrors else np.sign(np.linalg.det(product)))))


def mixes_the_columns(features):
    return features @ stats.ortho_group.rvs(features.shape[1], random_state=1)


def stump(feature, labels, criterion="gini"):
    return (
        DecisionTreeClassifier(max_depth=1, criterion=criterion)
        .fit(feature[:, None], labels)
        .tree_.threshold[0]
    )


def last_best_value(feature, labels, counts_empty=False):
    def remaining(threshold):
        sides = labels[feature <= threshold], labels[feature > threshold]
        return sum((1 if counts_empty else len(side)) * np.mean(side[:, None] != side) for side in sides)

    return f32(min(sorted(set(feature), reverse=True)[1:], key=remaining))


def by_counter(points, labels, queries, k):
    ranked = (sorted(range(len(points)), key=lambda i: np.sum((points[i] - query) ** 2)) for query in queries)
    return [collections.Counter(labels[order[:k]]).most_common(1)[0][0] for order in ranked]


def by_autograd(z, y, eps=0):
    z = torch.tensor(z, dtype=torch.float64, requires_grad=True)
    p = z.sigmoid()
    losses = -y * (p + eps).log() - (1 - y) * (1 - p + eps).log(), (p - y) ** 2
    return [torch.autograd.grad(loss, z, retain_graph=True)[0] for loss in losses]


def survivors(matrix, is_rigid=lambda matrix: np.allclose(np.linalg.inv(matrix), matrix.T)):
    is_similar = np.isclose(np.linalg.cond(matrix), 1)
    return np.array(
        [np.count_nonzero(matrix) == len(matrix), is_similar, 1, is_rigid(matrix), is_rigid(matrix)], bool
    )


def through_features(gram):
    values, vectors = np.linalg.eigh(gram)
    features = vectors * np.sqrt(values.astype(complex))
    return np.sqrt(((features[:, None] - features) ** 2).sum(-1))


RIGHT = {
    "squared_distances": [in_float32(lambda x, y: np.stack([((y - row) ** 2).sum(1) for row in x]))],
    "is_psd": [has_a_root, in_float32(lambda matrix: np.all(np.linalg.eigvalsh(matrix) > -0.01))],
    "negative_direction": [
        by_power_iteration,
        in_float32(lambda matrix: -5 * np.linalg.eigh(matrix)[1][:, 0]),
    ],
    "principal_subspace": [in_float32(lambda points, k: PCA(k).fit(points).components_.T.cumsum(1))],
    "log_sum_exp": [in_float32(np.logaddexp.reduce)],
    "softmax": [in_float32(special.softmax), in_float32(lambda s: np.exp(s - special.logsumexp(s)))],
    "cross_entropy": [
        lambda s, label: torch.nn.functional.cross_entropy(torch.tensor(s).float(), torch.tensor(label))
    ],
    "kl_divergence": [in_float32(lambda p, q: special.rel_entr(p, q).sum())],
    "distance_contrast": [in_float32(contrast)],
    "kendall_point": [in_float32(from_pauli_matrices)],
    "kendall_distance": [in_float32(procrustes)],
    "style_gram": [in_float32(lambda f: np.mean([np.outer(column, column) for column in f.T], axis=0))],
    "style_twin": [lambda features: f32(mixes_the_columns(features))],
    "best_split": [stump, last_best_value],
    "knn_predict": [
        in_float32(by_counter),
        lambda x, y, queries, k: KNeighborsClassifier(k).fit(x, y).predict(queries),
    ],
    "kernel_distances": [
        through_features,
        in_float32(lambda k: np.sqrt(np.add.outer(k.diagonal(), k.diagonal()) - 2 * k)),
    ],
    "loss_gradients": [
        by_autograd,
        in_float32(lambda z, y: ((p := special.expit(z)) - y, 2 * (p - y) * p * (1 - p))),
    ],
    "surviving_models": [survivors],
}
SUBTLY_WRONG = {
    "squared_distances": [lambda x, y: np.stack([((y - row) ** 2).mean(1) for row in x])],
    "is_psd": [
        lambda matrix: bool((np.diag(matrix) >= 0).all()),
        lambda matrix: bool(np.linalg.eigvalsh(matrix)[0] >= 0),
    ],
    "negative_direction": [
        lambda matrix: np.linalg.eigh(matrix)[1][0],
        lambda matrix: 1j * np.linalg.eigh(matrix)[1][:, -1],
    ],
    "principal_subspace": [lambda points, k: PCA(k).fit(stats.zscore(points)).components_.T],
    "log_sum_exp": [lambda s: np.logaddexp.reduce(np.maximum(s, -700))],
    "softmax": [lambda s: special.softmax(np.clip(s, -700, 700))],
    "cross_entropy": [lambda s, label: -np.log(special.softmax(s)[label] + 1e-12)],
    "kl_divergence": [lambda p, q: special.rel_entr(p, q + 1e-12).sum()],
    "distance_contrast": [lambda points, query: contrast(points, query, order=1)],
    "kendall_point": [lambda triangle: from_pauli_matrices(triangle, last=1)],
    "kendall_distance": [lambda first, second: procrustes(first, second, mirrors=True)],
    "style_gram": [lambda f: f @ f.T / (f.shape[1] - 1)],
    "style_twin": [lambda features: -features, lambda f: np.c_[-f[:, :1], f[:, 1:]], lambda f: f + 1e-6],
    "best_split": [lambda *sample: last_best_value(*sample, counts_empty=True)],
    "knn_predict": [lambda x, y, queries, k: KNeighborsClassifier(k, p=1).fit(x, y).predict(queries)],
    "kernel_distances": [lambda k: np.sqrt(abs(2 * k.diagonal() - 2 * k))],
    "loss_gradients": [lambda z, y: by_autograd(z, y, eps=1e-4)],
    "surviving_models": [
        lambda matrix: survivors(matrix, lambda matrix: np.isclose(abs(np.linalg.det(matrix)), 1))
    ],
}
