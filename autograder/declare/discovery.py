"""Finds an assignment's declarations in the package that the course's configuration names."""

import hashlib
import importlib
import importlib.util
import inspect
import itertools
import pkgutil
import re
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from autograder.declare.exercise import Exercise
from autograder.declare.quiz import Quiz
from autograder.errors import UserError

TEST_SUFFIX = "-check"


def declaring_modules(package: str, assignment: str) -> list[ModuleType]:
    """`05-geodesics` is declared in `<package>.geodesics`: a module, or a package of modules."""
    if not package:
        return []
    name = f"{package}.{re.sub(r'[^0-9a-z]+', '_', assignment.lower()).lstrip('0123456789_') or '_'}"
    try:
        if importlib.util.find_spec(name) is None:
            return []
    except ModuleNotFoundError:
        raise UserError(f"c.Geograder.declarations names {package}, which cannot be imported.") from None
    module = importlib.import_module(name)
    parts = pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}.")
    return [module, *(importlib.import_module(part.name) for part in parts)]


def declared_exercises(package: str, assignment: str) -> dict[str, Exercise]:
    """By name. A stock assignment has none."""
    found = (value for module in declaring_modules(package, assignment) for value in vars(module).values())
    return {exercise.name: exercise for exercise in found if isinstance(exercise, Exercise)}


def declared_quiz(package: str, assignment: str) -> Quiz | None:
    found = (value for module in declaring_modules(package, assignment) for value in vars(module).values())
    return next((value for value in found if isinstance(value, Quiz)), None)


def source_files(exercises: Iterable[Exercise], quiz: Quiz | None = None) -> list[Path]:
    """The code that decides the answers: the packages of the references and of the mistakes."""
    functions = [f for exercise in exercises for f in (exercise.reference, *exercise.mistakes.values())]
    functions += [part.reference for part in quiz.parts.values()] if quiz else []
    files = {Path(inspect.getfile(inspect.unwrap(function))) for function in functions}
    packages = {folder for file in files for folder in itertools.takewhile(_is_course_package, file.parents)}
    return sorted(files | {file for package in packages for file in package.rglob("*.py")})


def _is_course_package(folder: Path) -> bool:
    return (folder / "__init__.py").exists() and folder != Path(__file__).parents[1]


def fingerprint(exercises: Iterable[Exercise], quiz: Quiz | None = None) -> str:
    digests = sorted(hashlib.sha256(file.read_bytes()).digest() for file in source_files(exercises, quiz))
    return hashlib.sha256(b"".join(digests)).hexdigest()
