"""One question's marks and rubric in the gradebook. Callers hold the write lock, and commit."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from nbgrader import api
from sqlalchemy import select, update

from autograder.errors import UserError
from autograder.record.tables import history, rubric_item, rubric_mark


class Conflict(UserError):
    """What the marker was looking at is no longer what is stored."""


class Item(Struct, frozen=True):
    id: int
    points: float
    text: str


class Mark(Struct, frozen=True):
    """What a marker has said of one answer."""

    items: tuple[int, ...] | None = None  # None until the rubric is used; empty if no item applies
    override: float | None = None
    comment: str = ""


class State(Struct, frozen=True):
    mark: Mark
    automatic: float | None
    manual: float | None
    extra_credit: float | None
    needs_marking: bool


class Ledger:
    def __init__(
        self, db: Any, question: str, points: float, grade_cell: str, comment_cell: str | None
    ) -> None:
        self._db, self._question, self._points = db, question, points
        self._grade_cell, self._comment_cell = grade_cell, comment_cell

    def start_rubric(self, scheme: Sequence[tuple[float, str]]) -> None:
        if not self._db.scalar(select(rubric_item.c.id).filter_by(question=self._question)):
            for points, text in scheme:
                self._db.execute(
                    rubric_item.insert().values(question=self._question, points=points, text=text)
                )

    def rubric(self) -> list[Item]:
        rows = self._db.execute(
            select(rubric_item).filter_by(question=self._question, is_removed=False).order_by("id")
        )
        return [Item(row.id, row.points, row.text) for row in rows]

    def unmarked(self) -> set[str]:
        return set(
            self._db.scalars(
                select(api.Grade.notebook_id).filter_by(cell_id=self._grade_cell, needs_manual_grade=True)
            )
        )

    def states(self, answers: Collection[str]) -> dict[str, State]:
        """An answer is known by the id of its submitted notebook."""
        grade, comment = api.Grade, api.Comment
        columns = (
            grade.notebook_id,
            grade.auto_score,
            grade.manual_score,
            grade.extra_credit,
            grade.needs_manual_grade,
        )
        grades = self._db.execute(
            select(*columns).where(grade.cell_id == self._grade_cell, grade.notebook_id.in_(answers))
        ).all()
        written = select(comment.notebook_id, comment.manual_comment).where(
            comment.cell_id == self._comment_cell, comment.notebook_id.in_(answers)
        )
        comments = dict(self._db.execute(written).all())
        made = select(rubric_mark).where(
            rubric_mark.c.question == self._question, rubric_mark.c.submitted_notebook.in_(answers)
        )
        chosen, states = {row.submitted_notebook: row for row in self._db.execute(made)}, {}
        for answer, automatic, manual, extra, needs_marking in grades:
            row = (
                chosen.get(answer) if manual is not None else None
            )  # formgrader may have cleared or changed it
            override = None if row and row.score == manual else manual
            mark = Mark(tuple(row.chosen) if row else None, override, comments.get(answer) or "")
            states[answer] = State(mark, automatic, manual, extra, needs_marking)
        return states

    def write(
        self,
        marker: str,
        answer: str,
        state: State,
        mark: Mark,
        rubric: Sequence[Item],
        confirms: bool = True,
    ) -> None:
        """Items add to the automatic score, or to 0, within the question's points."""
        if mark.override is not None and not 0 <= mark.override <= self._points:
            raise UserError(f"The score must be from 0 to {self._points:g}.")
        if mark.comment and not self._comment_cell:
            raise UserError("This cell has no answer above it, so it cannot take a comment.")
        items = [item for item in rubric if item.id in (mark.items or ())]
        total = (
            None
            if mark.items is None
            else min(self._points, max(0.0, round((state.automatic or 0) + sum(i.points for i in items), 6)))
        )
        score = total if mark.override is None else mark.override
        needs_marking = (score is None and state.automatic is None) or (state.needs_marking and not confirms)
        self._db.execute(
            update(api.Grade)
            .filter_by(cell_id=self._grade_cell, notebook_id=answer)
            .values(manual_score=score, needs_manual_grade=needs_marking)
        )
        self._db.execute(
            update(api.Comment)
            .filter_by(cell_id=self._comment_cell, notebook_id=answer)
            .values(manual_comment=mark.comment or None)
        )
        self._db.execute(rubric_mark.delete().filter_by(question=self._question, submitted_notebook=answer))
        if mark.items is not None:
            values = {
                "chosen": [item.id for item in items],
                "score": total if mark.override is None else None,
            }
            self._db.execute(
                rubric_mark.insert().values(question=self._question, submitted_notebook=answer, **values)
            )
        self._log(marker, answer, _describe(state, mark, score, rubric))

    def change_item(self, marker: str, before: Item | None, after: Item | None) -> list[str]:
        """Adds, changes or removes an item. Returns the answers that had it, whose scores have followed."""
        if before and before not in self.rubric():
            raise Conflict("Someone else has just changed this item. It now shows their version.")
        values = {"points": after.points, "text": after.text} if after else {"is_removed": True}
        statement = (
            update(rubric_item).filter_by(id=before.id)
            if before
            else rubric_item.insert().values(question=self._question)
        )
        self._db.execute(statement.values(**values))
        self._log(
            marker,
            None,
            " → ".join(f"{item.points:+g} {item.text}" if item else "no item" for item in (before, after)),
        )
        rows = self._db.execute(select(rubric_mark).filter_by(question=self._question))
        holders, rubric = (
            [row.submitted_notebook for row in rows if before and before.id in row.chosen],
            self.rubric(),
        )
        if before and not (after and after.points == before.points):
            for answer, state in self.states(holders).items():
                self.write(f"{marker}, through the rubric", answer, state, state.mark, rubric, confirms=False)
        return holders

    def history(self, answer: str | None) -> list[tuple[str, str, str]]:
        """The latest changes first, to an answer's mark or else to the rubric."""
        rows = (
            select(history)
            .filter_by(question=self._question, submitted_notebook=answer)
            .order_by(history.c.id.desc())
        )
        return [(f"{row.time:%Y-%m-%d %H:%M} UTC", row.marker, row.change) for row in self._db.execute(rows)]

    def _log(self, marker: str, answer: str | None, change: str) -> None:
        now = datetime.now(UTC).replace(tzinfo=None)
        self._db.execute(
            history.insert().values(
                time=now, marker=marker, question=self._question, submitted_notebook=answer, change=change
            )
        )


def _describe(state: State, mark: Mark, score: float | None, rubric: Sequence[Item]) -> str:
    before, after = set(state.mark.items or ()), set(mark.items or ())
    parts = [
        f"{'ticked' if item.id in after else 'unticked'} “{item.text}”"
        for item in rubric
        if item.id in before ^ after
    ]
    if score != state.manual:
        parts.append(
            "score " + " → ".join("none" if each is None else f"{each:g}" for each in (state.manual, score))
        )
    if mark.comment != state.mark.comment:
        parts.append(f"comment “{state.mark.comment}” → “{mark.comment}”")
    return "; ".join(parts) or "confirmed"
