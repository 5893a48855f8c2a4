"""Self-checks for exam. Keep this file beside the notebook; do not edit it."""


"""Reads an answer as people write it. Python's parser builds the tree, and nothing is ever executed."""

import ast
import itertools
import math
import operator
import re
import unicodedata
import warnings
from collections.abc import Callable, Collection, Mapping
from typing import Any

_LONGEST = 300
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    **{
        name: getattr(math, name)
        for name in ["sqrt", "exp", "log", "log2", "log10", "sin", "cos", "tan", "sinh", "cosh", "tanh"]
    },
    **{
        prefix + name: getattr(math, f"a{name}")
        for prefix in ("a", "ar", "arc", "arg")
        for name in ["sin", "cos", "tan", "sinh", "cosh", "tanh"]
    },
    **{
        "ln": math.log,
        "abs": abs,
        "ceil": math.ceil,
        "floor": math.floor,
        "argch": math.acosh,
        "argth": math.atanh,
    },
}
_CONSTANTS = {"pi": math.pi, "e": math.e}
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    **{ast.Add: operator.add, ast.Sub: operator.sub, ast.Div: operator.truediv, ast.Pow: math.pow},
    **{ast.Mult: operator.mul, ast.MatMult: operator.mul},  # `@` stands for a product with no sign
}
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_SPELLINGS = [
    (r"\$|\\(left|right|big+|displaystyle|operatorname|mathrm|text)(?![a-z])|\b(np|math)\.", ""),
    (r"\\[,;:! ]|~", " "),
    (r"\\(cdot|times)|[×·⋅∙]|(?<=\d) *x *(?=10 *(\^|\*\*))", "*"),
    (r"[−–]", "-"),
    (r"÷|⁄", "/"),
    (r"\\[dt]?frac *(\d) *(\d)", r"frac{\1}{\2}"),
    (r"\\[dt]frac", "frac"),
    (r"\\sqrt *\[", "?"),
    (r"\\varepsilon|\\epsilon|epsilon|ε|ϵ", "eps"),
    (r"\\?π", "pi"),
    (r"√", " sqrt"),
    (r"log *_ *\{?(2|10)\}?", r"log\1 "),
    (r"\{,\}", ","),
    (r"\\", " "),
    (r"\*\*", "^"),
    (r"\{([a-z]+)\}(?= *[(\[\d])", r"\1"),
    (r"[{\[]", "("),
    (r"[}\]]", ")"),
    (r"(?<=\d)[ '’](?=\d{3}(?!\d))", ""),
]
_NUMBER = r"(?:\d+(?:[.,]\d+)*\.?|\.\d+)(?:e[-+]?\d+)?"


class Unreadable(ValueError):
    """The message says why, to the student."""


def readings(text: str, variables: Collection[str] = ()) -> list[ast.expr]:
    """One tree; or two if a comma may mark decimals or thousands, as in 2,944, the first for decimals."""
    if len(text) > _LONGEST:
        raise Unreadable(f"it is longer than {_LONGEST} characters")
    text = re.sub(f"[{_SUPERSCRIPTS}]+", lambda found: f"^({found[0]})", text)
    text = unicodedata.normalize("NFKC", re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)).lower()
    for pattern, replacement in _SPELLINGS:
        text = re.sub(pattern, replacement, text)
    text = _without_fractions(text)
    names = sorted([*_FUNCTIONS, *_CONSTANTS, *variables], key=len, reverse=True)
    # `log2` is a function only before an argument: `log2.5` and `log20` are not, and `log2` alone is unclear.
    words = "|".join(re.escape(name) + r"(?![\d.,])" * name[-1].isdigit() for name in names)
    tokens = re.findall(rf"{_NUMBER}|{words}|[^\W\d]+|\S", text)
    for token in tokens:
        if not (token in names or token in "+-*/^()%" or re.fullmatch(_NUMBER, token)):
            raise Unreadable(f"“{token}” is not a number, a function or a variable of this question")
    sources = dict.fromkeys(_as_python(tokens, comma) for comma in (".", ""))
    try:
        with warnings.catch_warnings(action="ignore"):
            trees = [ast.parse(source, mode="eval").body for source in sources]
        for tree in trees:
            _require_plain(tree)
    except (SyntaxError, RecursionError, MemoryError):
        raise Unreadable("a bracket or an operand is missing") from None
    return trees


