"""The verdict on typed answers."""

import inspect
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from autograder.declare.checks import prose
from autograder.declare.quiz import Numbers, Part, Quiz, call_by_name
from autograder.plain.answers import Statement, read_answer
from autograder.plain.formulas import Unreadable, evaluate
from autograder.plain.results import Outcome

_SAMPLES = 12
_OTHER_UNITS = [1e2, *(1000.0**power for power in (-4, -3, -2, -1, 1, 2, 3, 4))]


@dataclass
class Verdict:
    outcome: Outcome
    share: float | None  # of the points; None while it waits for a marker
    message: str = ""
    mistake: str = ""
    hint: str = ""
    value: float | None = None  # the number that the student gave


def values_of(part: Part, function: Callable[..., Any], known: Mapping[str, Any]) -> Any:
    """An array: one value for a number, and one at each sampled point for a formula."""
    try:
        return np.array([float(call_by_name(function, {**known, **point})) for point in _points(part)])
    except (ArithmeticError, ValueError):
        return np.full(len(_points(part)), np.nan)


def _points(part: Part) -> list[dict[str, float]]:
    rng = Random(0)
    return [
        {name: rng.uniform(*span) for name, span in part.variables.items()}
        for _ in range(_SAMPLES if part.variables else 1)
    ]


def solved(quiz: Quiz, numbers: Numbers) -> Numbers:
    """The numbers, and beside them each part's right answer."""
    known = dict(numbers)
    for name, part in quiz.parts.items():
        if not part.variables:
            known[name] = values_of(part, part.reference, known).item()
    return known


def tolerance(part: Part, expected: Any) -> Any:
    """Half a unit of the last digit that the question asks for."""
    with np.errstate(all="ignore"):
        return np.maximum(0.5000001 * 10 ** (np.floor(np.log10(abs(expected))) + 1 - part.digits), 1e-12)


def is_near(part: Part, got: Any, expected: Any, slack: float = 1) -> bool:
    return bool((np.isfinite(expected) & (abs(got - expected) <= slack * tolerance(part, expected))).all())


@np.errstate(all="ignore")
def score(quiz: Quiz, numbers: Numbers, answers: Mapping[str, str]) -> dict[str, Verdict]:
    right, verdicts = solved(quiz, numbers), dict[str, Verdict]()
    for name, part in quiz.parts.items():
        earlier = {
            other: verdicts[other]
            for other in inspect.signature(part.reference).parameters
            if other in verdicts
        }
        verdict = verdicts[name] = _judge(part, answers.get(name, ""), right, earlier)
        if verdict.outcome is Outcome.WRONG and any(
            other.share is None and other.value is None for other in earlier.values()
        ):
            message = "It may follow from an earlier answer that could not be read."
            verdicts[name] = Verdict(Outcome.NOT_EVALUATED, None, message, value=verdict.value)
    return verdicts


def _judge(part: Part, text: str, right: Numbers, earlier: Mapping[str, Verdict]) -> Verdict:
    if not text:
        return Verdict(Outcome.UNANSWERED, 0.0)
    try:
        statements = read_answer(text, part.unit, part.variables)
    except Unreadable as reason:
        return Verdict(Outcome.NOT_EVALUATED, None, f"A marker will read it, since {reason}.")
    verdicts = [_judge_statement(part, statement, right, earlier) for statement in statements]
    if len({(verdict.share, verdict.mistake) for verdict in verdicts}) > 1:
        return Verdict(
            Outcome.NOT_EVALUATED,
            None,
            "A marker will read it, since its values disagree.",
            value=verdicts[-1].value,
        )
    return verdicts[-1]


def _judge_statement(
    part: Part, statement: Statement, right: Numbers, earlier: Mapping[str, Verdict]
) -> Verdict:
    """A comma's two readings are a thousand times apart, so the one that fits is the one that was meant."""
    readings = [
        np.array([evaluate(tree, point) for point in _points(part)]) * (statement.scale or 1)
        for tree in statement.trees
    ]
    expected = values_of(part, part.reference, right)
    # Working from their own rounded or wrong values, a student may be off by a little more.
    own = right | {name: verdict.value for name, verdict in earlier.items() if verdict.value is not None}
    is_carried = any(verdict.outcome is not Outcome.PASSED for verdict in earlier.values()) or any(
        v.message for v in earlier.values()
    )
    bases = [(right, 1.0, "")]
    if own != right and not (is_carried and _is_trivial(part, own, earlier)):
        bases.append(
            (own, 2.0, "It follows from your earlier answer, whose error is charged once." * is_carried)
        )
    for function, credit, name in [
        (part.reference, 1.0, ""),
        *((*mistake, name) for name, mistake in part.mistakes.items()),
    ]:
        for known, slack, message in bases:
            for got in (
                got for got in readings if is_near(part, got, values_of(part, function, known), slack)
            ):
                outcome = Outcome.WRONG if name else Outcome.PASSED
                return Verdict(outcome, credit, message, name, prose(function) * bool(name), float(got[0]))
    value, doubt = float(readings[0][0]), _doubt(part, statement, readings, expected)
    if doubt:
        return Verdict(
            Outcome.NOT_EVALUATED,
            None,
            f"A marker will read it, since {doubt}.",
            value=value if math.isfinite(value) else None,
        )
    return Verdict(Outcome.WRONG, 0.0, hint=prose(part.reference), value=value)


def _is_trivial(part: Part, own: Numbers, earlier: Mapping[str, Verdict]) -> bool:
    """A wrong 0 or 1 would otherwise answer the next part for nothing."""
    is_obvious = any(own[name] in (0, 1) for name in earlier)
    return is_obvious or bool(part.trivial_if and call_by_name(part.trivial_if, own))


def _doubt(part: Part, statement: Statement, readings: list[Any], expected: Any) -> str:
    if not np.isfinite(readings[0]).all():
        return "it has no finite value"
    if any(is_near(part, got, expected, slack=10) for got in readings):
        return f"it is close, but not right to {part.digits} digits"
    factors = _OTHER_UNITS if part.unit else _OTHER_UNITS[:1] * bool((abs(expected) <= 1).all())
    if statement.scale is None and any(is_near(part, readings[0] / factor, expected) for factor in factors):
        return "it may be in another unit, or a percentage, but does not say so"
    return ""
