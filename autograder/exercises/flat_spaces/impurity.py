"""The Gini impurity and the gain of a split."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees, at_most, equal, obeys
from autograder.declare.laws import Claims, Function, symmetry


def nodes(classes: int) -> st.SearchStrategy[Any]:
    counts = st.integers(0, 12) | st.integers(0, 200)
    return st.lists(counts, min_size=classes, max_size=classes).filter(any).map(np.array)


@st.composite
def splits(draw: st.DrawFn, equal_sizes: bool) -> tuple[Any, Any]:
    classes = draw(st.integers(2, 6))
    left = draw(nodes(classes))
    if not equal_sizes:
        return left, draw(nodes(classes).filter(lambda right: right.sum() != left.sum()))
    cuts = draw(st.lists(st.integers(0, int(left.sum())), min_size=classes - 1, max_size=classes - 1))
    return left, np.diff([0, *sorted(cuts), left.sum()])


def only_proportions_matter(impurity: Function, counts: Any) -> Claims:
    """The impurity depends on the proportions only: not on the order of the classes, nor on the
    node's size."""
    yield equal(impurity(counts), impurity(3 * counts[::-1]))


def empty_classes_do_not_count(impurity: Function, counts: Any) -> Claims:
    """A class with no sample changes nothing."""
    yield equal(impurity(counts), impurity(np.append(counts, 0)))


gini = Exercise(
    reference.gini,
    agrees(
        "Two classes",
        st.tuples(nodes(2)),
        public=[(np.array([8, 4]),), (np.array([5, 5]),), (np.array([6, 0]),)],
        hint="Turn the counts into proportions first. A pure node has impurity 0.",
    ),
    agrees(
        "Any number of classes",
        st.tuples(st.integers(3, 10).flatmap(nodes) | st.integers(1, 4).flatmap(nodes)),
        public=[(np.array([1, 2, 7]),), (np.array([3, 0, 3, 3]),)],
        hint="Sum over every class, however many there are; some may be empty.",
        weight=2,
    ),
    obeys(
        "Only proportions matter",
        st.tuples(st.integers(2, 6).flatmap(nodes)),
        only_proportions_matter,
        empty_classes_do_not_count,
        after="Two classes",
    ),
    rtol=1e-5,
    atol=1e-6,
)


@gini.mistake
def purity(counts: Any) -> Any:
    """This is the chance that two samples share a class. The impurity is the chance that they do not."""
    return ((counts / counts.sum()) ** 2).sum()


@gini.mistake
def entropy_in_bits(counts: Any) -> Any:
    """This is the entropy, another measure of impurity. Gini's needs no logarithm."""
    return -sum(p * np.log2(p) for p in counts / counts.sum() if p)


@gini.mistake
def entropy_in_nats(counts: Any) -> Any:
    """This is the entropy, another measure of impurity. Gini's needs no logarithm."""
    return entropy_in_bits(counts) * np.log(2)


@gini.mistake
def one_order_only(counts: Any) -> Any:
    """You have half the value: two samples can differ as (first class, second class) or the other
    way round."""
    return counts[0] / counts.sum() * (1 - counts[0] / counts.sum())


@gini.mistake
def two_classes_only(counts: Any) -> Any:
    """Your formula is the shortcut for two classes. With more, every class needs its own term."""
    return 2 * one_order_only(counts)


@gini.mistake
def raw_counts(counts: Any) -> Any:
    """The formula takes proportions. Divide the counts by their total first."""
    return 1 - (counts**2).sum()


def never_negative(gain: Function, left: Any, right: Any) -> Claims:
    """The impurity is concave, so no split makes it worse on average."""
    yield at_most(0.0, gain(left, right))


def useless_split(gain: Function, left: Any, right: Any) -> Claims:
    """Children with the same proportions as their parent gain nothing."""
    yield equal(gain(left, 2 * left), 0.0)


gini_gain = Exercise(
    reference.gini_gain,
    agrees(
        "Children of equal size",
        splits(equal_sizes=True),
        public=[(np.array([6, 0]), np.array([2, 4])), (np.array([5, 1]), np.array([3, 3]))],
        hint="The parent's counts are the sum of its children's, class by class.",
    ),
    agrees(
        "Children of different sizes",
        splits(equal_sizes=False),
        public=[(np.array([1, 0]), np.array([2, 5])), (np.array([10, 2, 1]), np.array([1, 3, 4]))],
        hint="Weight each child by its share of the parent's samples.",
        weight=2,
    ),
    obeys(
        "Laws of a split",
        splits(equal_sizes=False),
        symmetry,
        never_negative,
        useless_split,
        after="Children of different sizes",
    ),
    uses=[gini],
    rtol=1e-5,
    atol=1e-6,
)


@gini_gain.mistake
def unweighted_mean(left: Any, right: Any) -> Any:
    """Your children count equally whatever their size, so a leaf of one sample looks like a great split."""
    return reference.gini(left + right) - (reference.gini(left) + reference.gini(right)) / 2


@gini_gain.mistake
def sum_of_children(left: Any, right: Any) -> Any:
    """You subtract both impurities in full. Their weights should add up to 1."""
    return reference.gini(left + right) - reference.gini(left) - reference.gini(right)


@gini_gain.mistake
def what_remains(left: Any, right: Any) -> Any:
    """This is the impurity that remains after the split. The gain is how far it fell from the parent's."""
    return reference.gini(left + right) - reference.gini_gain(left, right)


@gini_gain.mistake
def opposite_sign(left: Any, right: Any) -> Any:
    """The sign is reversed: a good split lowers the impurity, and its gain is positive."""
    return -reference.gini_gain(left, right)


@gini_gain.mistake
def swapped_weights(left: Any, right: Any) -> Any:
    """Each child is weighted by the other one's size."""
    remaining = right.sum() * reference.gini(left) + left.sum() * reference.gini(right)
    return reference.gini(left + right) - remaining / (left + right).sum()
