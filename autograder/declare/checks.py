"""The kinds of check. Each draws tuples of arguments from a Hypothesis strategy."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from hypothesis.strategies import SearchStrategy, just

from autograder.declare.goals import Goal
from autograder.errors import UserError
from autograder.plain.probes import PROBES

Arguments = tuple[Any, ...]


@dataclass(frozen=True)
class Claim:
    left: Any
    right: Any
    is_equality: bool
    what: str = ""  # names a measured figure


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
    goal: Goal | None = None
    laws: Sequence[Law] = ()  # without these or a goal, results are compared with the reference's
    peak_mb: float | None = None
    shown_as: str = ""  # stands for inputs that are too large to print
    through: Callable[..., Any] | None = None

    @property
    def compares(self) -> bool:
        return not (self.laws or self.goal)

    def __post_init__(self) -> None:
        if self.goal and not inspect.isgeneratorfunction(self.goal):
            raise UserError(f'The goal of "{self.title}" must yield Figure(...) values.')
        if not isinstance(self.inputs, SearchStrategy):
            raise UserError(f'Give the check "{self.title}" a Hypothesis strategy for tuples of arguments.')
        if self.weight <= 0 or self.cases < 1:
            raise UserError(f'Give the check "{self.title}" a positive weight and number of cases.')
        if self.through not in (None, *PROBES.values()):
            raise UserError(f'In "{self.title}", `through` must be one of: {", ".join(PROBES)}.')
        if not all(inspect.isgeneratorfunction(law) and law.__doc__ for law in self.laws):
            raise UserError(
                f'Each law of "{self.title}" needs a docstring, and must yield equal() or at_most() claims.'
            )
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
    through: Callable[..., Any] | None = None,
    after: str | None = None,
) -> Check:
    """The function gives the reference's answers. `hint` is for failures that match no known mistake."""
    return Check(
        title=title,
        inputs=inputs,
        hint=hint,
        public=public,
        weight=weight,
        cases=cases,
        through=through,
        after=after,
    )


def obeys(
    title: str,
    inputs: SearchStrategy[Arguments],
    law: Law,
    *laws: Law,
    after: str,
    weight: float = 1,
    cases: int = 10,
    through: Callable[..., Any] | None = None,
    shown_as: str = "",
) -> Check:
    """The function obeys these laws. It counts only `after` that check passed, as 0 obeys most laws.

    A law takes the function and one drawn tuple, and yields claims. Its docstring is its hint.
    """
    return Check(
        title=title,
        inputs=inputs,
        hint="",
        laws=(law, *laws),
        after=after,
        weight=weight,
        cases=cases,
        through=through,
        shown_as=shown_as,
    )


def achieves(
    title: str, goal: Goal, *, hint: str, shown_as: str, after: str | None = None, weight: float = 1
) -> Check:
    """`goal(function, rng)` makes data from the course's secret, and yields figures that must all hold.

    It runs in the judge: what it does not pass to the function, the student never sees.
    """
    return Check(
        title=title,
        inputs=just(()),
        goal=goal,
        hint=hint,
        shown_as=shown_as,
        after=after,
        weight=weight,
        cases=1,
    )


def fits_in_memory(
    title: str,
    inputs: SearchStrategy[Arguments],
    *,
    peak_mb: float,
    shown_as: str,
    hint: str,
    after: str,
    weight: float = 1,
    through: Callable[..., Any] | None = None,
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
        through=through,
    )


def equal(left: Any, right: Any) -> Claim:
    return Claim(left, right, is_equality=True)


def at_most(left: Any, right: Any) -> Claim:
    return Claim(left, right, is_equality=False)


def at_least(value: Any, bound: float, *, what: str) -> Claim:
    """Feedback reads "<what> is <value>, and must be at least <bound>"."""
    return Claim(bound, value, is_equality=False, what=what)


def prose(function: Callable[..., Any]) -> str:
    """A function's docstring as one paragraph for the student."""
    return " ".join((function.__doc__ or "").split())
