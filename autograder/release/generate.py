"""Runs nbgrader's own `generate_assignment`, into a folder of our choosing."""

import copy
import logging
import sys
from pathlib import Path

from nbgrader.converters import GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import SaveCells

from autograder.course import Course
from autograder.errors import UserError
from autograder.release.reshape import MakeRoom


class _FirstProblem(logging.Handler):
    message = ""

    def emit(self, record: logging.LogRecord) -> None:
        self.message = self.message or str(sys.exception() or record.getMessage())


def generate(course: Course, assignment: str, destination: Path, db_url: str | None = None) -> Course:
    """Returns the course as it looks with `destination` for its release folder.

    Given another gradebook, this is a rehearsal that changes nothing in the course.
    """
    course.require_assignment(assignment)
    config = copy.deepcopy(course.config)
    config.CourseDirectory.update(release_directory=str(destination), assignment_id=assignment)
    if db_url:
        config.CourseDirectory.db_url = db_url
        config.GenerateAssignment.create_assignment = True
        config.AddChecks.store_cases = False
    directory = CourseDirectory(config=config, root=str(course.root))
    log, problem = logging.Logger("nbgrader", logging.ERROR), _FirstProblem()
    log.addHandler(problem)
    converter = GenerateAssignment(coursedir=directory, config=config, log=log)
    steps = [step for step in converter.preprocessors for step in ([MakeRoom, step] if step is SaveCells else [step])]
    converter.preprocessors = steps
    try:
        converter.start()
    except NbGraderException:
        raise UserError(f"{assignment} was not released: {' '.join(problem.message.split())}") from None
    return Course(config, directory)
