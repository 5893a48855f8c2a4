"""Values as students read them, and calls as they can paste them."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from autograder.plain.probes import Callee
from autograder.plain.values import Graph, Opaque

_LONGEST_VALUE = 400


def show_call(callee: Callee, arguments: Sequence[Any]) -> str:
    """Source code that repeats the call exactly, given `np` and, where needed, `torch`, `nx` and `check`."""
    name, parts = callee.name, [_literal(argument, callee.tensors) for argument in arguments]
    if callee.probe:
        name, parts = f"check.{callee.probe}", [name, *parts]
    if sum(map(len, parts)) <= 80:
        return f"{name}({', '.join(parts)})"
    return f"{name}(\n" + "".join(f"    {part},\n" for part in parts) + ")"


def _literal(value: Any, tensors: bool) -> str:
    if isinstance(value, Graph):
        return f"nx.from_numpy_array({_literal(np.asarray(value), tensors=False)})"
    if isinstance(value, np.ndarray):
        items = _literal(value.tolist(), tensors)
        return f"torch.tensor({items}, dtype=torch.{value.dtype})" if tensors else f"np.array({items})"
    if isinstance(value, list | tuple):
        items = ", ".join(_literal(item, tensors) for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    return repr(value).strip("()") if isinstance(value, complex) else repr(value)


def show_value(value: Any) -> str:
    if isinstance(value, Opaque):
        return value.description
    if isinstance(value, int) and value.bit_length() > 3 * _LONGEST_VALUE:
        return f"an integer of about {round(value.bit_length() * math.log10(2))} digits"
    if isinstance(value, list | tuple):
        items = ", ".join(map(show_value, value[:12])) + ", ..." * (len(value) > 12)
        return shorten(f"[{items}]" if isinstance(value, list) else f"({items})")
    if isinstance(value, dict):
        return shorten(f"dict({show_value(list(value.items()))})")
    if isinstance(value, np.ndarray):
        return shorten(np.array2string(value, precision=6, separator=", ", threshold=24))
    if isinstance(value, float):
        return repr(value if value.is_integer() else float(f"{value:.7g}"))
    return f"{value:.7g}" if isinstance(value, complex) else shorten(repr(value))


def shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + " ..."
