"""Self-checks for 05-geodesics. Keep this file beside the notebook; do not edit it."""


"""Values as JSON. Whatever student code returns is reduced to this before anything is compared."""

import base64
import math
import sys
from dataclasses import dataclass
from typing import Any

import numpy as np

_NUMERIC_KINDS = "biufc"


@dataclass(frozen=True)
class Opaque:
    """Stands for a value that is not plain data."""

    description: str


def encode(value: Any) -> Any:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else {"float": repr(float(value))}
    if isinstance(value, int):
        return int(value) if abs(value) < 2**53 else {"int": hex(value)}
    if isinstance(value, complex):
        return {"complex": [encode(value.real), encode(value.imag)]}
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, list):
        return [encode(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [encode(item) for item in value]}
    if isinstance(value, dict):
        return {"dict": [[encode(key), encode(item)] for key, item in value.items()]}
    if "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor):
        return _encode_array(value.numpy(force=True))
    if hasattr(value, "__array__"):
        return _encode_array(np.asarray(value))
    return _encode_other_number(value)


def _encode_array(array: Any) -> Any:
    if array.dtype.kind in "fc":
        array = array.astype(float if array.dtype.kind == "f" else complex)
    if array.ndim == 0 or array.dtype.kind not in _NUMERIC_KINDS:
        return encode(array.tolist())
    return {"array": [array.dtype.str, list(array.shape), base64.b64encode(array.tobytes()).decode()]}


def _encode_other_number(value: Any) -> Any:
    """Fractions, decimals, SymPy and mpmath numbers; whole ones stay exact."""
    try:
        return encode(int(value) if value == int(value) else float(value))
    except (TypeError, ValueError, ArithmeticError):
        return {"opaque": printable(f"an object of type {type(value).__name__}")}


def decode(data: Any) -> Any:
    """Inverts `encode`. Forged data raises ValueError, TypeError or RecursionError."""
    match data:
        case list():
            return [decode(item) for item in data]
        case {"float": str(text)}:
            return float(text)
        case {"int": str(text)}:
            return int(text, 16)
        case {"complex": [real, imaginary]}:
            return complex(decode(real), decode(imaginary))
        case {"tuple": list(items)}:
            return tuple(decode(items))
        case {"dict": list(items)}:
            return dict(decode(items))
        case {"array": [str(dtype), list(shape), str(content)]} if dtype[1:2] in tuple(_NUMERIC_KINDS):
            return np.frombuffer(base64.b64decode(content), dtype[:4]).reshape(shape).copy()
        case {"opaque": str(description)}:
            return Opaque(description[:100])
        case dict():
            raise ValueError("not an encoded value")
    return data


def decode_arguments(data: list[Any], tensors: bool) -> list[Any]:
    """Fresh arguments for one call, which the function is free to overwrite."""
    arguments = [decode(item) for item in data]
    if not tensors:
        return arguments
    import torch

    return [torch.from_numpy(item) if isinstance(item, np.ndarray) else item for item in arguments]


def printable(text: str) -> str:
    """Lone surrogates are legal in a Python string but in no file."""
    return text.encode(errors="replace").decode()


"""Is a returned value the expected one? Type, then shape, then values; nothing is broadcast."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np



@dataclass(frozen=True)
class Comparison:
    """Passes within atol + rtol |expected|. With both at zero, integers of any size must match exactly."""

    rtol: float = 0.0
    atol: float = 0.0
    by: Callable[[Any], Any] | None = None  # what the mathematics determines of a value

    def mismatch(self, got: Any, expected: Any) -> str | None:
        """Why `got` is not `expected`, or None if it is."""
        if isinstance(expected, str | bool | dict) or expected is None:
            return (
                None if type(got) is type(expected) and repr(got) == repr(expected) else "The value differs."
            )
        are_floats = type(got) is type(expected) is float and self.by is None
        if are_floats and abs(got - expected) <= self.atol + self.rtol * abs(expected) < np.inf:
            return None  # the common case, quicker without NumPy
        numbers, target = as_numbers(got), np.asarray(expected)
        if numbers is None:
            return f"It returned {_kind(got)}, not {_form(target.shape)}."
        if numbers.shape != target.shape:
            return f"It returned {_form(numbers.shape)}, not {_form(target.shape)}."
        if self.rtol == self.atol == 0 and self.by is None:
            return (
                None if numbers.tolist() == target.tolist() else "The value is not exactly the expected one."
            )
        with np.errstate(all="ignore"), contextlib.suppress(ArithmeticError, TypeError, ValueError):
            if self.by is not None:
                numbers, target = np.asarray(self.by(numbers)), np.asarray(self.by(target))
            numbers, target = numbers.astype(complex), target.astype(complex)
            near = np.isfinite(target) & (abs(numbers - target) <= self.atol + self.rtol * abs(target))
            if (near | (numbers == target) | (np.isnan(numbers) & np.isnan(target))).all():
                return None
        return "The value differs."

    def same_behaviour(self, got: Sequence[Any], other: Sequence[Any]) -> bool:
        """Whether two functions gave the same results, case by case. None stands for an exception."""
        if len(got) != len(other) or all(map(_is_undefined, got)):
            return False
        pairs = zip(got, other, strict=True)
        return all((_is_undefined(a) and _is_undefined(b)) or not self.mismatch(a, b) for a, b in pairs)


def _is_undefined(value: Any) -> bool:
    """Where `math` raises, NumPy returns NaN or an infinity."""
    return value is None or (isinstance(value, float) and not np.isfinite(value))


def as_numbers(value: Any) -> Any:
    """`value` as an array, or None if it is not a number or a regular grid of numbers."""
    try:
        array = np.asarray(value)
    except ValueError:
        return None
    is_huge_integers = array.dtype == object and all(type(item) in (int, float) for item in array.flat)
    return array if array.dtype.kind in "iufc" or is_huge_integers else None


def _kind(value: Any) -> str:
    if isinstance(value, Opaque):
        return value.description
    return "None (is `return` missing?)" if value is None else f"a {type(value).__name__}"


def _form(shape: tuple[int, ...]) -> str:
    return f"values of shape {shape}" if shape else "a single number"


"""Values as students read them, and calls as they can paste them."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np


_LONGEST_VALUE = 400


def show_call(name: str, arguments: Sequence[Any], tensors: bool) -> str:
    """Source code that repeats the call exactly, given `np` and, for tensors, `torch`."""
    parts = [_literal(argument, tensors) for argument in arguments]
    if sum(map(len, parts)) <= 80:
        return f"{name}({', '.join(parts)})"
    return f"{name}(\n" + "".join(f"    {part},\n" for part in parts) + ")"


def _literal(value: Any, tensors: bool) -> str:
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
    return shorten(repr(value))


def shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + " ..."


"""The verdict on one check."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    PASSED = "passed"
    WRONG = "wrong"
    RAISED = "raised an error"
    TIMED_OUT = "timed out"
    OUT_OF_MEMORY = "out of memory"
    OVER_LIMIT = "over a limit"
    CRASHED = "crashed"
    UNANSWERED = "unanswered"
    BLOCKED = "needs an earlier check"
    NOT_EVALUATED = "not evaluated"
    GRADER_ERROR = "grader error"

    @property
    def is_pending(self) -> bool:
        """Pending work has no score: it is neither a zero nor a pass."""
        return self in (Outcome.NOT_EVALUATED, Outcome.GRADER_ERROR)


@dataclass
class CheckResult:
    title: str
    outcome: Outcome
    worth: float = 0.0  # earned only if it passed
    message: str = ""
    hint: str = ""
    mistake: str = ""  # the known mistake that the hint belongs to
    call: str = ""  # a counterexample, as source code
    got: str = ""
    expected: str = ""


"""Check results as text and as HTML, for the test cell, formgrader and the feedback page alike."""

import html
import re
from collections.abc import Sequence


# Inline, since notebook front ends drop style sheets; translucent, so that dark themes work.
_ROW = "border-left:3px solid {colour};padding:.35em .8em;margin:.35em 0;text-align:left;line-height:1.5"
_CODE = (
    "margin:.15em 0;padding:.4em .6em;max-height:14em;overflow:auto;white-space:pre-wrap;"
    "overflow-wrap:anywhere;border-radius:4px;background:rgba(127,127,127,.11);flex:1;min-width:0"
)
_HINT = "margin:.45em 0;padding:.5em .7em;border-radius:4px;background:rgba(240,180,40,.17)"


def as_html(checks: Sequence[CheckResult]) -> str:
    rows = []
    for check, hint in zip(checks, _hints(checks), strict=True):
        mark, colour = _mark(check.outcome)
        earned = check.worth if check.outcome is Outcome.PASSED else 0
        points = f"{'?' if check.outcome.is_pending else show_points(earned)} / {show_points(check.worth)}"
        rows += [
            f'<div style="{_ROW.format(colour=colour)}">',
            f'<span style="float:right;opacity:.75">{points}</span>' * (check.worth > 0),
            f'<b style="color:{colour}">{mark}</b> <b>{prose_as_html(check.title)}</b>',
            f' <span style="opacity:.75">· {check.outcome}</span>',
            f"<div>{prose_as_html(check.message)}</div>" * bool(check.message),
            f'<div style="{_HINT}"><b>Hint.</b> {prose_as_html(hint)}</div>' * bool(hint),
            *(
                '<div style="display:flex;align-items:baseline">'
                f'<span style="width:5.2em;opacity:.75">{label}</span>'
                f'<pre style="{_CODE}">{html.escape(text)}</pre></div>'
                for label, text in _evidence(check)
            ),
            "</div>",
        ]
    return "".join(rows)


def as_text(checks: Sequence[CheckResult]) -> str:
    lines = []
    for check, hint in zip(checks, _hints(checks), strict=True):
        lines.append(f"{_mark(check.outcome)[0]} {check.title}: {check.outcome}. {check.message}".rstrip())
        lines += [f"    {label}: {text}" for label, text in [*_evidence(check), ("Hint", hint)] if text]
    return "\n".join(lines)


def show_points(points: float) -> str:
    return f"{round(points, 2):g}"


def _hints(checks: Sequence[CheckResult]) -> list[str]:
    hints = [check.hint for check in checks]
    return [
        "The same cause as above." if hint and hint in hints[:i] else hint for i, hint in enumerate(hints)
    ]


def _mark(outcome: Outcome) -> tuple[str, str]:
    if outcome is Outcome.PASSED:
        return "✓", "#1f9254"
    is_open = outcome.is_pending or outcome in (Outcome.BLOCKED, Outcome.UNANSWERED)
    return ("○", "#85898f") if is_open else ("✗", "#d6453d")


def _evidence(check: CheckResult) -> list[tuple[str, str]]:
    rows = ("Input", check.call), ("Got", check.got), ("Expected", check.expected)
    return [(label, text) for label, text in rows if text]


def prose_as_html(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(text))


"""What a student's test cell runs: the public cases, against their stored answers."""

import contextlib
import html
import io
import json
import sys
import warnings
from collections.abc import Callable
from typing import Any


EXERCISES = "{}"  # the bundle replaces these two
COMPARED_BY: dict[str, Callable[[Any], Any]] = {}


def check(name: str) -> None:
    """Tries your function of this name on the public cases, and shows the result."""
    from IPython.display import display

    exercise = json.loads(EXERCISES)[name]
    function = sys._getframe(1).f_globals.get(name)
    results = [_try_public_cases(name, function, exercise, public) for public in exercise["public"]]
    failed = [result for result in results if result.outcome is not Outcome.PASSED]
    if all(result.outcome is Outcome.UNANSWERED for result in results):
        message = "Write it in the cell above, run that cell, then run this one again."
        results = [CheckResult(f"`{name}`", Outcome.UNANSWERED, message=message)]
    titles = "; ".join(title.replace("`", "") for title in exercise["titles"])
    remainder = f"Hidden checks remain. Grading tries inputs that you have not seen, for each of: {titles}."
    page = f'{as_html(results)}<div style="opacity:.75;margin:.5em 0">{html.escape(remainder)}</div>'
    display({"text/html": page, "text/plain": f"{as_text(results)}\n{remainder}"}, raw=True)
    if failed:
        # nbgrader's Validate reads this as a failure, and unlike an exception it lets "Run All" go on.
        print(
            f"{name}: {len(failed)} of {len(exercise['public'])} public checks did not pass.", file=sys.stderr
        )


def _try_public_cases(
    name: str, function: Any, exercise: dict[str, Any], public: dict[str, Any]
) -> CheckResult:
    if function is None:
        return CheckResult(public["title"], Outcome.UNANSWERED)
    comparison = Comparison(exercise["rtol"], exercise["atol"], COMPARED_BY.get(name))
    attempts = [_attempt(function, decode_arguments(case, exercise["tensors"])) for case in public["cases"]]
    values = [value for value, _, _ in attempts]
    known = (
        hint for hint, outputs in public["mistakes"] if comparison.same_behaviour(values, decode(outputs))
    )
    for case, expected, attempt in zip(public["cases"], decode(public["expected"]), attempts, strict=True):
        value, error, printed = attempt
        if isinstance(error, NotImplementedError):
            return CheckResult(public["title"], Outcome.UNANSWERED)
        if (reason := comparison.mismatch(value, expected)) or error:
            return CheckResult(
                public["title"],
                Outcome.RAISED if error else Outcome.WRONG,
                message="Paste the input into a cell to see the full error." if error else reason or "",
                hint=next(known, public["hint"]),
                call=show_call(name, decode(case), exercise["tensors"]),
                got=(shorten(f"{type(error).__name__}: {error}") if error else show_value(value))
                + f"\nafter printing: {shorten(printed)}" * bool(printed),
                expected=show_value(expected),
            )
    return CheckResult(public["title"], Outcome.PASSED)


def _attempt(function: Any, arguments: list[Any]) -> tuple[Any, Exception | None, str]:
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return decode(encode(function(*arguments))), None, printed.getvalue().strip()
        except Exception as error:
            return None, error, printed.getvalue().strip()


EXERCISES = '{"poincare_distance":{"rtol":0.001,"atol":1e-06,"tensors":false,"titles":["Points on the real axis","Anywhere in the disk","Near the rim","A metric with Möbius isometries"],"public":[{"title":"Points on the real axis","hint":"Start from `z = 0`, where the distance to a radius r is log((1 + r) / (1 - r)).","cases":[[{"complex":[0.0,0.0]},{"complex":[0.5,0.0]}],[{"complex":[-0.5,0.0]},{"complex":[0.5,0.0]}],[{"complex":[0.0,0.0]},{"complex":[0.0,0.0]}]],"expected":[1.09861229,2.19722458,0.0],"mistakes":[["Your formula is right only when `w` is real. The isometry of the disk that sends `w` to 0 has a complex conjugate in it.",[1.09861229,2.19722458,0.0]],["You get half the distance: that is the disk of curvature -4. Our length element has a factor 2.",[0.549306144,1.09861229,0.0]],["Your distances are too short. Check the factor in front of the fraction inside the arcosh.",[0.795365461,1.68069977,0.0]],["Your distances are too long away from the centre. The radii in the denominator should be squared.",[1.3169579,2.88727095,0.0]],["You measured `z - w` from the centre, but a translation is not an isometry of the disk.",[1.09861229,{"float":"nan"},0.0]],["This is the length of the path through the centre. The geodesic is shorter, unless it is a diameter.",[1.09861229,2.19722458,0.0]]]},{"title":"Anywhere in the disk","hint":"The points are complex: use `abs(z) ** 2`, not `z ** 2`, and keep both coordinates.","cases":[[{"complex":[0.5,0.0]},{"complex":[0.0,0.5]}],[{"complex":[0.3,0.4]},{"complex":[-0.2,0.6]}]],"expected":[1.68069977,1.46966424],"mistakes":[["Your formula is right only when `w` is real. The isometry of the disk that sends `w` to 0 has a complex conjugate in it.",[1.68069977,0.878501714]],["You get half the distance: that is the disk of curvature -4. Our length element has a factor 2.",[0.840349886,0.734832119]],["Your distances are too short. Check the factor in front of the fraction inside the arcosh.",[1.25029023,1.08176911]],["Your distances are too long away from the centre. The radii in the denominator should be squared.",[2.29243167,2.10292149]],["You measured `z - w` from the centre, but a translation is not an isometry of the disk.",[1.76274717,1.20412756]],["This is the length of the path through the centre. The geodesic is shorter, unless it is a diameter.",[2.19722458,2.5896086]]]},{"title":"Near the rim","hint":"Distances grow without bound near the rim. Do not clip the radius, or pad the denominator.","cases":[[{"complex":[0.0,0.99]},{"complex":[0.7,-0.7]}]],"expected":[10.4232079],"mistakes":[["Your formula is right only when `w` is real. The isometry of the disk that sends `w` to 0 has a complex conjugate in it.",[{"float":"nan"}]],["You get half the distance: that is the disk of curvature -4. Our length element has a factor 2.",[5.21160394]],["Your distances are too short. Check the factor in front of the fraction inside the arcosh.",[9.73012016]],["Your distances are too long away from the centre. The radii in the denominator should be squared.",[11.7994073]],["You measured `z - w` from the centre, but a translation is not an isometry of the disk.",[{"float":"nan"}]],["This is the length of the path through the centre. The geodesic is shorter, unless it is a diameter.",[10.5815463]]]}]}}'
