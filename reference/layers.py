"""The parts of geometric networks that have no weights of their own. `networks` has the torch modules."""

import math

import numpy as np

from reference._arrays import Arguments, Array, as_points, on_numpy, require, require_clouds, require_positive
from reference._graphs import as_graph
from reference.linear import norm
from reference.scores import log_sum_exp, softmax


@on_numpy
def normalised_adjacency(graph: Array) -> Array:
    """D^-1/2 (A + I) D^-1/2, where D holds the degrees of A + I. Weights are ignored."""
    looped = _with_loops(as_graph(graph))
    roots = np.sqrt(looped.sum(1))
    return looped / np.outer(roots, roots)


@on_numpy
def smoothing_limit(graph: Array, features: Array) -> Array:
    """What the features tend to as the normalised adjacency is applied again and again."""
    degrees = _with_loops(as_graph(graph, connected=True)).sum(1)
    require(len(features) == len(degrees), "features must have one row per node")
    top = np.sqrt(degrees / degrees.sum())
    return np.outer(top, top @ as_points(features, "features"))


def _with_loops(weights: Array) -> Array:
    return (weights > 0) + np.eye(len(weights))


@on_numpy
def unlabelled_accuracy(predictions: Array, labels: Array, labelled: Array) -> Array:
    """The share of right predictions on the nodes whose numbers are not in `labelled`."""
    require(
        np.ndim(labels) == 1 and np.shape(predictions) == np.shape(labels),
        "there must be one prediction per label",
    )
    is_right = np.delete(np.equal(predictions, labels), np.asarray(labelled, int))
    require(len(is_right) > 0, "some node must be unlabelled")
    return float(is_right.mean())


def smooth_distance(points: Array, atoms: Array, sigma: float) -> Array:
    """-sigma log sum_k exp(-|x - a_k| / sigma), for each row x of `points`."""
    arguments = Arguments(points, atoms)
    require_positive(sigma=sigma)
    points, atoms = arguments.values
    require_clouds(points, atoms)
    distances = norm(points[:, None] - atoms)[..., 0]  # unlike torch.cdist, twice differentiable
    return arguments.result(-sigma * log_sum_exp(-distances / sigma))


def attention(tokens: Array, wq: Array, wk: Array, wv: Array) -> Array:
    """softmax(Q K^T / sqrt(d)) V by rows, where Q = tokens @ wq and so on, and Q has d columns."""
    arguments = Arguments(tokens, wq, wk, wv)
    tokens, *matrices = arguments.values
    fits = tokens.ndim >= 2 and all(w.ndim == 2 and len(w) == tokens.shape[-1] for w in matrices)
    require(
        fits and matrices[0].shape == matrices[1].shape,
        "wq, wk and wv must have a row per column of tokens, and wk the shape of wq",
    )
    queries, keys, values = (tokens @ matrix for matrix in matrices)
    return arguments.result(softmax(queries @ keys.mT / math.sqrt(keys.shape[-1])) @ values)


def swap_error(tokens: Array, encodings: Array, wq: Array, wk: Array, wv: Array) -> Array:
    """How far attention with these encodings is from commuting with a swap of the first two tokens."""
    arguments = Arguments(tokens, encodings, wq, wk, wv)
    tokens, encodings, *matrices = arguments.values
    require(
        tokens.ndim == 2 and len(tokens) >= 2 and tokens.shape == encodings.shape,
        "there must be two or more tokens, and one encoding each",
    )
    swap = [1, 0, *range(2, len(tokens))]
    gap = attention(tokens[swap] + encodings, *matrices) - attention(tokens + encodings, *matrices)[swap]
    return arguments.result(arguments.xp.linalg.vector_norm(gap))


def kernel_bias(keys: Array, tau: float) -> Array:
    """The b for which softmax_j(<q, k_j> / tau) = softmax_j(b_j - |q - k_j|^2 / (2 tau)), whatever q."""
    arguments = Arguments(keys)
    require_positive(tau=tau)
    require(arguments.values[0].ndim >= 2, "keys must have one row per key")
    return arguments.result((arguments.values[0] ** 2).sum(-1) / (2 * tau))
