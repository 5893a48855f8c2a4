"""Self-checks for 03-graphs. Keep this file beside the notebook; do not edit it."""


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


def sign(columns: Any) -> Any:
    """Each column may have either sign."""
    return columns[:, None] * columns[None]


COMPARED_BY['laplacian_eigenmaps'] = sign


def order(values: Any) -> Any:
    """The values may come in any order."""
    return np.sort(values, axis=0)


COMPARED_BY['scaling_spectrum'] = order


def rotation(points: Any) -> Any:
    """Any rotation or reflection about the origin is accepted."""
    return np.inner(points, points)


COMPARED_BY['classical_scaling'] = rotation


def isometry(points: Any) -> Any:
    """Any translation, rotation or reflection is accepted."""
    return np.linalg.norm(points[:, None] - points[None], axis=-1)


COMPARED_BY['isomap'] = isometry


EXERCISES = '{"tsne_affinities":{"rtol":0.002,"atol":0.0001,"tensors":false,"titles":["A width for each point"],"public":[{"title":"A width for each point","hint":"Each row has its own width, found by bisection: the perplexity grows with it. Leave the point itself out.","probe":"","cases":[[{"array":["<f8",[4,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAHEA="]},2.0],[{"array":["<f8",[5,1],"AAAAAAAAAAAAAAAAAADQPwAAAAAAAOg/AAAAAAAA/D8AAAAAAAAIQA=="]},3.0]],"expected":[{"array":["<f8",[4,4],"AAAAAAAAAADff+IC+yjEP47rVylhx7E/neMcxtHogz/ff+IC+yjEPwAAAAAAAAAAC1fuojsKwj/RAPEK6rqWP47rVylhx7E/C1fuojsKwj8AAAAAAAAAADaB089cprk/neMcxtHogz/RAPEK6rqWPzaB089cprk/AAAAAAAAAAA="]},{"array":["<f8",[5,5],"AAAAAAAAAACz7izss0u2P1QNrkEnGbI/+nH1UNQ6lT9WfDAi8hqEP7PuLOyzS7Y/AAAAAAAAAAA95FWxSyi1P6l420E3/50/J1gaO5MEiz9UDa5BJxmyPz3kVbFLKLU/AAAAAAAAAABCuDbXn7KzP/W7ReN2z5c/+nH1UNQ6lT+peNtBN/+dP0K4NtefsrM/AAAAAAAAAADFb/v/5xm2P1Z8MCLyGoQ/J1gaO5MEiz/1u0Xjds+XP8Vv+//nGbY/AAAAAAAAAAA="]}],"mistakes":[["These are the conditional probabilities. Add the transpose, and divide by 2n.",[{"array":["<f8",[4,4],"AAAAAAAAAAA4aNBMB/3kP8UyBYQ5TtU/W6VtXPz2hj9EeAe67lTjPwAAAAAAAAAAWonjOnIW2T/GPopHKNhvPy0jn54Rgcw/qwhYJz6J5z8AAAAAAAAAAJ1SKhXXZ6U/cjZNOvIJsT+W27FpiTvGP0ziSV7fT+g/AAAAAAAAAAA="]},{"array":["<f8",[5,5],"AAAAAAAAAAAqnOnNxI7cP/B8S6j8Bdg/skgJfY09xD/NxNO3fMeUP5a4hgB9Lts/AAAAAAAAAACAy6ihKRXZP2tRex6XScU/SDMt6dx4kT9hpOd75TjVPxrvrZmTz9s/AAAAAAAAAAAt3GbopxHNP7z/T4q9rHs/GzDKn+8vqT9oBdfzbTXAP0ev6tLdWuE/AAAAAAAAAADaWypsjwnSP7edNX3P77M/X6GVz4BnvT8VLqmv7uXMP8kd5Umam+I/AAAAAAAAAAA="]}]],["Your entries add up to n. They should add up to 1.",[{"array":["<f8",[4,4],"AAAAAAAAAAA+8GsD+yjkP87xIClhx9E/nd5IxtHooz8+8GsD+yjkPwAAAAAAAAAArOZkojsK4j9Q9F4L6rq2P87xIClhx9E/rOZkojsK4j8AAAAAAAAAADaB089cptk/nd5IxtHooz9Q9F4L6rq2PzaB089cptk/AAAAAAAAAAA="]},{"array":["<f8",[5,5],"AAAAAAAAAABgKjjnoN7bP6iQGRJxn9Y/9Y9YZ4mJuj9rm7yqriGpP2AqOOeg3ts/AAAAAAAAAABNXaudXnLaP6tKFoiCv8I/F17MBdzisD+okBkScZ/WP01dq51ecto/AAAAAAAAAACy1o3NR5/YP/IqF5xUw70/9Y9YZ4mJuj+rShaIgr/CP7LWjc1Hn9g/AAAAAAAAAAC2S/r/YaDbP2ubvKquIak/F17MBdzisD/yKhecVMO9P7ZL+v9hoNs/AAAAAAAAAAA="]}]],["You measure the entropy in bits, but exponentiate with e. Use one base for both.",[{"array":["<f8",[4,4],"AAAAAAAAAAALQJkCdg7KPwoofa5pL6U/yk40hiyMbj8LQJkCdg7KPwAAAAAAAAAAGZBsl/5xwD8M8PaDLp+MPwoofa5pL6U/GZBsl/5xwD8AAAAAAAAAAPj+o8Ia37s/yk40hiyMbj8M8PaDLp+MP/j+o8Ia37s/AAAAAAAAAAA="]},{"array":["<f8",[5,5],"AAAAAAAAAAAfQCYc8Rm+P7wAdtQqGK8/6Dr4MlNDbD8+gFS/tyhnPx9AJhzxGb4/AAAAAAAAAACt7Dnrfo68P/Ui+tYZSnw/cG/x+6rVdT+8AHbUKhivP63sOet+jrw/AAAAAAAAAAB+yUNwrvKzP5L+lGojfpA/6Dr4MlNDbD/1IvrWGUp8P37JQ3Cu8rM/AAAAAAAAAAA4DGGb5vu4Pz6AVL+3KGc/cG/x+6rVdT+S/pRqI36QPzgMYZvm+7g/AAAAAAAAAAA="]}]]]}]},"umap_affinities":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["A fuzzy union"],"public":[{"title":"A fuzzy union","hint":"Row i uses its own nearest distance and its own width. Every point\'s nearest neighbour gets weight 1.","probe":"","cases":[[{"array":["<f8",[4,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAHEA="]},2,{"array":["<f8",[4],"AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAACEA="]}]],"expected":[{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwP9bNZ271BN0/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8j+Om86W3gP9bNZ271BN0/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAj+Om86W3gPwAAAAAAAPA/AAAAAAAAAAA="]}],"mistakes":[["These are the directed weights. Combine each with its transpose.",[{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwP4VtPaOqUsE/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA2hSX/LJo4z8AAAAAAAAAAAnP/TVWi9c/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAj+Om86W3gPwAAAAAAAPA/AAAAAAAAAAA="]}]],["You average the two directions, as t-SNE does. UMAP takes the chance that at least one edge is there.",[{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwP+ZCzsNVGtA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAbYpLflm06T+CaHO96W3QP+ZCzsNVGtA/bYpLflm06T8AAAAAAAAAAAAAAAAAAOA/AAAAAAAAAACCaHO96W3QPwAAAAAAAOA/AAAAAAAAAAA="]}]],["Only the `k` nearest neighbours get a directed weight. The others get 0.",[{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwP9bNZ271BN0/stzXIwKl1z8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D/aoTlpHLXhP9bNZ271BN0/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/stzXIwKl1z/aoTlpHLXhPwAAAAAAAPA/AAAAAAAAAAA="]}]]]}]},"angle_defects":{"rtol":0.0001,"atol":0.001,"tensors":false,"titles":["Platonic solids","Irregular surfaces and tori"],"public":[{"title":"Platonic solids","hint":"Return one defect for each vertex, in radians.","probe":"","cases":[[{"array":["<f8",[4,3],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8L8AAAAAAADwvwAAAAAAAPA/"]},{"array":["<i4",[4,3],"AAAAAAEAAAACAAAAAAAAAAEAAAADAAAAAAAAAAIAAAADAAAAAQAAAAIAAAADAAAA"]}],[{"array":["<f8",[6,3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8L8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPC/"]},{"array":["<i4",[8,3],"AAAAAAEAAAACAAAAAAAAAAEAAAAFAAAAAAAAAAIAAAAEAAAAAAAAAAQAAAAFAAAAAQAAAAIAAAADAAAAAQAAAAMAAAAFAAAAAgAAAAMAAAAEAAAAAwAAAAQAAAAFAAAA"]}]],"expected":[{"array":["<f8",[4],"8dTIU/shCUDx1MhT+yEJQPHUyFP7IQlA8dTIU/shCUA="]},{"array":["<f8",[6],"oDjbN1LBAECgONs3UsEAQKA42zdSwQBAoDjbN1LBAECgONs3UsEAQKA42zdSwQBA"]}],"mistakes":[["This is the sum of the angles. The defect is what it lacks of a full turn.",[{"array":["<f8",[4],"8dTIU/shCUDx1MhT+yEJQPHUyFP7IQlA8dTIU/shCUA="]},{"array":["<f8",[6],"oDjbN1LBEECgONs3UsEQQKA42zdSwRBAoDjbN1LBEECgONs3UsEQQKA42zdSwRBA"]}]],["Around a vertex of a flat surface the angles add up to 2π, not π.",[{"array":["<f8",[4],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]},{"array":["<f8",[6],"oDjbN1LB8L+gONs3UsHwv6A42zdSwfC/oDjbN1LB8L+gONs3UsHwv6A42zdSwfC/"]}]],["You count π/3 for every angle. Measure them: the triangles need not be equilateral.",[{"array":["<f8",[4],"8dTIU/shCUDx1MhT+yEJQPHUyFP7IQlA8dTIU/shCUA="]},{"array":["<f8",[6],"oDjbN1LBAECgONs3UsEAQKA42zdSwQBAoDjbN1LBAECgONs3UsEAQKA42zdSwQBA"]}]],["You measure π minus each angle. Both edges must point away from the vertex.",[{"array":["<f8",[4],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]},{"array":["<f8",[6],"oDjbN1LBAMCgONs3UsEAwKA42zdSwQDAoDjbN1LBAMCgONs3UsEAwKA42zdSwQDA"]}]]]},{"title":"Irregular surfaces and tori","hint":"Measure each angle between the two edges that leave its vertex. Angles may be obtuse, and defects negative.","probe":"","cases":[[{"array":["<f8",[4,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABA"]},{"array":["<i4",[4,3],"AAAAAAEAAAACAAAAAAAAAAEAAAADAAAAAAAAAAIAAAADAAAAAQAAAAIAAAADAAAA"]}]],"expected":[{"array":["<f8",[4],"320gVfsh+T/x1MhT+yEJQPHUyFP7IQlA8IUsf3zZEkA="]}],"mistakes":[["This is the sum of the angles. The defect is what it lacks of a full turn.",[{"array":["<f8",[4],"8IUsf3zZEkDx1MhT+yEJQPHUyFP7IQlA320gVfsh+T8="]}]],["Around a vertex of a flat surface the angles add up to 2π, not π.",[{"array":["<f8",[4],"320gVfsh+b8AAAAAAAAAAAAAAAAAAAAA320gVfsh+T8="]}]],["You count π/3 for every angle. Measure them: the triangles need not be equilateral.",[{"array":["<f8",[4],"8dTIU/shCUDx1MhT+yEJQPHUyFP7IQlA8dTIU/shCUA="]}]],["You measure π minus each angle. Both edges must point away from the vertex.",[{"array":["<f8",[4],"320gVfsh+T8AAAAAAAAAAAAAAAAAAAAA320gVfsh+b8="]}]]]}]},"gromov_delta":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Graphs with cycles","Trees"],"public":[{"title":"Graphs with cycles","hint":"For each set of four points, sort the three sums. Keep the worst set.","probe":"","cases":[[{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAA="]}],[{"array":["<f8",[5,5],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAA="]}],[{"array":["<f8",[5,5],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAA="]}]],"expected":[1.0,0.5,1.0],"mistakes":[["This is the gap between the two largest sums, which is 2δ.",[2.0,1.0,2.0]],["You compare the largest sum with the smallest. Compare it with the second largest.",[1.0,1.0,1.0]],["You look at the first four points only. Take the maximum over all sets of four.",[1.0,0.5,0.5]]]}]},"slerp":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Two points of one sphere","Different norms"],"public":[{"title":"Two points of one sphere","hint":"The angle comes from the inner product of the two unit vectors.","probe":"","cases":[[{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAAAAAA=="]},{"array":["<f8",[2],"AAAAAAAAAAAAAAAAAADwPw=="]},0.25],[{"array":["<f8",[2],"AAAAAAAACEAAAAAAAAAQQA=="]},{"array":["<f8",[2],"AAAAAAAAFEAAAAAAAAAAAA=="]},0.5]],"expected":[{"array":["<f8",[2],"WLh1z2uQ7T96Tkqm4n3YPw=="]},{"array":["<f8",[2],"RhBCm3fjEUC93O2bd+MBQA=="]}],"mistakes":[["This is the straight line, which dips inside the sphere.",[{"array":["<f8",[2],"AAAAAAAA6D8AAAAAAADQPw=="]},{"array":["<f8",[2],"AAAAAAAAEEAAAAAAAAAAQA=="]}]],["Your points are on the right arc, but they speed up in the middle. The angle should grow in proportion to `t`.",[{"array":["<f8",[2],"SnxlE51b7j8yqENiEz3UPw=="]},{"array":["<f8",[2],"RhBCm3fjEUC93O2bd+MBQA=="]}]],["Your path runs from `y` to `x`. At `t = 0` it should be at `x`.",[{"array":["<f8",[2],"ek5KpuJ92D9YuHXPa5DtPw=="]},{"array":["<f8",[2],"RhBCm3fjEUC93O2bd+MBQA=="]}]],["The direction is right, but your result always has norm 1.",[{"array":["<f8",[2],"WLh1z2uQ7T96Tkqm4n3YPw=="]},{"array":["<f8",[2],"z/C/xSWf7D9wgDbFJZ/cPw=="]}]]]},{"title":"Different norms","hint":"Interpolate the directions and the norms separately, then multiply.","probe":"","cases":[[{"array":["<f8",[3],"AAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[3],"AAAAAAAA8L8AAAAAAAAAQAAAAAAAAABA"]},0.3]],"expected":[{"array":["<f8",[3],"hf++kB/r/j+Jd2xDRjnsP4l3bENGOew/"]}],"mistakes":[["This is the straight line, which dips inside the sphere.",[{"array":["<f8",[3],"mpmZmZmZ8T8zMzMzMzPjPzMzMzMzM+M/"]}]],["Your points are on the right arc, but they speed up in the middle. The angle should grow in proportion to `t`.",[{"array":["<f8",[3],"lTd2P10j/T+utjf/fMnvP662N/98ye8/"]}]],["Your path runs from `y` to `x`. At `t = 0` it should be at `x`.",[{"array":["<f8",[3],"mzEbUK764z9+i7HAFbj9P36LscAVuP0/"]}]],["The direction is right, but your result always has norm 1.",[{"array":["<f8",[3],"GQD2Rrfi6j+12T/s2IrYP7XZP+zYitg/"]}]]]}]},"two_nn":{"rtol":0.001,"atol":0.0,"tensors":false,"titles":["Distinct points","Repeated points","Only ratios of distances matter"],"public":[{"title":"Distinct points","hint":"A point is not its own neighbour: after sorting its distances, skip the zero.","probe":"","cases":[[{"array":["<f8",[3,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhA"]}],[{"array":["<f8",[4,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEQA=="]}]],"expected":[1.36535884,1.76313705],"mistakes":[["You get half the dimension, as one does from squared distances.",[0.68267942,0.881568524]],["Your estimate is negative. The farther neighbour goes on top.",[-1.36535884,-1.76313705]],["You average the inverses of the logarithms. Take the inverse of their average.",[1.60641258,4.76306974]],["A repeated point has a neighbour at distance 0, which ruins the sum. Keep one copy of each row.",[1.36535884,1.76313705]]]},{"title":"Repeated points","hint":"Drop the repeated rows first, and count only those that remain.","probe":"","cases":[[{"array":["<f8",[4,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAA8D8="]}]],"expected":[1.36535884],"mistakes":[["You get half the dimension, as one does from squared distances.",[0.68267942]],["Your estimate is negative. The farther neighbour goes on top.",[-1.36535884]],["You average the inverses of the logarithms. Take the inverse of their average.",[{"float":"inf"}]],["A repeated point has a neighbour at distance 0, which ruins the sum. Keep one copy of each row.",[0.0]]]}]},"laplacian_eigenmaps":{"rtol":0.001,"atol":0.0001,"tensors":false,"titles":["Weighted graphs","Tied eigenvalues"],"public":[{"title":"Weighted graphs","hint":"`scipy.linalg.eigh(L, D)` solves this problem, and normalises as asked. Skip its first column.","probe":"","cases":[[{"graph":{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAAA"]}},1],[{"graph":{"array":["<f8",[5,5],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAADgPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAOA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA="]}},2]],"expected":[{"array":["<f8",[3,1],"D+116Hq26z+fk/9Fp3nSvwAAAAAAAAAA"]},{"array":["<f8",[5,2],"X0y+z3Tz1r90VMtcNKLoP7CDq4VXp8a/AAAAAAAAAABaIV43ogTEvxXkQVw0oti/Ir9vXeCb1D8AAAAAAAAAAG1f0Noe4eQ/08RUXTSiyD8="]}],"mistakes":[["Your first coordinate is the constant eigenvector, which puts all nodes in one place. Skip it.",[{"array":["<f8",[3,1],"nQjvZp6g1j+dCO9mnqDWP50I72aeoNY/"]},{"array":["<f8",[5,2],"ZHiJPfZL0z9fTL7PdPPWv2R4iT32S9M/sIOrhVenxr9keIk99kvTP1ohXjeiBMS/ZHiJPfZL0z8iv29d4JvUP2R4iT32S9M/bV/Q2h7h5D8="]}]],["You solve L v = λ v. The problem here has D on the right.",[{"array":["<f8",[3,1],"04+pYvrD6b8wSomKXKPgP0eLQLA7QdI/"]},{"array":["<f8",[5,2],"MjEUsh5H479ki2/rGF7kv9Rwj3qPwMm/w9K71rBv0T8YIivoi7fDv5flz93MveI/NfbW1Dqwzj8USnil2TrFP18YjdUW+eY/M6w4joXM2L8="]}]],["These are the eigenvectors of the normalised Laplacian. Divide each row by the root of its degree.",[{"array":["<f8",[3,1],"D+116Hq26z8AAAAAAADgvwAAAAAAAAAA"]},{"array":["<f8",[5,2],"X0y+z3Tz1r90VMtcNKLoP7CDq4VXp9a/AAAAAAAAAADwCWrcwabPv7Sz8g9+eeO/9bKuUPJK4D8AAAAAAAAAAG1f0Noe4eQ/08RUXTSiyD8="]}]],["You treat every edge as having weight 1.",[{"array":["<f8",[3,1],"PphlZp6g5r8+mGVmnqDmPwAAAAAAAAAA"]},{"array":["<f8",[5,2],"90aEsUsV4r8AAAAAAADgP2+moq4+ac+/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAOC/b6airj5pzz8AAAAAAAAAAPdGhLFLFeI/AAAAAAAA4D8="]}]]]}]},"knn_graph":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Edges and their lengths","The order of the points does not matter"],"public":[{"title":"Edges and their lengths","hint":"A point is not its own neighbour. Join two points if either chooses the other.","probe":"","cases":[[{"array":["<f8",[3,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhA"]},1],[{"array":["<f8",[5,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAHEAAAAAAAAAoQA=="]},2]],"expected":[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAA"]},{"array":["<f8",[5,5],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAQQAAAAAAAACJAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABBAAAAAAAAAAAAAAAAAAAAUQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiQAAAAAAAABRAAAAAAAAAAAA="]}],"mistakes":[["Your graph is not symmetric: if i chooses j, the edge belongs to both.",[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAA"]},{"array":["<f8",[5,5],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABBAAAAAAAAAAAAAAAAAAAAUQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiQAAAAAAAABRAAAAAAAAAAAA="]}]],["You keep an edge only if both ends choose it. One is enough.",[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[5,5],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAUQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABRAAAAAAAAAAAA="]}]],["Each point has one neighbour too few: the nearest of all is the point itself.",[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[5,5],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABBAAAAAAAAAAAAAAAAAAAAUQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABRAAAAAAAAAAAA="]}]],["The edges are right. Give each one its length as its weight.",[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]},{"array":["<f8",[5,5],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA="]}]]]}]},"trustworthiness":{"rtol":1e-05,"atol":1e-05,"tensors":false,"titles":["Any embedding"],"public":[{"title":"Any embedding","hint":"Take the neighbours from the embedding and their ranks from the original points. The nearest has rank 1.","probe":"","cases":[[{"array":["<f8",[5,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAHEAAAAAAAAAoQA=="]},{"array":["<f8",[5,1],"AAAAAAAAAAAAAAAAAAAAQAAAAAAAABhAAAAAAAAALEAAAAAAAAA4QA=="]},2],[{"array":["<f8",[5,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAHEAAAAAAAAAoQA=="]},{"array":["<f8",[5,1],"AAAAAAAAAAAAAAAAAAAoQAAAAAAAAPA/AAAAAAAAHEAAAAAAAAAIQA=="]},1],[{"array":["<f8",[5,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAHEAAAAAAAAAoQA=="]},{"array":["<f8",[5,1],"AAAAAAAAHEAAAAAAAAAAAAAAAAAAAChAAAAAAAAA8D8AAAAAAAAIQA=="]},2]],"expected":[1.0,0.6,0.4],"mistakes":[["The two spaces are swapped: you count the true neighbours that were lost, not the false ones that are shown.",[1.0,0.133333333,0.266666667]],["This is the penalty. Subtract it from 1.",[0.0,0.4,0.6]],["This is the share of neighbours that are kept. A false neighbour costs more the farther it really is.",[1.0,0.0,0.4]]]}]},"scaling_spectrum":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Euclidean distances","Other distances"],"public":[{"title":"Euclidean distances","hint":"Square each distance, and centre on both sides.","probe":"","cases":[[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAAAAAAAAAABRAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAAAA"]}],[{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwP807f2aeoPY/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D/NO39mnqD2P807f2aeoPY/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D/NO39mnqD2PwAAAAAAAPA/AAAAAAAAAAA="]}]],"expected":[{"array":["<f8",[3],"AAAAAAAAAADY1cMbwp4NQPMBgc6k7SlA"]},{"array":["<f8",[4],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8="]}],"mistakes":[["Δ holds the squared distances.",[{"array":["<f8",[3],"AAAAAAAAAAAxNgBdLMP2P+jkf9FpngRA"]},{"array":["<f8",[4],"AAAAAAAAAACEzzQzw77SPz6YZWaeoOY/PphlZp6g5j8="]}]],["Your eigenvalues are -2 times the right ones. Put -1/2 in front.",[{"array":["<f8",[3],"AAAAAAAAAADY1cMbwp4dwPMBgc6k7TnA"]},{"array":["<f8",[4],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAMA="]}]],["Singular or absolute values hide the negative eigenvalues, which are the ones that we are looking for.",[{"array":["<f8",[3],"AAAAAAAAAADY1cMbwp4NQPMBgc6k7SlA"]},{"array":["<f8",[4],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8="]}]]]},{"title":"Other distances","hint":"Keep all n eigenvalues, the negative ones too.","probe":"","cases":[[{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAA="]}]],"expected":[{"array":["<f8",[4],"AAAAAAAA8L8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAEA="]}],"mistakes":[["Δ holds the squared distances.",[{"array":["<f8",[4],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8="]}]],["Your eigenvalues are -2 times the right ones. Put -1/2 in front.",[{"array":["<f8",[4],"AAAAAAAAAEAAAAAAAAAAAAAAAAAAABDAAAAAAAAAEMA="]}]],["Singular or absolute values hide the negative eigenvalues, which are the ones that we are looking for.",[{"array":["<f8",[4],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAEA="]}]]]}]},"classical_scaling":{"rtol":0.001,"atol":0.001,"tensors":false,"titles":["Euclidean distances","Other distances","Tied eigenvalues"],"public":[{"title":"Euclidean distances","hint":"Return one row for each point. `eigh` puts the largest eigenvalue last, and its eigenvectors in columns.","probe":"","cases":[[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAAAAAAAAAABRAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAAAA"]},2],[{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAAAAAAAAAABRAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAAAA"]},1]],"expected":[{"array":["<f8",[3,2],"OCxwJmQP5b8gd3TQ43/4v5j4BtPuNwHAZOuViY0f8T+mA6Pcx3sGQKmS2CBZgd0/"]},{"array":["<f8",[3,1],"OCxwJmQP5b+Y+AbT7jcBwKYDo9zHewZA"]}],"mistakes":[["Your columns have norm 1. Multiply each by the square root of its eigenvalue.",[{"array":["<f8",[3,2],"qgHW7Hllx79EEatv+3bpv7HqIG3rIOO/nmgkMEDM4T8ca1boSfroP5miGv7sqs4/"]},{"array":["<f8",[3,1],"qgHW7Hllx7+x6iBt6yDjvxxrVuhJ+ug/"]}]],["B is a matrix of inner products, so its eigenvalues are squared lengths. Take their roots.",[{"array":["<f8",[3,2],"JgEoTgf1AsBcoy/OKZIHwJoI2YGM/x7AH6REnmZ5AEBJN3gVCD0kQJSMIr8MY+w/"]},{"array":["<f8",[3,1],"JgEoTgf1AsCaCNmBjP8ewEk3eBUIPSRA"]}]],["Δ holds the squared distances.",[{"array":["<f8",[3,2],"0cr/3H621b+g0si0JBruv02EOM8Lqe2/LoQC2kkJ5j8L7SCfJUL0Pya8ebS1IdA/"]},{"array":["<f8",[3,1],"0cr/3H621b9NhDjPC6ntvwvtIJ8lQvQ/"]}]]]},{"title":"Other distances","hint":"Keep the largest eigenvalues, not the largest in size.","probe":"","cases":[[{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwP5qZmZmZmQVAMzMzMzMz8z8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAECamZmZmZkBQJqZmZmZmQVAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAPg/MzMzMzMz8z+amZmZmZkBQAAAAAAAAPg/AAAAAAAAAAA="]},2]],"expected":[{"array":["<f8",[4,2],"wjEuyb9+8r+rt639AnnXP8vXoltodOS/mQ9ZuyVN779mkw21tyX3P156Mx4wJdi/Q0i1BvFM1j9SYSVMPKPvPw=="]}],"mistakes":[["Your columns have norm 1. Multiply each by the square root of its eigenvalue.",[{"array":["<f8",[4,2],"rNXLrRiX4r+MjtfIHZLPP9pecKVVj9S/S0sNttYM5b81cf5oMETnP5eEWr/YPNC/kU8WXkxqxj/zqYSju0blPw=="]}]],["B is a matrix of inner products, so its eigenvalues are squared lengths. Take their roots.",[{"array":["<f8",[4,2],"hT5YxoZmAsBhHfdIq3PhP4Wi7VaeWfS/1bqizrtF979y/sPpZgcHQK3WSmeu8+G/81fuI7wv5j8KwJpevYX3Pw=="]}]],["Δ holds the squared distances.",[{"array":["<f8",[4,2],"BfimnSXu5L91ug0ZeHbRP3zlrBWOnN6/ChhQtBqO47/Wrorpos7rP3DjuzkBctW/l1j4fpPb0D+ILKdE34vlPw=="]}]]]}]},"isomap":{"rtol":0.001,"atol":0.003,"tensors":false,"titles":["Weighted graphs"],"public":[{"title":"Weighted graphs","hint":"Find all shortest paths, with the weights as lengths and the nodes in order, then apply classical scaling.","probe":"","cases":[[{"graph":{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAAA"]}},1],[{"graph":{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAMzMzMzMz8z8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAPg/MzMzMzMz8z8AAAAAAAAAAAAAAAAAAPg/AAAAAAAAAAA="]}},2]],"expected":[{"array":["<f8",[3,1],"SbuPq6qq+r9bIjiqqqoCQHUlg1VVVeW/"]},{"array":["<f8",[4,2],"wjEuyb9+8r+rt639AnnXP8vXoltodOS/mQ9ZuyVN779mkw21tyX3P156Mx4wJdi/Q0i1BvFM1j9SYSVMPKPvPw=="]}],"mistakes":[["Your paths count edges. Add up their weights.",[{"array":["<f8",[3,1],"AAAAAAAA8L8AAAAAAADwPwAAAAAAAAAA"]},{"array":["<f8",[4,2],"TgXl7rhWJz8M+mj3///vvwz6aPf//++/TgXl7rhWJ79OBeXuuFYnvwz6aPf//+8/DPpo9///7z9OBeXuuFYnPw=="]}]],["You scale the matrix of weights, where a missing edge reads as distance 0. Find the shortest paths first.",[{"array":["<f8",[3,1],"mbmQrJuJtr8LTaevxk33vxYwomlgtvg/"]},{"array":["<f8",[4,2],"SH7MIKH62b8jzIw1XkXVvw76RDGI/uw/1TqunHaey79fyDTk6fbwv7/ap5xcd8M/dWUBJ5zs4T/t3KI261jZPw=="]}]],["The distances are squared twice: `classical_scaling` already does it.",[{"array":["<f8",[3,1],"k5ZfQA4mHcAfsN0DlXshQKkmbx1vRPe/"]},{"array":["<f8",[4,2],"PqL451gsC8D15+I8in3hP7BXU7eFV+6/efYqbOUZA8A3Rj7xlLwOQIpRMJNDjNm/75WNj5UW4D/0Wr9PC+wBQA=="]}]]]}]}}'
