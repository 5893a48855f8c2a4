"""Is a returned value the expected one? Type, then shape, then values; nothing is broadcast."""

import contextlib
import inspect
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
    by: Callable[..., Any] | None = None  # what the mathematics determines of a value

    def mismatch(self, got: Any, expected: Any, arguments: Sequence[Any] = ()) -> str | None:
        """Why `got` is not `expected` as the result for these arguments, or None if it is."""
        if isinstance(expected, str | bool | dict) or expected is None:
            if type(got) is not type(expected):
                return f"It returned {_kind(got)}, not a {type(expected).__name__}."
            return None if repr(got) == repr(expected) else "The value differs."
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
        with (
            np.errstate(all="ignore"),
            contextlib.suppress(ArithmeticError, LookupError, TypeError, ValueError),
        ):
            if target.dtype.kind != "c" and (numbers := self.real_if_close(numbers)).dtype.kind == "c":
                return "The value differs: it is not real."
            return self._difference(numbers, target, arguments)
        return "The value differs."

    def _difference(self, numbers: Any, target: Any, arguments: Sequence[Any]) -> str | None:
        if self.by is None:
            return None if self._is_near(numbers, target) else "The value differs."
        mine, theirs = (
            self.determined(value.astype(np.result_type(target, float)), arguments)
            for value in (numbers, target)
        )
        if not isinstance(theirs, dict):
            freedom = " ".join((self.by.__doc__ or "").split())
            return None if self._is_near(mine, theirs) else f"The value differs. {freedom}".strip()
        return next((reason for reason in theirs if not self._is_near(mine[reason], theirs[reason])), None)

    def determined(self, numbers: Any, arguments: Sequence[Any]) -> Any:
        if self.by is None:
            return numbers
        return (
            self.by(numbers, *arguments)
            if len(inspect.signature(self.by).parameters) > 1
            else self.by(numbers)
        )

    def _is_near(self, got: Any, expected: Any) -> bool:
        numbers, target = np.asarray(got).astype(complex), np.asarray(expected).astype(complex)
        near = np.isfinite(target) & (abs(numbers - target) <= self.atol + self.rtol * abs(target))
        return bool((near | (numbers == target) | (np.isnan(numbers) & np.isnan(target))).all())

    def real_if_close(self, numbers: Any) -> Any:
        """`cmath` and `eig` give real results as complex ones."""
        return numbers.real if numbers.dtype.kind == "c" and self._is_near(numbers, numbers.real) else numbers

    def same_behaviour(self, got: Sequence[Any], other: Sequence[Any], cases: Sequence[Any]) -> bool:
        """Whether two functions gave the same results on these cases. None stands for an exception."""
        if len(got) != len(other) or all(map(_is_undefined, got)):
            return False
        literally = Comparison(self.rtol, self.atol)  # `by` may make no sense of a mistake's result
        return all(
            (_is_undefined(a) and _is_undefined(b))
            or not (self.mismatch(a, b, arguments) and literally.mismatch(a, b))
            for a, b, arguments in zip(got, other, cases, strict=True)
        )


def _is_undefined(value: Any) -> bool:
    """Where `math` raises, NumPy returns NaN or an infinity."""
    return value is None or (isinstance(value, float) and not np.isfinite(value))


def as_numbers(value: Any) -> Any:
    """`value` as an array, or None if it is not a number or a regular grid of numbers."""
    try:
        array = np.asarray(value)
    except ValueError:
        return None
    if array.dtype == bool and array.ndim:  # a mask or an adjacency matrix; a lone True is no number
        return array.astype(int)
    is_huge_integers = array.dtype == object and all(type(item) in (int, float) for item in array.flat)
    return array if array.dtype.kind in "iufc" or is_huge_integers else None


def _kind(value: Any) -> str:
    if isinstance(value, Opaque):
        return value.description
    return "None (is `return` missing?)" if value is None else f"a {type(value).__name__}"


def _form(shape: tuple[int, ...]) -> str:
    return f"values of shape {shape}" if shape else "a single number"
