"""The instructor's copy of each notebook, as nbgrader recorded it at release."""

import json
from dataclasses import dataclass
from typing import Any

from nbformat import from_dict
from nbgrader.api import MissingEntry, Notebook
from nbgrader.preprocessors import ClearHiddenTests, ClearMarkScheme

from autograder.collect.reading import Cell, Unreadable, read_cells
from autograder.course import Course
from autograder.errors import UserError


@dataclass(frozen=True)
class Slot:
    """A cell that nbgrader knows by its grade id."""

    grade_id: str
    cell_type: str
    source: str  # with hidden tests and marking schemes, without solutions
    released: str
    cell_id: str
    points: float | None
    is_answer: bool
    is_task: bool
    is_locked: bool
    checksum: str

    @property
    def has_hidden_tests(self) -> bool:
        return self.is_locked and self.cell_type == "code" and self.source.strip() != self.released.strip()

    @property
    def is_test(self) -> bool:
        return self.points is not None and self.cell_type == "code" and not (self.is_answer or self.is_task)


@dataclass(frozen=True)
class Template:
    name: str
    kernelspec: dict[str, Any]
    slots: list[Slot]
    model: list[Cell]  # the source notebook, solutions included


def load_templates(course: Course, assignment: str) -> list[Template]:
    with course.gradebook() as gradebook:
        try:
            notebooks = gradebook.find_assignment(assignment).notebooks
        except MissingEntry:
            course.require_assignment(assignment)
            notebooks = []
        if not notebooks:
            raise UserError(
                f"{assignment} is not in the gradebook. Run `geograder release {assignment}` first."
            )
        return [_template(course, assignment, notebook) for notebook in notebooks]


def _template(course: Course, assignment: str, notebook: Notebook) -> Template:
    kernelspec = json.loads(notebook.kernelspec or "{}")
    if (language := kernelspec.get("language", "python")).lower() != "python":
        raise UserError(f"{notebook.name} is written in {language}, and geograder runs only Python.")
    path = course.folder("source", assignment) / f"{notebook.name}.ipynb"
    try:
        model = read_cells(path) if path.exists() else []
    except Unreadable as error:
        raise UserError(f"In {path.parent}, {error}.") from None
    cell_ids = {cell.grade_id: cell.id for cell in model}
    points = {cell.name: cell.max_score for cell in [*notebook.grade_cells, *notebook.task_cells]}
    answers = {cell.name for cell in notebook.solution_cells}
    tasks = {cell.name for cell in notebook.task_cells}
    slots = [
        Slot(
            grade_id=cell.name,
            cell_type=cell.cell_type,
            source=cell.source,
            released=_as_released(course, cell.source, cell.cell_type),
            cell_id=cell_ids.get(cell.name, ""),
            points=points.get(cell.name),
            is_answer=cell.name in answers,
            is_task=cell.name in tasks,
            is_locked=cell.locked,
            checksum=cell.checksum or "",
        )
        for cell in notebook.source_cells
    ]
    if all(slot.grade_id in cell_ids for slot in slots):  # a database promises no order
        order = list(cell_ids)
        slots.sort(key=lambda slot: order.index(slot.grade_id))
    return Template(notebook.name, kernelspec, slots, model)


def _as_released(course: Course, source: str, cell_type: str) -> str:
    cell = from_dict({"cell_type": cell_type, "source": source, "metadata": {}})
    for remover in ClearHiddenTests, ClearMarkScheme:
        cell, _ = remover(config=course.config, enforce_metadata=False).preprocess_cell(cell, {}, 0)
    return str(cell.source)
