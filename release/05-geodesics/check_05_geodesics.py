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


class Graph(np.ndarray[Any, Any]):
    """An undirected graph on the nodes 0 to n - 1, as its matrix of weights. Students get it in NetworkX."""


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
        return _encode_array(value.detach().to_dense().numpy(force=True))
    if "scipy.sparse" in sys.modules and sys.modules["scipy.sparse"].issparse(value):
        return _encode_array(value.toarray())
    if (networkx := sys.modules.get("networkx")) and isinstance(value, networkx.Graph):
        return _encode_array(networkx.to_numpy_array(value, sorted(value)))
    if isinstance(value, Graph) and value.ndim == 2:
        return {"graph": _encode_array(np.asarray(value))}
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
        case {"graph": {"array": _} as weights}:
            return decode(weights).view(Graph)
        case {"opaque": str(description)}:
            return Opaque(description[:100])
        case dict():
            raise ValueError("not an encoded value")
    return data


def decode_arguments(data: list[Any], tensors: bool) -> list[Any]:
    """Fresh arguments for one call, which the function is free to overwrite."""
    return [_as_given(decode(item), tensors) for item in data]


def _as_given(value: Any, tensors: bool) -> Any:
    if isinstance(value, Graph):
        import networkx

        return networkx.from_numpy_array(np.asarray(value))
    if tensors and isinstance(value, np.ndarray):
        import torch

        return torch.from_numpy(value)
    return value


def printable(text: str) -> str:
    """Lone surrogates are legal in a Python string but in no file."""
    return text.encode(errors="replace").decode()


"""How an answer is called. A probe turns what is not plain data, a torch module or a gradient, into an array.

The same probe is put to the student's answer, to the reference and to each mistake.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Callee:
    name: str
    tensors: bool = False
    probe: str = ""

    def invoke(self, answer: Any, arguments: Sequence[Any]) -> Any:
        return PROBES[self.probe](answer, *arguments) if self.probe else answer(*arguments)


def gradient(function: Any, *arguments: Any) -> Any:
    """The gradient, by autograd, of the sum of the function's result in its first argument."""
    import torch

    first, *others = _tensors(arguments)
    return torch.autograd.grad(function(first.requires_grad_(), *others).sum(), first)[0]


def gradients(function: Any, *arguments: Any) -> Any:
    """The gradients of sum_i cos(i) result_i in all the array arguments, flattened and joined."""
    import torch

    given = _tensors(arguments)
    tracked = [value.requires_grad_() for value in given if torch.is_tensor(value)]
    result = function(*given).flatten()
    total = (result * torch.arange(len(result), dtype=result.dtype).cos()).sum()
    return torch.cat([part.flatten() for part in torch.autograd.grad(total, tracked)])


def forward(module: Any, sizes: Sequence[int], *inputs: Any) -> Any:
    """What `module(*sizes)` returns for these inputs, in float64 and with set weights."""
    return _with_set_weights(module, sizes)(*_tensors(inputs))


def backward(module: Any, sizes: Sequence[int], *inputs: Any) -> Any:
    """The gradient of that result's sum of squares in all the weights, ordered by name."""
    import torch

    model = _with_set_weights(module, sizes)
    weights = [weight for _, weight in sorted(model.named_parameters())]
    parts = torch.autograd.grad(model(*_tensors(inputs)).square().sum(), weights)
    return torch.cat([part.flatten() for part in parts])


def _with_set_weights(module: Any, sizes: Sequence[int]) -> Any:
    """From a formula, since a seed gives other numbers under another version of torch."""
    import torch

    model = module(*sizes).double().eval()
    for position, (_, weight) in enumerate(sorted(model.named_parameters()), 1):
        values = np.sin(position + np.arange(weight.numel()) ** 2).reshape(tuple(weight.shape))
        weight.data = torch.from_numpy(values)
    return model


def _tensors(values: Sequence[Any]) -> list[Any]:
    import torch

    return [torch.tensor(value) if isinstance(value, np.ndarray) else value for value in values]


PROBES: dict[str, Any] = {probe.__name__: probe for probe in (gradient, gradients, forward, backward)}


"""Is a returned value the expected one? Type, then shape, then values; nothing is broadcast."""

import contextlib
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np



