"""Errors carried forward: a function that builds on a wrong one is judged with the reference in its place.

The reference stays outside the sandbox. The student's code gets a stub, which sends us its arguments.
"""

import inspect
import time
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from msgspec import json

from autograder.declare.exercise import Exercise
from autograder.plain.values import decode, encode
from autograder.run.messages import Error, Need, Returned

_MOST_ARGUMENT_BYTES = 2**14
_MOST_SECONDS = 30


class StandIns:
    def __init__(self, exercises: Sequence[Exercise]) -> None:
        self._references = {exercise.name: exercise.reference for exercise in exercises}
        self._seconds = 0.0
        self.names = list(self._references)
        self.called: set[str] = set()

    def __call__(self, need: Need) -> Returned:
        """The request is untrusted: it reaches only the declared functions, and only their plain
        parameters."""
        if need.function not in self._references:
            return Returned(error=Error("NameError", "there is no such stand-in"))
        self.called.add(need.function)
        reference, started = self._references[need.function], time.process_time()
        try:
            if len(need.arguments) > _MOST_ARGUMENT_BYTES or self._seconds > _MOST_SECONDS:
                raise ValueError("this is more than the grader will compute for you")
            arguments, keywords, upstream = decode(json.decode(need.arguments))
            with warnings.catch_warnings(action="ignore"):
                if upstream is None:
                    return Returned(encode(_call(reference, arguments, keywords)))
                return Returned(encode(_gradients(reference, arguments, keywords, upstream)))
        except Exception as error:
            return Returned(error=Error(type(error).__name__, str(error)))
        finally:
            self._seconds += time.process_time() - started


def _call(reference: Callable[..., Any], arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    parameters = inspect.signature(reference).parameters.values()
    plain = inspect.Signature([p for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD])
    return reference(*plain.bind(*arguments, **keywords).args)


def _gradients(
    reference: Callable[..., Any], arguments: Sequence[Any], keywords: dict[str, Any], upstream: Any
) -> list[Any]:
    """One for each argument, in the order given; None for those that are not arrays of floats."""
    import torch

    def tracked(value: Any) -> Any:
        is_float = isinstance(value, np.ndarray) and value.dtype.kind == "f"
        return torch.tensor(value, requires_grad=True) if is_float else value

    arguments, keywords = [*map(tracked, arguments)], {name: tracked(v) for name, v in keywords.items()}
    _call(reference, arguments, keywords).backward(torch.tensor(upstream, dtype=torch.float64))
    return [getattr(value, "grad", None) for value in (*arguments, *keywords.values())]
