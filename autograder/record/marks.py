"""Reads the gradebook as it is now, with what markers have added and the penalties that follow from it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from nbgrader import api
from sqlalchemy import select, true, update

from autograder.record import tables
from autograder.record.gradebook import cell_names
from autograder.rules import Rules


@dataclass
class Marks:
    """One submitted notebook, by grade id."""

    id: str  # of its row in the gradebook
    maximum: float
    seconds_late: float
    scores: dict[str, float | None] = field(default_factory=dict)  # None until someone gives one
    by_hand: set[str] = field(default_factory=set)
    to_review: set[str] = field(default_factory=set)  # marked, but the answer or its score has changed since
    comments: dict[str, str] = field(default_factory=dict)
    rubric: dict[str, list[tuple[float, str]]] = field(default_factory=dict)  # the items that apply
    late_penalty: float = 0.0

    @property
    def earned(self) -> float:
        return sum(filter(None, self.scores.values()))


def read_marks(
    gradebook: api.Gradebook, assignment: str, rules: Rules, only: Collection[str] | None = None
) -> dict[str, dict[str, Marks]]:
    """By student and notebook. Also brings the gradebook's own deadline and penalties up to date.

    `only` narrows this to some submitted notebooks, by their rows' ids.
    """
    tables.prepare(gradebook.db)
    db, found = gradebook.db, gradebook.find_assignment(assignment)
    notebooks = {notebook.id: (notebook.name, notebook.max_score) for notebook in found.notebooks}
    names = {key: name for notebook in found.notebooks for key, name in cell_names(notebook).items()}
    submitted, submission = api.SubmittedNotebook, api.SubmittedAssignment
    columns = (
        submitted.id,
        submitted.notebook_id,
        submitted.late_submission_penalty,
        submission.student_id,
        submission.timestamp,
        submission.extension,
    )
    rows = (
        db.query(*columns)
        .join(submission)
        .filter(submission.assignment_id == found.id, _among(submitted.id, only))
        .all()
    )
    marks: dict[str, dict[str, Marks]] = {}
    by_id = {}
    for row in rows:
        name, maximum = notebooks[row.notebook_id]
        late = rules.seconds_late(row.student_id, row.timestamp, found.duedate, row.extension)
        by_id[row.id] = marks.setdefault(row.student_id, {})[name] = Marks(row.id, maximum, late)
    _read_cells(db, names, by_id, only)
    _read_rubrics(db, assignment, by_id, only)
    for row in rows:
        each = by_id[row.id]
        each.late_penalty = rules.penalty(row.student_id, each.earned, each.maximum, each.seconds_late)
        if each.late_penalty != (row.late_submission_penalty or 0):
            db.execute(
                update(submitted)
                .filter_by(id=row.id)
                .values(late_submission_penalty=each.late_penalty or None)
            )
    found.duedate = rules.due or found.duedate
    db.commit()
    return marks


def _read_cells(
    db: Any, names: dict[str, str], by_id: dict[str, Marks], only: Collection[str] | None
) -> None:
    grade, comment = api.Grade, api.Comment
    columns = (
        grade.notebook_id,
        grade.cell_id,
        grade.auto_score,
        grade.manual_score,
        grade.extra_credit,
        grade.needs_manual_grade,
    )
    for notebook, cell, automatic, manual, extra, is_flagged in db.query(*columns).filter(
        grade.cell_id.in_(names), _among(grade.notebook_id, only)
    ):
        if marks := by_id.get(notebook):
            score = automatic if manual is None else manual
            marks.scores[names[cell]] = None if score is None else float(score + (extra or 0))
            if (manual, extra) != (None, None):
                marks.by_hand.add(names[cell])
                marks.to_review |= {names[cell]} if is_flagged and score is not None else set()
    written = db.query(comment.notebook_id, comment.cell_id, comment.manual_comment)
    for notebook, cell, text in written.filter(
        comment.cell_id.in_(names), _among(comment.notebook_id, only), comment.manual_comment != ""
    ):
        if marks := by_id.get(notebook):
            marks.comments[names[cell]] = text


def _read_rubrics(db: Any, assignment: str, by_id: dict[str, Marks], only: Collection[str] | None) -> None:
    item, mark, prefix = tables.rubric_item.c, tables.rubric_mark.c, f"{assignment}/"
    in_use = select(item.id, item.points, item.text).where(
        item.question.startswith(prefix, autoescape=True), ~item.is_removed
    )
    items = {row.id: (row.points, row.text) for row in db.execute(in_use)}
    made = select(tables.rubric_mark).where(
        mark.question.startswith(prefix, autoescape=True), _among(mark.submitted_notebook, only)
    )
    for row in db.execute(made):
        if marks := by_id.get(row.submitted_notebook):
            marks.rubric[row.question.rpartition("/")[2]] = [items[key] for key in row.chosen if key in items]


def _among(column: Any, ids: Collection[str] | None) -> Any:
    return true() if ids is None else column.in_(ids)
