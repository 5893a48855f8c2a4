"""The questions that people mark, as the source notebooks have them."""

import re
from dataclasses import dataclass

import nbformat

from autograder.course import Course

_SCHEME = re.compile(r"(?ms)^[^\n]*BEGIN MARK SCHEME[^\n]*\n(.*?)^[^\n]*END MARK SCHEME[^\n]*$")
_ITEM = re.compile(r"(?m)^\s*[-*] +(-?\d+(?:\.\d+)?) +points?: *(.+)$")


@dataclass(frozen=True)
class WrittenQuestion:
    notebook: str
    grade_id: str
    points: float
    statement: str
    model: str
    scheme: list[tuple[float, str]]


def written_questions(course: Course, assignment: str) -> list[WrittenQuestion]:
    """A scheme is a list of lines such as `- 1 point: Text`, between nbgrader's markers."""
    questions = []
    for path in sorted(course.folder("source", assignment).glob("*.ipynb")):
        statement = ""
        for cell in nbformat.read(path, 4).cells:
            role = cell.metadata.get("nbgrader", {})
            if role.get("task") or (role.get("grade") and role.get("solution")):
                items = _ITEM.findall("".join(_SCHEME.findall(cell.source)))
                text = _SCHEME.sub("", cell.source).strip() if items else cell.source
                asked, model = (text, "") if role.get("task") else (statement, text)
                scheme = [(float(points), what.strip()) for points, what in items]
                questions.append(
                    WrittenQuestion(path.stem, role["grade_id"], role["points"], asked, model, scheme)
                )
            elif cell.cell_type == "markdown":
                statement = cell.source
    return questions
