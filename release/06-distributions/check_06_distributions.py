"""Self-checks for 06-distributions. Keep this file beside the notebook; do not edit it."""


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


EXERCISES = '{"total_variation":{"rtol":1e-05,"atol":1e-06,"tensors":false,"titles":["Any two laws"],"public":[{"title":"Any two laws","hint":"The best event is the set of all classes on which `p` exceeds `q`.","probe":"","cases":[[{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAAAAAA=="]},{"array":["<f8",[2],"AAAAAAAAAAAAAAAAAADwPw=="]}],[{"array":["<f8",[4],"mpmZmZmZ2T+amZmZmZnZP5qZmZmZmbk/mpmZmZmZuT8="]},{"array":["<f8",[4],"mpmZmZmZyT8zMzMzMzPTPzMzMzMzM9M/mpmZmZmZyT8="]}]],"expected":[1.0,0.3],"mistakes":[["This is the L1 norm, which counts the moved mass twice: where it leaves and where it arrives.",[2.0,0.6]],["You take the largest gap on one class. An event may hold several classes.",[1.0,0.2]],["You average over the classes. Add them up.",[0.5,0.075]]]}]},"gaussian_kl":{"rtol":0.0001,"atol":1e-05,"tensors":false,"titles":["Any two normal laws"],"public":[{"title":"Any two normal laws","hint":"Write out the log of the ratio of the densities. Under the first law, the mean of (X - c)² is sigma1² + (mu1 - c)².","probe":"","cases":[[0.0,1.0,2.0,1.0],[0.0,1.0,0.0,2.0],[1.0,3.0,-1.0,0.5]],"expected":[2.0,0.318147181,23.7082405],"mistakes":[["This is the divergence the other way round. The average is under the first law.",[2.0,0.806852819,1.52787058]],["You are 1/2 too high: between equal laws the divergence is 0.",[2.5,0.818147181,24.2082405]],["The arguments are standard deviations, and you use them as variances.",[2.0,0.0965735903,5.60412027]]]}]},"natural_gradient":{"rtol":0.0001,"atol":1e-06,"tensors":false,"titles":["Any gradient"],"public":[{"title":"Any gradient","hint":"Read the Fisher matrix off the metric. It is diagonal, so it is easy to invert.","probe":"","cases":[[1.0,{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAADwPw=="]}],[3.0,{"array":["<f8",[2],"AAAAAAAAAEAAAAAAAADwvw=="]}]],"expected":[{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAADgPw=="]},{"array":["<f8",[2],"AAAAAAAAMkAAAAAAAAASwA=="]}],"mistakes":[["You multiply by the Fisher matrix. Multiply by its inverse.",[{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAAAAQA=="]},{"array":["<f8",[2],"HZz3G8dxzD8dnPcbx3HMvw=="]}]],["The metric weighs a change of `sigma` twice as much as a change of the mean.",[{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAADwPw=="]},{"array":["<f8",[2],"AAAAAAAAMkAAAAAAAAAiwA=="]}]],["This is the direction of descent. The natural gradient itself points uphill.",[{"array":["<f8",[2],"AAAAAAAA8L8AAAAAAADgvw=="]},{"array":["<f8",[2],"AAAAAAAAMsAAAAAAAAASQA=="]}]]]}]},"dirac_distances":{"rtol":0.0001,"atol":1e-06,"tensors":false,"titles":["A mass to the right, sigma = 1","Any offset and width"],"public":[{"title":"A mass to the right, sigma = 1","hint":"Put one point on each side in the definitions. Infinity is `math.inf`.","probe":"","cases":[[3.0,1.0],[0.5,1.0]],"expected":[{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwfwcTub/+pP8/AAAAAAAAGEAAAAAAAAAIQA=="]},{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwf3Hy8NiuFM4/AAAAAAAA8D8AAAAAAADgPw=="]}],"mistakes":[["The total variation is half the L1 norm, so it is at most 1.",[{"array":["<f8",[5],"AAAAAAAAAEAAAAAAAADwfwcTub/+pP8/AAAAAAAAGEAAAAAAAAAIQA=="]},{"array":["<f8",[5],"AAAAAAAAAEAAAAAAAADwf3Hy8NiuFM4/AAAAAAAA8D8AAAAAAADgPw=="]}]],["Your kernel norm and energy distance are half of ours. The cross term counts twice.",[{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwf0gypr7+pO8/AAAAAAAACEAAAAAAAAAIQA=="]},{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwf/Qwy9auFL4/AAAAAAAA4D8AAAAAAADgPw=="]}]],["Your last value is the square of W2.",[{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwfwcTub/+pP8/AAAAAAAAGEAAAAAAAAAiQA=="]},{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwf3Hy8NiuFM4/AAAAAAAA8D8AAAAAAADQPw=="]}]],["For a negative `t`, your distances are negative.",[{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwfwcTub/+pP8/AAAAAAAAGEAAAAAAAAAIQA=="]},{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwf3Hy8NiuFM4/AAAAAAAA8D8AAAAAAADgPw=="]}]]]},{"title":"Any offset and width","hint":"`t` may be negative, and at `t = 0` the two measures are equal.","probe":"","cases":[[-1.0,2.0],[0.0,0.5]],"expected":[{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwf3Hy8NiuFM4/AAAAAAAAAEAAAAAAAADwPw=="]},{"array":["<f8",[5],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="]}],"mistakes":[["The total variation is half the L1 norm, so it is at most 1.",[{"array":["<f8",[5],"AAAAAAAAAEAAAAAAAADwf3Hy8NiuFM4/AAAAAAAAAEAAAAAAAADwPw=="]},{"array":["<f8",[5],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="]}]],["Your kernel norm and energy distance are half of ours. The cross term counts twice.",[{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwf/Qwy9auFL4/AAAAAAAA8D8AAAAAAADwPw=="]},{"array":["<f8",[5],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="]}]],["Your last value is the square of W2.",[{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwf3Hy8NiuFM4/AAAAAAAAAEAAAAAAAADwPw=="]},{"array":["<f8",[5],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="]}]],["For a negative `t`, your distances are negative.",[{"array":["<f8",[5],"AAAAAAAA8D8AAAAAAADwf3Hy8NiuFM4/AAAAAAAAAMAAAAAAAADwvw=="]},{"array":["<f8",[5],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="]}]]]}]},"fisher_rao_categorical":{"rtol":0.001,"atol":1e-06,"tensors":false,"titles":["Two classes","Up to ten classes","Impossible classes","A metric that only sees information"],"public":[{"title":"Two classes","hint":"The square roots of each law form a unit vector. Start from the angle between the two.","probe":"","cases":[[{"array":["<f8",[2],"zczMzMzM7D+amZmZmZm5Pw=="]},{"array":["<f8",[2],"rkfhehSu7z97FK5H4XqEPw=="]}],[{"array":["<f8",[2],"mpmZmZmZyT+amZmZmZnpPw=="]},{"array":["<f8",[2],"ZmZmZmZm5j8zMzMzMzPTPw=="]}]],"expected":[0.443166266,1.05501795],"mistakes":[["This is the angle on the unit sphere. The Fisher metric is four times the round one: what of lengths?",[0.221583133,0.527508977]],["The factor 4 multiplies squared lengths. Distances are multiplied by its square root.",[0.886332533,2.11003591]],["`p` and `q` are not unit vectors, but their square roots are. Try your function with `q = p`.",[0.938091717,2.36200006]],["This is the chord through the sphere: close for nearby laws, too short for distant ones. Follow the arc.",[0.442260195,1.04282813]],["This is the Euclidean distance, which ignores that a change weighs more on a rare class.",[0.127279221,0.707106781]]]},{"title":"Up to ten classes","hint":"Every class contributes to the inner product of the square roots.","probe":"","cases":[[{"array":["<f8",[3],"mpmZmZmZyT8zMzMzMzPTPwAAAAAAAOA/"]},{"array":["<f8",[3],"MzMzMzMz4z8zMzMzMzPTP5qZmZmZmbk/"]}]],"expected":[1.03111922],"mistakes":[["This is the angle on the unit sphere. The Fisher metric is four times the round one: what of lengths?",[0.515559609]],["The factor 4 multiplies squared lengths. Distances are multiplied by its square root.",[2.06223843]],["`p` and `q` are not unit vectors, but their square roots are. Try your function with `q = p`.",[2.61554825]],["This is the chord through the sphere: close for nearby laws, too short for distant ones. Follow the arc.",[1.01973738]],["This is the Euclidean distance, which ignores that a change weighs more on a rare class.",[0.565685425]]]},{"title":"Impossible classes","hint":"The distance is finite when a probability is 0. Do not divide by one, or pad it.","probe":"","cases":[[{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAAAAAA=="]},{"array":["<f8",[2],"AAAAAAAAAAAAAAAAAADwPw=="]}],[{"array":["<f8",[2],"AAAAAAAAAAAAAAAAAADwPw=="]},{"array":["<f8",[2],"AAAAAAAAAAAAAAAAAADwPw=="]}]],"expected":[3.14159265,0.0],"mistakes":[["This is the angle on the unit sphere. The Fisher metric is four times the round one: what of lengths?",[1.57079633,0.0]],["The factor 4 multiplies squared lengths. Distances are multiplied by its square root.",[6.28318531,0.0]],["`p` and `q` are not unit vectors, but their square roots are. Try your function with `q = p`.",[3.14159265,0.0]],["This is the chord through the sphere: close for nearby laws, too short for distant ones. Follow the arc.",[2.82842712,0.0]],["This is the Euclidean distance, which ignores that a change weighs more on a rare class.",[1.41421356,0.0]]]}]},"fisher_rao_gaussian":{"rtol":0.001,"atol":1e-06,"tensors":false,"titles":["Equal means","Any two normal laws","A metric that ignores units"],"public":[{"title":"Equal means","hint":"With equal means the geodesic is vertical, and its length depends only on `sigma2 / sigma1`.","probe":"","cases":[[0.0,1.0,0.0,2.0],[3.0,0.5,3.0,4.0],[0.0,1.0,0.0,1.0]],"expected":[0.980258143,2.94077443,0.0],"mistakes":[["The metric weighs the mean half as much as the deviation. Rescale the mean before using the half-plane.",[0.980258143,2.94077443,0.0]],["This is the half-plane\'s own distance. The Fisher metric is twice that metric: what of lengths?",[0.693147181,2.07944154,0.0]],["The factor 2 multiplies squared lengths. Distances are multiplied by its square root.",[1.38629436,4.15888308,0.0]],["The arguments are already standard deviations, not variances: take no square root of them.",[0.490129072,1.47038722,0.0]],["The height in the half-plane is the standard deviation, not the variance.",[1.96051629,5.88154886,0.0]]]},{"title":"Any two normal laws","hint":"Find coordinates where the metric is a multiple of the half-plane\'s, then scale lengths.","probe":"","cases":[[0.0,1.0,3.0,1.0],[-1.0,0.5,2.0,3.0]],"expected":[2.61240047,3.11615544],"mistakes":[["The metric weighs the mean half as much as the deviation. Rescale the mean before using the half-plane.",[3.37930069,3.5240434]],["This is the half-plane\'s own distance. The Fisher metric is twice that metric: what of lengths?",[1.84724609,2.20345464]],["The factor 2 multiplies squared lengths. Distances are multiplied by its square root.",[3.69449217,4.40690929]],["The arguments are already standard deviations, not variances: take no square root of them.",[2.61240047,2.6196917]],["The height in the half-plane is the standard deviation, not the variance.",[2.61240047,5.14437813]]]}]},"squared_kernel_norm":{"rtol":0.0001,"atol":1e-05,"tensors":true,"titles":["Values","Gradients"],"public":[{"title":"Values","hint":"Take the mean of each of three kernel matrices, diagonals included.","probe":"","cases":[[{"array":["<f8",[1,1],"AAAAAAAAAAA="]},{"array":["<f8",[1,1],"AAAAAAAACEA="]},1.0],[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPC/"]},2.0]],"expected":[1.97778201,0.167564738],"mistakes":[["You get half of our value. Some libraries have that factor 1/2; we do not.",[0.988891003,0.0837823692]],["Your kernel is too narrow: the exponent has 2σ² under it.",[1.99975318,0.304142646]],["`sigma` is a length. Square it in the exponent.",[1.97778201,0.304142646]]]},{"title":"Gradients","hint":"Stay in torch, and do not take the square root of a squared distance: at 0 its gradient is not a number.","probe":"gradient","cases":[[{"array":["<f8",[1,1],"AAAAAAAAAAA="]},{"array":["<f8",[1,1],"AAAAAAAACEA="]},1.0],[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPC/"]},2.0]],"expected":[{"array":["<f8",[1,1],"jfDPNDwQsb8="]},{"array":["<f8",[2,2],"n9K8+GZIkL8kelYoi+ixvz4moHJdC7e/S6k9wCmgtL8="]}],"mistakes":[["You get half of our value. Some libraries have that factor 1/2; we do not.",[{"array":["<f8",[1,1],"jfDPNDwQob8="]},{"array":["<f8",[2,2],"n8gU+WZIgL+lhugni+ihvz4moHJdC6e/S6k9wCmgpL8="]}]],["Your kernel is too narrow: the exponent has 2σ² under it.",[{"array":["<f8",[1,1],"kAn9N2tDWL8="]},{"array":["<f8",[2,2],"CKzWqf3UqD/RXiDwF+ayv3ML3AgrGMK/RUh0xiQZsb8="]}]],["`sigma` is a length. Square it in the exponent.",[{"array":["<f8",[1,1],"jfDPNDwQsb8="]},{"array":["<f8",[2,2],"CKzWqf3UqD/RXiDwF+ayv3ML3AgrGMK/RUh0xiQZsb8="]}]]]}]},"energy_distance":{"rtol":0.0001,"atol":1e-05,"tensors":true,"titles":["Values","Gradients"],"public":[{"title":"Values","hint":"The kernel is minus the distance, so the cross term is the positive one.","probe":"","cases":[[{"array":["<f8",[1,1],"AAAAAAAAAAA="]},{"array":["<f8",[1,1],"AAAAAAAACEA="]}],[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPC/"]}]],"expected":[6.0,1.10110438],"mistakes":[["Your result is negative. The kernel is minus the distance.",[-6.0,-1.10110438]],["With squared distances, only the two means are compared. Use the distances themselves.",[18.0,1.38888889]],["You have the cross term alone, which is not 0 between equal clouds. Add the two others.",[6.0,3.29764074]]]},{"title":"Gradients","hint":"The square root has no gradient at 0, which is on the diagonal. `torch.cdist` and `torch.linalg.norm` use 0 there.","probe":"gradient","cases":[[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPC/"]}]],"expected":[{"array":["<f8",[2,2],"MejoHyJInT8WtflUVVXVv6caef2idNq/ZmGH5Vqqyb8="]}],"mistakes":[["Your result is negative. The kernel is minus the distance.",[{"array":["<f8",[2,2],"MejoHyJInb8WtflUVVXVP6caef2idNo/ZmGH5VqqyT8="]}]],["With squared distances, only the two means are compared. Use the distances themselves.",[{"array":["<f8",[2,2],"AAAAAAAA8L+3RHBUVVX1vwAAAAAAAPC/t0RwVFVV9b8="]}]],["You have the cross term alone, which is not 0 between equal clouds. Add the two others.",[{"array":["<f8",[2,2],"PWs43n0r3r8WtflUVVXVv+ahrQl0LbY/ZmGH5Vqqyb8="]}]]]}]},"particle_flow":{"rtol":0.0001,"atol":0.0001,"tensors":true,"titles":["A Gaussian kernel","The energy distance"],"public":[{"title":"A Gaussian kernel","hint":"Take a new gradient at each step, from the points as they now are, and multiply it by their number.","probe":"","cases":[[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPC/"]},1.0,0.2,1],[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPC/"]},2.0,0.2,3]],"expected":[{"array":["<f8",[2,2],"AX5CBEA/sb9WuP4J6cqiP3uGT77JVPE/9qW9X51WhL8="]},{"array":["<f8",[2,2],"CkumzSsskD/0Zd2POHy0PyJZ+q/3q/E/BfkWLI7wtz8="]}],"mistakes":[["Each point weighs 1/n, so its gradient is n times too small. Multiply by `len(x)`.",[{"array":["<f8",[2,2],"AX5CBEA/ob9WuP4J6cqSP08q0N1kqvA/969lX51WdL8="]},{"array":["<f8",[2,2],"rpfV8EbUgT8LWxEHmfykP1KdiiuZ2fA/7I1UOvxXqD8="]}]],["Your points flee the target. Step against the gradient.",[{"array":["<f8",[2,2],"AX5CBEA/sT9WuP4J6cqiv4e0hoVsVu0/9qW9X51WhD8="]},{"array":["<f8",[2,2],"Eh33Zkodl7/zzds0FIC2v9KbkQ79bew/73vT8WqSub8="]}]],["You use the first gradient at every step. Compute it again once the points have moved.",[{"array":["<f8",[2,2],"AX5CBEA/sb9WuP4J6cqiP3uGT77JVPE/9qW9X51WhL8="]},{"array":["<f8",[2,2],"8AfcKxWKkz9eXwHKc321P3G1BM9zuvE/85IPGjLAuD8="]}]]]},{"title":"The energy distance","hint":"When `sigma` is None, the loss is the energy distance.","probe":"","cases":[[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPC/"]},null,0.2,2]],"expected":[{"array":["<f8",[2,2],"2tDec7iDl79nLzYIzhTRP6BIYg8OsvQ/xVH27HJ3wj8="]}],"mistakes":[["Each point weighs 1/n, so its gradient is n times too small. Multiply by `len(x)`.",[{"array":["<f8",[2,2],"qJBjVmymh7+CqbJkmBfBP7MQNp/nffI/CKikGnNosz8="]}]],["Your points flee the target. Step against the gradient.",[{"array":["<f8",[2,2],"1/sDYFm0lT/z3CQByNvQv7MpH844F+Q/ThCvygmDx78="]}]],["You use the first gradient at every step. Compute it again once the points have moved.",[{"array":["<f8",[2,2],"Jgw3Guhsl79RsWwRERHRPw4iY/+GSvU/n40xt0iIxD8="]}]]]}]},"read_matrix":{"rtol":0.001,"atol":1e-05,"tensors":false,"titles":["As \\"kernel\\"","As \\"laplacian\\"","As \\"heat\\"","As \\"plan\\"","As \\"attention\\""],"public":[{"title":"As \\"kernel\\"","hint":"The exponent is minus the squared distance, over 2σ².","probe":"","cases":[[{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAOA/AAAAAAAAAAAAAAAAAAD4PwAAAAAAAPA/"]},0.8,"kernel"]],"expected":[{"array":["<f8",[3,3],"AAAAAAAA8D9G1OYtjlLqPwccyapvNbQ/RtTmLY5S6j8AAAAAAADwP6dgBMKL1Mo/BxzJqm81tD+nYATCi9TKPwAAAAAAAPA/"]}],"mistakes":[["Your kernel is too narrow: the exponent has 2σ² under it.",[{"array":["<f8",[3,3],"AAAAAAAA8D9z+f0F/KblP5XENKJJhnk/c/n9Bfym5T8AAAAAAADwP0cLzNnmfqY/lcQ0okmGeT9HC8zZ5n6mPwAAAAAAAPA/"]}]],["Your columns sum to 1, and your rows should. Keep the summed axis, as with `keepdims=True`.",[{"array":["<f8",[3,3],"AAAAAAAA8D9G1OYtjlLqPwccyapvNbQ/RtTmLY5S6j8AAAAAAADwP6dgBMKL1Mo/BxzJqm81tD+nYATCi9TKPwAAAAAAAPA/"]}]],["Your rows and columns sum to 1. In a plan they sum to 1/n, the mass of a point.",[{"array":["<f8",[3,3],"AAAAAAAA8D9G1OYtjlLqPwccyapvNbQ/RtTmLY5S6j8AAAAAAADwP6dgBMKL1Mo/BxzJqm81tD+nYATCi9TKPwAAAAAAAPA/"]}]],["Your normalisation is that of dimension 1. Its power depends on the number of coordinates.",[{"array":["<f8",[3,3],"AAAAAAAA8D9G1OYtjlLqPwccyapvNbQ/RtTmLY5S6j8AAAAAAADwP6dgBMKL1Mo/BxzJqm81tD+nYATCi9TKPwAAAAAAAPA/"]}]]]},{"title":"As \\"laplacian\\"","hint":"The degrees are the sums of the rows. Each row of the result sums to 0.","probe":"","cases":[[{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAOA/AAAAAAAAAAAAAAAAAAD4PwAAAAAAAPA/"]},0.8,"laplacian"]],"expected":[{"array":["<f8",[3,3],"FzNpIzzZ7D9G1OYtjlLqvwccyapvNbS/RtTmLY5S6r9orniP2IPwP6dgBMKL1Mq/BxzJqm81tL+nYATCi9TKv/XtBsyhd9I/"]}],"mistakes":[["Your kernel is too narrow: the exponent has 2σ² under it.",[{"array":["<f8",[3,3],"hYcamQja5T9z+f0F/Kblv5XENKJJhnm/c/n9Bfym5b/ns9Fz6g7nP0cLzNnmfqa/lcQ0okmGeb9HC8zZ5n6mv1qhKA6wr6k/"]}]],["Your columns sum to 1, and your rows should. Keep the summed axis, as with `keepdims=True`.",[{"array":["<f8",[3,3],"FzNpIzzZ7D9G1OYtjlLqvwccyapvNbS/RtTmLY5S6r9orniP2IPwP6dgBMKL1Mq/BxzJqm81tL+nYATCi9TKv/XtBsyhd9I/"]}]],["Your rows and columns sum to 1. In a plan they sum to 1/n, the mass of a point.",[{"array":["<f8",[3,3],"FzNpIzzZ7D9G1OYtjlLqvwccyapvNbS/RtTmLY5S6r9orniP2IPwP6dgBMKL1Mq/BxzJqm81tL+nYATCi9TKv/XtBsyhd9I/"]}]],["Your normalisation is that of dimension 1. Its power depends on the number of coordinates.",[{"array":["<f8",[3,3],"FzNpIzzZ7D9G1OYtjlLqvwccyapvNbS/RtTmLY5S6r9orniP2IPwP6dgBMKL1Mq/BxzJqm81tL+nYATCi9TKv/XtBsyhd9I/"]}]]]},{"title":"As \\"heat\\"","hint":"Divide by a power of 4πt, with t = σ²/2. The power is half the dimension of the points.","probe":"","cases":[[{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAOA/AAAAAAAAAAAAAAAAAAD4PwAAAAAAAPA/"]},0.8,"heat"]],"expected":[{"array":["<f8",[3,3],"I5ZxrLvUzz8uTR4K9y7KP5oqDbUcGpQ/Lk0eCvcuyj8jlnGsu9TPP8oP8dtEsKo/mioNtRwalD/KD/HbRLCqPyOWcay71M8/"]}],"mistakes":[["Your kernel is too narrow: the exponent has 2σ² under it.",[{"array":["<f8",[3,3],"ZLVeq7vU3z9izuVmtYnVP9qw363GY2k/Ys7lZrWJ1T9ktV6ru9TfPzcEMUp8YJY/2rDfrcZjaT83BDFKfGCWP2S1Xqu71N8/"]}]],["Your columns sum to 1, and your rows should. Keep the summed axis, as with `keepdims=True`.",[{"array":["<f8",[3,3],"I5ZxrLvUzz8uTR4K9y7KP5oqDbUcGpQ/Lk0eCvcuyj8jlnGsu9TPP8oP8dtEsKo/mioNtRwalD/KD/HbRLCqPyOWcay71M8/"]}]],["Your rows and columns sum to 1. In a plan they sum to 1/n, the mass of a point.",[{"array":["<f8",[3,3],"I5ZxrLvUzz8uTR4K9y7KP5oqDbUcGpQ/Lk0eCvcuyj8jlnGsu9TPP8oP8dtEsKo/mioNtRwalD/KD/HbRLCqPyOWcay71M8/"]}]],["Your normalisation is that of dimension 1. Its power depends on the number of coordinates.",[{"array":["<f8",[3,3],"PzZSgVbq3z/5koGUvEDaP/3aJo/BJ6Q/+ZKBlLxA2j8/NlKBVurfP4CihCliwro//domj8EnpD+AooQpYsK6Pz82UoFW6t8/"]}]]]},{"title":"As \\"plan\\"","hint":"Rescale the rows, then the columns, to sum to 1/n, and repeat until both do.","probe":"","cases":[[{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAOA/AAAAAAAAAAAAAAAAAAD4PwAAAAAAAPA/"]},0.8,"plan"]],"expected":[{"array":["<f8",[3,3],"fDDVPrDyxj/Uq38SynvBP+Q2Fb6C4ZE/1Kt/Esp7wT9XCxxrp6/DPwPlgrDk/KU/5DYVvoLhkT8D5YKw5PylP2Z1kZOgd9E/"]}],"mistakes":[["Your kernel is too narrow: the exponent has 2σ² under it.",[{"array":["<f8",[3,3],"qgu/bu2RyT9svW8UCuXAP5i6DXuT2Vk/bL1vFArlwD8wuQAdrmHIP+ZEXZknP4Y/mLoNe5PZWT/mRF2ZJz+GP8PqVYWCidQ/"]}]],["Your columns sum to 1, and your rows should. Keep the summed axis, as with `keepdims=True`.",[{"array":["<f8",[3,3],"fDDVPrDyxj/Uq38SynvBP+Q2Fb6C4ZE/1Kt/Esp7wT9XCxxrp6/DPwPlgrDk/KU/5DYVvoLhkT8D5YKw5PylP2Z1kZOgd9E/"]}]],["Your rows and columns sum to 1. In a plan they sum to 1/n, the mass of a point.",[{"array":["<f8",[3,3],"vFSpLwQ24T99YtIcrznaP1fSHx1E0qo/fWLSHK852j8CEaoge4fdPwIZB4WrfcA/V9IfHUTSqj8CGQeFq33AP7q/0NxwM+o/"]}]],["Your normalisation is that of dimension 1. Its power depends on the number of coordinates.",[{"array":["<f8",[3,3],"fDDVPrDyxj/Uq38SynvBP+Q2Fb6C4ZE/1Kt/Esp7wT9XCxxrp6/DPwPlgrDk/KU/5DYVvoLhkT8D5YKw5PylP2Z1kZOgd9E/"]}]]]},{"title":"As \\"attention\\"","hint":"Divide each row by its own sum.","probe":"","cases":[[{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAOA/AAAAAAAAAAAAAAAAAAD4PwAAAAAAAPA/"]},0.8,"attention"]],"expected":[{"array":["<f8",[3,3],"TUiMGiPU4D9qCIzKja/bP9KI3ghgQaU/X4xs2tHn2T/USX4QPn7fPzKnVFTAZ7o/J1Qdnthdrz8OuOZCcNLEP3p2m2WG1eg/"]}],"mistakes":[["Your kernel is too narrow: the exponent has 2σ² under it.",[{"array":["<f8",[3,3],"jBmpQ+MD4z+IYboijrvZPy4QMCurVW4/w/s1TzEr2T8yp2vwNZniP4X/MQstJpo/SUaP6SFOeD+YUOHKyWulP/Lrgh+neO4/"]}]],["Your columns sum to 1, and your rows should. Keep the summed axis, as with `keepdims=True`.",[{"array":["<f8",[3,3],"TUiMGiPU4D9fjGza0efZPydUHZ7YXa8/agiMyo2v2z/USX4QPn7fPw645kJw0sQ/0ojeCGBBpT8yp1RUwGe6P3p2m2WG1eg/"]}]],["Your rows and columns sum to 1. In a plan they sum to 1/n, the mass of a point.",[{"array":["<f8",[3,3],"TUiMGiPU4D9qCIzKja/bP9KI3ghgQaU/X4xs2tHn2T/USX4QPn7fPzKnVFTAZ7o/J1Qdnthdrz8OuOZCcNLEP3p2m2WG1eg/"]}]],["Your normalisation is that of dimension 1. Its power depends on the number of coordinates.",[{"array":["<f8",[3,3],"TUiMGiPU4D9qCIzKja/bP9KI3ghgQaU/X4xs2tHn2T/USX4QPn7fPzKnVFTAZ7o/J1Qdnthdrz8OuOZCcNLEP3p2m2WG1eg/"]}]]]}]},"wasserstein_1d":{"rtol":0.0001,"atol":1e-05,"tensors":false,"titles":["Sorted samples","Samples in any order","A metric that measures translations"],"public":[{"title":"Sorted samples","hint":"Each point has mass 1/n and pays the squared distance it travels. End with a square root.","probe":"","cases":[[{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAABRA"]},{"array":["<f8",[3],"AAAAAAAAAEAAAAAAAAAIQAAAAAAAABBA"]}],[{"array":["<f8",[1],"AAAAAAAAAAA="]},{"array":["<f8",[1],"AAAAAAAACMA="]}]],"expected":[1.73205081,3.0],"mistakes":[["You match the points in the order given. Which matching makes sure that no two paths cross?",[1.73205081,3.0]],["This is the squared distance. Take its square root.",[3.0,9.0]],["This is W1, the mean displacement. W2 is the root of the mean squared displacement.",[1.66666667,3.0]],["Your value grows with the sample\'s size. Each point has mass 1/n, not 1.",[3.0,3.0]],["The factor 1/2 belongs to the entropic problem below. W2 has none.",[1.22474487,2.12132034]]]},{"title":"Samples in any order","hint":"On the line, the best matching never lets two paths cross.","probe":"","cases":[[{"array":["<f8",[4],"AAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8="]},{"array":["<f8",[4],"AAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAACEA="]}]],"expected":[1.0],"mistakes":[["You match the points in the order given. Which matching makes sure that no two paths cross?",[1.58113883]],["This is the squared distance. Take its square root.",[1.0]],["This is W1, the mean displacement. W2 is the root of the mean squared displacement.",[1.0]],["Your value grows with the sample\'s size. Each point has mass 1/n, not 1.",[2.0]],["The factor 1/2 belongs to the entropic problem below. W2 has none.",[0.707106781]]]}]},"entropic_cost":{"rtol":0.001,"atol":0.0001,"tensors":true,"titles":["Clouds of the same size","Clouds of different sizes","Small eps","Symmetry and isometries"],"public":[{"title":"Clouds of the same size","hint":"Once the potentials have converged, the cost is the mean of `f` plus the mean of `g`.","probe":"","cases":[[{"array":["<f8",[3,1],"AAAAAAAAAACamZmZmZnZPwAAAAAAAPA/"]},{"array":["<f8",[3,1],"AAAAAAAA4D8zMzMzMzPzPwAAAAAAAPg/"]},1.0],[{"array":["<f8",[3,1],"AAAAAAAAAACamZmZmZnZPwAAAAAAAPA/"]},{"array":["<f8",[3,1],"AAAAAAAA4D8zMzMzMzPzPwAAAAAAAPg/"]},0.5]],"expected":[0.33762272,0.323958358],"mistakes":[["Your cost is the squared distance. Here it is half the squared distance.",[0.647916717,0.60244105]],["This is ⟨P, C⟩, the transport part alone. The entropic cost also includes `eps` times the KL term.",[0.323378175,0.297968657]],["You are off by `eps * log(n * m)`: the penalty is a KL divergence from the product of the weights.",[-1.85960186,-0.77465393]],["You use `eps` as a length and square it. It is already in the units of the cost.",[0.33762272,0.301220525]]]},{"title":"Clouds of different sizes","hint":"Points of `x` weigh 1/n and points of `y` weigh 1/m. Check which goes with each sum.","probe":"","cases":[[{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADgPwAAAAAAAPA/"]},{"array":["<f8",[2,2],"AAAAAAAA4D8AAAAAAAD4PwAAAAAAAPg/AAAAAAAA4D8="]},0.5]],"expected":[0.702748613],"mistakes":[["Your cost is the squared distance. Here it is half the squared distance.",[1.29253281]],["This is ⟨P, C⟩, the transport part alone. The entropic cost also includes `eps` times the KL term.",[0.628446349]],["You are off by `eps * log(n * m)`: the penalty is a KL divergence from the product of the weights.",[-0.193131121]],["You use `eps` as a length and square it. It is already in the units of the cost.",[0.646266407]]]},{"title":"Small eps","hint":"Sinkhorn slows down as `eps` falls. Iterate until the potentials stop moving.","probe":"","cases":[[{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADgPwAAAAAAAPA/"]},{"array":["<f8",[2,2],"AAAAAAAA4D8AAAAAAAD4PwAAAAAAAPg/AAAAAAAA4D8="]},0.05]],"expected":[0.564770816],"mistakes":[["Your cost is the squared distance. Here it is half the squared distance.",[1.10643824]],["This is ⟨P, C⟩, the transport part alone. The entropic cost also includes `eps` times the KL term.",[0.541674232]],["You are off by `eps * log(n * m)`: the penalty is a KL divergence from the product of the weights.",[0.475182843]],["You use `eps` as a length and square it. It is already in the units of the cost.",[0.542821912]]]}]},"sinkhorn_divergence":{"rtol":0.001,"atol":0.0001,"tensors":true,"titles":["Clouds of the same size","Clouds of different sizes","Small eps","No bias on translations"],"public":[{"title":"Clouds of the same size","hint":"Three transport problems are needed, all with the same `eps`.","probe":"","cases":[[{"array":["<f8",[3,1],"AAAAAAAAAACamZmZmZnZPwAAAAAAAPA/"]},{"array":["<f8",[3,1],"AAAAAAAA4D8zMzMzMzPzPwAAAAAAAPg/"]},1.0],[{"array":["<f8",[3,1],"AAAAAAAAAACamZmZmZnZPwAAAAAAAPA/"]},{"array":["<f8",[3,1],"AAAAAAAA4D8zMzMzMzPzPwAAAAAAAPg/"]},0.5]],"expected":[0.180212348,0.180810482],"mistakes":[["This is the entropic cost, bias included. Subtract what each cloud costs against itself.",[0.33762272,0.323958358]],["You subtract too much: with `y = x` your divergence is negative. Each self term counts for half.",[0.0228019763,0.0376626054]],["Only `x` is compared with itself, so your divergence is not symmetric. `y` needs its term too.",[0.182916084,0.182816382]],["This is the estimate of W2 made from the divergence. Return the divergence itself.",[0.600353809,0.601349286]],["Your cost is the squared distance. Here it is half the squared distance.",[0.361620964,0.365824249]],["You use `eps` as a length and square it. It is already in the units of the cost.",[0.180212348,0.182912124]],["Your three terms are each ⟨P, C⟩ alone. The entropic cost also includes `eps` times the KL term.",[0.180623143,0.18236403]]]},{"title":"Clouds of different sizes","hint":"Points of `x` weigh 1/n and points of `y` weigh 1/m. Check which goes with each sum.","probe":"","cases":[[{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADgPwAAAAAAAPA/"]},{"array":["<f8",[2,2],"AAAAAAAA4D8AAAAAAAD4PwAAAAAAAPg/AAAAAAAA4D8="]},0.5]],"expected":[0.408169033],"mistakes":[["This is the entropic cost, bias included. Subtract what each cloud costs against itself.",[0.702748613]],["You subtract too much: with `y = x` your divergence is negative. Each self term counts for half.",[0.113589453]],["Only `x` is compared with itself, so your divergence is not symmetric. `y` needs its term too.",[0.396699038]],["This is the estimate of W2 made from the divergence. Return the divergence itself.",[0.903514287]],["Your cost is the squared distance. Here it is half the squared distance.",[0.894580395]],["You use `eps` as a length and square it. It is already in the units of the cost.",[0.447290197]],["Your three terms are each ⟨P, C⟩ alone. The entropic cost also includes `eps` times the KL term.",[0.457770996]]]},{"title":"Small eps","hint":"Sinkhorn slows down as `eps` falls. Iterate until the potentials stop moving.","probe":"","cases":[[{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADgPwAAAAAAAPA/"]},{"array":["<f8",[2,2],"AAAAAAAA4D8AAAAAAAD4PwAAAAAAAPg/AAAAAAAA4D8="]},0.05]],"expected":[0.51997771],"mistakes":[["This is the entropic cost, bias included. Subtract what each cloud costs against itself.",[0.564770816]],["You subtract too much: with `y = x` your divergence is negative. Each self term counts for half.",[0.475184604]],["Only `x` is compared with itself, so your divergence is not symmetric. `y` needs its term too.",[0.509841963]],["This is the estimate of W2 made from the divergence. Return the divergence itself.",[1.01978205]],["Your cost is the squared distance. Here it is half the squared distance.",[1.06164425]],["You use `eps` as a length and square it. It is already in the units of the cost.",[0.540582213]],["Your three terms are each ⟨P, C⟩ alone. The entropic cost also includes `eps` times the KL term.",[0.541665112]]]}]}}'
