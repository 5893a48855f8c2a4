"""The one record of a graded submission, from which the gradebook and every page are made."""

import hashlib
import itertools
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec import Struct, json

from autograder.collect.restore import Placed
from autograder.collect.template import Slot
from autograder.plain.results import CheckResult, Outcome
from autograder.run.messages import Error, Output
from autograder.run.notebook import CellRun
from autograder.storage import read_versioned, write_atomically

FORMAT_VERSION = 1
_ORDINARY = (None, Outcome.PASSED, Outcome.WRONG, Outcome.RAISED, Outcome.UNANSWERED, Outcome.BLOCKED)


class View(Struct, omit_defaults=True):
    source: str
    outputs: list[Output] = []
    error: Error | None = None


class Roofline(Struct):
    """Rates are per second."""

    device: str
    peak: float
    bandwidth: float
    intensity: float
    reference: float
    student: float


class CellRecord(Struct, omit_defaults=True):
    cell_type: str
    graded: View
    untainted: View | None = None  # what the student may see, where that is not `graded`
    by_instructor: bool = False
    is_added: bool = False  # by the student
    attachments: dict[str, dict[str, str]] = {}
    nbgrader: dict[str, Any] = {}  # the cell's metadata, from the instructor's copy
    exercise: str = ""  # on the test cell of a declared exercise
    checks: list[CheckResult] = []
    behaviour: str = ""  # the same for answers that give the same results on the stored cases
    stand_ins: list[str] = []  # wrong functions that the reference replaced while this one was judged
    speed: CheckResult | None = None  # of an exercise that is timed; it carries no points
    roofline: Roofline | None = None
    score: float | None = None  # None while pending or awaiting a marker
    is_blank: bool = False

    @property
    def for_student(self) -> View:
        return self.untainted or self.graded

    @property
    def grade_id(self) -> str:
        return str(self.nbgrader.get("grade_id", ""))

    @property
    def points(self) -> float | None:
        return self.nbgrader.get("points")

    @property
    def outcome(self) -> Outcome | None:
        """The first thing that went wrong in a test cell."""
        outcomes = [check.outcome for check in self.checks]
        failures = sorted((o for o in outcomes if o is not Outcome.PASSED), key=lambda o: not o.is_pending)
        return next(iter(failures + outcomes), None)


class NotebookRecord(Struct):
    name: str
    kernelspec: dict[str, Any]
    cells: list[CellRecord] = []
    problem: str = ""  # why it could not be graded; all its points are then pending
    is_missing: bool = False
    notes: list[str] = []  # for the TA
    numbers: dict[str, Any] = {}  # of the variant, in a quiz
    receipt: str = ""  # the SHA-256 of the file that was graded, in a quiz

    def answer_to(self, position: int) -> list[CellRecord]:
        """The cell there if it is an answer or a task, else the nearest answer above it; and the cells that
        the student added right after. For a task, the answers that follow it too."""
        is_task = self.cells[position].nbgrader.get("task")
        above = (i for i in range(position, -1, -1) if is_task or self.cells[i].nbgrader.get("solution"))
        start = next(above, position)
        after = itertools.takewhile(
            lambda cell: cell.is_added or (is_task and cell.nbgrader.get("solution")), self.cells[start + 1 :]
        )
        return [self.cells[start]] * (not is_task) + list(after)

    def kind_of_answer(self, position: int) -> str:
        """Answers of one kind deserve one mark: functions that behave alike, or else the same text."""
        cell = self.cells[position]
        words = " ".join(word for part in self.answer_to(position) for word in part.graded.source.split())
        return cell.behaviour or hashlib.sha256(f"{cell.score} {words}".encode()).hexdigest()[:16]

    @property
    def automatic_score(self) -> float:
        return sum(cell.score or 0.0 for cell in self.cells)


class SubmissionRecord(Struct):
    version: int
    assignment: str
    student: str
    timestamp: datetime | None
    notebooks: list[NotebookRecord]
    graded_from: str = ""  # a digest of the submission and the checks; older records have none
    engine: str = ""  # a digest of the grader's code; empty if another try might go better
    reports: str = ""  # a digest of the PDFs handed in, if any

    def save(self, path: Path) -> None:
        write_atomically(path, json.encode(self))

    def attention(self) -> list[str]:
        """What a TA should know."""
        lines = [f"pending: {notebook.problem}" for notebook in self.notebooks if notebook.problem]
        for cell in self.graded_cells():
            if cell.outcome and cell.outcome.is_pending:
                lines.append(f"pending: {cell.exercise or cell.grade_id}: {cell.checks[0].message}")
            elif cell.outcome not in _ORDINARY:
                lines.append(f"{cell.exercise or cell.grade_id}: {cell.outcome}")
        return lines + [note for notebook in self.notebooks for note in notebook.notes]

    def graded_cells(self) -> Iterator[CellRecord]:
        return (cell for notebook in self.notebooks for cell in notebook.cells if cell.points is not None)


def load_record(path: Path) -> SubmissionRecord:
    return read_versioned(path, SubmissionRecord, FORMAT_VERSION)


def cell_record(placed: Placed, graded: CellRun, shown: CellRun) -> CellRecord:
    cell, slot = placed.cell, placed.slot
    record = CellRecord(cell.cell_type, _view(placed, graded), attachments=cell.attachments)
    if (view := _view(placed.as_released(), shown)) != record.graded:
        record.untainted = view
    if slot:
        record.nbgrader, record.by_instructor = _metadata(slot), slot.is_locked
        record.is_blank = slot.is_answer and cell.source.strip() in (
            slot.released.strip(),
            slot.source.strip(),
        )
        record.score = 0.0 if record.is_blank and slot.points is not None else None
    return record


def spare_answers_written_below(records: Sequence[CellRecord]) -> Iterator[str]:
    """A written answer left as released earns 0, unless the student added a cell under it."""
    for cell, below in itertools.pairwise(records):
        if cell.is_blank and cell.points is not None and below.is_added and below.graded.source.strip():
            cell.score, cell.is_blank = None, False
            yield f"{cell.grade_id} may be answered in the cell below it"


def _view(placed: Placed, run: CellRun) -> View:
    view = View(placed.cell.source, run.reply.outputs, run.reply.error)
    if cut := run.runaway:
        view.error = Error(cut.outcome.capitalize(), f"{cut.message} The rest of the cell was skipped.")
    return view


def _metadata(slot: Slot) -> dict[str, Any]:
    return {
        "cell_type": slot.cell_type,
        "checksum": slot.checksum,
        "grade": slot.points is not None and not slot.is_task,
        "grade_id": slot.grade_id,
        "locked": slot.is_locked,
        "schema_version": 3,
        "solution": slot.is_answer,
        "task": slot.is_task,
    } | ({} if slot.points is None else {"points": slot.points})
