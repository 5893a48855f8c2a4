"""A variant as the notebook that a student gets."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import nbformat

from autograder.course import Course
from autograder.declare.quiz import Numbers, Quiz
from autograder.errors import UserError
from autograder.plain import answers, formulas
from autograder.release.bundle import joined

PRACTICE = "practice"
_PLACEHOLDER = re.compile(r"<<(\w+)>>")


def fill(text: str, numbers: Mapping[str, Any]) -> str:
    """Puts each number in place of its <<name>>."""

    def shown(value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(map(shown, value))
        return f"{value:.12g}" if isinstance(value, float) else str(value)

    try:
        return _PLACEHOLDER.sub(lambda found: shown(numbers[found[1]]), text) if numbers else text
    except KeyError as name:
        raise UserError(f"The notebook has <<{name.args[0]}>>, which the quiz does not draw.") from None


def with_student(numbers: Numbers, student: str) -> Numbers:
    return numbers | {"student": re.sub(r"[^\w.@+ -]", "?", student)}  # it goes into Markdown


def source_file(course: Course, assignment: str) -> Path:
    found = list(course.folder("source", assignment).glob("*.ipynb"))
    if len(found) != 1:
        raise UserError(f"The quiz {assignment} must have exactly one notebook.")
    return found[0]


def as_variant(released: Any, source: Any, quiz: Quiz, numbers: Numbers) -> Any:
    """`released` is without solutions; its statements are taken afresh from `source`."""
    statements = {cell.id: cell.source for cell in source.cells if "nbgrader" not in cell.metadata}
    cells = [nbformat.NotebookNode(cell) for cell in released.cells]
    for cell in cells:
        if (name := cell.metadata.get("nbgrader", {}).get("grade_id")) in quiz.parts:
            cell.source = f"{answers.MAGIC} {name}\n\n"
        elif cell.id in statements:
            cell.source = fill(statements[cell.id], numbers)
    return nbformat.NotebookNode(released, cells=cells)


def quiz_bundle(assignment: str, quiz: Quiz) -> str:
    parts = {name: [part.unit, list(part.variables)] for name, part in quiz.parts.items()}
    return "\n\n".join([*joined(assignment, [formulas, answers]), f"PARTS = {json.dumps(parts)!r}\n"])
