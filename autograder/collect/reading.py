"""Reads a notebook's cells, and nothing else: stored outputs and most metadata are never trusted."""

import ast
import json
import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat

from autograder.limits import MB
from autograder.plain.values import printable

MOST_BYTES = 512 * MB
MOST_CELLS = 5000
MOST_CELL_CHARACTERS = 16 * MB  # room for a photograph pasted into a text cell


class Unreadable(Exception):
    """The message completes "The notebook could not be graded: ..."."""


@dataclass(frozen=True)
class Cell:
    cell_type: str
    source: str
    id: str = ""
    grade_id: str = ""
    attachments: dict[str, dict[str, str]] = field(default_factory=dict)


def read_cells(path: Path) -> list[Cell]:
    if path.stat().st_size > MOST_BYTES:
        raise Unreadable(f"{path.name} is larger than {MOST_BYTES // MB} MB")
    content = path.read_bytes()
    if not content.strip():
        raise Unreadable(f"{path.name} is empty")
    try:
        notebook = json.loads(content)
        if "worksheets" in notebook:
            notebook = nbformat.reads(json.dumps(notebook), as_version=4)
        if len(notebook["cells"]) > MOST_CELLS:
            raise Unreadable(f"{path.name} has more than {MOST_CELLS} cells")
        cells = [_cell(cell) for cell in notebook["cells"]]
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"{path.name} is cut off, or is not a notebook ({error})") from None
    except (KeyError, TypeError, AttributeError, nbformat.ValidationError):
        raise Unreadable(f"{path.name} is not a notebook") from None
    if any(len(cell.source) > MOST_CELL_CHARACTERS for cell in cells):
        raise Unreadable(f"{path.name} has a cell of more than {MOST_CELL_CHARACTERS // MB} MB")
    return cells


def _cell(cell: dict[str, Any]) -> Cell:
    nbgrader = (cell.get("metadata") or {}).get("nbgrader")
    return Cell(
        cell_type=cell["cell_type"] if cell["cell_type"] in ("code", "markdown") else "raw",
        source=_joined(cell.get("source") or "").replace("\r\n", "\n"),
        id=printable(str(cell.get("id", ""))),
        grade_id=str(nbgrader.get("grade_id", "")) if isinstance(nbgrader, dict) else "",
        attachments={
            printable(name): {
                printable(mime): _joined(data) for mime, data in bundle.items() if "image/" in mime
            }
            for name, bundle in (cell.get("attachments") or {}).items()
        },
    )


def _joined(lines: str | list[str]) -> str:
    return printable(lines if isinstance(lines, str) else "".join(lines))


def names_defined(source: str) -> set[str]:
    return set(re.findall(r"(?m)^(?:def|class) +(\w+)", source))


def modules_imported(source: str) -> set[str]:
    """Line by line, so that magics elsewhere in the cell do not matter."""
    modules: set[str] = set()
    for line in re.findall(r"(?m)^[ \t]*((?:import|from) [^(\n]*)", source):
        try:
            with warnings.catch_warnings(action="ignore"):
                statement = ast.parse(line + "_" * line.endswith("import ")).body[0]
        except SyntaxError:
            continue
        if isinstance(statement, ast.Import):
            modules.update(alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            modules.update([statement.module, *(f"{statement.module}.{a.name}" for a in statement.names)])
    return modules
