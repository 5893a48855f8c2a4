"""Adds and removes the cells of a notebook that has submissions, which nbgrader refuses to do."""

from collections.abc import Mapping
from typing import Any

from nbgrader import api
from sqlalchemy import select

from autograder.record import tables
from autograder.record.gradebook import begin_writing

_BY_HAND = {api.Grade: ("manual_score", "extra_credit"), api.Comment: ("manual_comment",)}
_ROWS = {
    api.GradeCell: [api.Grade],
    api.SolutionCell: [api.Comment],
    api.TaskCell: [api.Grade, api.Comment],
    api.SourceCell: [],
}


def reshape(db: Any, notebook: Any, wanted: Mapping[type, Mapping[str, dict[str, Any]]]) -> None:
    """`wanted` gives, for each of nbgrader's kinds of cell, the columns of each cell by its name."""
    tables.prepare(db)
    begin_writing(db, notebook.assignment)
    present = {
        kind: {cell.name: cell for cell in db.query(kind).filter_by(notebook_id=notebook.id)}
        for kind in wanted
    }
    for kind, cells in present.items():
        for name in cells.keys() - wanted[kind].keys():
            for row in (
                row
                for row_kind in _ROWS[kind]
                for row in db.query(row_kind).filter_by(cell_id=cells[name].id)
            ):
                _set_aside(db, row, name)
                db.delete(row)
            db.delete(cells[name])
    db.flush()
    for kind, cells in present.items():
        for name in [name for name in wanted[kind] if name not in cells]:
            db.add(
                cell := kind(
                    **wanted[kind][name] | {"id": api.new_uuid(), "name": name, "notebook_id": notebook.id}
                )
            )
            for submitted, row_kind in (
                (s, row_kind) for s in notebook.submissions for row_kind in _ROWS[kind]
            ):
                db.add(
                    row_kind(
                        cell_id=cell.id,
                        notebook_id=submitted.id,
                        **_take_back(db, row_kind, submitted.id, name),
                    )
                )
    db.commit()


def _set_aside(db: Any, row: Any, name: str) -> None:
    for field in _BY_HAND[type(row)]:
        if (value := getattr(row, field)) is not None:
            content = {"text" if isinstance(value, str) else "number": value}
            db.execute(
                tables.set_aside.insert().values(
                    submitted_notebook=row.notebook_id, cell=name, field=field, **content
                )
            )


def _take_back(db: Any, kind: type, submitted: str, name: str) -> dict[str, Any]:
    column = tables.set_aside.c
    mine = (column.submitted_notebook == submitted) & (column.cell == name) & column.field.in_(_BY_HAND[kind])
    found = {row.field: row.text or row.number for row in db.execute(select(tables.set_aside).where(mine))}
    db.execute(tables.set_aside.delete().where(mine))
    return found
