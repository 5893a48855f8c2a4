"""A quiz: numbers drawn for each student, and parts whose answers are typed."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from autograder.errors import UserError

Numbers = dict[str, Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def call_by_name(function: Callable[..., Any], values: Mapping[str, Any]) -> Any:
    return function(**{name: values[name] for name in inspect.signature(function).parameters})


@dataclass
class Part:
    reference: Callable[..., Any]
    digits: int
    unit: str
    variables: Mapping[str, tuple[float, float]]
    trivial_if: Callable[..., bool] | None
    mistakes: dict[str, tuple[Callable[..., Any], float]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.reference.__name__

    def mistake(self, credit: float = 0.0) -> Callable[[Function], Function]:
        """Declares a known wrong answer, which earns this share of the points. Its docstring is the hint."""

        def declare(function: Function) -> Function:
            if not (function.__doc__ and 0 <= credit < 1):
                raise UserError(
                    f"Give the mistake {function.__name__} a docstring, and a credit from 0 to under 1."
                )
            self.mistakes[function.__name__] = function, credit
            return function

        return declare


class Quiz:
    """`draw` gives one student's numbers by name; `practice` has those of the practice paper."""

    def __init__(self, draw: Callable[[Random], Numbers], *, practice: Numbers) -> None:
        self.draw, self.practice = draw, practice
        self.parts: dict[str, Part] = {}

    def part(
        self,
        *,
        digits: int = 3,
        unit: str = "",
        variables: Mapping[str, tuple[float, float]] | None = None,
        trivial_if: Callable[..., bool] | None = None,
    ) -> Callable[[Callable[..., Any]], Part]:
        """Declares the reference of the answer cell with its name. Its docstring is the hint.

        Its parameters, like those of its mistakes and of `trivial_if`, name numbers, earlier parts, or the
        `variables` of a formula, each with its range. An error in an earlier part is carried forward, unless
        `trivial_if` holds for the wrong values.
        """

        def declare(reference: Callable[..., Any]) -> Part:
            part = Part(reference, digits, unit, variables or {}, trivial_if)
            known = [
                *self.practice,
                *(name for name, earlier in self.parts.items() if not earlier.variables),
                *part.variables,
            ]
            if unknown := inspect.signature(reference).parameters.keys() - known:
                raise UserError(
                    f"{part.name} takes {', '.join(unknown)}; it may take only: {', '.join(known)}."
                )
            if part.name in (*self.practice, *self.parts) or not all(
                name.islower() for name in part.variables
            ):
                raise UserError(f"Give {part.name} a name of its own, and its variables names in lower case.")
            self.parts[part.name] = part
            return part

        return declare
