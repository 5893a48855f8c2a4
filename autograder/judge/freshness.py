"""Whether a result still stands: was it made from the submission and the checks as they are now?"""

import functools
import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from autograder.collect.template import Template
from autograder.course import Course
from autograder.declare.discovery import declared_exercises, declared_quiz, fingerprint
from autograder.quiz.variants import issued
from autograder.record.result import SubmissionRecord
from autograder.release.bundle import bundle_name, data_name
from autograder.run.messages import OUR_PACKAGES
from autograder.storage import regular_files


class Freshness:
    def __init__(self, course: Course, assignment: str, templates: Sequence[Template]) -> None:
        self._course, self._assignment = course, assignment
        exercises, cases = (
            declared_exercises(course.declarations, assignment),
            course.cases_file(assignment),
        )
        files = support_files(course, assignment) | ({"/cases": cases} if cases.exists() else {})
        quiz, self._variants = (
            declared_quiz(course.declarations, assignment),
            issued(course, assignment),
        )
        slots = [(template.name, template.slots) for template in templates]
        settings = course.cell_limits(), dict(course.config.IgnorePattern)
        self._checks = files_digest(files, repr((slots, settings, fingerprint(exercises.values(), quiz))))

    def digest(self, student: str) -> str:
        return files_digest(
            self._course.submitted_files(self._assignment, student),
            f"{self._checks}{self._variants.get(student, '')}",
        )

    def is_stale(self, record: SubmissionRecord) -> bool:
        """Work that has been taken out of `submitted/` keeps its result."""
        is_there = self._course.folder("submitted", self._assignment, record.student).exists()
        return is_there and record.graded_from not in ("", self.digest(record.student))

    def is_reusable(self, record: SubmissionRecord) -> bool:
        is_filed = self._course.folder("autograded", self._assignment, record.student).is_dir()
        return is_filed and record.engine == engine_digest() and not self.is_stale(record)


def support_files(course: Course, assignment: str) -> dict[str, Path]:
    """The instructor's files, which replace the student's copies."""
    files = regular_files(
        course.folder("source", assignment), [*course.directory.ignore, "*.ipynb"], follow_links=True
    )
    for name in course.config.Autograde.get("exclude_overwriting", {}).get(assignment, []):
        files.pop(name, None)
    made = (course.folder("release", assignment) / name(assignment) for name in (bundle_name, data_name))
    return files | {path.name: path for path in made if path.exists()}


@functools.cache
def engine_digest() -> str:
    """The same for a wheel and for the checkout that it was built from."""
    home = Path(__file__).parents[2]
    files = (path for package in OUR_PACKAGES for path in (home / package).rglob("*.py"))
    return files_digest(
        {name: path for path in files if "/shipped/" not in (name := str(path.relative_to(home)))}, ""
    )


def files_digest(files: Mapping[str, Path], context: str) -> str:
    digest = hashlib.sha256(context.encode(errors="replace"))
    for name in sorted(files):
        with files[name].open("rb") as file:
            digest.update(repr(name).encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
