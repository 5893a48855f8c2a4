"""Each `_audit` yields what is wrong; an assignment is sound if none yields anything."""

import math
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from autograder.collect.reading import read_cells
from autograder.collect.written import WrittenQuestion, written_questions
from autograder.commands.console import say
from autograder.commands.mutate import audit_mutants
from autograder.course import Course
from autograder.declare.discovery import TEST_SUFFIX, declared_exercises, declared_value
from autograder.declare.search import serialise
from autograder.errors import UserError
from autograder.judge.exercise import AnswerKey
from autograder.judge.plan import Plan
from autograder.judge.submission import judge_submission
from autograder.judge.trusted import judge_function
from autograder.plain.panel import as_text
from autograder.plain.results import Outcome
from autograder.quiz.audits import audit_quiz
from autograder.record.result import CellRecord
from autograder.release.cases import StoredCases, cases_for_release
from autograder.release.generate import generate
from autograder.release.leaks import find_leaks
from autograder.run.session import Sandbox
from autograder.run.zygote import Zygote
from autograder.storage import regular_files


def verify(course: Course, assignments: Sequence[str], sandbox: bool, mutate: bool) -> None:
    faulty = []
    for assignment in assignments:
        say(assignment, "bold")
        with tempfile.TemporaryDirectory(prefix="geograder-") as folder:
            for claim, problems in _audits(course, assignment, Path(folder), sandbox, mutate):
                say(f"  {'✗' if problems else '✓'} {claim}", "red" if problems else "green")
                for problem in problems:
                    say(f"      {problem}")
                faulty += [assignment] * bool(problems)
    if faulty:
        raise UserError(f"Not ready to hand out: {', '.join(dict.fromkeys(faulty))}.")


def _audits(
    course: Course, assignment: str, folder: Path, sandbox: bool, mutate: bool
) -> Iterator[tuple[str, list[str]]]:
    with Zygote() as zygote:
        rehearsal = generate(course, assignment, folder / "release", f"sqlite:///{folder / 'gradebook.db'}")
        exercises = declared_exercises(course.declarations, assignment)
        cases = cases_for_release(course, assignment, exercises) if exercises else None
        plan = Plan(rehearsal, assignment, cases)
        if plan.quiz:
            yield from audit_quiz(rehearsal, assignment, plan.quiz.quiz, plan.templates[0])
        else:
            plan.prepare(zygote, sandbox)
            with Sandbox(zygote) as box:
                yield "the model answers earn every point", list(_audit_model(plan, box))
                yield "a blank notebook earns nothing", list(_audit_blank(plan, box))
                if mutate:
                    yield "every mutant shown to be wrong loses points", list(audit_mutants(plan, box))
    if questions := written_questions(course, assignment):
        yield "each marking scheme adds up to its question's points", list(_audit_schemes(questions))
    if keys := plan.keys.values():
        count = sum(len(key.exercise.mistakes) for key in keys)
        yield (
            f"all {count} known mistakes lose points and get their hint",
            [p for key in keys for p in _audit_mistakes(key)],
        )
        yield (
            "constants and tables of the public answers earn nothing",
            [p for key in keys for p in _audit_guesses(key)],
        )
    fresh, released = rehearsal.folder("release", assignment), course.folder("release", assignment)
    leaks = [leak for place in (fresh, released) for leak in _audit_leaks(plan, cases, place)]
    yield "the release holds no solution, reference, mistake or hidden case", list(dict.fromkeys(leaks))
    if released.exists():
        yield "the release is up to date", list(_audit_drift(plan, fresh, released))


def _tests(plan: Plan, sandbox: Sandbox, step: str) -> Iterator[CellRecord]:
    files = regular_files(
        plan.course.folder(step, plan.assignment), plan.course.directory.ignore, follow_links=True
    )
    record = judge_submission(plan, sandbox, step, files)
    if problems := [notebook.problem for notebook in record.notebooks if notebook.problem]:
        raise UserError(f"The {step} version of {plan.assignment} cannot be graded: {problems[0]}.")
    return (cell for notebook in record.notebooks for cell in notebook.cells)


