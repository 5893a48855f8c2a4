"""One submission from `submitted/` to its record and `autograded/`: the job that every entry point runs."""

import contextlib
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec import json

from autograder.collect.submission import regular_files
from autograder.errors import UserError
from autograder.judge.plan import Plan
from autograder.judge.submission import judge_submission
from autograder.record.result import SubmissionRecord, View, load_record
from autograder.report.notebook import autograded_notebook
from autograder.run.session import Sandbox


@dataclass(frozen=True)
class Graded:
    record: SubmissionRecord  # without sources and outputs, which the gradebook does not need
    changed: set[tuple[str, str]]  # the notebook and grade id of answers that differ from last time


def grade_student(plan: Plan, sandbox: Sandbox, student: str) -> Graded:
    course = plan.course
    submitted = regular_files(course.folder("submitted", plan.assignment, student), course.directory.ignore)
    record = judge_submission(plan, sandbox, student, submitted)
    folder = course.records_folder(plan.assignment)
    changed = _changed_answers(record, folder / f"{student}.json")
    record.save(folder)
    _write_autograded(record, course.folder("autograded", plan.assignment, student), submitted | plan.support)
    for cell in (cell for notebook in record.notebooks for cell in notebook.cells):
        cell.graded, cell.untainted, cell.attachments = View(""), None, {}
    return Graded(record, changed)


def _changed_answers(record: SubmissionRecord, earlier: Path) -> set[tuple[str, str]]:
    try:
        before = set(_answers(load_record(earlier)))
    except (FileNotFoundError, UserError):
        before = set()
    return {(notebook, grade_id) for notebook, grade_id, _ in set(_answers(record)) - before}


def _answers(record: SubmissionRecord) -> Iterator[tuple[str, str, str]]:
    """Each graded cell with the answer under its mark: itself, or the nearest answer above it."""
    for notebook in record.notebooks:
        answer = ""
        for cell in notebook.cells:
            answer = cell.graded.source if cell.nbgrader.get("solution") else answer
            if cell.points is not None:
                yield notebook.name, cell.grade_id, answer


def _write_autograded(record: SubmissionRecord, folder: Path, files: dict[str, Path]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in files.items():
        if not name.endswith(".ipynb"):
            with contextlib.suppress(OSError):  # only attachments for the marker; the originals remain
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, folder / name)
    for notebook in record.notebooks:
        if not notebook.is_missing:
            content = json.format(json.encode(autograded_notebook(notebook, files)), indent=1)
            (folder / f"{notebook.name}.ipynb").write_bytes(content)
