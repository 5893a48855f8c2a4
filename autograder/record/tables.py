"""Our own tables in nbgrader's gradebook, so that they change in one transaction with its grades."""

from typing import Any

from sqlalchemy import JSON, Boolean, Column, DateTime, Float, Integer, MetaData, String, Table, Text, select

from autograder.errors import UserError

FORMAT_VERSION = 1

_ALL = MetaData()
_format = Table("geograder_format", _ALL, Column("version", Integer, primary_key=True))

# Marks and comments on cells that were taken out of an assignment, in case they come back.
set_aside = Table(
    "geograder_set_aside",
    _ALL,
    Column("submitted_notebook", String(32), primary_key=True),
    Column("cell", String(128), primary_key=True),
    Column("field", String(32), primary_key=True),
    Column("number", Float),
    Column("text", Text),
)

rubric_item = Table(
    "geograder_rubric_item",
    _ALL,
    Column("id", Integer, primary_key=True),
    Column("question", String(400), nullable=False, index=True),  # assignment/notebook/cell
    Column("points", Float, nullable=False),
    Column("text", Text, nullable=False),
    Column("is_removed", Boolean, nullable=False, default=False),
)
rubric_mark = Table(
    "geograder_rubric_mark",
    _ALL,
    Column("submitted_notebook", String(32), primary_key=True),
    Column("question", String(400), primary_key=True),
    Column("chosen", JSON, nullable=False),  # the items' ids
    Column("score", Float),  # what they gave; a manual score that differs has overridden them
)
history = Table(
    "geograder_history",
    _ALL,
    Column("id", Integer, primary_key=True),
    Column("time", DateTime, nullable=False),  # in UTC
    Column("marker", String(128), nullable=False),
    Column("question", String(400), nullable=False),
    Column("submitted_notebook", String(32), index=True),  # none for a change to the rubric
    Column("change", Text, nullable=False),
)


def question_key(assignment: str, notebook: str, cell: str) -> str:
    return f"{assignment}/{notebook}/{cell}"


def prepare(db: Any) -> None:
    _ALL.create_all(db.connection())
    if (version := db.scalar(select(_format.c.version))) is None:
        db.execute(_format.insert().values(version=FORMAT_VERSION))
    elif version != FORMAT_VERSION:
        raise UserError(
            f"The gradebook's tables have format version {version}; upgrade geograder to read them."
        )
    db.commit()
