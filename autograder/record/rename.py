"""Gives a submission to another id, with its marks, once an anonymous or ambiguous student is known."""

import os
import shutil

from nbgrader import api

from autograder.course import Course
from autograder.errors import UserError
from autograder.record.result import load_record


def rename_submission(course: Course, gradebook: api.Gradebook, assignment: str, old: str, new: str) -> None:
    """Each step can be repeated, so a run that is killed is finished by the next."""
    if all(course.folder("submitted", assignment, student).exists() for student in (old, new)):
        raise UserError(
            f"{old} turns out to be {new}, who has another submission. Remove one of the two from submitted/."
        )
    db = gradebook.db
    if not db.get(api.Student, new):
        db.add(api.Student(id=new))
    for submission in (
        db.query(api.SubmittedAssignment)
        .join(api.Assignment)
        .filter(api.Assignment.name == assignment, api.SubmittedAssignment.student_id == old)
    ):
        submission.student_id = new
    db.flush()
    if not db.query(api.SubmittedAssignment).filter_by(student_id=old).count():
        db.query(api.Student).filter_by(id=old, email=None, lms_user_id=None).delete()
    db.commit()
    if (path := course.record_file(assignment, old)).exists():
        record = load_record(path)
        record.student = new
        record.save(course.record_file(assignment, new))
        path.unlink()
    shutil.rmtree(course.folder("feedback", assignment, old), ignore_errors=True)
    for step in "autograded", "submitted":
        if (folder := course.folder(step, assignment, old)).exists():
            os.renames(folder, course.folder(step, assignment, new))
