"""Judges all the notebooks of one submission. Whatever goes wrong stays with that submission."""

import functools
import shutil
import tempfile
from pathlib import Path

from nbgrader.utils import parse_utc

from autograder.collect.reading import Cell, Unreadable
from autograder.collect.restore import Placed
from autograder.collect.submission import find_notebook, regular_files
from autograder.collect.template import Template
from autograder.errors import UserError
from autograder.judge.notebook import cell_record, judge_notebook
from autograder.judge.plan import Plan
from autograder.record.result import FORMAT_VERSION, NotebookRecord, SubmissionRecord
from autograder.run.notebook import CellRun, NotebookTooSlow
from autograder.run.session import Sandbox


def judge_submission(
    plan: Plan, sandbox: Sandbox, student: str, submitted: dict[str, Path]
) -> SubmissionRecord:
    record = SubmissionRecord(FORMAT_VERSION, plan.assignment, student, None, [])
    files = submitted | plan.support
    with tempfile.TemporaryDirectory(prefix="geograder-") as shelf:
        for template in plan.templates:
            # As in nbgrader, a notebook finds the files that earlier ones wrote.
            keep = None if template is plan.templates[-1] else functools.partial(_keep, files, Path(shelf))
            try:
                if found := find_notebook(template, plan.templates, submitted):
                    name, cells = found
                    notebook = judge_notebook(plan, sandbox, template, cells, dict(files), keep)
                    notebook.notes += [f"graded {name}"] * (name != f"{template.name}.ipynb")
                else:
                    notebook = _not_run(template, score=0.0)
                    notebook.is_missing, notebook.notes = True, [f"{template.name}.ipynb was not handed in"]
            except UserError:
                raise
            except Exception as error:
                is_ours = not isinstance(error, Unreadable | NotebookTooSlow)
                notebook = _not_run(template, score=None)
                notebook.problem = (
                    f"the grader failed ({type(error).__name__}: {error})" if is_ours else str(error)
                )
            record.notebooks.append(notebook)
    _read_timestamp(record, submitted)
    return record


def _keep(files: dict[str, Path], shelf: Path, working_folder: Path) -> None:
    copy = Path(tempfile.mkdtemp(dir=shelf))
    shutil.copytree(working_folder, copy, symlinks=True, dirs_exist_ok=True)
    files.clear()
    files.update(regular_files(copy, ["__pycache__"]))


def _not_run(template: Template, score: float | None) -> NotebookRecord:
    cells = [cell_record(Placed(Cell(slot.cell_type, ""), slot), CellRun()) for slot in template.slots]
    for cell in cells:
        cell.score, cell.is_blank = None if cell.points is None else score, False
    return NotebookRecord(template.name, template.kernelspec, cells)


def _read_timestamp(record: SubmissionRecord, submitted: dict[str, Path]) -> None:
    try:
        if "timestamp.txt" in submitted and (text := submitted["timestamp.txt"].read_text().strip()):
            record.timestamp = parse_utc(text)
    except (ValueError, OverflowError):
        record.notebooks[0].notes.append("timestamp.txt is not a date, so lateness is unknown")
