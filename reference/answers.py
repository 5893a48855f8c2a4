"""The course's 18 exercises, worked out. Each function gives the figures of one, by name.

For a proof these are the figures of its companion; the model proof is in the lab's notebook.
"""

import itertools
import math
from typing import Any

import numpy as np

import reference as r
from reference._graphs import path_lengths
from reference.surfaces import platonic_mesh, surface_clouds

Figures = dict[str, Any]


def exercise_1() -> Figures:
    """Exercise 1. Shells and cells"""
    shells = {
        f"share within 0.01 of the boundary, d = {d}": r.shell_fraction(d, 0.01) for d in (10, 100, 1000)
    }
    return shells | {f"cubes of side 0.2, d = {d}": r.covering_number(d, 0.2) for d in (10, 100)}


def exercise_2() -> Figures:
    """Exercise 2. Choosing a split"""
    parent, gains = r.gini([8, 4]), {"A": r.gini_gain([6, 0], [2, 4]), "B": r.gini_gain([5, 1], [3, 3])}
    feature, labels = np.arange(1.0, 13), np.array([1, 1, 1, 1, 1, 1, 0, 0, 1, 0, 1, 0])
    parts = [values <= r.best_split(values, labels) for values in (feature, np.log(feature))]
    return {
        "parent's impurity": parent,
        "children's impurity, A and B": [parent - gain for gain in gains.values()],
        "gain, A and B": list(gains.values()),
        "better split": max(gains, key=gains.__getitem__),
        "a logarithm changes the best split": bool((parts[0] != parts[1]).any()),
    }


def exercise_3() -> Figures:
    """Exercise 3. Two losses, two predictions"""
    return {f"cross-entropy and squared loss, z = {z}": r.loss_gradients(z, 1) for z in (-3, 3, -20)}


def exercise_4() -> Figures:
    """Exercise 4. Is a cycle Euclidean?"""
    cycle = np.array([np.roll([0, 1, 2, 1], shift) for shift in range(4)])
    corners = r.classical_scaling(np.sqrt(cycle), 2)
    return {
        "eigenvalues for the cycle": r.scaling_spectrum(cycle).round(12) + 0.0,
        "eigenvalues for the square": r.scaling_spectrum(np.sqrt(cycle)).round(12) + 0.0,
        "distances from a corner of the recovered square": r.pairwise_distances(corners, corners)[0],
    }


def exercise_5() -> Figures:
    """Exercise 5. Angle defects of the Platonic solids"""
    solids = {"tetrahedron": 4, "octahedron": 6, "icosahedron": 12}
    defects = {name: r.angle_defects(*platonic_mesh(count)) / math.pi for name, count in solids.items()}
    return {f"{name}: defect and total, over pi": (each[0], each.sum()) for name, each in defects.items()}


def exercise_6() -> Figures:
    """Exercise 6. Distances in the disk"""
    return {
        "d(0, 1/2)": r.poincare_distance(0, 0.5),
        "d(-1/2, 1/2)": r.poincare_distance(-0.5, 0.5),
        "d(1/2, i/2)": r.poincare_distance(0.5, 0.5j),
        "from 1/2 to i/2 through the centre": r.poincare_distance([0.5, 0.5j], 0).sum(),
        "modulus of the geodesic's midpoint": abs(r.disk_mean([0.5, 0.5j])),
    }


def exercise_7() -> Figures:
    """Exercise 7. Two Dirac masses, t = 3 and sigma = 1"""
    import torch

    t = torch.tensor(3.0, dtype=torch.float64, requires_grad=True)
    values = r.dirac_distances(t, 1.0)
    slopes = [
        torch.autograd.grad(loss, t, retain_graph=True)[0].item() for loss in (values[2], values[4] ** 2)
    ]
    names = "TV", "KL", "squared kernel norm", "energy distance", "W2"
    return dict(zip(names, values.tolist(), strict=True)) | {
        "derivatives of the squared kernel norm and of W2²": slopes
    }


