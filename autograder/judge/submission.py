"""Judges all the notebooks of one submission. Whatever goes wrong stays with that submission."""

import copy
import hashlib
import shutil
import tempfile
from pathlib import Path

from nbgrader.utils import parse_utc

from autograder.collect.locate import in_model_order
from autograder.collect.reading import Cell, Unreadable
from autograder.collect.restore import Placed
from autograder.collect.submission import find_notebook, unwrapped
from autograder.collect.template import Template
from autograder.errors import UserError
from autograder.judge.freshness import engine_digest
from autograder.judge.notebook import judge_notebook
from autograder.judge.plan import Plan
from autograder.judge.workspace import Workspace
from autograder.limits import MB
from autograder.plain.values import printable
from autograder.record.result import FORMAT_VERSION, NotebookRecord, SubmissionRecord, cell_record
from autograder.run.notebook import CellRun, NotebookTooSlow
from autograder.run.session import Sandbox

_LOW_DISK_BYTES = 64 * MB


def judge_submission(
    plan: Plan, sandbox: Sandbox, student: str, submitted: dict[str, Path]
) -> SubmissionRecord:
    record = SubmissionRecord(FORMAT_VERSION, plan.assignment, student, None, [])
    had_room = shutil.disk_usage(sandbox.scratch).free > _LOW_DISK_BYTES
    with tempfile.TemporaryDirectory(dir=sandbox.scratch.parent) as shelf:  # cleared even if we are killed
        try:
            files, notes = unwrapped(submitted, plan.course.directory.ignore, Path(shelf))
        except Unreadable as error:
            record.notebooks = [_not_run(template, str(error)) for template in plan.templates]
        else:
            workspace = Workspace(files | plan.support | plan.compiled, Path(shelf))
            for template in plan.templates:
                workspace.is_needed_later = template is not plan.templates[-1]
                record.notebooks.append(_judge_or_excuse(plan, sandbox, student, template, files, workspace))
            record.notebooks[0].notes[:0] = notes
    _read_timestamp(record, submitted)
    if had_room and not any(line.startswith("pending") for line in record.attention()):
        record.engine = engine_digest()
    return record


def _judge_or_excuse(
    plan: Plan,
    sandbox: Sandbox,
    student: str,
    template: Template,
    submitted: dict[str, Path],
    workspace: Workspace,
) -> NotebookRecord:
    try:
        if (found := find_notebook(template, plan.templates, submitted)) is None:
            return _not_run(template, problem="")
        name, cells, notes = found
        if plan.quiz:
            notebook = plan.quiz.judge(student, template, cells)
            notebook.receipt = hashlib.sha256(submitted[name].read_bytes()).hexdigest()
        else:
            notebook = _judge_in_either_order(plan, sandbox, template, cells, workspace)
    except UserError:
        raise
    except (Unreadable, NotebookTooSlow) as error:
        return _not_run(template, str(error))
    except Exception as error:
        return _not_run(template, f"the grader failed ({type(error).__name__}: {error})")
    notebook.notes += notes
    return notebook


def _judge_in_either_order(
    plan: Plan, sandbox: Sandbox, template: Template, cells: list[Cell], workspace: Workspace
) -> NotebookRecord:
    """Cells may have been moved on purpose or by accident, so the order that scores better counts."""
    untouched, ordered = copy.copy(workspace), in_model_order(template, cells)
    notebook = judge_notebook(plan, sandbox, template, cells, workspace)
    if ordered == cells or all(cell.score == cell.points for cell in notebook.cells if cell.checks):
        return notebook
    reordered = judge_notebook(plan, sandbox, template, ordered, untouched)
    if reordered.automatic_score <= notebook.automatic_score:
        return notebook
    vars(workspace).update(vars(untouched))
    reordered.notes.append("cells put back in the instructor's order")
    return reordered


def _not_run(template: Template, problem: str) -> NotebookRecord:
    """Pending if there is a problem. Otherwise it was left out, which earns 0 as in nbgrader."""
    nothing = CellRun()
    cells = [cell_record(Placed(Cell(slot.cell_type, ""), slot), nothing, nothing) for slot in template.slots]
    for cell in cells:
        cell.score, cell.is_blank = None if problem or cell.points is None else 0.0, False
    notes = [] if problem else [f"{template.name}.ipynb was not handed in"]
    return NotebookRecord(template.name, template.kernelspec, cells, printable(problem), not problem, notes)


def _read_timestamp(record: SubmissionRecord, submitted: dict[str, Path]) -> None:
    try:
        if "timestamp.txt" in submitted and (text := submitted["timestamp.txt"].read_text().strip()):
            record.timestamp = parse_utc(text)
    except (ValueError, OverflowError):
        record.notebooks[0].notes.append("timestamp.txt is not a date, so lateness is unknown")
