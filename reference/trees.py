"""Impurity of the nodes of a decision tree. Classes run along the last axis."""

import numpy as np

from reference._arrays import Arguments, Array, namespace, on_numpy, require


def gini(counts: Array) -> Array:
    """The Gini impurity 1 - sum_c p_c^2 of a node with these class counts."""
    arguments = Arguments(counts)
    (counts,) = arguments.values
    total = _total(counts, "counts")
    require(total > 0, "counts must hold at least one sample")
    return arguments.result((counts * (total - counts) / total**2).sum(-1))


def gini_gain(left: Array, right: Array) -> Array:
    """The parent's impurity minus the size-weighted mean of its children's; 0 if a child is empty."""
    arguments = Arguments(left, right)
    left, right = arguments.values
    n_left, n_right = _total(left, "left"), _total(right, "right")
    require(left.shape[-1] == right.shape[-1], "left and right must count the same classes")
    require(n_left + n_right > 0, "left and right must hold at least one sample between them")
    # The gain is w_L w_R |p_L - p_R|^2, which subtracts no two nearly equal impurities.
    sizes = arguments.xp.where(n_left * n_right > 0, n_left * n_right, 1.0)
    gaps = (left * n_right - right * n_left) / (n_left + n_right)
    return arguments.result((gaps**2 / sizes).sum(-1))


@on_numpy
def best_split(feature: Array, labels: Array) -> Array:
    """A threshold t for which the split `feature <= t` has the greatest gain."""
    thresholds, gains = split_gains(feature, labels)
    return float(thresholds[gains.argmax()])


def split_gains(feature: Array, labels: Array) -> tuple[Array, Array]:
    """Each value of the feature but the largest, and the gain of splitting there."""
    require(
        np.ndim(feature) == 1 and np.shape(feature) == np.shape(labels),
        "there must be one label per value of the feature",
    )
    require(np.isfinite(feature), "feature must be finite")
    (values, rank), (classes, label) = (
        np.unique(column, return_inverse=True) for column in (feature, labels)
    )
    require(len(values) > 1, "feature must take at least two values")
    counts = np.zeros((len(values), len(classes)))
    np.add.at(counts, (rank, label), 1)
    left = counts.cumsum(0)
    return values[:-1], gini_gain(left[:-1], left[-1] - left[:-1])


def _total(counts: Array, name: str) -> Array:
    require(counts.ndim >= 1, f"{name} must list one count per class")
    require(namespace(counts).isfinite(counts) & (counts >= 0), f"{name} must be finite and non-negative")
    return counts.sum(-1)[..., None]
