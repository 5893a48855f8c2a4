"""Tries one input of one check on a student's function."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from msgspec import Raw

from autograder.declare.checks import Arguments, Check, Claim, Law, prose
from autograder.declare.exercise import Exercise
from autograder.declare.search import serialise
from autograder.plain.compare import Comparison, as_numbers
from autograder.plain.results import Outcome
from autograder.plain.show import show_call, show_value
from autograder.plain.values import decode, encode
from autograder.run.messages import Error, Returned

_LAW_SLACK = 3  # a law compares several results, each with its own rounding


class Caller(Protocol):
    def call(self, function: str, cases: Sequence[Raw], tensors: bool) -> Iterator[Returned]: ...

    def watch_peak(self) -> Callable[[], int]: ...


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


class _Abandoned(Exception):
    """A law cannot go on, since a call did not return numbers."""


def fault(comparison: Comparison, reply: Returned, expected: Any) -> str | None:
    return "It raised an error." if reply.error else comparison.mismatch(reply.value, expected)


def try_case(
    exercise: Exercise, check: Check, caller: Caller, case: Arguments, comparison: Comparison | None = None
) -> Failure | None:
    if check.laws:
        return next(filter(None, (_try_law(exercise, law, caller, case) for law in check.laws)), None)
    reply = _call(exercise, caller, case)
    expected = decode(encode(exercise.reference(*case)))
    if (reason := fault(comparison or exercise.comparison, reply, expected)) is None:
        return None
    outcome = Outcome.RAISED if reply.error else Outcome.WRONG
    return Failure(outcome, reason, [case], _show_reply(reply), show_value(expected), error=reply.error)


def _try_law(exercise: Exercise, law: Law, caller: Caller, case: Arguments) -> Failure | None:
    calls: list[Arguments] = []
    replies: list[Returned] = []

    def function(*arguments: Any) -> Any:
        calls.append(arguments)
        replies.append(reply := _call(exercise, caller, arguments))
        if reply.error or (numbers := as_numbers(reply.value)) is None:
            raise _Abandoned
        return numbers.real.tolist() if numbers.ndim == 0 else numbers.real

    try:
        with np.errstate(all="ignore"):
            broken = next((claim for claim in law(function, *case) if not _holds(claim, exercise)), None)
        if broken is None:
            return None
        relation = "to equal" if broken.is_equality else "to be at most"
        message = f"The law needs {show_value(broken.left)} {relation} {show_value(broken.right)}."
    except (_Abandoned, ArithmeticError, LookupError, TypeError, ValueError):
        if not replies:
            raise
        message = "The law cannot be tested on what these calls give."
    error = replies[-1].error if replies else None
    got = "\n".join(map(_show_reply, replies))
    return Failure(
        Outcome.RAISED if error else Outcome.WRONG, message, calls, got, hint=prose(law), error=error
    )


def _holds(claim: Claim, exercise: Exercise) -> bool:
    rtol, atol = (
        _LAW_SLACK * tolerance for tolerance in (exercise.comparison.rtol, exercise.comparison.atol)
    )
    left, right = claim.left, claim.right
    if not np.all(np.asarray(left) == np.asarray(left)):  # NaN obeys nothing
        return False
    if claim.is_equality:
        return Comparison(rtol, atol).mismatch(left, right) is None
    return bool(np.all(left <= right) or np.all(left <= right + atol + rtol * abs(right)))


def _call(exercise: Exercise, caller: Caller, arguments: Arguments) -> Returned:
    (reply,) = caller.call(exercise.name, [Raw(serialise(arguments))], exercise.tensors)
    return reply


def _show_reply(reply: Returned) -> str:
    return reply.error.show() if reply.error else show_value(reply.value)


def show_calls(exercise: Exercise, calls: Sequence[Arguments]) -> str:
    sources = [show_call(exercise.name, arguments, exercise.tensors) for arguments in calls]
    return "\n".join(f"print({source})" for source in sources) if len(sources) > 1 else "".join(sources)