@dataclass(frozen=True)
class Comparison:
    """Passes within atol + rtol |expected|. With both at zero, integers of any size must match exactly."""

    rtol: float = 0.0
    atol: float = 0.0
    by: Callable[..., Any] | None = None  # what the mathematics determines of a value

    def mismatch(self, got: Any, expected: Any, arguments: Sequence[Any] = ()) -> str | None:
        """Why `got` is not `expected` as the result for these arguments, or None if it is."""
        if isinstance(expected, str | bool | dict) or expected is None:
            if type(got) is not type(expected):
                return f"It returned {_kind(got)}, not a {type(expected).__name__}."
            return None if repr(got) == repr(expected) else "The value differs."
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
        with (
            np.errstate(all="ignore"),
            contextlib.suppress(ArithmeticError, LookupError, TypeError, ValueError),
        ):
            if target.dtype.kind != "c" and (numbers := self.real_if_close(numbers)).dtype.kind == "c":
                return "The value differs: it is not real."
            return self._difference(numbers, target, arguments)
        return "The value differs."

    def _difference(self, numbers: Any, target: Any, arguments: Sequence[Any]) -> str | None:
        if self.by is None:
            return None if self._is_near(numbers, target) else "The value differs."
        mine, theirs = (
            self.determined(value.astype(np.result_type(target, float)), arguments)
            for value in (numbers, target)
        )
        if not isinstance(theirs, dict):
            freedom = " ".join((self.by.__doc__ or "").split())
            return None if self._is_near(mine, theirs) else f"The value differs. {freedom}".strip()
        return next((reason for reason in theirs if not self._is_near(mine[reason], theirs[reason])), None)

    def determined(self, numbers: Any, arguments: Sequence[Any]) -> Any:
        if self.by is None:
            return numbers
        return (
            self.by(numbers, *arguments)
            if len(inspect.signature(self.by).parameters) > 1
            else self.by(numbers)
        )

    def _is_near(self, got: Any, expected: Any) -> bool:
        numbers, target = np.asarray(got).astype(complex), np.asarray(expected).astype(complex)
        near = np.isfinite(target) & (abs(numbers - target) <= self.atol + self.rtol * abs(target))
        return bool((near | (numbers == target) | (np.isnan(numbers) & np.isnan(target))).all())

    def real_if_close(self, numbers: Any) -> Any:
        """`cmath` and `eig` give real results as complex ones."""
        return numbers.real if numbers.dtype.kind == "c" and self._is_near(numbers, numbers.real) else numbers

    def same_behaviour(self, got: Sequence[Any], other: Sequence[Any], cases: Sequence[Any]) -> bool:
        """Whether two functions gave the same results on these cases. None stands for an exception."""
        if len(got) != len(other) or all(map(_is_undefined, got)):
            return False
        literally = Comparison(self.rtol, self.atol)  # `by` may make no sense of a mistake's result
        return all(
            (_is_undefined(a) and _is_undefined(b))
            or not (self.mismatch(a, b, arguments) and literally.mismatch(a, b))
            for a, b, arguments in zip(got, other, cases, strict=True)
        )


def _is_undefined(value: Any) -> bool:
    """Where `math` raises, NumPy returns NaN or an infinity."""
    return value is None or (isinstance(value, float) and not np.isfinite(value))


def as_numbers(value: Any) -> Any:
    """`value` as an array, or None if it is not a number or a regular grid of numbers."""
    try:
        array = np.asarray(value)
    except ValueError:
        return None
    if array.dtype == bool and array.ndim:  # a mask or an adjacency matrix; a lone True is no number
        return array.astype(int)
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
    picture: str = ""  # a PNG in base64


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
_PICTURE = "display:block;max-width:100%;margin:.5em auto;border-radius:4px"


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
            f'<div style="white-space:pre-line">{prose_as_html(check.message)}</div>' * bool(check.message),
            f'<div style="{_HINT}"><b>Hint.</b> {prose_as_html(hint)}</div>' * bool(hint),
            *(
                '<div style="display:flex;align-items:baseline">'
                f'<span style="width:5.2em;opacity:.75">{label}</span>'
                f'<pre style="{_CODE}">{html.escape(text)}</pre></div>'
                for label, text in _evidence(check)
            ),
            f'<img alt="Your result beside the expected one" style="{_PICTURE}" '
            f'src="data:image/png;base64,{html.escape(check.picture)}">' * bool(check.picture),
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
from dataclasses import replace
from typing import Any


EXERCISES = "{}"  # the bundle replaces these two
COMPARED_BY: dict[str, Callable[..., Any]] = {}


def check(name: str) -> None:
    """Tries your function of this name on the public cases, and shows the result."""
    from IPython.display import display

    if (exercise := json.loads(EXERCISES).get(name)) is None:
        print(f"{name} is not an exercise of this assignment.")
        return
    function = sys._getframe(1).f_globals.get(name)
    results = [_try_public_cases(name, function, exercise, public) for public in exercise["public"]]
    failed = [result for result in results if result.outcome is not Outcome.PASSED]
    if function is None or {result.outcome for result in results} == {Outcome.UNANSWERED}:
        message = "Write it in the cell above, run that cell, then run this one again."
        results = [CheckResult(f"`{name}`", Outcome.UNANSWERED, message=message)]
    elif (
        len({(result.outcome, result.got) for result in results}) == 1
        and results[0].outcome is Outcome.RAISED
    ):
        results = [replace(results[0], title="All public checks", hint="")]
    titles = "; ".join(title.replace("`", "") for title in exercise["titles"])
    remainder = f"Hidden checks remain. Grading tries inputs that you have not seen, for each of: {titles}."
    page = f'{as_html(results)}<div style="opacity:.75;margin:.5em 0">{html.escape(remainder)}</div>'
    display({"text/html": page, "text/plain": f"{as_text(results)}\n{remainder}"}, raw=True)
    if failed:
        # nbgrader's Validate reads this as a failure, and unlike an exception it lets "Run All" go on.
        print(
            f"{name}: {len(failed)} of {len(exercise['public'])} public checks did not pass.", file=sys.stderr
        )


vars(check).update(PROBES)  # a counterexample may be a call of `check.gradient`, for instance


