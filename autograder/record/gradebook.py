"""Writes records into nbgrader's gradebook, and reads back what markers have added."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from nbgrader import api
from nbgrader.preprocessors import AssignLatePenalties
from sqlalchemy.orm import selectinload

from autograder.course import Course
from autograder.record.result import NotebookRecord, SubmissionRecord

_BLANK_COMMENT = "No response."  # nbgrader's own words


class GradebookWriter:
    """Uses nbgrader's models directly, because its methods commit after every grade."""

    def __init__(self, course: Course, gradebook: api.Gradebook, assignment: str) -> None:
        self._db = gradebook.db()
        self._db.expire_on_commit = False
        self._assignment = gradebook.find_assignment(assignment)
        self._notebooks = {notebook.name: notebook for notebook in self._assignment.notebooks}
        penalties = AssignLatePenalties(config=course.config)
        self._late_policy = penalties.plugin_class(parent=penalties)

    def write(self, records: Iterable[tuple[SubmissionRecord, set[tuple[str, str]]]]) -> None:
        """One transaction. Beside each record come the (notebook, grade id) of answers that have changed."""
        records = list(records)
        students = [record.student for record, _ in records]
        known = {row.id for row in self._db.query(api.Student.id).filter(api.Student.id.in_(students))}
        self._db.add_all(api.Student(id=student) for student in students if student not in known)
        query = _submissions(self._db, self._assignment).filter(
            api.SubmittedAssignment.student_id.in_(students)
        )
        existing = {submission.student_id: submission for submission in query.populate_existing()}
        with self._db.no_autoflush:
            for record, changed in records:
                submission = existing.get(record.student) or self._new_submission(record.student)
                submission.timestamp = record.timestamp or submission.timestamp
                by_id = {submitted.notebook_id: submitted for submitted in submission.notebooks}
                for notebook in record.notebooks:
                    submitted = by_id[self._notebooks[notebook.name].id]
                    self._fill(submitted, notebook, {cell for name, cell in changed if name == notebook.name})
                    self._penalise(submission, submitted)
        self._db.commit()

    def _new_submission(self, student: str) -> Any:
        submission = api.SubmittedAssignment(id=api.new_uuid(), student_id=student)
        self._db.add(submission)
        submission.assignment = self._assignment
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

    def _fill(self, submitted: Any, record: NotebookRecord, changed: set[str]) -> None:
        names = _cell_names(self._notebooks[record.name])
        cells = {cell.grade_id: cell for cell in record.cells}
        for grade in submitted.grades:
            name = names[grade.cell_id]
            score = cells[name].score
            if grade.manual_score is None:
                grade.needs_manual_grade = score is None
            elif score != grade.auto_score or name in changed:
                grade.needs_manual_grade = True  # the mark stands, but deserves another look
            grade.auto_score = score
        for comment in submitted.comments:
            comment.auto_comment = _BLANK_COMMENT if cells[names[comment.cell_id]].is_blank else None

    def _penalise(self, submission: Any, submitted: Any) -> None:
        submitted.late_submission_penalty = None
        if (late := submission.total_seconds_late) > 0:
            score = sum(_score(grade) or 0.0 for grade in submitted.grades)
            penalty = self._late_policy.late_submission_penalty(submission.student_id, score, late)
            submitted.late_submission_penalty = None if penalty is None else min(max(penalty, 0), score)


@dataclass
class Marks:
    """One submitted notebook as the gradebook has it now, by grade id."""

    student_name: str = ""
    scores: dict[str, float | None] = field(default_factory=dict)
    by_hand: set[str] = field(default_factory=set)
    comments: dict[str, str] = field(default_factory=dict)
    late_penalty: float = 0.0


def read_marks(course: Course, assignment: str) -> dict[tuple[str, str], Marks]:
    """By student and notebook."""
    marks = {}
    with course.gradebook() as gradebook:
        found = gradebook.find_assignment(assignment)
        notebooks = {notebook.id: (notebook.name, _cell_names(notebook)) for notebook in found.notebooks}
        query = _submissions(gradebook.db, found).options(selectinload(api.SubmittedAssignment.student))
        for submission in query:
            student = submission.student
            for submitted in submission.notebooks:
                name, cells = notebooks[submitted.notebook_id]
                marks[student.id, name] = Marks(
                    student_name=" ".join(filter(None, [student.first_name, student.last_name])),
                    scores={cells[grade.cell_id]: _score(grade) for grade in submitted.grades},
                    by_hand={
                        cells[g.cell_id]
                        for g in submitted.grades
                        if (g.manual_score, g.extra_credit) != (None, None)
                    },
                    comments={
                        cells[c.cell_id]: c.manual_comment for c in submitted.comments if c.manual_comment
                    },
                    late_penalty=submitted.late_submission_penalty or 0.0,
                )
    return marks


def _submissions(db: Any, assignment: Any) -> Any:
    notebooks = selectinload(api.SubmittedAssignment.notebooks)
    return (
        db.query(api.SubmittedAssignment)
        .filter(api.SubmittedAssignment.assignment_id == assignment.id)
        .options(notebooks.selectinload(api.SubmittedNotebook.grades))
        .options(notebooks.selectinload(api.SubmittedNotebook.comments))
    )


def _cell_names(notebook: Any) -> dict[str, str]:
    return {
        cell.id: cell.name for cell in [*notebook.grade_cells, *notebook.solution_cells, *notebook.task_cells]
    }


def _score(grade: Any) -> float | None:
    """Unlike nbgrader's own, None while nobody has given one."""
    score = grade.auto_score if grade.manual_score is None else grade.manual_score
    return None if score is None else float(score + (grade.extra_credit or 0))
