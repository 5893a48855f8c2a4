"""A student's feedback: one page that needs no script, font or network."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from autograder.plain.results import Outcome
from autograder.record.marks import Marks
from autograder.record.result import CellRecord, NotebookRecord
from autograder.report.cause import common_cause
from autograder.report.rendering import markdown_with, template


@dataclass(frozen=True)
class _Row:
    """One graded cell in the summary."""

    position: int
    title: str
    anchor: str
    score: float | None
    points: float
    status: str
    outcomes: list[Outcome]
    advice: str

    @property
    def tone(self) -> str:
        if self.score is None:
            return "pending"
        return "full" if self.score >= self.points else "partial" if self.score > 0 else "none"


def feedback_page(
    assignment: str,
    student: str,
    notebook: NotebookRecord,
    marks: Marks,
    files: Mapping[str, Path],
    adjustment: float = 0,
) -> str:
    cause = common_cause(notebook)
    rows = {
        cell.grade_id: _row(i, cell, notebook, marks)
        for i, cell in enumerate(notebook.cells)
        if cell.points is not None
    }
    earned = sum(row.score or 0.0 for row in rows.values())
    return template("feedback.html").render(
        assignment=assignment,
        student=student,
        cause=cause,
        notebook=notebook,
        marks=marks,
        rows=rows,
        total=max(0.0, earned - marks.late_penalty + adjustment),
        adjustment=adjustment,
        maximum=sum(row.points for row in rows.values()),
        pending=sum(row.points for row in rows.values() if row.score is None),
        markdown=markdown_with(files),
    )


def _row(position: int, cell: CellRecord, notebook: NotebookRecord, marks: Marks) -> _Row:
    score = marks.scores.get(cell.grade_id, cell.score)
    # An exercise's link leads to its answer, which the verdict follows.
    answers = (i for i, other in enumerate(notebook.cells) if other.grade_id == cell.exercise != "")
    failures = (check for check in cell.checks if check.outcome not in (Outcome.PASSED, Outcome.UNANSWERED))
    advice = (
        (check.got if check.outcome is Outcome.RAISED else check.hint) or check.message for check in failures
    )
    return _Row(
        position=position,
        title=cell.exercise or cell.grade_id,
        anchor=f"cell-{next(answers, position)}",
        score=score,
        points=cell.points or 0.0,
        status="marked by hand" if cell.grade_id in marks.by_hand else _status(cell, score, notebook),
        outcomes=[check.outcome for check in cell.checks] if cell.exercise else [],
        advice=next(advice, "").partition("\n")[0],
    )


def _status(cell: CellRecord, score: float | None, notebook: NotebookRecord) -> str:
    if score is None:
        return cell.outcome or "awaiting marking"
    if score > 0 and cell.outcome is Outcome.WRONG:
        return "partly right"
    return cell.outcome or ("not handed in" if notebook.is_missing else Outcome.UNANSWERED)
