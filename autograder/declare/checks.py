"""The kinds of check. Each draws tuples of arguments from a Hypothesis strategy."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from hypothesis.strategies import SearchStrategy

from autograder.errors import UserError

Arguments = tuple[Any, ...]


@dataclass(frozen=True)
class Claim:
    left: Any
    right: Any
    is_equality: bool


Law = Callable[..., Iterator[Claim]]


@dataclass(frozen=True, kw_only=True)
class Check:
    title: str
    inputs: SearchStrategy[Arguments]
    cases: int
    weight: float
    hint: str
    after: str | None = None
    public: Sequence[Arguments] = ()
    laws: Sequence[Law] = ()  # without any, results are compared with the reference's
    peak_mb: float | None = None
    shown_as: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.inputs, SearchStrategy):
            raise UserError(f'Give the check "{self.title}" a Hypothesis strategy for tuples of arguments.')
        if self.weight <= 0 or self.cases < 1:
            raise UserError(f'Give the check "{self.title}" a positive weight and number of cases.')
        if not all(isinstance(case, tuple) for case in self.public):
            raise UserError(
                f'Write each public case of "{self.title}" as a tuple of arguments, such as (x,).'
            )


@dataclass(frozen=True)
class Workload:
    """One large call to time. `intensity` is its operations per byte, were it ideally tiled."""

    arguments: Arguments
    operations: float
    intensity: float


def agrees(
    title: str,
    inputs: SearchStrategy[Arguments],
    *,
    hint: str,
    public: Sequence[Arguments] = (),
    weight: float = 1,
    cases: int = 30,
) -> Check:
    """The function gives the reference's answers. `hint` is for failures that match no known mistake."""
    return Check(title=title, inputs=inputs, hint=hint, public=public, weight=weight, cases=cases)


def obeys(
    title: str, inputs: SearchStrategy[Arguments], *laws: Law, after: str, weight: float = 1, cases: int = 10
) -> Check:
    """The function obeys these laws. It counts only `after` that check passed, as 0 obeys most laws.

    A law takes the function and one drawn tuple, and yields claims. Its docstring is its hint.
    """
    if not laws or not all(inspect.isgeneratorfunction(law) and law.__doc__ for law in laws):
        raise UserError(
            f'Each law of "{title}" needs a docstring, and must yield equal() or at_most() claims.'
        )
    return Check(title=title, inputs=inputs, hint="", laws=laws, after=after, weight=weight, cases=cases)


def fits_in_memory(
    title: str,
    inputs: SearchStrategy[Arguments],
    *,
    peak_mb: float,
    shown_as: str,
    hint: str,
    after: str,
    weight: float = 1,
) -> Check:
    """One large call is right and stays under `peak_mb`. Feedback shows the code `shown_as` for it."""
    return Check(
        title=title,
        inputs=inputs,
        hint=hint,
        peak_mb=peak_mb,
        shown_as=shown_as,
        after=after,
        weight=weight,
        cases=1,
    )


def equal(left: Any, right: Any) -> Claim:
    return Claim(left, right, is_equality=True)


def at_most(left: Any, right: Any) -> Claim:
    return Claim(left, right, is_equality=False)


def prose(function: Callable[..., Any]) -> str:
    """A function's docstring as one paragraph for the student."""
    return " ".join((function.__doc__ or "").split())
