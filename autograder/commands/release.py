import shutil
import tempfile
from pathlib import Path

from autograder.commands.console import say
from autograder.commands.paper import issue_notebooks
from autograder.course import Course
from autograder.declare.discovery import declared_quiz
from autograder.release.generate import generate


def release(course: Course, assignment: str) -> None:
    """Builds the release aside, so that a refusal leaves the current one as it was."""
    destination = course.folder("release", assignment)
    course.require_assignment(assignment)
    with course.locked(assignment), tempfile.TemporaryDirectory(prefix="geograder-") as staging:
        staged = generate(course, assignment, Path(staging)).folder("release", assignment)
        shutil.rmtree(destination, ignore_errors=True)
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(staged, destination)
    files = ", ".join(sorted(path.name for path in destination.iterdir()))
    say(f"Released {files} in {destination}")
    if quiz := declared_quiz(course.declarations, assignment):
        with course.locked(assignment):
            issue_notebooks(course, assignment, quiz)
