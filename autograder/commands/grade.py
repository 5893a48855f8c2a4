import ctypes
import multiprocessing
import os
import signal
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed

from autograder.commands.console import counted, say, table, track
from autograder.course import Course
from autograder.errors import UserError
from autograder.grading import Graded, grade_student
from autograder.judge.plan import Plan
from autograder.plain.panel import show_points
from autograder.plain.results import Outcome
from autograder.record.gradebook import GradebookWriter
from autograder.record.result import SubmissionRecord
from autograder.run.session import Sandbox, Session
from autograder.run.zygote import Zygote

_SECONDS_BETWEEN_COMMITS = 1.0
_PR_SET_PDEATHSIG = 1
_ORDINARY = (None, Outcome.PASSED, Outcome.WRONG, Outcome.RAISED, Outcome.UNANSWERED, Outcome.BLOCKED)

_judge: tuple[Plan, Sandbox]  # set in each judge's process


def grade(course: Course, zygote: Zygote, assignment: str, jobs: int | None, sandbox: bool) -> None:
    started = time.monotonic()
    plan = Plan(course, assignment)
    plan.prepare(zygote, sandbox)
    students = course.students(assignment)
    if not students:
        raise UserError(
            f"Nothing to grade: there is no {course.folder('submitted', assignment, '<student>')}."
        )
    course.make_state_private()
    with Sandbox(zygote) as probe:  # refuses before anything is changed
        Session(probe, {}).close()
    jobs = min(jobs or len(os.sched_getaffinity(0)), len(students))
    failures: dict[str, str] = {}
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), _become_judge, (plan, zygote))
    try:
        futures = {pool.submit(_grade, student): student for student in students}
        records = _enter_in_gradebook(plan, _results(futures, failures))
    except BaseException:
        for judge in multiprocessing.active_children():
            judge.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    _summarise(assignment, records, time.monotonic() - started)
    if failures:
        student = min(failures)
        raise UserError(
            f"{counted(len(failures), 'submission')} could not be filed, and any earlier scores stand. "
            f"For {student!r}: {failures[student]}"
        )


def _results(futures: dict[Future[Graded], str], failures: dict[str, str]) -> Iterator[Graded]:
    """One student's failure, such as a full disk or an unwritable folder, does not stop the others."""
    for future in track(as_completed(futures), "Grading", len(futures)):
        if error := future.exception():
            failures[futures[future]] = f"{type(error).__name__}: {error}"
        else:
            yield future.result()


def _become_judge(plan: Plan, zygote: Zygote) -> None:
    global _judge
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _judge = plan, Sandbox(zygote)


def _grade(student: str) -> Graded:
    return grade_student(*_judge, student)


def _enter_in_gradebook(plan: Plan, finished: Iterator[Graded]) -> list[SubmissionRecord]:
    done: list[Graded] = []
    entered, last_commit = 0, time.monotonic()
    with plan.course.gradebook() as gradebook:
        writer = GradebookWriter(plan.course, gradebook, plan.assignment)
        for graded in finished:
            done.append(graded)
            if time.monotonic() - last_commit > _SECONDS_BETWEEN_COMMITS:
                writer.write((item.record, item.changed) for item in done[entered:])
                entered, last_commit = len(done), time.monotonic()
        writer.write((item.record, item.changed) for item in done[entered:])
    return sorted((item.record for item in done), key=lambda record: record.student)


def _summarise(assignment: str, records: Sequence[SubmissionRecord], seconds: float) -> None:
    tests = [
        [cell for cell in record.graded_cells() if cell.checks or cell.score is not None]
        for record in records
    ]
    totals = [sum(cell.score or 0 for cell in cells) for cells in tests if cells]
    summary = f"Graded {counted(len(records), 'submission')} of {assignment} in {seconds:.1f} s."
    if totals:
        summary += f" Mean automatic score: {show_points(sum(totals) / len(totals))}."
    say(summary)
    if attention := [
        (record.student, "\n".join(lines)) for record in records if (lines := _attention(record))
    ]:
        table(["Needs a look", "Why"], attention)


def _attention(record: SubmissionRecord) -> list[str]:
    lines = [f"pending: {notebook.problem}" for notebook in record.notebooks if notebook.problem]
    for cell in record.graded_cells():
        if cell.outcome and cell.outcome.is_pending:
            lines.append(f"pending: {cell.exercise or cell.grade_id}: {cell.checks[0].message}")
        elif cell.outcome not in _ORDINARY:
            lines.append(f"{cell.exercise or cell.grade_id}: {cell.outcome}")
    return lines + [note for notebook in record.notebooks for note in notebook.notes]
