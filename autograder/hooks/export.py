import csv
from collections.abc import Iterator
from typing import Any

from nbgrader.api import Gradebook
from nbgrader.plugins import ExportPlugin

_COLUMNS = (
    *("assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email"),
    *("raw_score", "late_submission_penalty", "score", "max_score"),
)


class SafeCsv(ExportPlugin):
    """`nbgrader export` with nbgrader's columns, but text stays text and pending scores stay blank."""

    def export(self, gradebook: Gradebook) -> None:
        with open(self.to or "grades.csv", "w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(_COLUMNS)
            writer.writerows(map(_as_text, row) for row in self._rows(gradebook))

    def _rows(self, gradebook: Gradebook) -> Iterator[list[Any]]:
        students = [s for s in gradebook.students if not self.student or s.id in map(str, self.student)]
        for assignment in gradebook.assignments:
            if self.assignment and assignment.name not in map(str, self.assignment):
                continue
            submissions = {submission.student_id: submission for submission in assignment.submissions}
            for student in students:
                submission = submissions.get(student.id)
                who = [student.id, student.last_name, student.first_name, student.email]
                when = [assignment.duedate, submission and submission.timestamp]
                yield [assignment.name, *when, *who, *_scores(submission), assignment.max_score]


def _scores(submission: Any) -> list[float | None]:
    grades = [grade for notebook in submission.notebooks for grade in notebook.grades] if submission else []
    if not submission or any(grade.auto_score is None and grade.manual_score is None for grade in grades):
        return [None, None, None]
    penalty = submission.late_submission_penalty
    return [submission.score, penalty, max(0.0, submission.score - penalty)]


def _as_text(value: Any) -> Any:
    """A spreadsheet would run a cell that starts like a formula."""
    return (
        f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
    )