def _without_fractions(text: str) -> str:
    """From frac(a)(b) to ((a)/(b)), the last one first, so that they may nest."""
    for start in reversed([found.start() for found in re.finditer("frac", text)]):
        depths = itertools.accumulate((letter == "(") - (letter == ")") for letter in text[start:])
        ends = [start + i + 1 for i, depth in enumerate(depths) if depth == 0 and text[start + i] == ")"]
        top, bottom = (text[start + 4 : ends[0]], text[ends[0] : ends[1]]) if ends[1:] else ("", "")
        if not (top.lstrip().startswith("(") and bottom.lstrip().startswith("(")):
            raise Unreadable("a fraction needs both its parts in braces")
        text = f"{text[:start]}({top}/{bottom}){text[ends[1] :]}"
    return text


def _as_python(tokens: list[str], comma: str) -> str:
    """Plain brackets become `_(...)`, so that the tree remembers them."""
    source, last, open_calls = [], "", 0
    for token, following in itertools.pairwise([*tokens, ""]):
        is_number, is_function = (
            (token[-1].isdigit() and token not in _FUNCTIONS) or token[-1] == ".",
            token in _FUNCTIONS,
        )
        is_argument = last in _FUNCTIONS
        if (
            (is_number or token[0].isalpha() or token == "(")
            and last
            and not is_argument
            and last not in "+-*/^("
        ):
            if is_number and last not in (")", "%") and not last.isalpha():
                raise Unreadable("two numbers stand side by side")
            source.append("@")
        if is_argument and token != "(":
            source.append("(")
            open_calls += 1
        source.append(
            {"(": "(" if is_argument else "_(", "^": "**", "%": "*0.01"}.get(token)
            or (_decimal(token, comma) if is_number else token)
        )
        if open_calls and not is_function:
            if (
                token == "("
                or following in ("^", "(", "%")
                or (following[:1].isalpha() and following not in _FUNCTIONS)
            ):
                raise Unreadable("it is unclear where a function's argument ends; use brackets")
            source.append(")" * open_calls)
            open_calls = 0
        last = token
    return " ".join(source)


def _decimal(token: str, comma: str) -> str:
    digits, _, exponent = token.partition("e")
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        digits = digits.replace(",", comma)
    elif found := re.fullmatch(r"([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?", digits):
        is_grouped = found[3] or found[1].count(found[2]) > 1
        digits = found[1].replace(found[2], "") + (found[3] or "") if is_grouped else digits
    try:
        return repr(min(float(f"{digits.replace(',', '.')}e{exponent or 0}"), 1e308))
    except ValueError:
        raise Unreadable(f"“{token}” is not a number") from None


def _require_plain(node: ast.AST) -> None:
    match node:
        case ast.BinOp(ast.BinOp(op=ast.Div()), ast.MatMult()):
            raise Unreadable("it is unclear where the denominator ends; use brackets")
        case ast.BinOp(left, operation, right) if type(operation) in _OPERATORS:
            children = [left, right]
        case ast.UnaryOp(operand=inner) | ast.Call(ast.Name(), [inner], []):
            children = [inner]
        case ast.Constant(float()):
            children = []
        case ast.Name(name) if name not in _FUNCTIONS:
            children = []
        case _:
            raise SyntaxError
    for child in children:
        _require_plain(child)


def evaluate(tree: Any, values: Mapping[str, float]) -> float:
    """In floats, so that 9^9^9 overflows at once. NaN where it has no value."""
    try:
        match tree:
            case ast.BinOp(left, operation, right):
                return _OPERATORS[type(operation)](evaluate(left, values), evaluate(right, values))
            case ast.UnaryOp(sign, inner):
                return evaluate(inner, values) * (-1 if isinstance(sign, ast.USub) else 1)
            case ast.Call(ast.Name(name), [inner]):
                return float(_FUNCTIONS.get(name, float)(evaluate(inner, values)))
            case ast.Name(name):
                return {**_CONSTANTS, **values}[name]
        return float(tree.value)
    except (ArithmeticError, ValueError):
        return math.nan


"""The answer cells of a quiz: units, chains of equalities, and what a student's notebook shows of them."""

import ast
import hashlib
import json
import re
import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any


MAGIC = "%%answer"
PARTS = "{}"  # the bundle replaces this with each part's unit and variables

