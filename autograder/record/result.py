"""The one record of a graded submission, from which the gradebook and every page are made."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec import Struct, json

from autograder.plain.results import CheckResult, Outcome
from autograder.run.messages import Error, Output
from autograder.storage import read_versioned, write_atomically

FORMAT_VERSION = 1


class CellRecord(Struct, omit_defaults=True):
    cell_type: str
    source: str
    released: str | None = None  # what the student may see, where `source` holds hidden parts
    by_instructor: bool = False
    attachments: dict[str, dict[str, str]] = {}
    outputs: list[Output] = []
    error: Error | None = None
    nbgrader: dict[str, Any] = {}  # the cell's metadata, from the instructor's copy
    exercise: str = ""  # on the test cell of a declared exercise
    checks: list[CheckResult] = []
    score: float | None = None  # None while pending or awaiting a marker
    is_blank: bool = False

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


class SubmissionRecord(Struct):
    version: int
    assignment: str
    student: str
    timestamp: datetime | None
    notebooks: list[NotebookRecord]

    def save(self, folder: Path) -> None:
        write_atomically(folder / f"{self.student}.json", json.encode(self))

    def graded_cells(self) -> Iterator[CellRecord]:
        return (cell for notebook in self.notebooks for cell in notebook.cells if cell.points is not None)


def load_record(path: Path) -> SubmissionRecord:
    return read_versioned(path, SubmissionRecord, FORMAT_VERSION)
