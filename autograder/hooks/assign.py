import inspect
from typing import Any

from nbgrader.preprocessors import NbGraderPreprocessor
from traitlets import Bool

from autograder.course import Course
from autograder.declare.discovery import declared_exercises, declared_quiz, declared_value, require_declared
from autograder.quiz.notebook import PRACTICE, as_variant, quiz_bundle, with_student
from autograder.release import cases
from autograder.release.bundle import bundle_name, bundle_source, data_name


class AddChecks(NbGraderPreprocessor):
    """The last step of `generate_assignment`: adds the self-check bundle and stores the hidden cases."""

    store_cases = Bool(True, help="Off when `geograder verify` rehearses a release.", config=True)

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        course, assignment = (
            Course(self.config, self.parent.parent.coursedir),
            resources["nbgrader"]["assignment"],
        )
        roles = ((cell.metadata.get("nbgrader", {}), cell.source) for cell in nb.cells)
        tests = {
            role["grade_id"]: source
            for role, source in roles
            if role.get("grade") and not role.get("solution")
        }
        require_declared(course.declarations, assignment, tests)
        if exercises := declared_exercises(course.declarations, assignment):
            resources.setdefault("outputs", {})[bundle_name(assignment)] = bundle_source(
                assignment, exercises
            ).encode()
            if data := declared_value(course.declarations, assignment, "DATA"):
                resources["outputs"][data_name(assignment)] = inspect.getsource(data).encode()
            if self.store_cases:
                cases.save(course, assignment, cases.cases_for_release(course, assignment, exercises))
        elif quiz := declared_quiz(course.declarations, assignment):
            resources.setdefault("outputs", {})[bundle_name(assignment)] = quiz_bundle(
                assignment, quiz
            ).encode()
            nb = as_variant(nb, nb, quiz, with_student(quiz.practice, PRACTICE))
        return nb, resources
