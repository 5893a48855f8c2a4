import pytest
from hypothesis import strategies as st

from autograder.declare import Exercise, Limits, agrees, equal, obeys
from autograder.errors import UserError
from autograder.release.cases import build

INPUTS = st.tuples(st.integers())
VALUES = agrees("Values", INPUTS, public=[(1,)], hint="")


def even(function, x):
    """The sign does not matter."""
    yield equal(function(x), function(-x))


@pytest.mark.parametrize(
    ("declare", "advice"),
    [
        (lambda: Exercise(abs, VALUES, VALUES, rtol=0), "rename one"),
        (
            lambda: Exercise(abs, VALUES, obeys("Even", INPUTS, even, after="Value"), rtol=0),
            "one of the earlier",
        ),
        (lambda: Exercise(abs, agrees("Values", INPUTS, hint=""), rtol=0), "public="),
        (lambda: Exercise(abs, VALUES, rtol=0).mistake(lambda x: x), "docstring"),
        (lambda: agrees("Values", INPUTS, public=[1], hint=""), "as a tuple"),
        (lambda: agrees("Values", [(1,)], hint=""), "Hypothesis strategy"),
        (lambda: obeys("Even", INPUTS, abs, after="Values"), "must yield"),
        (lambda: Limits(seconds=0), "positive"),
        (lambda: build({"len": Exercise(len, VALUES, rtol=0)}, "secret"), r"reference fails on len\(1\)"),
    ],
)
def test_a_faulty_declaration_says_what_to_change(declare, advice):
    with pytest.raises(UserError, match=advice):
        declare()
