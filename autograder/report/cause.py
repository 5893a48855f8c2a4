"""One missing import can leave many names undefined. The student should read of it once."""

import re
from dataclasses import dataclass

from autograder.plain.results import Outcome
from autograder.record.result import CellRecord, NotebookRecord

_UNDEFINED = re.compile(r"NameError: name '(\w+)' is not defined")
_ROOTS = "NameError", "ImportError", "ModuleNotFoundError"


@dataclass(frozen=True)
class Cause:
    error: str
    position: int  # of the cell where it first shows
    symptoms: set[int]  # the later cells that fail only because of it


def common_cause(notebook: NotebookRecord) -> Cause | None:
    errors = [(position, _error(cell)) for position, cell in enumerate(notebook.cells)]
    for start, root in (item for item in errors if item[1].startswith(_ROOTS)):
        undefined, symptoms = {*_UNDEFINED.findall(root), *_words(notebook.cells[start])}, set()
        for position, error in errors[start + 1 :]:
            if error == root or undefined.intersection(_UNDEFINED.findall(error)):
                symptoms.add(position)
                undefined |= _words(notebook.cells[position])
        if symptoms:
            return Cause(root, start, symptoms)
    return None


def _error(cell: CellRecord) -> str:
    """The first line of the one error that explains all of the cell's failure."""
    failures = [check for check in cell.checks if check.outcome not in (Outcome.PASSED, Outcome.BLOCKED)]
    own = [error.show()] if (error := cell.for_student.error) and not cell.checks else []
    lines = {text.partition("\n")[0] for text in own + [check.got for check in failures]}
    return lines.pop() if len(lines) == 1 else ""


def _words(cell: CellRecord) -> set[str]:
    """The names that a failed cell might have defined."""
    return set() if cell.checks else set(re.findall(r"\w+", cell.for_student.source))
