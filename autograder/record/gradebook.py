"""Writes records into nbgrader's gradebook."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from nbgrader import api
from sqlalchemy import update
from sqlalchemy.orm import selectinload

from autograder.record.result import NotebookRecord, SubmissionRecord
from autograder.rules import Rules

_BLANK_COMMENT = "No response."  # nbgrader's own words


@dataclass(frozen=True)
class Graded:
    record: SubmissionRecord
    changed: set[tuple[str, str]] = field(default_factory=set)  # notebook and grade id of new answers


@dataclass(frozen=True)
class Move:
    """An automatic score that is not what it was."""

    student: str
    grade_id: str
    before: float | None
    after: float | None


def begin_writing(db: Any, assignment: Any) -> None:
    """Takes the database's lock before reading, so that nobody else writes in between."""
    db.execute(update(api.Assignment).where(api.Assignment.id == assignment.id).values(name=assignment.name))


class GradebookWriter:
    """Uses nbgrader's models directly, because its methods commit after every grade."""

    def __init__(self, gradebook: api.Gradebook, assignment: str, rules: Rules) -> None:
        self.rules, self._db = rules, gradebook.db()
        self._db.expire_on_commit = False
        self._assignment = gradebook.find_assignment(assignment)
        self._notebooks = {notebook.name: notebook for notebook in self._assignment.notebooks}
        self._names = {name: cell_names(notebook) for name, notebook in self._notebooks.items()}

    def write(self, batch: Sequence[Graded]) -> list[Move]:
        """One transaction."""
        begin_writing(self._db, self._assignment)
        students, moves = [graded.record.student for graded in batch], list[Move]()
        known = {row.id for row in self._db.query(api.Student.id).filter(api.Student.id.in_(students))}
        self._db.add_all(api.Student(id=student) for student in students if student not in known)
        notebooks = selectinload(api.SubmittedAssignment.notebooks)
        query = (
            self._db.query(api.SubmittedAssignment)
            .filter_by(assignment_id=self._assignment.id)
            .filter(api.SubmittedAssignment.student_id.in_(students))
            .options(notebooks.selectinload(api.SubmittedNotebook.grades))
            .options(notebooks.selectinload(api.SubmittedNotebook.comments))
        )
        existing = {submission.student_id: submission for submission in query.populate_existing()}
        with self._db.no_autoflush:
            for graded in batch:
                record = graded.record
                submission = existing.get(record.student) or self._new_submission(record.student)
                submission.timestamp = record.timestamp or submission.timestamp
                by_id = {submitted.notebook_id: submitted for submitted in submission.notebooks}
                for notebook in record.notebooks:
                    changed = {cell for name, cell in graded.changed if name == notebook.name}
                    found = [*self._fill(by_id[self._notebooks[notebook.name].id], notebook, changed)]
                    moves += [Move(record.student, *move) for move in found if record.student in existing]
        self._db.commit()
        return moves

    def _new_submission(self, student: str) -> Any:
        submission = api.SubmittedAssignment(id=api.new_uuid(), student_id=student)
        self._db.add(submission)
        submission.assignment_id = self._assignment.id
        for notebook in self._notebooks.values():
            graded, commented = (
                [*cells, *notebook.task_cells] for cells in (notebook.grade_cells, notebook.solution_cells)
            )
            submission.notebooks.append(
                api.SubmittedNotebook(
                    id=api.new_uuid(),
                    notebook_id=notebook.id,
                    grades=[api.Grade(id=api.new_uuid(), cell_id=cell.id) for cell in graded],
                    comments=[api.Comment(id=api.new_uuid(), cell_id=cell.id) for cell in commented],
                )
            )
        return submission

    def _fill(
        self, submitted: Any, record: NotebookRecord, changed: set[str]
    ) -> Iterator[tuple[str, float | None, float | None]]:
        names, cells = self._names[record.name], {cell.grade_id: cell for cell in record.cells}
        for grade in submitted.grades:
            name = names[grade.cell_id]
            score = cells[name].score
            if grade.manual_score is None and grade.extra_credit is None:
                grade.needs_manual_grade = score is None
            elif score != grade.auto_score or name in changed:
                grade.needs_manual_grade = True  # the mark stands, but deserves another look
            if score != grade.auto_score:
                yield name, grade.auto_score, score
                grade.auto_score = score
        for comment in submitted.comments:
            comment.auto_comment = _BLANK_COMMENT if cells[names[comment.cell_id]].is_blank else None
            if comment.manual_comment and names[comment.cell_id] in changed:
                submitted.flagged = True


def cell_names(notebook: Any) -> dict[str, str]:
    return {
        cell.id: cell.name for cell in [*notebook.grade_cells, *notebook.solution_cells, *notebook.task_cells]
    }
