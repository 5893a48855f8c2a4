"""The file that students get beside their notebook. It is made without the course's secret."""

import inspect
import json
import re
from collections.abc import Iterable, Mapping
from types import ModuleType
from typing import Any

import numpy as np

from autograder.declare.checks import Check, prose
from autograder.declare.exercise import Exercise
from autograder.declare.search import serialise
from autograder.plain import compare, panel, probes, results, selfcheck, show, values
from autograder.plain.compare import Comparison
from autograder.plain.values import decode, encode
from autograder.release.cases import answer

_MODULES = (values, probes, compare, show, results, panel, selfcheck)  # each needs only earlier ones


def bundle_name(assignment: str) -> str:
    return f"check_{re.sub(r'[^0-9A-Za-z]', '_', assignment)}.py"


def data_name(assignment: str) -> str:
    """The generator that a declaration's `DATA` hands out."""
    return bundle_name(assignment).replace("check", "data", 1)


def joined(assignment: str, modules: Iterable[ModuleType]) -> list[str]:
    parts = [f'"""Self-checks for {assignment}. Keep this file beside the notebook; do not edit it."""\n']
    return parts + [re.sub(r"(?m)^from autograder\..*\n", "", inspect.getsource(module)) for module in modules]


def bundle_source(assignment: str, exercises: Mapping[str, Exercise]) -> str:
    parts = joined(assignment, _MODULES)
    for name, exercise in exercises.items():
        if by := exercise.comparison.by:
            parts.append(f"{inspect.getsource(by)}\n\nCOMPARED_BY[{name!r}] = {by.__name__}\n")
    described = {name: _describe(exercise) for name, exercise in exercises.items()}
    parts.append(f"EXERCISES = {json.dumps(described, separators=(',', ':'), ensure_ascii=False)!r}\n")
    return "\n\n".join(parts)


def _describe(exercise: Exercise) -> dict[str, Any]:
    return {
        "rtol": exercise.comparison.rtol,
        "atol": exercise.comparison.atol,
        "tensors": exercise.tensors,
        "titles": [check.title for check in exercise.checks],
        "public": [_public_part(exercise, check) for check in exercise.checks if check.public],
    }


def _public_part(exercise: Exercise, check: Check) -> dict[str, Any]:
    answered = answer(exercise, check, [serialise(case) for case in check.public])
    comparison = exercise.comparison
    return {
        "title": check.title,
        "hint": check.hint,
        "probe": exercise.callee(check).probe,
        "cases": [encode(list(case)) for case in check.public],
        "expected": encode(_rounded(decode(answered.expected), comparison)),
        "mistakes": [
            [prose(exercise.mistakes[name]), encode(_rounded(decode(outputs), comparison))]
            for name, outputs in answered.mistakes.items()
        ],
    }


def _rounded(value: Any, comparison: Comparison) -> Any:
    """Drops the last digits, which differ between processors, so that a release is the same everywhere."""
    if isinstance(value, list | tuple):
        return type(value)(_rounded(item, comparison) for item in value)
    if isinstance(value, np.ndarray):
        return np.array(_rounded(value.tolist(), comparison))
    if isinstance(value, complex):
        return complex(_rounded(value.real, comparison), _rounded(value.imag, comparison))
    if isinstance(value, float) and comparison.rtol >= 1e-6:
        return 0.0 if abs(value) < comparison.atol / 1000 else float(f"{value:.9g}")
    return value
