"""The affinities of t-SNE and UMAP."""

import math
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.graphs.neighbourhoods import LINE, SPIRAL
from autograder.exercises.pictures import draw_matrix
from autograder.exercises.strategies import Rng, between, has_no_ties, normal, seeded
from reference.affinities import conditional_affinities, directed_affinities
from reference.neighbours import ranked_distances


@seeded
def clouds_and_perplexities(rng: Rng, n: int, d: int) -> Any:
    points, perplexity = normal(rng, n, d), round(between(rng, 2, n - 2), 1)
    return (points, perplexity) if np.diff(np.sort(ranked_distances(points)[0]))[:, :3].min() > 0.02 else None


tsne_affinities = Exercise(
    reference.tsne_affinities,
    agrees(
        "A width for each point",
        clouds_and_perplexities(range(5, 9), range(2, 5)),
        public=[(LINE[:4], 2.0), (LINE / 4, 3.0)],
        hint="Each row has its own width, found by bisection: the perplexity grows with it. Leave the point "
        "itself out.",
        cases=6,
    ),
    rtol=2e-3,
    atol=1e-4,
)
tsne_affinities.picture(SPIRAL[::2] / 4, 5.0)(draw_matrix)


@tsne_affinities.mistake
def conditional(points: Any, perplexity: float) -> Any:
    """These are the conditional probabilities. Add the transpose, and divide by 2n."""
    return conditional_affinities(points, perplexity)


@tsne_affinities.mistake
def sums_to_n(points: Any, perplexity: float) -> Any:
    """Your entries add up to n. They should add up to 1."""
    return reference.tsne_affinities(points, perplexity) * len(points)


@tsne_affinities.mistake
def mixed_bases(points: Any, perplexity: float) -> Any:
    """You measure the entropy in bits, but exponentiate with e. Use one base for both."""
    return reference.tsne_affinities(points, perplexity ** math.log(2))


@seeded
def clouds_and_widths(rng: Rng, n: int, d: int) -> Any:
    points = normal(rng, n, d)
    return (points, int(rng.integers(2, n - 1)), between(rng, 0.3, 2, n)) if has_no_ties(points) else None


umap_affinities = Exercise(
    reference.umap_affinities,
    agrees(
        "A fuzzy union",
        clouds_and_widths(range(4, 10), range(1, 4)),
        public=[(LINE[:4], 2, np.array([1.0, 2, 1, 3]))],
        hint="Row i uses its own nearest distance and its own width. Every point's nearest neighbour gets "
        "weight 1.",
        cases=20,
    ),
    rtol=1e-4,
    atol=1e-4,
)
umap_affinities.picture(SPIRAL[::2], 4, np.full(17, 3.0))(draw_matrix)


@umap_affinities.mistake
def directed(points: Any, k: int, sigmas: Any) -> Any:
    """These are the directed weights. Combine each with its transpose."""
    return directed_affinities(points, k, sigmas)


@umap_affinities.mistake
def averages(points: Any, k: int, sigmas: Any) -> Any:
    """You average the two directions, as t-SNE does. UMAP takes the chance that at least one edge is
    there."""
    return (directed(points, k, sigmas) + directed(points, k, sigmas).T) / 2


@umap_affinities.mistake
def all_points(points: Any, k: int, sigmas: Any) -> Any:
    """Only the `k` nearest neighbours get a directed weight. The others get 0."""
    return reference.umap_affinities(points, len(points) - 1, sigmas)
