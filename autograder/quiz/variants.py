"""Each student's numbers. Once issued they are stored, and never drawn again."""

import itertools
from collections.abc import Iterable, Iterator
from random import Random

import numpy as np
from msgspec import Struct, json

from autograder.course import Course
from autograder.declare.quiz import Numbers, Quiz
from autograder.errors import UserError
from autograder.quiz.scoring import is_near, solved, values_of
from autograder.storage import read_versioned, write_atomically

FORMAT_VERSION = 1
_MOST_DRAWS = 200
_VISIBLY = 25  # tolerances apart, which is beyond what goes to a marker as close


class Variant(Struct, omit_defaults=True):
    numbers: Numbers
    on_paper: bool = False
    marks: dict[str, float] = {}  # from the TAs' spreadsheet, by grade id


class _Issued(Struct):
    version: int
    variants: dict[str, Variant]


def faults(quiz: Quiz, numbers: Numbers) -> Iterator[str]:
    """Why these numbers would make an unfair paper."""
    known = solved(quiz, numbers)
    for name, part in quiz.parts.items():
        results = {"the reference": values_of(part, part.reference, known)}
        results |= {
            mistake: values_of(part, function, known) for mistake, (function, _) in part.mistakes.items()
        }
        yield from (
            f"in {name}, {who} has no value"
            for who, result in results.items()
            if not np.isfinite(result).all()
        )
        for first, second in itertools.combinations(results, 2):
            if is_near(part, results[second], results[first], _VISIBLY):
                yield f"in {name}, {second} is too close to {first}"


def draw(quiz: Quiz, secret: str, assignment: str, student: str) -> Numbers:
    rng, problem = Random(f"{secret}/{assignment}/{student}"), ""
    for _ in range(_MOST_DRAWS):
        numbers: Numbers = json.decode(json.encode(quiz.draw(rng)))
        if numbers.keys() != quiz.practice.keys():
            raise UserError(f"The draw and the practice paper of {assignment} must give the same names.")
        if not (problem := next(faults(quiz, numbers), "")):
            return numbers
    raise UserError(f"No fair variant of {assignment} in {_MOST_DRAWS} draws: {problem}.")


def issue(course: Course, assignment: str, quiz: Quiz, students: Iterable[str]) -> dict[str, Variant]:
    variants, secret = issued(course, assignment), course.secret()
    for student, variant in variants.items():
        if missing := quiz.practice.keys() - variant.numbers.keys():  # a part that was added since
            variant.numbers |= {
                name: value
                for name, value in draw(quiz, secret, assignment, student).items()
                if name in missing
            }
    variants |= {
        student: Variant(draw(quiz, secret, assignment, student))
        for student in students
        if student not in variants
    }
    save(course, assignment, variants)
    return variants


def issued(course: Course, assignment: str) -> dict[str, Variant]:
    path = course.variants_file(assignment)
    return read_versioned(path, _Issued, FORMAT_VERSION).variants if path.exists() else {}


def save(course: Course, assignment: str, variants: dict[str, Variant]) -> None:
    write_atomically(course.variants_file(assignment), json.encode(_Issued(FORMAT_VERSION, variants)))
