"""Judges a quiz's notebook. Its answers are read as text, and none of its cells is run."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from autograder.collect.reading import Cell, Unreadable
from autograder.collect.restore import restore
from autograder.collect.template import Template
from autograder.declare.quiz import Quiz
from autograder.plain.answers import answer_text
from autograder.plain.panel import show_points
from autograder.plain.results import CheckResult, Outcome
from autograder.quiz.notebook import fill, with_student
from autograder.quiz.scoring import Verdict, is_near, score, solved
from autograder.quiz.variants import Variant
from autograder.record.result import CellRecord, NotebookRecord, cell_record, spare_answers_written_below
from autograder.run.notebook import CellRun

NOT_ENTERED = "(not entered)"


class QuizJudge:
    def __init__(self, quiz: Quiz, variants: Mapping[str, Variant]) -> None:
        self.quiz, self.variants = quiz, dict(variants)
        self._keys: dict[str, dict[str, Any]] = {}

    def judge(self, student: str, template: Template, cells: Sequence[Cell]) -> NotebookRecord:
        if student not in self.variants:
            raise Unreadable(f"no variant was issued to {student}, who is not on the roster under that id")
        variant = self.variants[student]
        numbers = with_student(variant.numbers, student)
        model = [replace(cell, source=fill(cell.source, numbers)) for cell in template.model]
        statements = {cell.id: cell.source for cell in model if not cell.grade_id}
        is_other = any(
            cell.id in statements and cell.source.split() != statements[cell.id].split() for cell in cells
        )
        as_issued = [
            replace(cell, source=statements[cell.id]) if cell.id in statements else cell for cell in cells
        ]
        placed, notes = restore(replace(template, model=model), as_issued)
        records = [cell_record(item, CellRun(), CellRun()) for item in placed]
        for record in records:
            record.by_instructor |= record.graded.source in statements.values()
            record.is_added = not (record.nbgrader or record.by_instructor)
        answers = {r.grade_id: answer_text(r.graded.source) for r in records if r.grade_id in self.quiz.parts}
        verdicts, right = score(self.quiz, variant.numbers, answers), solved(self.quiz, variant.numbers)
        for record in records:
            if record.grade_id in verdicts:
                self._fill_in(record, verdicts[record.grade_id], answers[record.grade_id], right)
            if record.grade_id in variant.marks:
                record.score, record.is_blank = variant.marks[record.grade_id], False
                record.checks, record.behaviour = [], f"marked {record.score}"
            elif variant.on_paper and record.points is not None and not record.checks:
                record.behaviour = student  # the words are on paper, so no two are known to be alike
        notes += spare_answers_written_below(records)
        notes += ["its questions are not those issued; it was graded against those"] * is_other
        return NotebookRecord(
            template.name, template.kernelspec, records, notes=notes + self._fits(verdicts), numbers=numbers
        )

    def _fill_in(self, record: CellRecord, verdict: Verdict, text: str, right: Mapping[str, Any]) -> None:
        part, points = self.quiz.parts[record.grade_id], record.points or 0.0
        record.score, record.is_blank = None if verdict.share is None else verdict.share * points, not text
        check = CheckResult(
            "Your answer",
            verdict.outcome,
            message=verdict.message,
            hint=verdict.hint,
            mistake=verdict.mistake,
        )
        if text == NOT_ENTERED:
            check.message = "It has not been entered from the paper yet."
        if verdict.mistake and record.score:
            check.message = f"This known slip earns {show_points(record.score)}. {check.message}"
        if verdict.outcome is not Outcome.PASSED and not part.variables:
            check.expected = f"{right[part.name]:.{part.digits + 1}g} {part.unit}".strip()
        record.checks = [check]
        is_understood = verdict.mistake or verdict.outcome in (Outcome.PASSED, Outcome.UNANSWERED)
        record.behaviour = (
            f"{verdict.outcome} {verdict.mistake}" if is_understood else f"{text} for {check.expected}"
        )

    def _fits(self, verdicts: Mapping[str, Verdict]) -> list[str]:
        """Small numbers coincide often, so it takes two unexplained answers that fit one classmate's
        paper."""
        wrong = {
            name: v.value
            for name, v in verdicts.items()
            if v.outcome is Outcome.WRONG and not v.mistake and not self.quiz.parts[name].variables
        }
        if len(wrong) < 2:
            return []
        self._keys = self._keys or {
            student: solved(self.quiz, v.numbers) for student, v in self.variants.items()
        }
        fits = Counter(
            {
                student: sum(
                    is_near(self.quiz.parts[name], value, key[name]) for name, value in wrong.items()
                )
                for student, key in self._keys.items()
            }
        )
        best = max(fits.values())
        others = [student for student, count in fits.items() if count == best][:5]
        return [f"{best} of its wrong answers are right for the variant of {' or '.join(others)}"] * (
            best >= 2
        )