def exercise_8() -> Figures:
    """Exercise 8. Rooflines"""
    peak, bandwidth, size = 20e12, 2e12, 10**6
    dense, tiled = (r.arithmetic_intensity(size, size, 3, block) for block in (None, 256))
    return {
        "ridge, operations per byte": peak / bandwidth,
        "vector addition, TFLOP/s": r.roofline_bound(1 / 12, peak, bandwidth) / 1e12,
        "dense kernel sum, TFLOP/s": r.roofline_bound(dense, peak, bandwidth) / 1e12,
        "intensity, dense and tiled": (dense, tiled),
        "seconds, dense and tiled": [
            r.kernel_sum_time(size, size, 3, block, peak, bandwidth) for block in (None, 256)
        ],
        "dense matrix, TB": 4 * size**2 / 1e12,
    }


def exercise_9() -> Figures:
    """Exercise 9. Noise and dimension, with NumPy's generator seeded at 0"""
    rng = np.random.default_rng(0)
    square = np.pad(rng.random((2000, 2)), [(0, 0), (0, 8)])
    noisy = {level: square + level * rng.normal(size=square.shape) for level in (0, 0.003, 0.01, 0.03, 0.1)}
    return {
        f"noise {level}: on 2000 points, and on 100": (r.two_nn(points), r.two_nn(points[:100]))
        for level, points in noisy.items()
    }


def exercise_10() -> Figures:
    """Exercise 10. Trees are 0-hyperbolic"""
    cycle = np.roll(np.eye(4), 1, axis=0)
    return {
        "delta of the binary tree of depth 3": r.gromov_delta(binary_tree_distances(3)),
        "delta of the 4-cycle": r.gromov_delta(path_lengths(cycle)),
    }


def exercise_11() -> Figures:
    """Exercise 11. Style losses see only second moments"""
    features = np.array([[1.0, 1.0], [0.0, 0.0]])
    twin = r.style_twin(features)
    return {
        "the two sets of feature vectors": (features.T.tolist(), (twin.T + 0.0).tolist()),
        "distance between their Gram matrices": np.linalg.norm(r.style_gram(features) - r.style_gram(twin)),
        "squared Gaussian kernel norm between them": r.squared_kernel_norm(features.T, twin.T),
    }


def exercise_12() -> Figures:
    """Exercise 12. The simplex is a sphere"""
    edge, middle = r.fisher_rao_categorical([[0.9, 0.1], [0.51, 0.49]], [[0.99, 0.01], [0.6, 0.4]])
    return {"(0.9, 0.1) to (0.99, 0.01)": edge, "(0.51, 0.49) to (0.6, 0.4)": middle, "ratio": edge / middle}


def exercise_13() -> Figures:
    """Exercise 13. Attention without positions, on two equal tokens with identity weights"""
    tokens, weights = np.ones((2, 2)), [np.eye(2)] * 3
    sinusoids = np.array([[math.sin(position), math.cos(position)] for position in range(2)])
    return {
        "error under a swap, without encodings": r.swap_error(tokens, 0 * sinusoids, *weights),
        "error under a swap, with encodings": r.swap_error(tokens, sinusoids, *weights),
        "bias of two keys of the same norm": r.kernel_bias(sinusoids, 1.0),
    }


def exercise_14() -> Figures:
    """Exercise 14. Merging partial log-sum-exps"""
    a, b, c = (1000.0, 2.0), (999.0, 1.0), (1001.0, 3.0)
    return {
        "a with b, then c": r.merge_lse(r.merge_lse(a, b), c),
        "c with b, then a": r.merge_lse(r.merge_lse(c, b), a),
        "rounds for 1000, 1024 and 1025 blocks": [r.reduction_depth(blocks) for blocks in (1000, 1024, 1025)],
    }


def exercise_15() -> Figures:
    """Exercise 15. The entropic bias, with torch's generator seeded at 0"""
    import torch

    generator = torch.Generator().manual_seed(0)
    x, y = (torch.randn(300, 1, generator=generator, dtype=torch.float64).numpy() + mean for mean in (0, 2))
    figures = {"W2": r.wasserstein_1d(x, y)}
    for eps in 1, 0.1, 0.01:
        across, x_alone, y_alone = (r.entropic_cost(*pair, eps) for pair in ((x, y), (x, x), (y, y)))
        estimates = math.sqrt(2 * across), math.sqrt(2 * across - x_alone - y_alone), x_alone
        figures[f"eps = {eps}: biased, debiased, OT(x, x)"] = estimates
    return figures