def _try_public_cases(
    name: str, function: Any, exercise: dict[str, Any], public: dict[str, Any]
) -> CheckResult:
    if function is None:
        return CheckResult(public["title"], Outcome.UNANSWERED)
    comparison = Comparison(exercise["rtol"], exercise["atol"], COMPARED_BY.get(name))
    callee, cases = Callee(name, exercise["tensors"], public["probe"]), decode(public["cases"])
    attempts = [_attempt(callee, function, case) for case in public["cases"]]
    values = [value for value, _, _ in attempts]
    known = (
        hint
        for hint, outputs in public["mistakes"]
        if comparison.same_behaviour(values, decode(outputs), cases)
    )
    for case, expected, attempt in zip(cases, decode(public["expected"]), attempts, strict=True):
        value, error, printed = attempt
        if isinstance(error, NotImplementedError):
            return CheckResult(public["title"], Outcome.UNANSWERED)
        if (reason := comparison.mismatch(value, expected, case)) or error:
            return CheckResult(
                public["title"],
                Outcome.RAISED if error else Outcome.WRONG,
                message="Paste the input into a cell to see the full error." if error else reason or "",
                hint=next(known, public["hint"]),
                call=show_call(callee, case),
                got=(shorten(f"{type(error).__name__}: {error}") if error else show_value(value))
                + f"\nafter printing: {shorten(printed)}" * bool(printed),
                expected=show_value(expected),
            )
    return CheckResult(public["title"], Outcome.PASSED)


def _attempt(callee: Callee, function: Any, case: list[Any]) -> tuple[Any, Exception | None, str]:
    printed, arguments = io.StringIO(), decode_arguments(case, callee.tensors)
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return decode(encode(callee.invoke(function, arguments))), None, printed.getvalue().strip()
        except Exception as error:
            return None, error, printed.getvalue().strip()


def distances_by_kinship(nodes: Any) -> Any:
    """Any isometry of the disk is accepted, and any two siblings may be swapped."""
    first, second = np.triu_indices(len(nodes), 1)
    levels = np.log2(np.arange(len(nodes)) + 1).astype(int)
    parted = np.frexp((first + 1) ^ (second + 1 >> levels[second] - levels[first]))[1]
    room = np.where(abs(nodes) < 1, 1 - abs(nodes) ** 2, np.nan)
    spans = np.log(
        abs(nodes[first] - nodes[second]) ** 2 / room[first] / room[second]
    )  # grows with the distance
    return spans[np.lexsort([spans, parted, levels[second], levels[first]])]


COMPARED_BY['embed_tree'] = distances_by_kinship


