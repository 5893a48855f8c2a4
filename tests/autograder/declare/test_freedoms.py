"""Each comparison accepts its own freedom and no other, and each action is the symmetry that it claims."""

import numpy as np
import pytest

from autograder.declare import laws, up_to
from autograder.plain.compare import Comparison

POINTS = np.random.default_rng(0).normal(size=(6, 3))
CHANGES = {
    "flip": lambda x: x * [1, -1, 1],
    "rotate": laws.rotate,
    "shift": lambda x: x + 1,
    "shear": lambda x: x.cumsum(1),
    "reorder": laws.reorder,
    "nudge": lambda x: x + 1e-3 * np.eye(6, 3),
}


@pytest.mark.parametrize(
    ("freedom", "accepted"),
    [
        (up_to.sign, "flip"),
        (up_to.rotation, "flip rotate"),
        (up_to.isometry, "flip rotate shift"),
        (up_to.basis, "flip rotate shear"),
        (up_to.constant, "shift"),
        (up_to.order, "reorder"),
    ],
)
def test_a_comparison_accepts_exactly_its_freedom(freedom, accepted):
    reasons = {
        name: Comparison(1e-6, 1e-6, freedom).mismatch(change(POINTS), POINTS)
        for name, change in CHANGES.items()
    }
    assert [name for name, reason in reasons.items() if reason is None] == accepted.split()
    assert freedom.__doc__ in reasons["nudge"]
    assert Comparison(1e-6, 1e-6, freedom).mismatch(POINTS * np.nan, POINTS)


@pytest.mark.parametrize(
    ("law", "obeying", "breaking"),
    [
        (laws.equivariance("", laws.move, result=laws.move), lambda x: 2 * x - x.mean(0), lambda x: 2 * x),
        (
            laws.equivariance("", laws.rotate, result=laws.rotate),
            lambda x: 2 * x,
            lambda x: np.cross(x, x[::-1]),
        ),
        (
            laws.equivariance("", laws.reorder, result=laws.relabel),
            lambda x: x @ x.T,
            lambda x: np.tril(x @ x.T),
        ),
        (laws.equivariance("", laws.rescale), lambda x: x / x.std(), lambda x: x / x.var()),
    ],
)
def test_an_equivariance_tells_functions_apart(law, obeying, breaking):
    assert [
        np.allclose(claim.left, claim.right) for f in (obeying, breaking) for claim in law(f, POINTS)
    ] == [True, False]
