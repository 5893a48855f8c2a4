"""Tries one input of one check on a student's function."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from msgspec import Raw

from autograder.declare.checks import Arguments, Check, Claim, Law, prose
from autograder.declare.exercise import Exercise
from autograder.declare.goals import Figure
from autograder.declare.search import serialise
from autograder.plain.compare import Comparison, as_numbers
from autograder.plain.probes import Callee
from autograder.plain.results import Outcome
from autograder.plain.show import show_call, show_value
from autograder.plain.values import decode, encode
from autograder.run.messages import Error, Returned

_LAW_SLACK = 3  # a law compares several results, each with its own rounding


class Caller(Protocol):
    def call(self, callee: Callee, cases: Sequence[Raw]) -> Iterator[Returned]: ...

    def watch_peak(self, exactly: bool) -> Callable[[], int]: ...


@dataclass
class Failure:
    """All but `outcome` may carry what the student's code has seen, so not every failure may be shown."""

    outcome: Outcome
    message: str
    calls: list[Arguments]
    got: str = ""
    expected: str = ""
    hint: str = ""
    error: Error | None = None
    results: tuple[Any, Any] | None = None  # the student's and the reference's


class _Abandoned(ValueError):
    """A law cannot go on, since a call did not return numbers."""


def fault(comparison: Comparison, reply: Returned, expected: Any, case: Arguments) -> str | None:
    return "It raised an error." if reply.error else comparison.mismatch(reply.value, expected, case)


def try_case(
    exercise: Exercise, check: Check, caller: Caller, case: Arguments, comparison: Comparison | None = None
) -> Failure | None:
    callee, comparison = exercise.callee(check), comparison or exercise.comparison
    if check.goal:
        return found if isinstance(found := measure(exercise, check, caller, case), Failure) else None
    if check.laws:
        tries = (_try_law(_Recorded(callee, comparison, caller), comparison, law, case) for law in check.laws)
        return next(filter(None, tries), None)
    reply = _call(callee, caller, case)
    expected = decode(encode(callee.invoke(exercise.reference, case)))
    if (reason := fault(comparison, reply, expected, case)) is None:
        return None
    outcome = Outcome.RAISED if reply.error else Outcome.WRONG
    shown = _show_reply(reply), show_value(expected)
    return Failure(outcome, reason, [case], *shown, error=reply.error, results=(reply.value, expected))


class _Recorded:
    """The student's function, as a law or a goal calls it."""

    def __init__(self, callee: Callee, comparison: Comparison, caller: Caller) -> None:
        self._callee, self._comparison, self._caller = callee, comparison, caller
        self.calls: list[Arguments] = []
        self.replies: list[Returned] = []

    def __call__(self, *arguments: Any) -> Any:
        self.calls.append(arguments)
        self.replies.append(reply := _call(self._callee, self._caller, arguments))
        if reply.error or (numbers := as_numbers(reply.value)) is None:
            raise _Abandoned("the result is not a number or an array")
        numbers = self._comparison.real_if_close(numbers)
        return numbers.tolist() if numbers.ndim == 0 else numbers

    def failure(self, message: str, hint: str = "", shown: slice = slice(None)) -> Failure:
        error = self.replies[-1].error if self.replies else None
        got = "\n".join(map(_show_reply, self.replies[shown]))
        return Failure(
            Outcome.RAISED if error else Outcome.WRONG, message, self.calls, got, hint=hint, error=error
        )


def _try_law(function: _Recorded, comparison: Comparison, law: Law, case: Arguments) -> Failure | None:
    try:
        with np.errstate(all="ignore"):
            broken = next((claim for claim in law(function, *case) if not _holds(claim, comparison)), None)
        return function.failure(_breach(broken), prose(law)) if broken else None
    except (ArithmeticError, LookupError, TypeError, ValueError):
        if not function.replies:
            raise
        return function.failure("The law cannot be tested on what these calls give.", prose(law))


def measure(exercise: Exercise, check: Check, caller: Caller, case: Arguments) -> list[Figure] | Failure:
    """A goal's figures, unless a call gave nothing that it can measure."""
    assert check.goal
    function = _Recorded(exercise.callee(check), exercise.comparison, caller)
    try:
        with np.errstate(all="ignore"):
            return list(check.goal(function, np.random.default_rng(*case)))
    except (ArithmeticError, ValueError) as error:
        if not function.replies:
            raise
        reason = "It raised an error." if function.replies[-1].error else f"It cannot be measured: {error}."
        return function.failure(reason, shown=slice(-1, None))


def _breach(claim: Claim) -> str:
    left, right = show_value(claim.left), show_value(claim.right)
    if claim.what:
        return f"{claim.what} is {right}, and must be at least {left}."
    return f"The law needs {left} {'to equal' if claim.is_equality else 'to be at most'} {right}."


def _holds(claim: Claim, comparison: Comparison) -> bool:
    rtol, atol = _LAW_SLACK * comparison.rtol, _LAW_SLACK * comparison.atol
    left, right = claim.left, claim.right
    if not np.all(np.asarray(left) == np.asarray(left)):  # NaN obeys nothing
        return False
    if claim.is_equality:
        return Comparison(rtol, atol).mismatch(left, right) is None
    return bool(np.all(left <= right) or np.all(left <= right + atol + rtol * abs(right)))


def _call(callee: Callee, caller: Caller, arguments: Arguments) -> Returned:
    (reply,) = caller.call(callee, [Raw(serialise(arguments))])
    return reply


def _show_reply(reply: Returned) -> str:
    return reply.error.show() if reply.error else show_value(reply.value)


def show_calls(exercise: Exercise, check: Check, calls: Sequence[Arguments]) -> str:
    if check.shown_as:
        return check.shown_as
    sources = [show_call(exercise.callee(check), arguments) for arguments in calls]
    return "\n".join(f"print({source})" for source in sources) if len(sources) > 1 else "".join(sources)
