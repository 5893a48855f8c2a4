"""Which test cells can share one snapshot, since forking is much of what a notebook costs."""

import ast
import re
import warnings
from collections.abc import Sequence

_LONGEST_CELL = 20_000


def snapshot_places(sources: Sequence[str | None]) -> dict[int, int]:
    """For each test cell, marked None, the last test cell at which its function must still be the same.

    That holds across cells which only define functions, under names that no earlier cell mentions.
    """
    places, sharing, mentioned = dict[int, int](), list[int](), set[str]()
    for index, source in enumerate(sources):
        if source is None:
            sharing.append(index)
            places |= dict.fromkeys(sharing, index)
        else:
            names = _only_defines(source) if sharing else None
            if names is None or names & mentioned:
                sharing = []
            mentioned.update(re.findall(r"\w+", source))
    return places


def _only_defines(source: str) -> set[str] | None:
    if len(source) > _LONGEST_CELL:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    functions = [node for node in statements if isinstance(node, ast.FunctionDef) and not node.decorator_list]
    heads = (
        part for node in functions for head in (node.args, node.returns) if head for part in ast.walk(head)
    )
    runs_code = len(functions) < len(statements) or any(
        isinstance(part, ast.Call | ast.NamedExpr) for part in heads
    )
    return None if runs_code else {node.name for node in functions}
