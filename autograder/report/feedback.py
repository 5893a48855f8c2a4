"""A student's feedback: one page that needs no script, font or network."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import jinja2
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from autograder.plain.panel import as_html, prose_as_html, show_points
from autograder.plain.results import Outcome
from autograder.record.marks import Marks
from autograder.record.result import CellRecord, NotebookRecord
from autograder.report.cause import common_cause
from autograder.report.markup import image_finder, render_markdown, safe_output
from autograder.report.roofline import RooflinePlot

_LONGEST_HIGHLIGHTED = 50_000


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
    assignment: str, student: str, notebook: NotebookRecord, marks: Marks, files: Mapping[str, Path]
) -> str:
    cause = common_cause(notebook)
    rows = {
        cell.grade_id: _row(i, cell, notebook, marks)
        for i, cell in enumerate(notebook.cells)
        if cell.points is not None
    }
    earned = sum(row.score or 0.0 for row in rows.values())
    return _template().render(
        assignment=assignment,
        student=student,
        cause=cause,
        notebook=notebook,
        marks=marks,
        rows=rows,
        total=max(0.0, earned - marks.late_penalty),
        maximum=sum(row.points for row in rows.values()),
        pending=sum(row.points for row in rows.values() if row.score is None),
        markdown=lambda source, attachments: Markup(
            render_markdown(source, image_finder(attachments, files))
        ),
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


@functools.lru_cache(maxsize=1024)
def _code(source: str) -> Markup:
    if len(source) > _LONGEST_HIGHLIGHTED:
        return Markup.escape(source)
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))


@functools.cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "code": _code,
        "panel": lambda checks: Markup(as_html(checks)),
        "plot": RooflinePlot,
        "points": show_points,
        "prose": lambda text: Markup(prose_as_html(text)),
        "safe_output": safe_output,
    }
    return environment.get_template("feedback.html")