def _audit_model(plan: Plan, sandbox: Sandbox) -> Iterator[str]:
    cells = list(_tests(plan, sandbox, "source"))
    for number, cell in enumerate(cells, 1):
        for check in (check for check in cell.checks if check.outcome is not Outcome.PASSED):
            yield f"{cell.grade_id}: {as_text([check])}"
        if (error := cell.graded.error) and not cell.checks:
            yield f"cell {cell.grade_id or number} fails with {error.name}: {error.message}"
    for name in (plan.keys.keys() & {cell.grade_id for cell in cells}) - {cell.exercise for cell in cells}:
        yield f"{name} is declared, but there is no test cell {name}{TEST_SUFFIX}"


def _audit_blank(plan: Plan, sandbox: Sandbox) -> Iterator[str]:
    return (
        f"{cell.grade_id} gives {cell.score:g} points"
        for cell in _tests(plan, sandbox, "release")
        if cell.score
    )


def _audit_schemes(questions: Sequence[WrittenQuestion]) -> Iterator[str]:
    for question in questions:
        total = sum(points for points, _ in question.scheme)
        if question.scheme and not math.isclose(total, question.points):
            yield f"{question.grade_id} is worth {question.points:g}, and its scheme gives {total:g}"


def _audit_mistakes(key: AnswerKey) -> Iterator[str]:
    for name, mistake in key.exercise.mistakes.items():
        results = judge_function(key, mistake)
        if all(result.outcome is Outcome.PASSED for result in results):
            yield f"{key.exercise.name}: {name} keeps full marks; add inputs on which it differs"
        elif not any(result.mistake == name for result in results):
            yield f"{key.exercise.name}: {name} never gets its hint: it raises, or acts like another"


def _audit_guesses(key: AnswerKey) -> Iterator[str]:
    exercise = key.exercise
    public = (case for check in exercise.checks if not check.through for case in check.public)
    table = {serialise(case): exercise.reference(*case) for case in public}
    for default in 0.0, 1.0, *table.values():

        def guess(*arguments: Any, default: Any = default) -> Any:
            return table.get(serialise(arguments), default)

        for result in judge_function(key, guess):
            if result.outcome is Outcome.PASSED:
                yield f'{exercise.name}: "{result.title}" is passed by a table, or else {default}'


def _audit_leaks(plan: Plan, cases: StoredCases | None, released: Path) -> Iterator[str]:
    removed = {}
    for template in plan.templates:
        kept = {slot.grade_id: slot.released.splitlines() for slot in template.slots}
        for cell in (cell for cell in template.model if cell.grade_id in kept):
            removed[cell.grade_id] = [
                line for line in cell.source.splitlines() if line not in kept[cell.grade_id]
            ]
    exercises = {name: key.exercise for name, key in plan.keys.items()}
    quiz = plan.quiz.quiz if plan.quiz else None
    data = declared_value(plan.course.declarations, plan.assignment, "DATA")
    return find_leaks(released, removed, exercises, quiz, cases, plan.course.secret() if cases else "", data)


def _audit_drift(plan: Plan, fresh: Path, released: Path) -> Iterator[str]:
    def contents(folder: Path) -> dict[str, object]:
        files = regular_files(folder, plan.course.directory.ignore)
        return {
            name: [(cell.grade_id, cell.source) for cell in read_cells(path)]
            if name.endswith(".ipynb")
            else path.read_bytes()
            for name, path in files.items()
        }

    wanted, found = contents(fresh), contents(released)
    for name in sorted(wanted.keys() | found.keys()):
        if wanted.get(name) != found.get(name):
            yield f"{name} differs from what `geograder release {plan.assignment}` would write"
