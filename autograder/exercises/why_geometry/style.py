"""Gram matrices of features, and what they miss."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, obeys
from autograder.declare.laws import equivariance, reorder_columns
from autograder.exercises.strategies import Rng, seeded


@seeded
def features(rng: Rng, channels: int, positions: int, is_symmetric: bool = False) -> Any:
    drawn: Any = rng.integers(-3, 5, (channels, positions)) / 2
    if is_symmetric:
        drawn = rng.permutation(np.c_[drawn, -drawn, np.zeros((channels, positions))], axis=1) + 0.0
    return (drawn,) if drawn.any() else None


_FEATURES = np.array([[1.0, 2, 0], [0, 1, 3]])

style_gram = Exercise(
    reference.style_gram,
    agrees(
        "Any features",
        features(range(1, 6), range(2, 9)),
        public=[(_FEATURES,), (np.array([[1.0, -1], [0, 0]]),)],
        hint="The result has one row and one column per channel, and averages over the positions.",
        weight=2,
    ),
    obeys(
        "Positions do not matter",
        features(range(2, 5), range(3, 9)),
        equivariance("Shuffling the positions must leave the Gram matrix as it was.", reorder_columns),
        after="Any features",
    ),
    rtol=1e-4,
    atol=1e-4,
)


@style_gram.mistake
def covariance(features: Any) -> Any:
    """This is the covariance. The Gram matrix is not centred."""
    return reference.style_gram(features - features.mean(1, keepdims=True))


@style_gram.mistake
def over_positions(features: Any) -> Any:
    """Your matrix compares positions. It should compare channels, which are the rows."""
    return features.T @ features / features.shape[1]


@style_gram.mistake
def a_sum(features: Any) -> Any:
    """Your matrix grows with the image. Divide by the number of positions."""
    return features @ features.T


def what_makes_a_twin(twin: Any, features: Any) -> Any:
    def copies(cloud: Any) -> Any:
        return (abs(cloud[:, :, None] - features[:, None]).max(0) < 1e-3).sum(0)

    return {
        "Your features have another Gram matrix.": sum(np.outer(column, column) for column in twin.T),
        "Your columns are the given ones, up to their order.": (copies(twin) != copies(features)).any(),
    }


style_twin = Exercise(
    reference.style_twin,
    agrees(
        "A twin",
        features(range(1, 5), range(2, 7)).filter(lambda case: case[0].sum(1).any() and case[0][:, 0].any()),
        public=[(_FEATURES,), (np.array([[2.0, 0]]),)],
        hint="The Gram matrix is the mean of f fᵀ over the columns f. Which other vector has the same f fᵀ?",
    ),
    agrees(
        "Symmetric features, with zero columns",
        features(range(1, 4), range(1, 4), True),
        public=[(np.array([[0.0, 1, -1], [0, 2, -2]]),)],
        hint="Here each column's opposite is also a column, and some are zero. Change just one that is not "
        "zero.",
    ),
    rtol=1e-4,
    atol=1e-4,
    compare_by=what_makes_a_twin,
)


@style_twin.mistake
def shuffles(features: Any) -> Any:
    """On these inputs you only reorder the columns, which gives the same distribution. Change one that is not
    zero."""
    return features[:, ::-1]


@style_twin.mistake
def centres(features: Any) -> Any:
    """Moving the mean keeps the covariance, but the Gram matrix is not centred, so it changes."""
    return features - features.mean(1, keepdims=True)


@style_twin.mistake
def reorders_channels(features: Any) -> Any:
    """Reordering the channels reorders the rows and columns of the Gram matrix too."""
    return features[::-1]
