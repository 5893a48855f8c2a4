"""Finds an assignment's declarations in the packages that the course's configuration names."""

import hashlib
import importlib
import importlib.util
import inspect
import itertools
import pkgutil
import re
import traceback
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from autograder.declare.exercise import Exercise
from autograder.declare.quiz import Quiz
from autograder.errors import UserError

TEST_SUFFIX = "-check"
T = TypeVar("T")


def module_name(assignment: str) -> str:
    """`05-geodesics` is declared in `geodesics`: a module, or a package of modules."""
    return re.sub(r"[^0-9a-z]+", "_", assignment.lower()).lstrip("0123456789_") or "_"


def declaring_modules(packages: Sequence[str], assignment: str) -> Iterator[ModuleType]:
    for package in packages:
        _imported(package)
        if importlib.util.find_spec(name := f"{package}.{module_name(assignment)}"):
            yield (module := _imported(name))
            parts = pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}.")
            yield from (_imported(part.name) for part in parts)


def _imported(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = [f"{frame.filename}, line {frame.lineno}" for frame in frames if frame.name == "<module>"]
        if isinstance(error, SyntaxError):
            places, error = [f"{error.filename}, line {error.lineno}"], SyntaxError(error.msg)
        if not places:
            raise UserError(f"c.Geograder.declarations names {name}, which cannot be imported.") from None
        cause = error if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
        raise UserError(f"In {places[-1]}: {cause}") from None


def _declared(packages: Sequence[str], assignment: str, kind: type[T]) -> list[T]:
    found = (value for module in declaring_modules(packages, assignment) for value in vars(module).values())
    return [value for value in found if isinstance(value, kind)]


def declared_exercises(packages: Sequence[str], assignment: str) -> dict[str, Exercise]:
    """By name; of two with one name, the later. A stock assignment has none."""
    return {exercise.name: exercise for exercise in _declared(packages, assignment, Exercise)}


def declared_quiz(packages: Sequence[str], assignment: str) -> Quiz | None:
    return next(reversed(_declared(packages, assignment, Quiz)), None)


def declared_value(packages: Sequence[str], assignment: str, name: str) -> Any:
    modules = [*declaring_modules(packages, assignment)]
    return next((vars(module)[name] for module in reversed(modules) if name in vars(module)), None)


def source_files(exercises: Collection[Exercise], quiz: Quiz | None = None) -> list[Path]:
    """The code that decides the answers: the packages of the declarations, references and mistakes."""
    functions = [f for exercise in exercises for f in (exercise.reference, *exercise.mistakes.values())]
    functions += [part.reference for part in quiz.parts.values()] if quiz else []
    files = {Path(inspect.getfile(inspect.unwrap(function))) for function in functions}
    files.update(*(exercise.declared_in for exercise in exercises))
    packages = {folder for file in files for folder in itertools.takewhile(_is_course_package, file.parents)}
    return sorted(files | {file for package in packages for file in package.rglob("*.py")})


def _is_course_package(folder: Path) -> bool:
    return (folder / "__init__.py").exists() and folder != Path(__file__).parents[1]


def fingerprint(exercises: Collection[Exercise], quiz: Quiz | None = None) -> str:
    digests = sorted(hashlib.sha256(file.read_bytes()).digest() for file in source_files(exercises, quiz))
    return hashlib.sha256(b"".join(digests)).hexdigest()


def require_declared(packages: Sequence[str], assignment: str, tests: Mapping[str, str]) -> None:
    """Run as an ordinary cell, a self-check would give its points to a table of public answers."""
    exercises = declared_exercises(packages, assignment)
    for grade_id, source in tests.items():
        if grade_id.endswith(TEST_SUFFIX) and grade_id.removesuffix(TEST_SUFFIX) in exercises:
            continue
        for name in grade_id.removesuffix(TEST_SUFFIX), *exercises:
            if source.strip().rpartition("\n")[2] not in (f'check("{name}")', f"check('{name}')"):
                continue
            if name in exercises:
                raise UserError(
                    f"No exercise is declared for {grade_id}; give it the id {name}{TEST_SUFFIX}."
                )
            file = f"{(packages or ['exercises'])[-1]}/{module_name(assignment)}.py"
            raise UserError(
                f"No exercise is declared for {grade_id}; assign an Exercise of a function named {name} "
                f"to a variable in {file} (see c.Geograder.declarations)."
            )
