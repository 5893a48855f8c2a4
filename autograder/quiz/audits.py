"""What `geograder verify` checks of a quiz. Each audit lists what is wrong."""

from collections.abc import Iterator

import nbformat

from autograder.collect.reading import read_cells
from autograder.collect.template import Template
from autograder.collect.written import written_questions
from autograder.course import Course
from autograder.declare.quiz import Numbers, Quiz
from autograder.errors import UserError
from autograder.plain.answers import answer_text
from autograder.quiz.judge import QuizJudge
from autograder.quiz.notebook import PRACTICE, fill, source_file
from autograder.quiz.paper import Papers
from autograder.quiz.scoring import score, solved, values_of
from autograder.quiz.variants import Variant, draw, faults, issued

_TRIAL_VARIANTS = 500


def audit_quiz(
    course: Course, assignment: str, quiz: Quiz, template: Template
) -> Iterator[tuple[str, list[str]]]:
    """`course` has a fresh release."""
    variants = {student: variant.numbers for student, variant in issued(course, assignment).items()}
    variants |= {
        f"trial {n}": draw(quiz, course.secret(), assignment, f"trial {n}") for n in range(_TRIAL_VARIANTS)
    }
    unfair = (
        f"for {student}, {fault}" for student, numbers in variants.items() for fault in faults(quiz, numbers)
    )
    yield (
        f"in {len(variants)} variants, the reference answers and each mistake is visibly different",
        [*unfair][:10],
    )
    models = {
        cell.grade_id: answer_text(cell.source) for cell in template.model if cell.grade_id in quiz.parts
    }
    problems = [f"{name} is declared, but has no answer cell" for name in quiz.parts.keys() - models.keys()]
    problems += [
        p for numbers in (quiz.practice, *variants.values()) for p in _audit_models(quiz, numbers, models)
    ]
    yield "the model answers earn every point, and so do they rounded as asked", problems[:10]
    slips = (problem for numbers in variants.values() for problem in _audit_mistakes(quiz, numbers))
    yield "each known mistake earns its credit and gets its hint", [*dict.fromkeys(slips)]
    path, judge = source_file(course, assignment), QuizJudge(quiz, {PRACTICE: Variant(quiz.practice)})
    blank = judge.judge(PRACTICE, template, read_cells(course.folder("release", assignment) / path.name))
    yield (
        "a blank notebook earns nothing",
        [f"{c.grade_id} is not 0" for c in blank.cells if c.points and c.score != 0],
    )
    yield "what students were issued holds no answer", [*_audit_issued(course, assignment, quiz, template)]
    try:
        papers = Papers(quiz, nbformat.read(path, 4), written_questions(course, assignment), path.parent)
        for is_key in False, True:
            papers.pdf([(PRACTICE, PRACTICE, quiz.practice)], is_key)
        problems = []
    except UserError as error:
        problems = [str(error)]
    yield "the paper and its key can be typeset", problems


def _audit_models(quiz: Quiz, numbers: Numbers, models: dict[str, str]) -> Iterator[str]:
    exact, right = {name: fill(text, numbers) for name, text in models.items()}, solved(quiz, numbers)
    rounded = {
        name: f"{right[name]:.{part.digits}g}" for name, part in quiz.parts.items() if not part.variables
    }
    for answers in exact, exact | rounded:
        for name, verdict in score(quiz, numbers, answers).items():
            if verdict.share != 1 and name in answers:
                yield f"{name}: {answers[name]} is {verdict.outcome} {verdict.message}"


def _audit_mistakes(quiz: Quiz, numbers: Numbers) -> Iterator[str]:
    right = solved(quiz, numbers)
    for name, part in ((name, part) for name, part in quiz.parts.items() if not part.variables):
        for mistake, (function, credit) in part.mistakes.items():
            verdict = score(
                quiz, numbers, {name: f"{values_of(part, function, right).item():.{part.digits}g}"}
            )[name]
            if (verdict.mistake, verdict.share) != (mistake, credit):
                yield f"{name}: {mistake} is taken for {verdict.mistake or verdict.outcome}"


def _audit_issued(course: Course, assignment: str, quiz: Quiz, template: Template) -> Iterator[str]:
    stubs = {slot.grade_id: slot.released.strip() for slot in template.slots if slot.is_answer}
    folders = [
        course.folder("release", assignment),
        *(course.root / "papers" / assignment).glob("students/*"),
    ]
    for path in (path for folder in folders for path in folder.glob("*.ipynb")):
        for cell in (cell for cell in read_cells(path) if cell.grade_id in stubs):
            if (
                answer_text(cell.source)
                if cell.grade_id in quiz.parts
                else cell.source.strip() != stubs[cell.grade_id]
            ):
                yield f"{path}: {cell.grade_id} is not blank"
