"""Impurity of the nodes of a decision tree. Classes run along the last axis."""

from reference._arrays import Arguments, Array, namespace, require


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


def _total(counts: Array, name: str) -> Array:
    require(counts.ndim >= 1, f"{name} must list one count per class")
    require(namespace(counts).isfinite(counts) & (counts >= 0), f"{name} must be finite and non-negative")
    return counts.sum(-1)[..., None]
