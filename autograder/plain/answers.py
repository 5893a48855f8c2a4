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

from autograder.plain.formulas import Unreadable, readings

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
