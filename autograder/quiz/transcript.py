"""Final answers and marks that TAs typed from the papers into a spreadsheet."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from autograder.collect.written import WrittenQuestion
from autograder.declare.quiz import Quiz
from autograder.errors import UserError
from autograder.lms.sheet import Sheet, label

_ID = "id", "studentid", "student"


@dataclass
class Transcript:
    answers: dict[str, str] = field(default_factory=dict)  # empty text for a box that was left blank
    marks: dict[str, float] = field(default_factory=dict)


def headings(quiz: Quiz, questions: Sequence[WrittenQuestion]) -> list[str]:
    return [question.grade_id + " mark" * (question.grade_id not in quiz.parts) for question in questions]


def read_transcripts(path: Path, quiz: Quiz, questions: Sequence[WrittenQuestion]) -> dict[str, Transcript]:
    """By id. An empty cell has not been entered yet, and a dash stands for no answer."""
    known = {label(question.grade_id + suffix) for question in questions for suffix in ("", " mark")}
    sheet = Sheet(
        path, lambda labels: bool({*_ID} & {*labels} and known & {*labels}), "id and the questions' names"
    )
    if strays := [text for text in sheet.headings if label(text) not in {*known, *_ID, "name", "notes", ""}]:
        allowed = ", ".join(headings(quiz, questions))
        raise UserError(f"{path.name} has the column {strays[0]!r}. Use: {allowed}, or notes for remarks.")
    transcripts: dict[str, Transcript] = {}
    for row in sheet.rows():
        student, transcript = sheet.get(row, sheet.column(*_ID)).removeprefix("'"), Transcript()
        for question in questions:
            name = question.grade_id
            answer, mark = (sheet.get(row, sheet.column(label(name + suffix))) for suffix in ("", " mark"))
            if name not in quiz.parts:
                answer, mark = "", mark or answer
            if answer:
                transcript.answers[name] = "" if answer in ("-", "–", "—") else answer.lstrip("'=")
            if mark:
                transcript.marks[name] = _mark(mark, question, f"{path.name}, row {row + 1}")
        if transcript != Transcript() and transcripts.setdefault(student, transcript) != transcript:
            raise UserError(f"{path.name} has two different rows for {student}; see row {row + 1}.")
    return transcripts


def _mark(text: str, question: WrittenQuestion, where: str) -> float:
    with contextlib.suppress(ValueError):
        if (
            0
            <= (mark := 0.0 if text in ("-", "–", "—") else float(text.replace(",", ".")))
            <= question.points
        ):
            return mark
    raise UserError(
        f"In {where}, the mark for {question.grade_id} must be from 0 to {question.points:g}, not {text!r}."
    )
