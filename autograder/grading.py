"""One submission from `submitted/` to its record and `autograded/`: the job that every entry point runs."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import json

from autograder.collect.reading import Unreadable
from autograder.collect.submission import unwrapped
from autograder.judge.freshness import files_digest
from autograder.judge.plan import Plan
from autograder.judge.submission import judge_submission
from autograder.plain.results import CheckResult
from autograder.record.gradebook import GradebookWriter, Graded, Move
from autograder.record.result import SubmissionRecord, View, load_record
from autograder.report.notebook import autograded_notebook
from autograder.report.pages import remove_pages
from autograder.run.session import Sandbox
from autograder.storage import DamagedFile


def grade_student(plan: Plan, sandbox: Sandbox, student: str) -> Graded:
    submitted, digest = plan.course.submitted_files(plan.assignment, student), plan.freshness.digest(student)
    return file_record(
        plan, judge_submission(plan, sandbox, student, submitted), digest, sandbox.scratch.parent
    )


def file_record(plan: Plan, record: SubmissionRecord, graded_from: str, scratch: Path) -> Graded:
    """The record is left as a draft. `enter` makes it count, once the gradebook has its scores."""
    course, assignment, student = plan.course, plan.assignment, record.student
    record.graded_from, submitted = graded_from, course.submitted_files(assignment, student)
    with tempfile.TemporaryDirectory(dir=scratch) as shelf:
        with contextlib.suppress(Unreadable):  # the record says why
            submitted, _ = unwrapped(submitted, course.directory.ignore, Path(shelf))
        reports = {name: path for name, path in submitted.items() if name.lower().endswith(".pdf")}
        record.reports = files_digest(reports, "") if reports else ""
        _write_autograded(record, course.folder("autograded", assignment, student), submitted | plan.support)
    earlier = earlier_record(plan, student)
    changed = set(_answers(record)) - set(_answers(earlier)) if earlier else set()
    record.save(_draft(plan, student))
    return Graded(slimmed(record), {(notebook, grade_id) for notebook, grade_id, _ in changed})


def enter(plan: Plan, writer: GradebookWriter, batch: Sequence[Graded]) -> list[Move]:
    """Killed between these steps, the next run finds the old record, and so grades and flags again."""
    course, members = plan.course, writer.rules.members_of
    for student in (
        student for graded in batch for student in {graded.record.student, *members(graded.record.student)}
    ):
        remove_pages(course.folder("feedback", plan.assignment, student), plan.templates)
    if batch:
        course.feedback_zip(plan.assignment).unlink(missing_ok=True)
    moves = writer.write(batch)
    for graded in batch:
        _draft(plan, graded.record.student).replace(
            course.record_file(plan.assignment, graded.record.student)
        )
    return moves


def earlier_record(plan: Plan, student: str) -> SubmissionRecord | None:
    try:
        return load_record(plan.course.record_file(plan.assignment, student))
    except (FileNotFoundError, DamagedFile):
        return None


def slimmed(record: SubmissionRecord) -> SubmissionRecord:
    """Without what the gradebook does not need, so that a large class fits in memory."""
    for notebook in record.notebooks:
        notebook.cells = [cell for cell in notebook.cells if cell.nbgrader]
        for cell in notebook.cells:
            cell.graded, cell.untainted, cell.attachments = View(""), None, {}
            cell.checks = [
                CheckResult(check.title, check.outcome, message=check.message) for check in cell.checks
            ]
    return record


def _draft(plan: Plan, student: str) -> Path:
    return plan.course.record_file(plan.assignment, student).with_suffix(".new")


def _answers(record: SubmissionRecord) -> Iterator[tuple[str, str, str]]:
    """Each cell that takes a mark or a comment, with the answer under it."""
    for notebook in record.notebooks:
        for position, cell in enumerate(notebook.cells):
            if cell.points is not None or cell.nbgrader.get("solution"):
                parts = [part.graded.source for part in notebook.answer_to(position)]
                yield (
                    notebook.name,
                    cell.grade_id,
                    "\n".join(parts) + record.reports * bool(cell.nbgrader.get("task")),
                )


def _write_autograded(record: SubmissionRecord, folder: Path, files: dict[str, Path]) -> None:
    """Built aside, so that a folder that exists is whole."""
    draft = folder.with_name(f".{folder.name}.new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    for name, source in files.items():
        if not name.endswith(".ipynb"):
            with contextlib.suppress(FileExistsError, NotADirectoryError):  # a file and a folder of one name
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, draft / name)
    for notebook in record.notebooks:
        if not notebook.is_missing:
            content = json.format(json.encode(autograded_notebook(notebook, files)), indent=1)
            (draft / f"{notebook.name}.ipynb").write_bytes(content)
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)
