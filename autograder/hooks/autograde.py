import contextlib
import weakref
from typing import Any

import nbformat
from nbgrader.preprocessors import NbGraderPreprocessor

from autograder.course import Course
from autograder.grading import enter, grade_student
from autograder.judge.plan import Plan
from autograder.record.gradebook import GradebookWriter
from autograder.record.marks import read_marks
from autograder.rules import Rules
from autograder.run.session import Sandbox
from autograder.run.zygote import Zygote


class _Engine:
    """Lasts for one `nbgrader autograde`, which makes a new preprocessor for every notebook."""

    def __init__(self, course: Course, assignment: str, resources: contextlib.ExitStack) -> None:
        zygote = resources.enter_context(Zygote())
        self._plan = Plan(course, assignment)
        self._plan.prepare(zygote, sandbox=True)
        self._sandbox = resources.enter_context(Sandbox(zygote))
        self._graded: set[str] = set()

    def notebook(self, student: str, name: str) -> Any:
        course, assignment = self._plan.course, self._plan.assignment
        if student not in self._graded:
            with course.locked(assignment), course.gradebook() as gradebook:
                graded, rules = grade_student(self._plan, self._sandbox, student), Rules(course, assignment)
                enter(self._plan, GradebookWriter(gradebook, assignment, rules), [graded])
                if graded.record.timestamp:
                    read_marks(gradebook, assignment, rules)  # which applies the late policy
            self._graded.add(student)
        return nbformat.read(course.folder("autograded", assignment, student) / f"{name}.ipynb", as_version=4)


_engines: weakref.WeakKeyDictionary[Any, dict[str, _Engine]] = weakref.WeakKeyDictionary()


class Grade(NbGraderPreprocessor):
    """Stands in for all of `nbgrader autograde`'s steps, so it and formgrader run our engine."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        converter, ids = self.parent.parent, resources["nbgrader"]
        engines = _engines.setdefault(converter, {})
        if ids["assignment"] not in engines:
            stack = contextlib.ExitStack()
            weakref.finalize(converter, stack.close)
            engines[ids["assignment"]] = _Engine(
                Course(self.config, converter.coursedir), ids["assignment"], stack
            )
        return engines[ids["assignment"]].notebook(ids["student"], ids["notebook"]), resources
