"""Finds an assignment's declarations in the package that the course's configuration names."""

import hashlib
import importlib
import importlib.util
import inspect
import re
from collections.abc import Iterable
from pathlib import Path

from autograder.declare.exercise import Exercise
from autograder.errors import UserError

TEST_SUFFIX = "-check"


def declared_exercises(package: str, assignment: str) -> dict[str, Exercise]:
    """By name. `05-geodesics` is declared in `<package>.geodesics`; a stock assignment has none."""
    if not package:
        return {}
    module = f"{package}.{re.sub(r'[^0-9a-z]+', '_', assignment.lower()).lstrip('0123456789_') or '_'}"
    try:
        if importlib.util.find_spec(module) is None:
            return {}
    except ModuleNotFoundError:
        raise UserError(f"c.Geograder.declarations names {package}, which cannot be imported.") from None
    found = vars(importlib.import_module(module)).values()
    return {exercise.name: exercise for exercise in found if isinstance(exercise, Exercise)}


def source_files(exercises: Iterable[Exercise]) -> list[Path]:
    """The code that decides the answers: the folders of the references and of the mistakes."""
    functions = [f for exercise in exercises for f in (exercise.reference, *exercise.mistakes.values())]
    files = {Path(inspect.getfile(function)) for function in functions}
    packages = {file.parent for file in files if file.with_name("__init__.py").exists()}
    return sorted(files | {file for package in packages for file in package.rglob("*.py")})


def fingerprint(exercises: Iterable[Exercise]) -> str:
    digests = sorted(hashlib.sha256(file.read_bytes()).digest() for file in source_files(exercises))
    return hashlib.sha256(b"".join(digests)).hexdigest()