_PREFIXES = {"": 1.0, "k": 1e3, "m": 1e6, "g": 1e9, "t": 1e12, "p": 1e15}
_LONG_PREFIXES = dict(zip(["", "kilo", "mega", "giga", "tera", "peta"], _PREFIXES.values(), strict=True))
_FAMILIES: list[dict[str, float]] = [
    {prefix + byte: size for prefix, size in _PREFIXES.items() for byte in "bo"}
    | {f"{prefix}i{byte}": 1024.0**power for power, prefix in enumerate("kmgtp", 1) for byte in "bo"}
    | {
        prefix + byte: size for prefix, size in _LONG_PREFIXES.items() for byte in ("byte", "bytes", "octets")
    },
    {"ms": 1e-3, "min": 60, "h": 3600}
    | dict.fromkeys(["s", "sec", "second", "seconds", "seconde", "secondes"], 1),
    {
        f"{what}{per}{byte}": 1
        for what in ("flop", "flops", "ops", "operations")
        for per in ("/", " per ")
        for byte in ("b", "byte")
    },
]


@dataclass(frozen=True)
class Statement:
    """One side of an equality."""

    trees: list[ast.expr]
    scale: float | None  # from the unit given to the one asked for; None if none was given


def answer_text(source: str) -> str:
    lines = (line.partition("#")[0].strip() for line in source.splitlines())
    return "\n".join(
        line for line in lines if line and not line.startswith((MAGIC, "raise NotImplementedError"))
    )


def read_answer(text: str, unit: str = "", variables: Collection[str] = ()) -> list[Statement]:
    """In `d = ln 19 ≈ 2.94`, the first side is a label and both others are statements."""
    sides = [
        side.strip(" `\"'").removesuffix(".")
        for side in re.split(r"=|≈|≃|\\approx|\\simeq|\n", text)
        if side.strip()
    ]
    if len(sides) > 10:
        raise Unreadable("it has too many steps; give the result")
    statements = []
    for position, side in enumerate(sides):
        try:
            statements.append(_statement(side.lstrip("~"), unit, variables))
        except Unreadable:
            if position > 0 or len(sides) == 1:
                raise
    if not statements:
        raise Unreadable("it has no value")
    return statements


def _statement(text: str, unit: str, variables: Collection[str]) -> Statement:
    family = next((family for family in _FAMILIES if unit.lower() in family), {unit.lower(): 1})
    bare = re.sub(r"\\(?:text|mathrm)\{([^}]*)\}|\$", r"\1", text).strip()
    for name in sorted(filter(None, family), key=len, reverse=True):
        if found := re.fullmatch(rf"(?is)(.*[^a-z]){re.escape(name)}", bare):
            return Statement(readings(found[1], variables), family[name] / family[unit.lower()])
    return Statement(readings(text, variables), 1.0 if "%" in text else None)


def _verdict(part: str, source: str) -> str:
    if not (text := answer_text(source)):
        return "no answer yet"
    try:
        read_answer(text, *json.loads(PARTS).get(part, ["", []]))
    except Unreadable as reason:
        return f"not readable, since {reason}. As it is, it will go to a marker"
    return "readable"


def load_ipython_extension(shell: Any) -> None:
    def answer(line: str, cell: str) -> None:
        """Says whether the answer can be read, and never whether it is right."""
        print(f"This answer: {_verdict(line.strip(), cell)}.")

    shell.register_magic_function(answer, "cell")


def hand_in(name: str) -> None:
    """Copies the notebook as it was last saved, and prints a receipt for that copy."""
    if not Path(name).exists():
        print(f"There is no {name} here. Save or download the notebook under that name.", file=sys.stderr)
        return
    content, copy = Path(name).read_bytes(), Path("hand-in", name)
    copy.parent.mkdir(exist_ok=True)
    copy.write_bytes(content)
    print(f"Hand in {copy}. It holds what you last saved:")
    for source in ("".join(cell["source"]) for cell in json.loads(content)["cells"]):
        if found := re.match(rf"{MAGIC} +(\S+)", source):
            print(f"  {found[1]}: {_verdict(found[1], source)}")
    print(f"Keep this receipt: SHA-256 {hashlib.sha256(content).hexdigest()}")


PARTS = '{"shell": ["", []], "cubes": ["", []], "disk": ["", []], "fisher_rao": ["", []], "w2_squared": ["", []], "w2": ["", []], "weight": ["", []], "storage": ["TB", []], "intensity": ["", ["d"]], "dense_time": ["s", []], "tiled_time": ["s", []]}'
