"""Where each student stands in an assignment: what feedback, exports and the report all start from."""

from dataclasses import dataclass, field

from nbgrader import api

from autograder.collect.template import load_templates
from autograder.course import Course
from autograder.errors import UserError
from autograder.judge.freshness import Freshness
from autograder.lms.identity import is_placeholder
from autograder.record.marks import Marks, read_marks
from autograder.record.result import SubmissionRecord, load_record
from autograder.rules import Rules

MISSING = "missing"
NOT_GRADED = "pending: new or changed since `geograder grade`"


@dataclass
class Standing:
    student: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    lms_id: str = ""
    group: str = ""
    submitter: str = ""  # whose folder holds the work
    marks: dict[str, Marks] = field(default_factory=dict)  # by notebook; empty unless they are current
    adjustment: float = 0.0  # points for this member alone
    problem: str = MISSING  # why there is no score
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip() or self.student

    @property
    def earned(self) -> float:
        return sum(marks.earned for marks in self.marks.values())

    @property
    def penalty(self) -> float:
        return sum(marks.late_penalty for marks in self.marks.values())

    @property
    def score(self) -> float | None:
        return None if self.problem else round(max(0.0, self.earned - self.penalty + self.adjustment), 6)


class Standings:
    def __init__(self, course: Course, assignment: str) -> None:
        self._course, self.assignment = course, assignment
        self.templates, self.rules = load_templates(course, assignment), Rules(course, assignment)
        self.maximum = sum(slot.points or 0.0 for template in self.templates for slot in template.slots)
        self._freshness = Freshness(course, assignment, self.templates)
        with course.gradebook() as gradebook:
            self._marks = read_marks(gradebook, assignment, self.rules)
            row = api.Student
            known = gradebook.db.query(row.id, row.first_name, row.last_name, row.email, row.lms_user_id)
            people = {
                student: Standing(student, first or "", last or "", email or "", lms or "")
                for student, first, last, email, lms in known
            }
        folders = course.students(assignment)
        # Graded work that was taken out of `submitted/` still counts, unless its group has other work.
        groups = {self.rules.group_of(student) or student for student in folders}
        archived = [
            student for student in self._marks if (self.rules.group_of(student) or student) not in groups
        ]
        self.work = {
            student: self._work_of(student) for student in self.rules.submitters([*folders, *archived])
        }
        self.students = {
            name: person
            for name, person in people.items()
            if not (is_placeholder(name) or name in self.rules.groups)
        }
        for submitter, work in self.work.items():
            for member in self.rules.members_of(submitter) or [submitter]:
                standing = self.students[member] = people.get(member) or Standing(member)
                standing.submitter, standing.group = submitter, self.rules.group_of(submitter)
                standing.marks, standing.problem, standing.notes = work.marks, work.problem, work.notes
                if points := self.rules.adjustments.get(member):
                    room = max(0.0, self.maximum - standing.earned + standing.penalty)
                    standing.adjustment = min(points, room)
                    standing.notes = [*work.notes, f"adjusted by {standing.adjustment:+g}"]
        for stranger in self.rules.adjustments.keys() - self.students.keys():
            raise UserError(f"The adjustments of {assignment} name {stranger}, who is not a known student.")
        for stranger in self.rules.extensions.keys() - self.students.keys() - self.rules.groups.keys():
            self.students[stranger] = Standing(
                stranger, notes=["has an extension, but is not a known student"]
            )
        self.students = dict(sorted(self.students.items()))

    def record(self, submitter: str) -> SubmissionRecord | None:
        """None for work that nbgrader graded by itself."""
        path = self._course.record_file(self.assignment, submitter)
        return load_record(path) if path.exists() else None

    def _work_of(self, submitter: str) -> Standing:
        record, marks = self.record(submitter), self._marks.get(submitter)
        if not marks or (record and self._freshness.is_stale(record)):
            return Standing(submitter, submitter=submitter, problem=NOT_GRADED)
        work = Standing(submitter, submitter=submitter, marks=marks, problem="")
        if unmarked := [
            name for each in marks.values() for name, score in each.scores.items() if score is None
        ]:
            causes = [line for line in record.attention() if line.startswith("pending")] if record else []
            work.problem = causes[0] if causes else f"pending: {', '.join(sorted(unmarked))} not marked"
        if changed := sorted(name for each in marks.values() for name in each.to_review):
            work.notes.append(f"changed since it was marked: {', '.join(changed)}")
        if late := max(each.seconds_late for each in marks.values()):
            work.notes.append(
                f"late by {late / 3600:.1f} h" + f", penalty {work.penalty:g}" * bool(work.penalty)
            )
        return work
