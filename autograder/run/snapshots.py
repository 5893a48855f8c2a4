"""Which test cells can share one snapshot, since forking is much of what a notebook costs."""

import ast
import re
import warnings
from collections.abc import Sequence

_LONGEST_CELL = 20_000
_DOCSTRING = re.compile(r'(?m)(?<=:\n) +"""[^"\n]*"""$')
_INERT_BASES = ("torch.nn.Module", "nn.Module")


def snapshot_places(sources: Sequence[str | None]) -> dict[int, int]:
    """For each test cell, marked None, the last test cell at which its function must still be the same.

    That holds across cells which only define functions or classes, under names that no code above that
    test cell mentions.
    """
    places, sharing = dict[int, int](), list[int]()
    mentioned, mentioned_since = set[str](), set[str]()
    for index, source in enumerate(sources):
        if source is None:
            sharing.append(index)
            places |= dict.fromkeys(sharing, index)
            mentioned |= mentioned_since
            mentioned_since = set()
        else:
            names = _only_defines(source) if sharing else None
            if names is None or names & mentioned:
                sharing = []
            mentioned_since.update(re.findall(r"\w+", _DOCSTRING.sub("", source)))
    return places


def _only_defines(source: str) -> set[str] | None:
    if len(source) > _LONGEST_CELL:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(source).body
        if not all(map(_is_inert, statements)):
            return None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return {node.name for node in statements if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def _is_inert(statement: ast.stmt) -> bool:
    """Whether it calls nothing. Other base classes may have hooks that subclassing sets off."""
    match statement:
        case ast.Expr(ast.Constant()):
            return True
        case ast.FunctionDef(args=arguments, returns=returns, decorator_list=[]):
            parts = (part for head in (arguments, returns) if head for part in ast.walk(head))
            return not any(isinstance(part, ast.Call | ast.NamedExpr) for part in parts)
        case ast.ClassDef(bases=bases, keywords=[], body=body, decorator_list=[]):
            return all(ast.unparse(base) in _INERT_BASES for base in bases) and all(map(_is_inert, body))
    return False
