"""Is a returned value the expected one? Type, then shape, then values; nothing is broadcast."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from autograder.plain.values import Opaque


@dataclass(frozen=True)
class Comparison:
    """Passes within atol + rtol |expected|. With both at zero, integers of any size must match exactly."""

    rtol: float = 0.0
    atol: float = 0.0
    by: Callable[[Any], Any] | None = None  # what the mathematics determines of a value

    def mismatch(self, got: Any, expected: Any) -> str | None:
        """Why `got` is not `expected`, or None if it is."""
        if isinstance(expected, str | bool | dict) or expected is None:
            return (
                None if type(got) is type(expected) and repr(got) == repr(expected) else "The value differs."
            )
        are_floats = type(got) is type(expected) is float and self.by is None
        if are_floats and abs(got - expected) <= self.atol + self.rtol * abs(expected) < np.inf:
            return None  # the common case, quicker without NumPy
        numbers, target = as_numbers(got), np.asarray(expected)
        if numbers is None:
            return f"It returned {_kind(got)}, not {_form(target.shape)}."
        if numbers.shape != target.shape:
            return f"It returned {_form(numbers.shape)}, not {_form(target.shape)}."
        if self.rtol == self.atol == 0 and self.by is None:
            return (
                None if numbers.tolist() == target.tolist() else "The value is not exactly the expected one."
            )
        with np.errstate(all="ignore"), contextlib.suppress(ArithmeticError, TypeError, ValueError):
            if self.by is not None:
                numbers, target = np.asarray(self.by(numbers)), np.asarray(self.by(target))
            numbers, target = numbers.astype(complex), target.astype(complex)
            near = np.isfinite(target) & (abs(numbers - target) <= self.atol + self.rtol * abs(target))
            if (near | (numbers == target) | (np.isnan(numbers) & np.isnan(target))).all():
                return None
        return "The value differs."

    def same_behaviour(self, got: Sequence[Any], other: Sequence[Any]) -> bool:
        """Whether two functions gave the same results, case by case. None stands for an exception."""
        if len(got) != len(other) or all(map(_is_undefined, got)):
            return False
        pairs = zip(got, other, strict=True)
        return all((_is_undefined(a) and _is_undefined(b)) or not self.mismatch(a, b) for a, b in pairs)


def _is_undefined(value: Any) -> bool:
    """Where `math` raises, NumPy returns NaN or an infinity."""
    return value is None or (isinstance(value, float) and not np.isfinite(value))


def as_numbers(value: Any) -> Any:
    """`value` as an array, or None if it is not a number or a regular grid of numbers."""
    try:
        array = np.asarray(value)
    except ValueError:
        return None
    is_huge_integers = array.dtype == object and all(type(item) in (int, float) for item in array.flat)
    return array if array.dtype.kind in "iufc" or is_huge_integers else None


def _kind(value: Any) -> str:
    if isinstance(value, Opaque):
        return value.description
    return "None (is `return` missing?)" if value is None else f"a {type(value).__name__}"


def _form(shape: tuple[int, ...]) -> str:
    return f"values of shape {shape}" if shape else "a single number"
