"""The weights that t-SNE and UMAP give to pairs of points."""

import numpy as np

from reference._arrays import Array, on_numpy, require, require_count, require_positive
from reference.neighbours import ranked_distances
from reference.scores import softmax

_BISECTIONS = 60


@on_numpy
def tsne_affinities(points: Array, perplexity: float) -> Array:
    """The joint probabilities (p_j|i + p_i|j) / 2n, where each p_.|i has this perplexity."""
    conditional = conditional_affinities(points, perplexity)
    return (conditional + conditional.T) / (2 * len(conditional))


def conditional_affinities(points: Array, perplexity: float) -> Array:
    distances, ranks = ranked_distances(points)
    require(1 < perplexity < len(ranks) - 1, "perplexity must lie between 1 and the number of other points")
    require(distances.any(), "the points must not all coincide")
    scores = np.where(ranks > 0, -((distances / distances.max()) ** 2), -np.inf)
    log_sharpness, step = np.zeros((len(ranks), 1)), 32.0
    for _ in range(_BISECTIONS):
        rows = softmax(scores * np.exp(log_sharpness))
        entropy = -(rows * np.log(np.where(rows > 0, rows, 1))).sum(1, keepdims=True)
        log_sharpness += step * np.sign(entropy - np.log(perplexity))
        step /= 2
    return rows


@on_numpy
def umap_affinities(points: Array, k: int, sigmas: Array) -> Array:
    """The fuzzy union of exp(-(d_ij - rho_i) / sigma_i) over the k nearest; rho_i is the nearest distance."""
    directed = directed_affinities(points, k, sigmas)
    return directed + directed.T - directed * directed.T


def directed_affinities(points: Array, k: int, sigmas: Array) -> Array:
    (distances, ranks), sigmas = ranked_distances(points), np.asarray(sigmas)
    require(sigmas.shape == (len(ranks),), "there must be one sigma per point")
    require_positive(sigmas=sigmas)
    is_near = (ranks > 0) & (ranks <= require_count(k, "k", 1, len(ranks) - 1))
    beyond_nearest = np.where(is_near, distances - distances[ranks == 1][:, None], np.inf)
    return np.exp(-beyond_nearest / sigmas[:, None])
