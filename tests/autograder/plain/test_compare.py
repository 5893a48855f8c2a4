import math

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from autograder.plain.compare import Comparison
from autograder.plain.probes import Callee
from autograder.plain.show import show_call
from autograder.plain.values import decode, encode

CLOSE, EXACT = Comparison(rtol=1e-3, atol=1e-6), Comparison()


def received(value):
    return decode(json.decode(json.encode(encode(value))))


@pytest.mark.parametrize(
    ("comparison", "got", "expected"),
    [
        (CLOSE, 1.0009, 1.0),
        (CLOSE, 9e-7, 0.0),
        (CLOSE, 1, 1.0),
        (CLOSE, torch.tensor(1.0, requires_grad=True), 1.0),
        (CLOSE, [torch.tensor(1.0), 2], np.array([1.0, 2.0])),
        (CLOSE, torch.eye(2).T, np.eye(2)),
        (CLOSE, -math.inf, -math.inf),
        (EXACT, 25.0, 25),
        (EXACT, np.uint64(2**63), 2**63),
        (EXACT, 5**100, 5**100),
    ],
)
def test_accepts(comparison, got, expected):
    assert comparison.mismatch(received(got), expected) is None


@pytest.mark.parametrize(
    ("comparison", "got", "expected", "reason"),
    [
        (CLOSE, 1.0011, 1.0, "differs"),
        (CLOSE, math.nan, 1.0, "differs"),
        (CLOSE, 1e308, math.inf, "differs"),
        (CLOSE, math.inf, -math.inf, "differs"),
        (CLOSE, 1 + 0.1j, 1.0, "differs"),
        (CLOSE, 10**400, 1.0, "differs"),
        (CLOSE, True, 1.0, "a bool"),
        (CLOSE, None, 1.0, "return"),
        (CLOSE, "1.0", 1.0, "a str"),
        (CLOSE, len, 1.0, "an object of type"),
        (CLOSE, [1.0], 1.0, "shape (1,)"),
        (CLOSE, 1.0, np.ones(2), "a single number"),
        (CLOSE, np.ones((2, 1)), np.ones(2), "shape (2, 1)"),
        (CLOSE, [1.0, [1.0]], np.ones(2), "a list"),
        (EXACT, 5.0**30, 5**30, "exactly"),
        (EXACT, 2.0**53, 2**53 + 1, "exactly"),
    ],
)
def test_refuses_and_says_why(comparison, got, expected, reason):
    assert reason in comparison.mismatch(received(got), expected)


scalars = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text(st.characters(codec="utf-8"))
)
plain = st.recursive(scalars, lambda inner: st.lists(inner, max_size=3) | st.tuples(inner), max_leaves=6)


@settings(derandomize=True, database=None, deadline=None)
@given(plain | st.complex_numbers(allow_nan=False, allow_infinity=False))
def test_values_survive_the_wire_and_the_clipboard(value):
    assert received(value) == value
    assert eval(show_call(Callee("identity"), [value]), {"identity": lambda x: x}) == value


def test_a_pasted_tensor_keeps_its_precision():
    pasted = eval(show_call(Callee("torch.clone", tensors=True), [np.array([[0.1, 1 / 3]])]))
    assert pasted.tolist() == [[0.1, 1 / 3]]
