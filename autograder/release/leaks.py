"""Searches a released folder for what students must not receive."""

import ast
import inspect
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType

from autograder.collect.reading import Unreadable, read_cells
from autograder.declare.discovery import source_files
from autograder.declare.exercise import Exercise
from autograder.declare.quiz import Quiz
from autograder.release.cases import StoredCases

_SHORTEST_LINE = 14  # shorter lines, such as `return x`, occur by chance
# A small hidden case, such as `[0]`, may equal some public value by chance. These count bytes in all.
_SHORTEST_CASES, _SHORTEST_MAJORITY = 250, 30


def find_leaks(
    released: Path,
    removed: Mapping[str, Iterable[str]],
    exercises: Mapping[str, Exercise],
    quiz: Quiz | None,
    cases: StoredCases | None,
    secret: str,
    data: ModuleType | None,
) -> Iterator[str]:
    """`removed` holds, by cell, the lines that releasing should have taken out."""
    secrets = {f"the solution or hidden tests of {cell}": lines for cell, lines in removed.items()}
    secrets |= dict(_function_bodies(exercises, quiz, data))
    for file in sorted(path for path in released.rglob("*") if path.is_file()):
        text = _squeezed(_text_of(file))
        found = [what for what, lines in secrets.items() if _is_mostly_in(lines, text)]
        if cases:
            found += [f"hidden cases of {name}" for name in exercises if _shows_cases(exercises[name], cases, text)]
            found += ["the course's secret"] * (secret in text)
        yield from (f"{file.name} holds {what}" for what in found)


def _function_bodies(exercises: Mapping[str, Exercise], quiz: Quiz | None, data: ModuleType | None) -> Iterator[tuple[str, list[str]]]:
    """Every function beside the references and the mistakes, except those declared to be shipped."""
    shipped = [inspect.getsource(by) for exercise in exercises.values() if (by := exercise.comparison.by)]
    shipped += [inspect.getsource(data)] if data else []
    for file in source_files(exercises.values(), quiz):
        lines = file.read_text().splitlines()
        for node in ast.walk(ast.parse("\n".join(lines))):
            if isinstance(node, ast.FunctionDef) and (body := node.body[ast.get_docstring(node) is not None :]):
                code = lines[body[0].lineno - 1 : node.end_lineno]
                if not any(textwrap.dedent(code[-1]) in source for source in shipped):
                    yield f"the code of {node.name} ({file.name}, line {node.lineno})", code


def _is_mostly_in(lines: Iterable[str], text: str) -> bool:
    code = (line for line in lines if not line.lstrip().startswith(("#", "import ", "from ")))
    telling = [line for line in map(_squeezed, code) if len(line) >= _SHORTEST_LINE]
    return 2 * sum(len(line) for line in telling if line in text) > sum(map(len, telling))


def _shows_cases(exercise: Exercise, cases: StoredCases, text: str) -> bool:
    for check in exercise.checks:
        stored = cases.exercises[exercise.name][check.title].cases[len(check.public) :]
        found = [case for case in map(bytes, stored) if _squeezed(case.decode()) in text]
        if sum(map(len, found)) >= (_SHORTEST_MAJORITY if 2 * len(found) > len(stored) else _SHORTEST_CASES):
            return True
    return False


def _text_of(file: Path) -> str:
    raw = file.read_text(errors="replace")
    try:
        return raw + "".join(cell.source for cell in read_cells(file)) if file.suffix == ".ipynb" else raw
    except Unreadable:
        return raw


def _squeezed(text: str) -> str:
    return "".join(text.split())
