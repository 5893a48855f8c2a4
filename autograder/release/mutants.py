"""Small wrong versions of a model answer."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass

_OPERATORS: dict[type[ast.AST], list[type[ast.operator]]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
}
_COMPARISONS: dict[type[ast.AST], type[ast.cmpop]] = {
    **{ast.Lt: ast.GtE, ast.LtE: ast.Gt, ast.Gt: ast.LtE, ast.GtE: ast.Lt},
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq},
}
_LOOKALIKES = [("min", "max"), ("minimum", "maximum"), ("amin", "amax"), ("ceil", "floor"), ("sum", "mean")]
_OTHER_NAME = dict(_LOOKALIKES) | {second: first for first, second in _LOOKALIKES}


@dataclass(frozen=True)
class Mutant:
    change: str
    source: str


def mutants(source: str) -> list[Mutant]:
    """One change each, to the solution in the cell's functions; no two alike."""
    tree = ast.parse(source)
    found = {ast.unparse(tree): ""}
    solution = _solution_lines(source)
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        parameters = [parameter.arg for parameter in function.args.args if parameter.arg != "self"]
        written = (statement for statement in function.body if statement.lineno in solution)
        for node in (node for statement in written for node in ast.walk(statement)):
            for variant in _variants(node, parameters):
                # The memo makes the copy take the variant wherever it would have copied the node.
                changed = ast.unparse(copy.deepcopy(tree, {id(node): variant}))
                line = getattr(node, "lineno", function.lineno)
                found.setdefault(changed, f"line {line}: {ast.unparse(node)} -> {ast.unparse(variant)}")
    return [Mutant(change, changed) for changed, change in found.items() if change]


def _solution_lines(source: str) -> set[int]:
    """Those that the student writes: between nbgrader's markers, or all of them if there are none."""
    lines, is_inside = set(), "BEGIN SOLUTION" not in source
    for number, line in enumerate(source.splitlines(), 1):
        is_inside = "BEGIN SOLUTION" in line or (is_inside and "END SOLUTION" not in line)
        lines |= {number} if is_inside else set()
    return lines


def _variants(node: ast.AST, parameters: list[str]) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp(left, operator, right):
            yield from (ast.BinOp(left, other(), right) for other in _OPERATORS.get(type(operator), []))
            yield from (left, right)
            if not isinstance(operator, ast.Add | ast.Mult):
                yield ast.BinOp(right, operator, left)
        case ast.AugAssign(target, operator, value):
            yield from (ast.AugAssign(target, other(), value) for other in _OPERATORS.get(type(operator), []))
            yield ast.Pass()
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Compare(left, [comparison], right) if type(comparison) in _COMPARISONS:
            yield ast.Compare(left, [_COMPARISONS[type(comparison)]()], right)
        case ast.Constant(int(value) | float(value)) if not isinstance(value, bool):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Call(function, [first, *rest], keywords):
            yield ast.Call(function, [rest[0], first, *rest[1:]], keywords) if rest else first
        case ast.Attribute(value, name) if name in _OTHER_NAME:
            yield ast.Attribute(value, _OTHER_NAME[name], ast.Load())
        case ast.Name(name, ast.Load()):
            others = parameters if name in parameters else [_OTHER_NAME.get(name, name)]
            yield from (ast.Name(other, ast.Load()) for other in others)