def exercise_16() -> Figures:
    """Exercise 16. Over-smoothing, on the karate club"""
    import networkx

    club = networkx.karate_club_graph()
    adjacency, identities = r.normalised_adjacency(club), np.eye(len(club))
    gap = np.linalg.matrix_power(adjacency, 130) - r.smoothing_limit(club, identities)
    return {
        "smallest, second largest and largest eigenvalues": np.linalg.eigvalsh(adjacency)[[0, -2, -1]],
        "distance to the limit after 130 layers": np.linalg.norm(gap, 2),
    }


def exercise_17(sizes: tuple[int, ...] = (50, 500), points: int = 64) -> Figures:
    """Exercise 17. Should we learn the graph? One seed; other right solutions rank the networks otherwise"""
    from reference.networks import CLOUD_NETWORKS, classify_clouds

    rng = np.random.default_rng(0)
    (train, labels), (test, truth) = surface_clouds(rng, max(sizes), points), surface_clouds(rng, 150, points)
    return {
        f"{kind}: accuracy after {' and '.join(map(str, sizes))} clouds of {points} points": [
            np.mean(classify_clouds(kind, train[:size], labels[:size], test).argmax(1).numpy() == truth)
            for size in sizes
        ]
        for kind in CLOUD_NETWORKS
    }


def exercise_18() -> Figures:
    """Exercise 18. Hyperbolic against Euclidean trees, at depth 6"""
    tree, figures = binary_tree_distances(6), {}
    for length in 0.5, 1, 2, 3, 4:
        nodes = r.embed_tree(6, length)
        figures[f"distortion in the disk, R = {length}"] = r.distortion(
            r.poincare_distance(nodes[:, None], nodes), tree
        )
    plane = r.classical_scaling(tree, 2)
    flat = r.pairwise_distances(plane, plane).round(9)  # what is left of a distance there is rounding
    return figures | {
        "distortion in the plane, for any R": r.distortion(flat, tree),
        "mean relative error in the plane": np.mean(abs(flat[tree > 0] / tree[tree > 0] - 1)),
        "largest eigenvalues of classical scaling": r.scaling_spectrum(tree)[:-5:-1],
    }


def complements() -> Figures:
    """Figures of the complements"""
    rate = r.contraction_rate([[0, 10], [10, 0]], 1.0)
    return {
        "star with 8 leaves: lower bound in the plane": math.sqrt(8) - 1,
        "the same star in the disk, R = 2, 5 and 10": r.star_distortion(8, [2, 5, 10]),
        "Sinkhorn's worst rate when max C = 10 eps": rate,
        "iterations to divide the error by e": -1 / math.log(rate),
    }


def talk() -> Figures:
    """Figures of the talk on Gaussian processes"""
    bits = np.array([*itertools.product([0, 1], repeat=6)])
    graphs = np.zeros((64, 4, 4))
    graphs[:, *np.triu_indices(4, 1)] = bits
    hamming = abs(bits[:8, None] - bits[:8]).sum(-1)
    return {
        "least eigenvalue of the Gaussian of the Hamming distance, 3 nodes": np.linalg.eigvalsh(
            np.exp(-(hamming**2) / 2)
        )[0],
        "Matérn kernel on 3 edges, nu = 3/2": r.hypercube_matern_kernel(3, [1, 2, 3], 1.5, 1),
        "classes of graphs on 4 nodes": np.linalg.matrix_rank(r.class_kernel(graphs + graphs.mT, 1)),
        "Matérn kernel on the sphere at a right angle, nu = 5/2": r.sphere_kernel(
            [[0, 0, 1]], [[1, 0, 0]], 2.5, 1, 500
        ).item(),
    }


def binary_tree_distances(depth: int) -> Any:
    children = np.arange(1, 2 ** (depth + 1) - 1)
    edges = np.zeros((len(children) + 1,) * 2)
    edges[children, (children - 1) // 2] = 1
    return path_lengths(edges)
