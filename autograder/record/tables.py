"""Our own tables in nbgrader's gradebook, so that they change in one transaction with its grades."""

from typing import Any

from sqlalchemy import Column, Float, Integer, MetaData, String, Table, Text, select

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


def prepare(db: Any) -> None:
    _ALL.create_all(db.connection())
    if (version := db.scalar(select(_format.c.version))) is None:
        db.execute(_format.insert().values(version=FORMAT_VERSION))
    elif version != FORMAT_VERSION:
        raise UserError(
            f"The gradebook's tables have format version {version}; upgrade geograder to read them."
        )
    db.commit()
