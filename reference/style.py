"""Style as second moments. Features have one row per channel and one column per position."""

from reference._arrays import Arguments, Array, as_points, on_numpy, require


def style_gram(features: Array) -> Array:
    """F F^T / n, not centred."""
    arguments = Arguments(features)
    (features,) = arguments.values
    require(features.ndim >= 2 and features.shape[-1] > 0, "features must have one column per position")
    return arguments.result(features @ features.mT / features.shape[-1])


@on_numpy
def style_twin(features: Array) -> Array:
    """Features with the same Gram matrix and another distribution: the longest column changes sign."""
    twin = as_points(features, "features").copy()
    require(twin.any(), "features must not all be zero")
    twin[:, (twin**2).sum(0).argmax()] *= -1
    return twin
