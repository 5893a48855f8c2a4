from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbgrader.api import Gradebook
from nbgrader.plugins import ExportPlugin

from autograder.course import Course
from autograder.lms.sheet import safe_csv
from autograder.standings import Standings

_COLUMNS = (
    *("assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email"),
    *("raw_score", "late_submission_penalty", "score", "max_score"),
)


class SafeCsv(ExportPlugin):
    """`nbgrader export` with nbgrader's columns, but text stays text and pending scores stay blank."""

    def export(self, gradebook: Gradebook) -> None:
        Path(self.to or "grades.csv").write_bytes(safe_csv([_COLUMNS, *self._rows(gradebook)]).encode())

    def _rows(self, gradebook: Gradebook) -> Iterator[list[Any]]:
        course = Course(self.config, self.parent.coursedir)
        for assignment in gradebook.assignments:
            if assignment.notebooks and (not self.assignment or assignment.name in map(str, self.assignment)):
                standings = Standings(course, assignment.name)
                times = {submission.student_id: submission.timestamp for submission in assignment.submissions}
                for s in standings.students.values():
                    if not self.student or s.student in map(str, self.student):
                        when = [standings.rules.due or assignment.duedate, times.get(s.submitter)]
                        scores = [None] * 3 if s.problem else [s.earned, s.penalty, s.score]
                        yield [
                            assignment.name,
                            *when,
                            s.student,
                            s.last_name,
                            s.first_name,
                            s.email,
                            *scores,
                            standings.maximum,
                        ]