EXERCISES = '{"poincare_distance":{"rtol":0.001,"atol":1e-06,"tensors":false,"titles":["Points on the real axis","Anywhere in the disk","Near the rim","A metric with Möbius isometries"],"public":[{"title":"Points on the real axis","hint":"Start from `z = 0`, where the distance to a radius r is log((1 + r) / (1 - r)).","probe":"","cases":[[{"complex":[0.0,0.0]},{"complex":[0.5,0.0]}],[{"complex":[-0.5,0.0]},{"complex":[0.5,0.0]}],[{"complex":[0.0,0.0]},{"complex":[0.0,0.0]}]],"expected":[1.09861229,2.19722458,0.0],"mistakes":[["Your formula is right only when `w` is real. The isometry of the disk that sends `w` to 0 has a complex conjugate in it.",[1.09861229,2.19722458,0.0]],["You get half the distance: that is the disk of curvature -4. Our length element has a factor 2.",[0.549306144,1.09861229,0.0]],["Your distances are too short. Check the factor in front of the fraction inside the arcosh.",[0.795365461,1.68069977,0.0]],["Your distances are too long away from the centre. The radii in the denominator should be squared.",[1.3169579,2.88727095,0.0]],["You measured `z - w` from the centre, but a translation is not an isometry of the disk.",[1.09861229,{"float":"nan"},0.0]],["This is the length of the path through the centre. The geodesic is shorter, unless it is a diameter.",[1.09861229,2.19722458,0.0]]]},{"title":"Anywhere in the disk","hint":"The points are complex: use `abs(z) ** 2`, not `z ** 2`, and keep both coordinates.","probe":"","cases":[[{"complex":[0.5,0.0]},{"complex":[0.0,0.5]}],[{"complex":[0.3,0.4]},{"complex":[-0.2,0.6]}]],"expected":[1.68069977,1.46966424],"mistakes":[["Your formula is right only when `w` is real. The isometry of the disk that sends `w` to 0 has a complex conjugate in it.",[1.68069977,0.878501714]],["You get half the distance: that is the disk of curvature -4. Our length element has a factor 2.",[0.840349886,0.734832119]],["Your distances are too short. Check the factor in front of the fraction inside the arcosh.",[1.25029023,1.08176911]],["Your distances are too long away from the centre. The radii in the denominator should be squared.",[2.29243167,2.10292149]],["You measured `z - w` from the centre, but a translation is not an isometry of the disk.",[1.76274717,1.20412756]],["This is the length of the path through the centre. The geodesic is shorter, unless it is a diameter.",[2.19722458,2.5896086]]]},{"title":"Near the rim","hint":"Distances grow without bound near the rim. Do not clip the radius, or pad the denominator.","probe":"","cases":[[{"complex":[0.0,0.99]},{"complex":[0.7,-0.7]}]],"expected":[10.4232079],"mistakes":[["Your formula is right only when `w` is real. The isometry of the disk that sends `w` to 0 has a complex conjugate in it.",[{"float":"nan"}]],["You get half the distance: that is the disk of curvature -4. Our length element has a factor 2.",[5.21160394]],["Your distances are too short. Check the factor in front of the fraction inside the arcosh.",[9.73012016]],["Your distances are too long away from the centre. The radii in the denominator should be squared.",[11.7994073]],["You measured `z - w` from the centre, but a translation is not an isometry of the disk.",[{"float":"nan"}]],["This is the length of the path through the centre. The geodesic is shorter, unless it is a diameter.",[10.5815463]]]}]},"mobius":{"rtol":0.0001,"atol":1e-05,"tensors":false,"titles":["Any two points"],"public":[{"title":"Any two points","hint":"The map sends `a` to 0, and 0 to `-a`. The conjugate goes on `a`.","probe":"","cases":[[{"complex":[0.0,0.0]},{"complex":[0.5,0.0]}],[{"complex":[0.3,0.4]},{"complex":[0.3,0.4]}],[{"complex":[0.5,0.0]},{"complex":[0.2,0.6]}]],"expected":[{"complex":[-0.5,0.0]},{"complex":[0.0,0.0]},{"complex":[0.1,-0.7]}],"mistakes":[["Without the conjugate of `a`, the map does not keep the disk.",[{"complex":[-0.5,0.0]},{"complex":[0.0,0.0]},{"complex":[0.5,-0.5]}]],["The conjugate is on `z`, and belongs on `a`.",[{"complex":[-0.5,0.0]},{"complex":[0.0,0.0]},{"complex":[0.5,-0.5]}]],["This is the inverse map, which sends 0 to `a`.",[{"complex":[0.5,0.0]},{"complex":[0.48,0.64]},{"complex":[0.453846154,0.669230769]}]]]}]},"disk_exp":{"rtol":0.0001,"atol":1e-05,"tensors":false,"titles":["From the centre","From anywhere"],"public":[{"title":"From the centre","hint":"The point moves along a radius. A zero velocity stays put.","probe":"","cases":[[{"complex":[0.0,0.0]},{"complex":[0.5,0.0]}],[{"complex":[0.0,0.0]},{"complex":[0.0,0.0]}],[{"complex":[0.0,0.0]},{"complex":[-0.6,0.8]}]],"expected":[{"complex":[0.462117157,0.0]},{"complex":[0.0,0.0]},{"complex":[-0.456956494,0.609275325]}],"mistakes":[["This is the Euclidean step, which can leave the disk.",[{"complex":[0.5,0.0]},{"complex":[0.0,0.0]},{"complex":[-0.6,0.8]}]],["The map that sends `z` to the centre also stretches velocities there, by 1 / (1 - |z|²).",[{"complex":[0.462117157,0.0]},{"complex":[0.0,0.0]},{"complex":[-0.456956494,0.609275325]}]],["You go half as far as you should. At the centre a velocity v covers the distance 2|v|.",[{"complex":[0.244918662,0.0]},{"complex":[0.0,0.0]},{"complex":[-0.277270294,0.369693726]}]]]},{"title":"From anywhere","hint":"Carry the velocity to the centre, shoot from there, and bring the end point back with the inverse map.","probe":"","cases":[[{"complex":[0.5,0.0]},{"complex":[0.0,0.5]}],[{"complex":[0.2,-0.4]},{"complex":[0.0,0.0]}]],"expected":[{"complex":[0.617395548,0.402879147]},{"complex":[0.2,-0.4]}],"mistakes":[["This is the Euclidean step, which can leave the disk.",[{"complex":[0.5,0.5]},{"complex":[0.2,-0.4]}]],["The map that sends `z` to the centre also stretches velocities there, by 1 / (1 - |z|²).",[{"complex":[0.57602336,0.329022018]},{"complex":[0.2,-0.4]}]],["You go half as far as you should. At the centre a velocity v covers the distance 2|v|.",[{"complex":[0.53778739,0.235059989]},{"complex":[0.2,-0.4]}]]]}]},"disk_log":{"rtol":0.0001,"atol":1e-05,"tensors":false,"titles":["From the centre","From anywhere"],"public":[{"title":"From the centre","hint":"Invert the hyperbolic tangent, and keep the direction.","probe":"","cases":[[{"complex":[0.0,0.0]},{"complex":[0.5,0.0]}],[{"complex":[0.0,0.0]},{"complex":[0.0,0.0]}],[{"complex":[0.0,0.0]},{"complex":[-0.3,0.4]}]],"expected":[{"complex":[0.549306144,0.0]},{"complex":[0.0,0.0]},{"complex":[-0.329583687,0.439444915]}],"mistakes":[["This is the Euclidean chord. The geodesic leaves in another direction, and at another speed.",[{"complex":[0.5,0.0]},{"complex":[0.0,0.0]},{"complex":[-0.3,0.4]}]],["This is the velocity at the centre. Back at `z`, it is smaller by the factor 1 - |z|².",[{"complex":[0.549306144,0.0]},{"complex":[0.0,0.0]},{"complex":[-0.329583687,0.439444915]}]],["Your vector\'s modulus is the distance. It is its hyperbolic length, 2|v| / (1 - |z|²), that should be.",[{"complex":[1.09861229,0.0]},{"complex":[0.0,0.0]},{"complex":[-0.659167373,0.878889831]}]]]},{"title":"From anywhere","hint":"Send `z` to the centre, find the velocity there, and scale it back. Equal points give 0.","probe":"","cases":[[{"complex":[0.5,0.0]},{"complex":[0.0,0.5]}],[{"complex":[0.2,-0.4]},{"complex":[0.2,-0.4]}]],"expected":[{"complex":[-0.540445562,0.324267337]},{"complex":[0.0,0.0]}],"mistakes":[["This is the Euclidean chord. The geodesic leaves in another direction, and at another speed.",[{"complex":[-0.5,0.5]},{"complex":[0.0,0.0]}]],["This is the velocity at the centre. Back at `z`, it is smaller by the factor 1 - |z|².",[{"complex":[-0.720594083,0.43235645]},{"complex":[0.0,0.0]}]],["Your vector\'s modulus is the distance. It is its hyperbolic length, 2|v| / (1 - |z|²), that should be.",[{"complex":[-1.44118817,0.864712899]},{"complex":[0.0,0.0]}]]]}]},"disk_mean":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["A few points"],"public":[{"title":"A few points","hint":"Average the logarithms at the current point, step there with the exponential, and repeat.","probe":"","cases":[[{"array":["<c16",[2],"AAAAAAAAAAAAAAAAAAAAADMzMzMzM+M/AAAAAAAAAAA="]}],[{"array":["<c16",[3],"AAAAAAAA4D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA4D+amZmZmZnJv5qZmZmZmbm/"]}],[{"array":["<c16",[4],"MzMzMzMz4z8AAAAAAAAAAAAAAAAAAOA/MzMzMzMz0z8AAAAAAAAAAJqZmZmZmck/mpmZmZmZ2T8AAAAAAAAAAA=="]}]],"expected":[{"complex":[0.333333333,0.0]},{"complex":[0.101041464,0.129372368]},{"complex":[0.384021163,0.114660259]}],"mistakes":[["This is the Euclidean mean. It is a good place to start the descent.",[{"complex":[0.3,0.0]},{"complex":[0.1,0.133333333]},{"complex":[0.375,0.125]}]],["You take a single step from the centre. Repeat it from where you arrive.",[{"complex":[0.333333333,0.0]},{"complex":[0.113942625,0.147452632]},{"complex":[0.396526332,0.128188382]}]],["You take a single step from the first point. Repeat it from where you arrive.",[{"complex":[0.333333333,0.0]},{"complex":[0.0685760452,0.137916696]},{"complex":[0.37737649,0.123239854]}]]]}]},"grid_stretch":{"rtol":1e-05,"atol":0.0,"tensors":false,"titles":["Four neighbours","Eight neighbours"],"public":[{"title":"Four neighbours","hint":"The offsets may be negative; lengths are not.","probe":"","cases":[[3,4,4],[0,-5,4]],"expected":[1.4,1.0],"mistakes":[["This is the path\'s length. Divide it by the straight distance.",[7.0,5.0]],["Your diagonal steps have length 1, so your path beats the straight line. They have length √2.",[1.4,1.0]],["With eight neighbours, diagonal steps shorten the path.",[1.4,1.0]]]},{"title":"Eight neighbours","hint":"Go diagonally for as long as that helps, then straight. A diagonal step has length √2.","probe":"","cases":[[40,20,8],[-3,3,8],[1,-4,8]],"expected":[1.07966913,1.0,1.07060405],"mistakes":[["This is the path\'s length. Divide it by the straight distance.",[48.2842712,4.24264069,4.41421356]],["Your diagonal steps have length 1, so your path beats the straight line. They have length √2.",[0.894427191,0.707106781,0.9701425]],["With eight neighbours, diagonal steps shorten the path.",[1.34164079,1.41421356,1.21267813]]]}]},"fast_marching":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["A uniform medium","Obstacles"],"public":[{"title":"A uniform medium","hint":"Update each neighbour from its two axes at once. Outside the grid the time is infinite: beware of index -1.","probe":"","cases":[[{"array":["<f8",[2,3],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"]},{"tuple":[0,0]}],[{"array":["<f8",[3,3],"AAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABA"]},{"tuple":[1,2]}]],"expected":[{"array":["<f8",[2,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D/vE+4yT1D7PyhN/2nVXARA"]},{"array":["<f8",[3,3],"sYBTadVcFEDvE+4yT1ALQAAAAAAAAABAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAAAAsYBTadVcFEDvE+4yT1ALQAAAAAAAAABA"]}],"mistakes":[["This is Dijkstra\'s algorithm, whose fronts are diamonds. Combine the two axes in each update.",[{"array":["<f8",[2,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhA"]},{"array":["<f8",[3,3],"AAAAAAAAGEAAAAAAAAAQQAAAAAAAAABAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAGEAAAAAAAAAQQAAAAAAAAABA"]}]],["The array holds the time that a unit step takes, not a speed. Do not invert it.",[{"array":["<f8",[2,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D/vE+4yT1D7PyhN/2nVXARA"]},{"array":["<f8",[3,3],"OrSnaNVc9D9PhHczT1DrPwAAAAAAAOA/AAAAAAAA8D8AAAAAAADgPwAAAAAAAAAAOrSnaNVc9D9PhHczT1DrPwAAAAAAAOA/"]}]],["Your times are those for a slowness of 1 everywhere.",[{"array":["<f8",[2,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D/vE+4yT1D7PyhN/2nVXARA"]},{"array":["<f8",[3,3],"KE3/adVcBEDvE+4yT1D7PwAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAAAAAKE3/adVcBEDvE+4yT1D7PwAAAAAAAPA/"]}]]]},{"title":"Obstacles","hint":"Use the slowness of the node being updated, and always fix the node with the smallest time next.","probe":"","cases":[[{"array":["<f8",[3,3],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAiQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAA0QAAAAAAAAABA"]},{"tuple":[2,0]}]],"expected":[{"array":["<f8",[3,3],"AAAAAAAAAEAAAAAAAAAIQAAAAAAAABBAAAAAAAAA8D/Vsee+3pEgQAAAAAAAABRAAAAAAAAAAADblrfZDqoxQAAAAAAAABxA"]}],"mistakes":[["This is Dijkstra\'s algorithm, whose fronts are diamonds. Combine the two axes in each update.",[{"array":["<f8",[3,3],"AAAAAAAAAEAAAAAAAAAIQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAkQAAAAAAAABRAAAAAAAAAAAAAAAAAAAA0QAAAAAAAABxA"]}]],["The array holds the time that a unit step takes, not a speed. Do not invert it.",[{"array":["<f8",[3,3],"PzMMSJB0+j9fjkc+6ZPyP3/+1qlN1/w/ykj1UdEO6T91NGL0SZ/EP5rw6NIBkfA/AAAAAAAAAACamZmZmZmpP5qZmZmZmeE/"]}]],["Your times are those for a slowness of 1 everywhere.",[{"array":["<f8",[3,3],"AAAAAAAAAEAoTf9p1VwEQB9XdgP9BApAAAAAAAAA8D/vE+4yT1D7PyhN/2nVXARAAAAAAAAAAAAAAAAAAADwPwAAAAAAAABA"]}]]]}]},"varadhan_estimate":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Long times","Short times"],"public":[{"title":"Long times","hint":"Heat arrives both ways round the circle: sum over negative and positive turns.","probe":"","cases":[[0.0,1.0],[3.0,0.5],[5.0,2.0]],"expected":[5.06163473,10.1495656,14.1154068],"mistakes":[["This is the kernel of the line. On the circle, heat also arrives after whole turns, in both directions.",[5.06204849,10.8378771,37.8966857]],["You left out the kernel\'s factor 1 / √(4πt).",[-0.000413764089,8.31168854,1.21872114]],["For a small `t` the kernel rounds to 0, although its logarithm is finite. Use a stable log-sum-exp.",[5.06163473,10.1495656,14.1154068]]]},{"title":"Short times","hint":"Every exponential underflows here. Take the logarithm with a stable log-sum-exp.","probe":"","cases":[[2.0,0.0001],[6.0,0.001]],"expected":[3.99866414,0.0714404561],"mistakes":[["This is the kernel of the line. On the circle, heat also arrives after whole turns, in both directions.",[3.99866414,35.9912465]],["You left out the kernel\'s factor 1 / √(4πt).",[4.0,0.0801939182]],["For a small `t` the kernel rounds to 0, although its logarithm is finite. Use a stable log-sum-exp.",[{"float":"inf"},0.0714404561]]]}]},"sphere_exp":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Any velocity"],"public":[{"title":"Any velocity","hint":"Turn by the angle |v| in the plane of `x` and `v`. A zero velocity stays put.","probe":"","cases":[[{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[3],"AAAAAAAA4D8AAAAAAAAAAAAAAAAAAAAA"]}],[{"array":["<f8",[3],"AAAAAAAAAAAzMzMzMzPjP5qZmZmZmem/"]},{"array":["<f8",[3],"AAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAA"]}],[{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}]],"expected":[{"array":["<f8",[3],"rdG3dOiu3j8AAAAAAAAAAHqOagYoFew/"]},{"array":["<f8",[3],"jqnp6vYY7T/zKCWcx/XPv2PQZxKFTtU/"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]}],"mistakes":[["Stepping in the tangent plane and projecting back turns by arctan |v|, which is less than |v|.",[{"array":["<f8",[3],"LmFJxiWf3D8AAAAAAAAAAM/wv8Uln+w/"]},{"array":["<f8",[3],"z/C/xSWf7D8QTbrcSSzRP8Bm+NC35da/"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]}]],["Your point is off the sphere. The sine multiplies the direction of `v`, not `v` itself.",[{"array":["<f8",[3],"7vCkc+iuzj8AAAAAAAAAAHqOagYoFew/"]},{"array":["<f8",[3],"z8jW6fYY/T/zKCWcx/XPv2PQZxKFTtU/"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]}]],["A zero velocity has no direction, and you divide by its norm. Return `x` in that case.",[{"array":["<f8",[3],"rdG3dOiu3j8AAAAAAAAAAHqOagYoFew/"]},{"array":["<f8",[3],"jqnp6vYY7T/zKCWcx/XPv2PQZxKFTtU/"]},{"array":["<f8",[3],"AAAAAAAA+H8AAAAAAAD4fwAAAAAAAPh/"]}]]]}]},"sphere_log":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Any two points"],"public":[{"title":"Any two points","hint":"The direction is the part of `y` that is orthogonal to `x`, and the length is their angle. Equal points give 0.","probe":"","cases":[[{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]}],[{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[3],"AAAAAAAAAAAzMzMzMzPjP5qZmZmZmem/"]}],[{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]}]],"expected":[{"array":["<f8",[3],"320gVfsh+T8AAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[3],"AAAAAAAAAADWttVqF/wDQAAAAAAAAAAA"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}],"mistakes":[["The direction is right, but the length is the sine of the angle. It should be the angle.",[{"array":["<f8",[3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[3],"AAAAAAAAAAAzMzMzMzPjPwAAAAAAAAAA"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}]],["The chord is not tangent to the sphere at `x`.",[{"array":["<f8",[3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/"]},{"array":["<f8",[3],"AAAAAAAAAAAzMzMzMzPjP83MzMzMzPy/"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}]],["Your angle never exceeds π/2, as with an arcsine. Use the arccosine of the inner product.",[{"array":["<f8",[3],"320gVfsh+T8AAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[3],"AAAAAAAAAAAKCEOjj5fkPwAAAAAAAAAA"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}]]]}]},"sphere_mean":{"rtol":0.0001,"atol":0.0003,"tensors":false,"titles":["Points in a cap"],"public":[{"title":"Points in a cap","hint":"Average the logarithms at the current point, step there with the exponential, and repeat.","probe":"","cases":[[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]}],[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACamZmZmZnpPzMzMzMzM+M/"]}]],"expected":[{"array":["<f8",[3],"AAAAAAAA4D8AAAAAAAAAAA/tdeh6tus/"]},{"array":["<f8",[3],"U0ye5YvD4D+AbWfZP2HYP9/d8Nk/Yeg/"]}],"mistakes":[["The Euclidean mean lies inside the ball, not on the sphere.",[{"array":["<f8",[3],"FrX5VFVV1T8AAAAAAAAAAHUlg1VVVeU/"]},{"array":["<f8",[3],"FrX5VFVV1T9RsWwRERHRP/FA4xAREeE/"]}]],["The projected Euclidean mean minimises chords, not arcs. It is a good place to start the descent.",[{"array":["<f8",[3],"LmFJxiWf3D8AAAAAAAAAAM/wv8Uln+w/"]},{"array":["<f8",[3],"8O2syZI63z+AHo6hqPvYP4AejqGo++g/"]}]],["You take a single step from the first point. Repeat it from where you arrive.",[{"array":["<f8",[3],"AAAAAAAA4D8AAAAAAAAAAA/tdeh6tus/"]},{"array":["<f8",[3],"BBd/ab573z+ciTXR8ZXSP7WK/tDMQ+o/"]}]]]}]},"embed_tree":{"rtol":0.0001,"atol":0.001,"tensors":false,"titles":["The root and its children","Deeper trees"],"public":[{"title":"The root and its children","hint":"A point at hyperbolic distance R from the centre has modulus tanh(R / 2).","probe":"","cases":[[1,1.0]],"expected":[{"array":["<c16",[3],"AAAAAAAAAAAAAAAAAAAAAGQSD9dTk90/AAAAAAAAAABkEg/XU5PdvwAAAAAAAAAA"]}],"mistakes":[["Your edges are twice too long: hyperbolic radius R is Euclidean radius tanh(R / 2).",[{"array":["<c16",[3],"AAAAAAAAAAAAAAAAAAAAAPcHG7X6Xug/AAAAAAAAAAD3Bxu1+l7ovwAAAAAAAAAA"]}]],["You take the parent\'s direction along the straight line. The edge is curved: move the parent with the same map first.",[{"array":["<c16",[3],"AAAAAAAAAAAAAAAAAAAAAGQSD9dTk90/AAAAAAAAAABkEg/XU5PdvwAAAAAAAAAA"]}]],["Your children are 60° from the edge to their parent, so the tree folds back. They should be 120° from it.",[{"array":["<c16",[3],"AAAAAAAAAAAAAAAAAAAAAGQSD9dTk90/AAAAAAAAAABkEg/XU5PdvwAAAAAAAAAA"]}]]]},{"title":"Deeper trees","hint":"Send a node to the centre and see where its parent goes. Place the children 120° from that direction, and map them back.","probe":"","cases":[[2,1.0],[3,2.0]],"expected":[{"array":["<c16",[7],"AAAAAAAAAAAAAAAAAAAAAGQSD9dTk90/AAAAAAAAAABkEg/XU5PdvwAAAAAAAAAAsdDtdtRg5T++9DNLu/7PP7HQ7XbUYOU/vvQzS7v+z7+x0O121GDlv770M0u7/s+/sdDtdtRg5b++9DNLu/7PPw=="]},{"array":["<c16",[15],"AAAAAAAAAAAAAAAAAAAAAPcHG7X6Xug/AAAAAAAAAAD3Bxu1+l7ovwAAAAAAAAAAJz6D9Zsj7j+DMmwYLoDCPyc+g/WbI+4/gzJsGC6Awr8nPoP1myPuv4MybBgugMK/Jz6D9Zsj7r+DMmwYLoDCPzkTPWr4KO8/7z7g5Cs/xz+X3fH4hnrvP6pS/N0QasA/l93x+IZ67z+qUvzdEGrAvzkTPWr4KO8/7z7g5Cs/x785Ez1q+Cjvv+8+4OQrP8e/l93x+IZ677+qUvzdEGrAv5fd8fiGeu+/qlL83RBqwD85Ez1q+Cjvv+8+4OQrP8c/"]}],"mistakes":[["Your edges are twice too long: hyperbolic radius R is Euclidean radius tanh(R / 2).",[{"array":["<c16",[7],"AAAAAAAAAAAAAAAAAAAAAPcHG7X6Xug/AAAAAAAAAAD3Bxu1+l7ovwAAAAAAAAAAJz6D9Zsj7j+DMmwYLoDCPyc+g/WbI+4/gzJsGC6Awr8nPoP1myPuv4MybBgugMK/Jz6D9Zsj7r+DMmwYLoDCPw=="]},{"array":["<c16",[15],"AAAAAAAAAAAAAAAAAAAAAEJYEV5Q2e4/AAAAAAAAAABCWBFeUNnuvwAAAAAAAAAATzRoGNn27z9rILKQDaCVP080aBjZ9u8/ayCykA2glb9PNGgY2fbvv2sgspANoJW/TzRoGNn2779rILKQDaCVPxShnF7l/e8/6AG+53gvlj/2I1dHFP7vP5NuOUrmIJU/9iNXRxT+7z+TbjlK5iCVvxShnF7l/e8/6AG+53gvlr8UoZxe5f3vv+gBvud4L5a/9iNXRxT+77+TbjlK5iCVv/YjV0cU/u+/k245SuYglT8UoZxe5f3vv+gBvud4L5Y/"]}]],["You take the parent\'s direction along the straight line. The edge is curved: move the parent with the same map first.",[{"array":["<c16",[7],"AAAAAAAAAAAAAAAAAAAAAGQSD9dTk90/AAAAAAAAAABkEg/XU5PdvwAAAAAAAAAAsdDtdtRg5T++9DNLu/7Pv7HQ7XbUYOU/vvQzS7v+zz+x0O121GDlv770M0u7/s8/sdDtdtRg5b++9DNLu/7Pvw=="]},{"array":["<c16",[15],"AAAAAAAAAAAAAAAAAAAAAPcHG7X6Xug/AAAAAAAAAAD3Bxu1+l7ovwAAAAAAAAAAJz6D9Zsj7j+DMmwYLoDCvyc+g/WbI+4/gzJsGC6Awj8nPoP1myPuv4MybBgugMI/Jz6D9Zsj7r+DMmwYLoDCv8zyQihZ+O4/qYtEA9n0yL9RVfw6y3fvP6pktBmdr8G/UVX8Ost37z+qZLQZna/BP8zyQihZ+O4/qYtEA9n0yD/M8kIoWfjuv6mLRAPZ9Mg/UVX8Ost377+qZLQZna/BP1FV/DrLd++/qmS0GZ2vwb/M8kIoWfjuv6mLRAPZ9Mi/"]}]],["Your children are 60° from the edge to their parent, so the tree folds back. They should be 120° from it.",[{"array":["<c16",[7],"AAAAAAAAAAAAAAAAAAAAAGQSD9dTk90/AAAAAAAAAABkEg/XU5PdvwAAAAAAAAAAxeDboGiR1T/k/dGakzXYP8Xg26BokdU/5P3RmpM12L/F4NugaJHVv+T90ZqTNdi/xeDboGiR1b/k/dGakzXYPw=="]},{"array":["<c16",[15],"AAAAAAAAAAAAAAAAAAAAAPcHG7X6Xug/AAAAAAAAAAD3Bxu1+l7ovwAAAAAAAAAAXvyG7DB06T+eWNUC42/XP178huwwdOk/nljVAuNv179e/IbsMHTpv55Y1QLjb9e/XvyG7DB06b+eWNUC42/XP/yAIVoUbuM/PVDmoP0Y4z8q68e+FX3tP/22psdWutE/KuvHvhV97T/9tqbHVrrRv/yAIVoUbuM/PVDmoP0Y47/8gCFaFG7jvz1Q5qD9GOO/KuvHvhV97b/9tqbHVrrRvyrrx74Vfe2//bamx1a60T/8gCFaFG7jvz1Q5qD9GOM/"]}]]]}]},"distortion":{"rtol":0.0001,"atol":0.0,"tensors":false,"titles":["Distinct points","Two points sent to one"],"public":[{"title":"Distinct points","hint":"Take one ratio for each pair of different points, so leave out the diagonal.","probe":"","cases":[[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAAAAAAAAAABRAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAAAA"]},{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAAAAAAAAAABRAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAAAA"]}],[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAYQAAAAAAAACBAAAAAAAAAGEAAAAAAAAAAAAAAAAAAACRAAAAAAAAAIEAAAAAAAAAkQAAAAAAAAAAA"]},{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAAAAAAAAAABRAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAAAA"]}],[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAAAAAAAAAABRAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAAAA"]},{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA"]}]],"expected":[1.0,1.0,1.66666667],"mistakes":[["This is the largest ratio alone, which a change of scale would alter. Divide it by the smallest.",[1.0,2.0,5.0]],["You leave out every pair whose embedded distance is 0. Only the diagonal should go.",[1.0,1.0,1.66666667]],["A distortion is at least 1: the largest ratio goes on top.",[1.0,1.0,0.6]]]},{"title":"Two points sent to one","hint":"If two points land on the same spot, the distortion is infinite. Do not leave that pair out.","probe":"","cases":[[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA"]},{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAAAAAAAAAABRAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAAAA"]}]],"expected":[{"float":"inf"}],"mistakes":[["This is the largest ratio alone, which a change of scale would alter. Divide it by the smallest.",[0.25]],["You leave out every pair whose embedded distance is 0. Only the diagonal should go.",[1.25]],["A distortion is at least 1: the largest ratio goes on top.",[0.0]]]}]}}'
