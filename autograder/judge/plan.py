"""Everything that grading an assignment needs, gathered once for the whole class."""

import py_compile
import sys
from collections.abc import Iterable
from pathlib import Path

from autograder.collect.restore import Placed
from autograder.collect.template import Slot, Template, load_templates
from autograder.course import Course
from autograder.declare.discovery import TEST_SUFFIX, declared_exercises, declared_quiz, require_declared
from autograder.errors import UserError
from autograder.judge.exercise import AnswerKey
from autograder.judge.freshness import Freshness, support_files
from autograder.judge.libraries import instructors_code, libraries_used
from autograder.judge.speed import Stopwatch
from autograder.quiz.judge import QuizJudge
from autograder.quiz.variants import issued
from autograder.release.bundle import bundle_name
from autograder.release.cases import StoredCases, cases_for_grading
from autograder.run.notebook import Step
from autograder.run.zygote import Zygote

_MODE_VARIABLE = "NBGRADER_EXECUTION"
_LAST_CELL = "end-of-grading"


class Plan:
    def __init__(
        self,
        course: Course,
        assignment: str,
        cases: StoredCases | None = None,
        templates: list[Template] | None = None,
    ) -> None:
        self.course, self.assignment = course, assignment
        self.templates = templates or load_templates(course, assignment)
        self._cell_limits = course.cell_limits()
        exercises = declared_exercises(course.declarations, assignment)
        self.keys: dict[str, AnswerKey] = {}
        self.cases = cases
        if exercises:
            stored = self.cases = cases or cases_for_grading(course, assignment, exercises)
            self.keys = {
                name: AnswerKey(exercise, stored.exercises[name]) for name, exercise in exercises.items()
            }
        tests = {slot.grade_id: slot.source for each in self.templates for slot in each.slots if slot.is_test}
        require_declared(course.declarations, assignment, tests)
        quiz = declared_quiz(course.declarations, assignment)
        self.quiz = QuizJudge(quiz, issued(course, assignment)) if quiz else None
        self.support = support_files(course, assignment)
        if self.keys and bundle_name(assignment) not in self.support:
            raise UserError(
                f"{bundle_name(assignment)} is missing. Run `geograder release {assignment}` again."
            )
        self.freshness = Freshness(course, assignment, self.templates)
        self._code = instructors_code(course, assignment, self.templates)
        # Set only for a course that reads it, since it also tells student code that it is being graded.
        is_read = any(_MODE_VARIABLE in source for source in self._code)
        self.preamble = f"__import__('os').environ['{_MODE_VARIABLE}'] = 'autograde'" * is_read
        ignoring = course.config.IgnorePattern
        self.ignored_stderr: str = ignoring.get("pattern", "") if ignoring.get("enabled", False) else ""
        self.model_results: dict[str, dict[str, str | None]] = {}  # filled if a test cell needs them

    def prepare(
        self, zygote: Zygote, sandbox: bool, private: Iterable[Path] = (), user: int | None = None
    ) -> None:
        zygote.prepare(
            imports=libraries_used(self._code),
            sandbox=sandbox and self.course.settings.sandbox,
            private=[*self.course.private_folders(), *private],
            user=user,
        )
        self.compiled: dict[str, Path] = {}  # spares each session compiling the bundle
        if bundle := self.support.get(name := bundle_name(self.assignment)):
            place = f"__pycache__/{bundle.stem}.{sys.implementation.cache_tag}.pyc"
            copy = self.compiled[place] = zygote.folder / "bundle.pyc"
            by_content = py_compile.PycInvalidationMode.CHECKED_HASH
            py_compile.compile(str(bundle), str(copy), name, invalidation_mode=by_content)
        device = self.course.settings.timing_device
        self.stopwatches = {
            name: Stopwatch(key.exercise, key.exercise.timed_on, device)
            for name, key in self.keys.items()
            if key.exercise.timed_on
        }

    def key_for(self, slot: Slot | None) -> AnswerKey | None:
        if slot and slot.is_test and slot.grade_id.endswith(TEST_SUFFIX):
            return self.keys.get(slot.grade_id.removesuffix(TEST_SUFFIX))
        return None

    def steps(self, cells: Iterable[Placed]) -> list[Step]:
        """Below a cell with the id `end-of-grading`, only the instructor's tests and the answers are run."""
        steps, has_ended = [], False
        for placed in cells:
            has_ended |= bool(placed.slot and placed.slot.grade_id == _LAST_CELL)
            is_needed = not has_ended or (placed.slot and (placed.slot.is_answer or placed.slot.is_test))
            steps.append(self._step(placed) if is_needed else Step("", self._cell_limits))
        return steps

    def _step(self, placed: Placed) -> Step:
        slot = placed.slot
        if key := self.key_for(slot):
            return Step(None, key.exercise.limits)
        key = self.keys.get(slot.grade_id) if slot else None
        source = placed.cell.source if placed.cell.cell_type == "code" else ""
        limits = self._cell_limits.at_least(key.exercise.limits) if key else self._cell_limits
        return Step(source, limits, by_instructor=bool(slot and slot.is_test))
