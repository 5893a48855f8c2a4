import contextlib
import time
from collections.abc import Iterator, Sequence

from autograder.collect.template import load_templates
from autograder.commands.console import counted, needs_a_look, progress_bar, say, table
from autograder.course import Course
from autograder.errors import UserError
from autograder.grading import earlier_record, enter, slimmed
from autograder.jobs.local import graded_here
from autograder.judge.libraries import instructors_code, libraries_used
from autograder.judge.plan import Plan
from autograder.plain.panel import show_points
from autograder.record.gradebook import GradebookWriter, Graded, Move
from autograder.record.marks import read_marks
from autograder.record.result import SubmissionRecord
from autograder.rules import Rules
from autograder.run.zygote import Zygote

_SECONDS_BETWEEN_COMMITS = 1.0
_BATCH = 200  # records a transaction, so that formgrader never waits for long


def grade(
    course: Course,
    zygote: Zygote,
    assignment: str,
    jobs: int | None,
    sandbox: bool,
    force: bool = False,
    scheduler: str | None = None,
) -> None:
    course.require_assignment(assignment, or_graded=True)
    with course.locked(assignment):
        started, templates = time.monotonic(), load_templates(course, assignment)
        rules = Rules(course, assignment)
        submitters = rules.submitters(course.students(assignment))
        has_new_work = force or not all(course.record_file(assignment, s).exists() for s in submitters)
        if has_new_work and not scheduler:  # the declarations may take as long to load as the libraries
            zygote.preload(libraries_used(instructors_code(course, assignment, templates)))
        plan = Plan(course, assignment, templates=templates)
        if not submitters:
            raise UserError(
                f"Nothing to grade: there is no {course.folder('submitted', assignment, '<student>')}."
            )
        earlier = filter(None, (earlier_record(plan, student) for student in submitters if not force))
        records = {
            record.student: slimmed(record) for record in earlier if plan.freshness.is_reusable(record)
        }
        kept, failures = [Graded(record) for record in records.values()], dict[str, str]()
        moves: list[Move] = []
        with course.gradebook() as gradebook:
            writer = GradebookWriter(gradebook, assignment, rules)
            if students := [student for student in submitters if student not in records]:
                if scheduler and not plan.quiz:  # a quiz runs no code
                    from autograder.jobs.cluster import graded_by_dask

                    finished = graded_by_dask(plan, scheduler, students, failures, say)
                else:
                    plan.prepare(zygote, sandbox)
                    finished = graded_here(plan, zygote, students, jobs, failures)
                with contextlib.closing(finished):
                    for batch in _batches(finished, len(students)):
                        moves += enter(plan, writer, batch)
                        records |= {graded.record.student: graded.record for graded in batch}
            for start in range(0, len(kept), _BATCH):  # in case the gradebook is an older copy
                moves += writer.write(kept[start : start + _BATCH])
            marks = read_marks(gradebook, assignment, rules)
    _summarise(assignment, [*records.values()], len(kept), time.monotonic() - started)
    _show_moves(moves)
    lines = {student: record.attention() for student, record in records.items()}
    for student in lines:
        if all(
            None not in each.scores.values() for each in marks[student].values()
        ):  # a marker has seen to it
            lines[student] = [line for line in lines[student] if not line.startswith("pending")]
        if changed := sorted(name for each in marks[student].values() for name in each.to_review):
            lines[student].append(f"changed since it was marked: {', '.join(changed)}")
        if others := submitters[student]:
            lines[student].append(f"counts for the group, in place of the work of {', '.join(others)}")
    needs_a_look(lines)
    if failures:
        student = min(failures)
        raise UserError(
            f"{counted(len(failures), 'submission')} could not be filed; run the command again. "
            f"For {student!r}: {failures[student]}"
        )


def _batches(finished: Iterator[Graded | None], total: int) -> Iterator[list[Graded]]:
    batch, started = list[Graded](), time.monotonic()
    with progress_bar("Grading", total) as advance:
        for graded in finished:
            if graded:
                batch.append(graded)
                advance()
            if batch and time.monotonic() - started > _SECONDS_BETWEEN_COMMITS:
                yield batch
                batch, started = [], time.monotonic()
    yield batch


def _summarise(assignment: str, records: Sequence[SubmissionRecord], kept: int, seconds: float) -> None:
    summary = f"Graded {counted(len(records) - kept, 'submission')} of {assignment} in {seconds:.1f} s"
    summary += f"; {kept} had not changed." if kept else "."
    scored = [r for r in records if any(cell.checks or cell.score is not None for cell in r.graded_cells())]
    if scored:
        total = sum(notebook.automatic_score for record in scored for notebook in record.notebooks)
        summary += f" Mean automatic score: {show_points(total / len(scored))}."
    say(summary)


def _show_moves(moves: Sequence[Move]) -> None:
    def shown(score: float | None) -> str:
        return "pending" if score is None else show_points(score)

    if moves:
        ordered = sorted(moves, key=lambda move: (move.student, move.grade_id))
        table(
            ["Score moved", "Cell", "From", "To"],
            ([m.student, m.grade_id, shown(m.before), shown(m.after)] for m in ordered),
        )
