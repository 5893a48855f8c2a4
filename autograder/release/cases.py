"""The cases that every student meets, drawn once and stored with the reference's and the mistakes'
answers."""

import hashlib
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Raw, Struct, json

from autograder.course import Course
from autograder.declare.checks import Check
from autograder.declare.discovery import fingerprint
from autograder.declare.exercise import Exercise
from autograder.declare.search import draw, serialise
from autograder.errors import UserError
from autograder.plain.probes import Callee
from autograder.plain.show import shorten, show_call
from autograder.plain.values import decode, encode
from autograder.storage import read_versioned, write_atomically

FORMAT_VERSION = 1


class CheckCases(Struct):
    cases: list[Raw]  # the public ones first
    expected: list[Any]  # encoded, like the mistakes' answers; empty for a law
    mistakes: dict[str, list[Any]]


ExerciseCases = dict[str, CheckCases]  # by the check's title


class StoredCases(Struct):
    version: int
    fingerprint: str
    secret_digest: str
    exercises: dict[str, ExerciseCases]


def cases_for_release(course: Course, assignment: str, exercises: Mapping[str, Exercise]) -> StoredCases:
    """The stored cases, unless the declarations, the reference or the secret have changed."""
    stored, secret = _load(course, assignment), course.secret()
    current = (fingerprint(exercises.values()), _digest(secret))
    if stored and (stored.fingerprint, stored.secret_digest) == current:
        return stored
    return build(exercises, secret)


def cases_for_grading(course: Course, assignment: str, exercises: Mapping[str, Exercise]) -> StoredCases:
    """The released inputs. If the code has changed since, their answers are worked out again."""
    stored = _load(course, assignment)
    if stored is None:
        raise UserError(f"{assignment} has no stored cases. Run `geograder release {assignment}` first.")
    if stored.fingerprint == fingerprint(exercises.values()):
        return stored
    return build(exercises, course.secret(), released=stored.exercises)


def save(course: Course, assignment: str, cases: StoredCases) -> None:
    write_atomically(course.cases_file(assignment), json.encode(cases))


def _load(course: Course, assignment: str) -> StoredCases | None:
    path = course.cases_file(assignment)
    return read_versioned(path, StoredCases, FORMAT_VERSION) if path.exists() else None


def build(
    exercises: Mapping[str, Exercise], secret: str, released: Mapping[str, ExerciseCases] | None = None
) -> StoredCases:
    built: dict[str, ExerciseCases] = {name: {} for name in exercises}
    for name, exercise in exercises.items():
        public = {serialise(case) for check in exercise.checks for case in check.public}
        for check in exercise.checks:
            if earlier := (released or {}).get(name, {}).get(check.title):
                cases = [bytes(case) for case in earlier.cases]
            elif check.goal:  # students have the generator, and could guess a seed that Hypothesis drew
                cases = [serialise((int(_digest(f"{secret}/{name}/{check.title}"), 16),))]
            else:
                try:
                    hidden = draw(check.inputs, check.cases, f"{secret}/{name}/{check.title}", avoid=public)
                except Exception as error:
                    raise UserError(f'Fix the strategy of "{check.title}" in {name}: {error}') from None
                cases = [*map(serialise, check.public), *hidden]
            built[name][check.title] = answer(exercise, check, cases)
    return StoredCases(FORMAT_VERSION, fingerprint(exercises.values()), _digest(secret), built)


def answer(exercise: Exercise, check: Check, cases: Sequence[bytes]) -> CheckCases:
    answered = CheckCases([Raw(case) for case in cases], [], {})
    for law, drawn in ((law, arguments_of(case)) for law in check.laws for case in cases[:1]):
        try:
            law(exercise.reference, *drawn)  # a generator, so this only binds the arguments
        except TypeError:
            raise UserError(f"Give the law {law.__name__} the function, then the {len(drawn)} drawn arguments.") from None
    if not check.compares:
        return answered
    callee = exercise.callee(check)
    for case in cases:
        try:
            answered.expected.append(encode(callee.invoke(exercise.reference, arguments_of(case))))
        except Exception as error:
            call = shorten(" ".join(show_call(callee, arguments_of(case)).split()))
            raise UserError(f'The reference fails on {call} ({error}). Fix the inputs of "{check.title}".') from None
    if b'{"opaque":' in json.encode(answered.expected):
        raise UserError(f"Make the reference {exercise.name} return numbers, strings, arrays, lists, tuples or dicts.")
    if check.peak_mb is None:
        for name, mistake in exercise.mistakes.items():
            answered.mistakes[name] = [_result_or_none(callee, mistake, case) for case in cases]
    return answered


def arguments_of(case: bytes | Raw) -> tuple[Any, ...]:
    return tuple(decode(json.decode(case)))


def _result_or_none(callee: Callee, mistake: Callable[..., Any], case: bytes) -> Any:
    with warnings.catch_warnings(action="ignore"):
        try:
            return encode(callee.invoke(mistake, arguments_of(case)))
        except Exception:
            return None


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
