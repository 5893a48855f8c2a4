"""The best threshold on one feature."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, at_least, obeys
from autograder.declare.laws import Claims, Function
from autograder.exercises.flat_spaces.impurity import gini, gini_gain
from autograder.exercises.strategies import Rng, seeded
from reference.trees import split_gains


@seeded
def samples(rng: Rng, size: int, classes: int, repeats: bool, is_tied: bool = False) -> Any:
    feature = rng.integers(0, 5, size) * 1.0 if repeats else (rng.choice(200, size, replace=False) - 50) / 10
    labels = rng.integers(0, classes, size)
    if len(set(feature)) < 3:
        return None
    second, best = np.sort(split_gains(feature, labels)[1])[-2:]
    is_wanted = 0 < best < second + 1e-12 if is_tied else best > second + 1e-3
    return (feature, labels) if is_wanted else None


def samples_sent_left(threshold: Any, feature: Any, labels: Any) -> Any:
    """Any threshold that makes the same two children is accepted."""
    return feature <= threshold + 1e-5  # float32 may put a threshold just under the value it was meant to be


def no_split_gains_more(choose: Function, feature: Any, labels: Any) -> Claims:
    """Where several splits have the greatest gain, any one of them is right."""
    is_left = samples_sent_left(choose(feature, labels), feature, labels)
    children = (np.bincount(labels[side], minlength=labels.max() + 1) for side in (is_left, ~is_left))
    yield at_least(
        reference.gini_gain(*children), split_gains(feature, labels)[1].max(), what="Your split's gain"
    )


best_split = Exercise(
    reference.best_split,
    agrees(
        "Distinct values",
        samples(range(4, 16), range(2, 4), False),
        public=[
            (np.array([3.0, 1, 4, 2]), np.array([1, 0, 1, 0])),
            (np.array([5.0, -1, 2, 8, 3, 7]), np.array([0, 0, 2, 1, 0, 0])),
        ],
        hint="Try each threshold that leaves neither child empty. Count the classes in arrays of one length.",
        weight=2,
        cases=20,
    ),
    agrees(
        "Repeated values",
        samples(range(6, 16), range(2, 4), True),
        public=[(np.array([1.0, 2, 2, 2, 3]), np.array([0, 0, 1, 1, 1]))],
        hint="A threshold cannot separate samples that have the same value.",
        cases=20,
    ),
    obeys(
        "Tied splits",
        samples(range(4, 9), 2, [False, True], True),
        no_split_gains_more,
        after="Distinct values",
        cases=5,
    ),
    uses=[gini, gini_gain],
    rtol=0,
    atol=1e-6,
    compare_by=samples_sent_left,
)


@best_split.mistake
def strict_inequality(feature: Any, labels: Any) -> Any:
    """Your threshold is one value too high: samples equal to it go to the left."""
    return feature[feature > reference.best_split(feature, labels)].min()


@best_split.mistake
def worst_split(feature: Any, labels: Any) -> Any:
    """You pick the smallest gain. The best split has the largest."""
    thresholds, gains = split_gains(feature, labels)
    return thresholds[gains.round(9).argmin()]


@best_split.mistake
def returns_the_gain(feature: Any, labels: Any) -> Any:
    """This looks like the gain. Return the threshold that achieves it."""
    return split_gains(feature, labels)[1].max()
