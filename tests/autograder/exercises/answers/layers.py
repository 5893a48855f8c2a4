"""Geometric deep learning."""

import networkx as nx
import numpy as np
import torch
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from reference import networks
from tests.autograder.exercises.answers.precision import in_float32


def sparse_adjacency(graph, loops=1):
    looped = nx.adjacency_matrix(graph, weight=None) + loops * sparse.eye_array(len(graph))
    scale = sparse.diags_array(looped.sum(1) ** -0.5)
    return scale @ looped @ scale


class WithWeightMatrices(networks.GCN):
    def forward(self, a, h):
        return a @ (a @ h @ self.first.weight.T).clamp(min=0) @ self.second.weight.T


class CutsTheGradient(networks.GCN):
    def forward(self, a, h):
        return a @ self.second((a @ self.first(h)).relu().detach())


class PointByPoint(networks.EquivariantLayer):
    power = 2

    def forward(self, x):
        return torch.stack(
            [
                p + self.phi((p - x).norm(dim=1, keepdim=True) ** self.power)[:, 0] @ (p - x) / len(x)
                for p in x
            ]
        )


class OnPlainDistances(PointByPoint):
    power = 1


def shifted_minimum(points, atoms, sigma):
    lengths = (points[:, None] - atoms).norm(dim=2)
    nearest = lengths.amin(1)
    return nearest - sigma * ((nearest[:, None] - lengths) / sigma).exp().sum(1).log()


def attend(tokens, wq, wk, wv, is_causal=False):
    return torch.nn.functional.scaled_dot_product_attention(
        tokens @ wq, tokens @ wk, tokens @ wv, is_causal=is_causal
    )


def swaps_the_encodings(tokens, encodings, *weights, order=None):
    """Equivariance without encodings turns a swap of the tokens into one of the encodings."""
    swapped = encodings[order or [1, 0, *range(2, len(tokens))]]
    return (attend(tokens + swapped, *weights) - attend(tokens + encodings, *weights)).square().sum().sqrt()


def on_invariants(kind, train, labels, test):
    def moments(clouds):
        spectra = torch.linalg.eigvalsh(clouds.mT @ clouds)
        return 10 * spectra / spectra.sum(1, keepdim=True)

    return LogisticRegression().fit(moments(train), labels).predict_proba(moments(test))


def reads_the_first_point(kind, train, labels, test):
    return on_invariants(kind, train, labels, test) + 0.1 * test[:, 0].numpy()


def by_size(kind, train, labels, test):
    train, test = (clouds.square().sum(2).mean(1, keepdim=True) for clouds in (train, test))
    return LogisticRegression().fit(train, labels).predict_proba(test)


RIGHT = {
    "normalised_adjacency": [
        sparse_adjacency,
        lambda graph: torch.tensor(sparse_adjacency(graph).toarray()).float(),
    ],
    "GCN": [WithWeightMatrices],
    "unlabelled_accuracy": [
        lambda p, y, known: ((p == y).sum() - (p == y)[known].sum()) / (len(y) - len(known))
    ],
    "EquivariantLayer": [PointByPoint],
    "smooth_distance": [in_float32(shifted_minimum)],
    "smoothing_limit": [
        lambda graph, features: np.linalg.matrix_power(sparse_adjacency(graph).toarray(), 1000) @ features
    ],
    "attention": [in_float32(attend)],
    "swap_error": [in_float32(swaps_the_encodings)],
    "kernel_bias": [in_float32(lambda keys, tau: (keys.norm(dim=1) ** 2 / (2 * tau)).log_softmax(0))],
    "classify_clouds": [on_invariants],
}
SUBTLY_WRONG = {
    "normalised_adjacency": [lambda graph: sparse_adjacency(graph, loops=2)],
    "GCN": [CutsTheGradient],
    "unlabelled_accuracy": [lambda p, y, known: np.delete(p == y, known).sum() / len(y)],
    "EquivariantLayer": [OnPlainDistances],
    "smooth_distance": [
        lambda points, atoms, sigma: shifted_minimum(points.detach(), atoms, sigma) + 0 * points.sum()
    ],
    "smoothing_limit": [
        lambda graph, features: np.linalg.matrix_power(sparse_adjacency(graph).toarray(), 20) @ features
    ],
    "attention": [lambda *layer: attend(*layer, is_causal=True)],
    "swap_error": [
        lambda tokens, *rest: swaps_the_encodings(tokens, *rest, order=[*reversed(range(len(tokens)))])
    ],
    "kernel_bias": [lambda keys, tau: keys.norm(dim=1) / (2 * tau)],
    "classify_clouds": [
        reads_the_first_point,
        by_size,
        lambda kind, train, labels, test: torch.zeros(len(test), 3),
    ],
}
