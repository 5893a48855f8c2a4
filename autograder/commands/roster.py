from pathlib import Path

from nbgrader import api

from autograder.commands.console import counted, say
from autograder.course import Course
from autograder.errors import UserError
from autograder.lms.identity import Directory
from autograder.lms.people import read_people


def roster(course: Course, file: Path) -> None:
    people = read_people(file).people
    if not any(person.name or person.id or person.email for person in people):
        raise UserError(f"{file.name} names nobody.")
    with course.gradebook() as gradebook:
        before = {row.id for row in gradebook.db.query(api.Student.id)}
        ids = set(Directory(gradebook).enrol(people))
        gradebook.db.commit()
    say(f"{file.name} lists {counted(len(ids), 'student')}, {len(ids - before)} of them new.")
