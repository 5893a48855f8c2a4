"""An assignment, arranged for marking one question at a time."""

import contextlib
import hashlib
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nbgrader import api

from autograder.collect.template import Template
from autograder.collect.written import written_questions
from autograder.course import Course
from autograder.errors import UserError
from autograder.judge.freshness import support_files
from autograder.limits import MB
from autograder.marking.ledger import Conflict, Item, Ledger, Mark, State
from autograder.plain.values import printable
from autograder.quiz.notebook import fill
from autograder.record.gradebook import begin_writing
from autograder.record.marks import read_marks
from autograder.record.result import CellRecord, NotebookRecord
from autograder.record.tables import question_key
from autograder.report.pages import remove_pages
from autograder.report.rendering import markdown_with, template
from autograder.standings import Standings
from autograder.storage import regular_files

_MARKER = re.compile(r"(BEGIN|END) SOLUTION")
_LARGEST_FILE = 100 * MB


@dataclass
class Question:
    notebook: str
    cell: str
    points: float
    is_written: bool
    statement: str
    model: str
    is_code: bool
    ledger: Ledger
    kinds: dict[str, str] = field(default_factory=dict)  # by answer, in the order of the queue


class Desk:
    """Holds only what grading decides. Marks are read from the gradebook each time, as others change them."""

    def __init__(self, course: Course, gradebook: api.Gradebook, assignment: str) -> None:
        self._course, self._gradebook, self.assignment = course, gradebook, assignment
        self._graded_at = self._last_grading()
        self._standings = standings = Standings(course, assignment)
        self._support = support_files(course, assignment)
        self.questions: dict[str, Question] = {}
        self._submitters: dict[str, str] = {}  # by answer
        with self._writing():
            for each in standings.templates:
                self.questions |= {
                    f"{each.name}/{question.cell}": question for question in self._questions_of(each)
                }
        for submitter, work in standings.work.items():
            if not (work.marks and (record := standings.record(submitter))):
                continue
            for notebook in record.notebooks:
                self._submitters[answer := work.marks[notebook.name].id] = submitter
                for position, cell in enumerate(notebook.cells):
                    if question := self.questions.get(f"{notebook.name}/{cell.grade_id}"):
                        # A report or a talk is like no other, whatever the notebook says.
                        is_elsewhere = question.is_written and (
                            record.reports or not notebook.answer_to(position)
                        )
                        is_unique = notebook.problem or is_elsewhere
                        question.kinds[answer] = answer if is_unique else notebook.kind_of_answer(position)
        for key, question in self.questions.items():
            question.kinds = dict(sorted(question.kinds.items(), key=lambda item: _digest(key, item[0])))

    def is_outdated(self) -> bool:
        return self._graded_at != self._last_grading()

    def _last_grading(self) -> int:
        return self._course.records_folder(self.assignment).stat().st_mtime_ns

    def _questions_of(self, notebook: Template) -> Iterator[Question]:
        stored = self._gradebook.find_notebook(notebook.name, self.assignment)
        graded = {cell.name: cell.id for cell in [*stored.grade_cells, *stored.task_cells]}
        commented = {cell.name: cell.id for cell in [*stored.solution_cells, *stored.task_cells]}
        written = {
            q.grade_id: q
            for q in written_questions(self._course, self.assignment)
            if q.notebook == notebook.name
        }
        statements, statement = {}, ""
        for cell in notebook.model:
            statement = (
                cell.source if cell.cell_type == "markdown" and cell.grade_id not in commented else statement
            )
            statements[cell.grade_id] = statement, cell.source
        answer = None
        for slot in notebook.slots:
            answer = slot if slot.is_answer else answer
            if slot.points is not None:
                subject = slot if slot.is_task else answer or slot
                key = question_key(self.assignment, notebook.name, slot.grade_id)
                ledger = Ledger(
                    self._gradebook.db,
                    key,
                    slot.points,
                    graded[slot.grade_id],
                    commented.get(subject.grade_id),
                )
                statement, model = statements.get(subject.grade_id, ("", ""))
                if question := written.get(slot.grade_id):
                    statement, model = question.statement, question.model
                    ledger.start_rubric(question.scheme)
                model = "\n".join(line for line in model.splitlines() if not _MARKER.search(line))
                yield Question(
                    notebook.name,
                    slot.grade_id,
                    slot.points,
                    not slot.is_test,
                    statement,
                    model,
                    subject.cell_type == "code",
                    ledger,
                )

    def progress(self) -> list[dict[str, Any]]:
        return [
            {
                "key": key,
                "title": q.cell.removesuffix("-check"),
                "written": q.is_written,
                "total": len(q.kinds),
                "left": len(q.ledger.unmarked() & q.kinds.keys()),
            }
            for key, q in self.questions.items()
        ]

    def view(self, question: Question, answer: str, move: str, shows_names: bool) -> dict[str, Any]:
        """`move` goes from `answer` to the "next", "previous", next "unmarked" or next "kind"."""
        queue, unmarked = list(question.kinds), question.ledger.unmarked()
        if not queue:
            raise UserError("No graded work has this question. Run `geograder grade` first.")
        position = _moved(
            question, queue, queue.index(answer) if answer in question.kinds else -1, move, unmarked
        )
        answer, kind = queue[position], question.kinds[queue[position]]
        submitter, (notebook, cell, parts) = self._submitters[answer], self._answer(question, answer)
        files = regular_files(self._course.folder("autograded", self.assignment, submitter), [])
        state, markdown = question.ledger.states([answer])[answer], markdown_with(files)
        people = (
            self._standings.students.get(member) for member in self._standings.rules.members_of(submitter)
        )
        return {
            "answer": answer,
            "version": _version(state, parts),
            "state": state,
            "points": question.points,
            "position": position + 1,
            "total": len(queue),
            "left": len(unmarked & question.kinds.keys()),
            "alike": sum(other == kind for other in question.kinds.values()),
            "name": ", ".join(person.name for person in people if person) if shows_names else "",
            "rubric": [{"item": item, "html": markdown(item.text)} for item in question.ledger.rubric()],
            "history": question.ledger.history(answer),
            "files": self._own_files(files) if question.is_written else [],
            "rubric_history": question.ledger.history(None),
            "html": template("answer.html").render(
                question=question,
                notebook=notebook,
                cell=cell,
                parts=parts,
                markdown=markdown,
                fill=lambda text: fill(text, notebook.numbers),
            ),
        }

    def _own_files(self, files: dict[str, Path]) -> list[str]:
        """The reports first, then the modules."""
        names = [name for name in files if name not in self._support and name == printable(name)]
        return [name for suffix in (".pdf", ".py") for name in names if name.lower().endswith(suffix)]

    def file(self, answer: str, name: str) -> bytes:
        folder = self._course.folder("autograded", self.assignment, self._submitters.get(answer, ""))
        if answer not in self._submitters or name not in self._own_files(files := regular_files(folder, [])):
            raise UserError("This file is no longer in the submission.")
        if files[name].stat().st_size > _LARGEST_FILE:
            raise UserError(f"This file is over {_LARGEST_FILE // MB} MB. Open it from {folder}.")
        return files[name].read_bytes()

    def mark(
        self, question: Question, marker: str, answer: str, version: str, mark: Mark, whole_group: bool
    ) -> str:
        """In a group, those that someone has marked differently keep their marks. Returns a note on that."""
        if answer not in question.kinds:
            raise Conflict("This submission has been replaced since you opened it.")
        group = (
            [other for other, kind in question.kinds.items() if kind == question.kinds[answer]]
            if whole_group
            else [answer]
        )
        with self._writing():
            states, rubric = question.ledger.states(group), question.ledger.rubric()
            if _version(states[answer], self._answer(question, answer)[2]) != version:
                raise Conflict("Not saved: this answer or its mark has just changed, and now shows as it is.")
            changed = [other for other in group if states[other].mark in (Mark(), states[answer].mark)]
            for other in changed:
                question.ledger.write(marker, other, states[other], mark, rubric)
        self._follow_up(changed)
        kept = len(group) - len(changed)
        return (
            f"Saved for {len(changed)}" + f"; {kept} kept their own marks" * bool(kept)
            if whole_group
            else "Saved"
        )

    def change_item(self, question: Question, marker: str, before: Item | None, after: Item | None) -> str:
        with self._writing():
            holders = question.ledger.change_item(marker, before, after)
        self._follow_up(holders)
        return f"Saved, and {len(holders)} updated" if holders else "Saved"

    def _answer(self, question: Question, answer: str) -> tuple[NotebookRecord, CellRecord, list[CellRecord]]:
        record = self._standings.record(self._submitters[answer])
        assert record
        notebook = next(notebook for notebook in record.notebooks if notebook.name == question.notebook)
        position = next(i for i, cell in enumerate(notebook.cells) if cell.grade_id == question.cell)
        return notebook, notebook.cells[position], notebook.answer_to(position)

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        db = self._gradebook.db
        try:
            begin_writing(db, self._gradebook.find_assignment(self.assignment))
            yield
            db.commit()
        finally:
            db.rollback()

    def _follow_up(self, answers: Collection[str]) -> None:
        """Late penalties follow the new marks, and pages that show the old ones go."""
        rules = self._standings.rules
        for submitter in read_marks(self._gradebook, self.assignment, rules, only=answers):
            for student in {submitter, *rules.members_of(submitter)}:
                remove_pages(
                    self._course.folder("feedback", self.assignment, student), self._standings.templates
                )
            self._course.feedback_zip(self.assignment).unlink(missing_ok=True)


def _moved(question: Question, queue: list[str], position: int, move: str, unmarked: set[str]) -> int:
    if move in ("next", "previous"):
        return (position + (1 if move == "next" else -1)) % len(queue)
    firsts = {kind: answer for answer, kind in reversed(question.kinds.items())}
    wanted = {"unmarked": unmarked, "kind": set(firsts.values())}.get(move, set())
    ahead = (step % len(queue) for step in range(position + 1, position + 1 + len(queue)))
    return next((index for index in ahead if queue[index] in wanted), max(position, 0))


def _version(state: State, parts: list[CellRecord]) -> str:
    return _digest(repr(state), *(part.graded.source for part in parts))


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:24]
