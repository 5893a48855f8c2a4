"""Self-checks for 09-gaussian-processes. Keep this file beside the notebook; do not edit it."""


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


def order(values: Any) -> Any:
    """The values may come in any order."""
    return np.sort(values, axis=0)


COMPARED_BY['sampled_spectrum'] = order


def sign_of_the_form(weights: Any, d: int, kappa: float) -> Any:
    numbers = np.arange(2**d)
    steps = sum((numbers[:, None] ^ numbers) >> bit & 1 for bit in range(d))
    form = weights @ np.exp(-((steps / kappa) ** 2) / 2) @ weights
    return {"For your weights, vᵀKv is not negative.": form < -1e-9 * (weights @ weights)}


COMPARED_BY['hamming_witness'] = sign_of_the_form


EXERCISES = '{"cotangent_laplacian":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Closed and open meshes"],"public":[{"title":"Closed and open meshes","hint":"Each corner of each face adds half its cotangent to the edge opposite. An obtuse angle\'s is negative.","probe":"","cases":[[{"array":["<f8",[4,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8L8AAAAAAADgvwAAAAAAAPA/"]},{"array":["<i8",[2,3],"AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAMAAAAAAAAA"]}]],"expected":[{"array":["<f8",[4,4],"attyJlQFBkAAAAAAAADQv/KOW+Vsjv+/Ro7uzHb44L8AAAAAAADQvwAAAAAAANA/AAAAAAAAAAAAAAAAAAAAAPKOW+Vsjv+/AAAAAAAAAADkovcZWbr8P98n3GWeoMY/Ro7uzHb44L8AAAAAAAAAAN8n3GWeoMY/nQjvZp6g1j8="]}],"mistakes":[["Your weights are twice too large.",[{"array":["<f8",[4,4],"attyJlQFFkAAAAAAAADgv+Ans+Zsjg/A5x1lzHb48L8AAAAAAADgvwAAAAAAAOA/AAAAAAAAAAAAAAAAAAAAAOAns+Zsjg/AAAAAAAAAAADkovcZWboMQJ0I72aeoNY/5x1lzHb48L8AAAAAAAAAAJ0I72aeoNY/PphlZp6g5j8="]}]],["This is W - D. Our Laplacians are positive semi-definite.",[{"array":["<f8",[4,4],"attyJlQFBsAAAAAAAADQP/KOW+Vsjv8/Ro7uzHb44D8AAAAAAADQPwAAAAAAANC/AAAAAAAAAAAAAAAAAAAAAPKOW+Vsjv8/AAAAAAAAAADkovcZWbr8v98n3GWeoMa/Ro7uzHb44D8AAAAAAAAAAN8n3GWeoMa/nQjvZp6g1r8="]}]],["These are the weights W. Subtract them from the diagonal matrix of their sums.",[{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADQP/KOW+Vsjv8/Ro7uzHb44D8AAAAAAADQPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPKOW+Vsjv8/AAAAAAAAAAAAAAAAAAAAAN8n3GWeoMa/Ro7uzHb44D8AAAAAAAAAAN8n3GWeoMa/AAAAAAAAAAA="]}]]]}]},"edge_kernel":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["The gradient part","The curl part","The harmonic part"],"public":[{"title":"The gradient part","hint":"Keep the eigenvectors of B₁ᵀB₁ whose eigenvalues are not 0, up to rounding.","probe":"","cases":[[{"array":["<f8",[5,6],"AAAAAAAA8L8AAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAA8L8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]},{"array":["<f8",[6,1],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},0.8,"gradient"],[{"array":["<f8",[4,6],"AAAAAAAA8L8AAAAAAADwvwAAAAAAAPC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8L8AAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]},{"array":["<f8",[6,4],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8L8AAAAAAADwvwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]},0.5,"gradient"]],"expected":[{"array":["<f8",[6,6],"ZI1h66Wrzz/nt1cCAyrEP3zQydBFA7e/4Ohvsb5brz80q8VHjuu1PzcNKuKWxbC/57dXAgMqxD9kjWHrpavPP3zQydBFA7c/NKvFR47rtT/g6G+xvluvPzcNKuKWxbA/fNDJ0EUDt7980MnQRQO3P33p7c9FA8c/Ew1/urv2mD8TDX+6u/aYvzb0BeOWxcA/4Ohvsb5brz80q8VHjuu1PxMNf7q79pg/fzGih7ZQ1T8fsrOu8gDMP3zQydBFA7e/NKvFR47rtT/g6G+xvluvPxMNf7q79pi/H7KzrvIAzD9/MaKHtlDVP3zQydBFA7c/Nw0q4pbFsL83DSrilsWwPzb0BeOWxcA/fNDJ0EUDt7980MnQRQO3P9nueVlu5NM/"]},{"array":["<f8",[6,6],"2hSX/LJo0z/aFJf8smjDP9oUl/yyaMM/2hSX/LJow7/aFJf8smjDvwAAAAAAAAAA2hSX/LJowz/aFJf8smjTP9oUl/yyaMM/2hSX/LJowz8AAAAAAAAAANoUl/yyaMO/2hSX/LJowz/aFJf8smjDP9oUl/yyaNM/AAAAAAAAAADaFJf8smjDP9oUl/yyaMM/2hSX/LJow7/aFJf8smjDPwAAAAAAAAAA2hSX/LJo0z/aFJf8smjDP9oUl/yyaMO/2hSX/LJow78AAAAAAAAAANoUl/yyaMM/2hSX/LJowz/aFJf8smjTP9oUl/yyaMM/AAAAAAAAAADaFJf8smjDv9oUl/yyaMM/2hSX/LJow7/aFJf8smjDP9oUl/yyaNM/"]}],"mistakes":[["You keep the eigenvalue 0 too, and its eigenvectors belong to the other parts.",[{"array":["<f8",[6,6],"7nivNNKN4z9tngTln2HKv1+8F0YXZ8c/LIC8Zth5wz9Fg5bLMqR1v8cspEjqAJo/bZ4E5Z9hyr/ueK800o3jP1+8F0YXZ8e/RYOWyzKkdb8sgLxm2HnDP8cspEjqAJq/X7wXRhdnxz9fvBdGF2fHv9Ah9Fx0TOQ/hjA6/fkmxL+GMDr9+SbEP8YTgEnqAKq/LIC8Zth5wz9Fg5bLMqR1v4YwOv35JsS/N32Zz4li4z/74kf+HZ+rv1+8F0YXZ8c/RYOWyzKkdb8sgLxm2HnDP4YwOv35JsQ/++JH/h2fq783fZnPiWLjP1+8F0YXZ8e/xyykSOoAmj/HLKRI6gCav8YTgEnqAKq/X7wXRhdnxz9fvBdGF2fHv+RbhbhlrOI/"]},{"array":["<f8",[6,6],"bYpLflm06T/LyT8Hmi65v8vJPweaLrm/y8k/B5ouuT/LyT8Hmi65PwAAAAAAAAAAy8k/B5ouub9tikt+WbTpP8vJPweaLrm/y8k/B5ouub8AAAAAAAAAAMvJPweaLrk/y8k/B5ouub/LyT8Hmi65v22KS35ZtOk/AAAAAAAAAADLyT8Hmi65v8vJPweaLrm/y8k/B5ouuT/LyT8Hmi65vwAAAAAAAAAAbYpLflm06T/LyT8Hmi65v8vJPweaLrk/y8k/B5ouuT8AAAAAAAAAAMvJPweaLrm/y8k/B5ouub9tikt+WbTpP8vJPweaLrm/AAAAAAAAAADLyT8Hmi65P8vJPweaLrm/y8k/B5ouuT/LyT8Hmi65v22KS35ZtOk/"]}]],["This is the projection on the part. Weigh each eigenvector by the heat factor.",[{"array":["<f8",[6,6],"DHqfRRdd5D/oC8F00UXXP+7IkBdddNG/aRhTdNFFt79pGFN00UW3P2kYU3TRRbe/6AvBdNFF1z8Mep9FF13kP+7IkBdddNE/aRhTdNFFtz9pGFN00UW3v2kYU3TRRbc/7siQF1100b/uyJAXXXTRP49YBxdddOE/6AvBdNFFxz/oC8F00UXHv+gLwXTRRcc/aRhTdNFFt79pGFN00UW3P+gLwXTRRcc/iZs3dNFF5z/uyJAXXXTRP+7IkBdddNG/aRhTdNFFtz9pGFN00UW3v+gLwXTRRce/7siQF1100T+Jmzd00UXnP+7IkBdddNE/aRhTdNFFt79pGFN00UW3P+gLwXTRRcc/7siQF1100b/uyJAXXXTRP4mbN3TRRec/"]},{"array":["<f8",[6,6],"AAAAAAAA4D8AAAAAAADQPwAAAAAAANA/AAAAAAAA0L8AAAAAAADQvwAAAAAAAAAAAAAAAAAA0D8AAAAAAADgPwAAAAAAANA/AAAAAAAA0D8AAAAAAAAAAAAAAAAAANC/AAAAAAAA0D8AAAAAAADQPwAAAAAAAOA/AAAAAAAAAAAAAAAAAADQPwAAAAAAANA/AAAAAAAA0L8AAAAAAADQPwAAAAAAAAAAAAAAAAAA4D8AAAAAAADQPwAAAAAAANC/AAAAAAAA0L8AAAAAAAAAAAAAAAAAANA/AAAAAAAA0D8AAAAAAADgPwAAAAAAANA/AAAAAAAAAAAAAAAAAADQvwAAAAAAANA/AAAAAAAA0L8AAAAAAADQPwAAAAAAAOA/"]}]],["A flow around a filled triangle is a curl, not harmonic. The faces matter.",[{"array":["<f8",[6,6],"ZI1h66Wrzz/nt1cCAyrEP3zQydBFA7e/4Ohvsb5brz80q8VHjuu1PzcNKuKWxbC/57dXAgMqxD9kjWHrpavPP3zQydBFA7c/NKvFR47rtT/g6G+xvluvPzcNKuKWxbA/fNDJ0EUDt7980MnQRQO3P33p7c9FA8c/Ew1/urv2mD8TDX+6u/aYvzb0BeOWxcA/4Ohvsb5brz80q8VHjuu1PxMNf7q79pg/fzGih7ZQ1T8fsrOu8gDMP3zQydBFA7e/NKvFR47rtT/g6G+xvluvPxMNf7q79pi/H7KzrvIAzD9/MaKHtlDVP3zQydBFA7c/Nw0q4pbFsL83DSrilsWwPzb0BeOWxcA/fNDJ0EUDt7980MnQRQO3P9nueVlu5NM/"]},{"array":["<f8",[6,6],"2hSX/LJo0z/aFJf8smjDP9oUl/yyaMM/2hSX/LJow7/aFJf8smjDvwAAAAAAAAAA2hSX/LJowz/aFJf8smjTP9oUl/yyaMM/2hSX/LJowz8AAAAAAAAAANoUl/yyaMO/2hSX/LJowz/aFJf8smjDP9oUl/yyaNM/AAAAAAAAAADaFJf8smjDP9oUl/yyaMM/2hSX/LJow7/aFJf8smjDPwAAAAAAAAAA2hSX/LJo0z/aFJf8smjDP9oUl/yyaMO/2hSX/LJow78AAAAAAAAAANoUl/yyaMM/2hSX/LJowz/aFJf8smjTP9oUl/yyaMM/AAAAAAAAAADaFJf8smjDv9oUl/yyaMM/2hSX/LJow7/aFJf8smjDP9oUl/yyaNM/"]}]]]},{"title":"The curl part","hint":"Keep the eigenvectors of B₂B₂ᵀ whose eigenvalues are not 0, up to rounding.","probe":"","cases":[[{"array":["<f8",[5,6],"AAAAAAAA8L8AAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAA8L8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]},{"array":["<f8",[6,1],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},0.8,"curl"],[{"array":["<f8",[4,6],"AAAAAAAA8L8AAAAAAADwvwAAAAAAAPC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8L8AAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]},{"array":["<f8",[6,4],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8L8AAAAAAADwvwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]},0.5,"curl"]],"expected":[{"array":["<f8",[6,6],"T57fGzZWwD9Pnt8bNlbAv0+e3xs2VsA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAT57fGzZWwL9Pnt8bNlbAP0+e3xs2VsC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAT57fGzZWwD9Pnt8bNlbAv0+e3xs2VsA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[6,6],"2hSX/LJo0z/aFJf8smjDv9oUl/yyaMO/2hSX/LJowz/aFJf8smjDPwAAAAAAAAAA2hSX/LJow7/aFJf8smjTP9oUl/yyaMO/2hSX/LJow78AAAAAAAAAANoUl/yyaMM/2hSX/LJow7/aFJf8smjDv9oUl/yyaNM/AAAAAAAAAADaFJf8smjDv9oUl/yyaMO/2hSX/LJowz/aFJf8smjDvwAAAAAAAAAA2hSX/LJo0z/aFJf8smjDv9oUl/yyaMM/2hSX/LJowz8AAAAAAAAAANoUl/yyaMO/2hSX/LJow7/aFJf8smjTP9oUl/yyaMO/AAAAAAAAAADaFJf8smjDP9oUl/yyaMO/2hSX/LJowz/aFJf8smjDv9oUl/yyaNM/"]}],"mistakes":[["You keep the eigenvalue 0 too, and its eigenvectors belong to the other parts.",[{"array":["<f8",[6,6],"CQ173OJq6T/cyxOOdFTKP9zLE450VMq/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA3MsTjnRUyj8JDXvc4mrpP9zLE450VMo/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA3MsTjnRUyr/cyxOOdFTKPwkNe9ziauk/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[6,6],"bYpLflm06T/LyT8Hmi65P8vJPweaLrk/y8k/B5ouub/LyT8Hmi65vwAAAAAAAAAAy8k/B5ouuT9tikt+WbTpP8vJPweaLrk/y8k/B5ouuT8AAAAAAAAAAMvJPweaLrm/y8k/B5ouuT/LyT8Hmi65P22KS35ZtOk/AAAAAAAAAADLyT8Hmi65P8vJPweaLrk/y8k/B5ouub/LyT8Hmi65PwAAAAAAAAAAbYpLflm06T/LyT8Hmi65P8vJPweaLrm/y8k/B5ouub8AAAAAAAAAAMvJPweaLrk/y8k/B5ouuT9tikt+WbTpP8vJPweaLrk/AAAAAAAAAADLyT8Hmi65v8vJPweaLrk/y8k/B5ouub/LyT8Hmi65P22KS35ZtOk/"]}]],["This is the projection on the part. Weigh each eigenvector by the heat factor.",[{"array":["<f8",[6,6],"FrX5VFVV1T8WtflUVVXVvxa1+VRVVdU/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAFrX5VFVV1b8WtflUVVXVPxa1+VRVVdW/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAFrX5VFVV1T8WtflUVVXVvxa1+VRVVdU/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[6,6],"AAAAAAAA4D8AAAAAAADQvwAAAAAAANC/AAAAAAAA0D8AAAAAAADQPwAAAAAAAAAAAAAAAAAA0L8AAAAAAADgPwAAAAAAANC/AAAAAAAA0L8AAAAAAAAAAAAAAAAAANA/AAAAAAAA0L8AAAAAAADQvwAAAAAAAOA/AAAAAAAAAAAAAAAAAADQvwAAAAAAANC/AAAAAAAA0D8AAAAAAADQvwAAAAAAAAAAAAAAAAAA4D8AAAAAAADQvwAAAAAAANA/AAAAAAAA0D8AAAAAAAAAAAAAAAAAANC/AAAAAAAA0L8AAAAAAADgPwAAAAAAANC/AAAAAAAAAAAAAAAAAADQPwAAAAAAANC/AAAAAAAA0D8AAAAAAADQvwAAAAAAAOA/"]}]],["A flow around a filled triangle is a curl, not harmonic. The faces matter.",[{"array":["<f8",[6,6],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[6,6],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}]]]},{"title":"The harmonic part","hint":"Keep the eigenvectors of the sum whose eigenvalues are 0, up to rounding.","probe":"","cases":[[{"array":["<f8",[5,6],"AAAAAAAA8L8AAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAA8L8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]},{"array":["<f8",[6,1],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},0.8,"harmonic"],[{"array":["<f8",[4,6],"AAAAAAAA8L8AAAAAAADwvwAAAAAAAPC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8L8AAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]},{"array":["<f8",[6,4],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8L8AAAAAAADwvwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwvwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]},0.5,"harmonic"]],"expected":[{"array":["<f8",[6,6],"Nstu8MEHnz82y27wwQefvzbLbvDBB6+/aRhTdNFFtz9pGFN00UW3v2kYU3TRRbc/Nstu8MEHn782y27wwQefPzbLbvDBB68/aRhTdNFFt79pGFN00UW3P2kYU3TRRbe/Nstu8MEHr782y27wwQevPzjkku/BB78/6AvBdNFFx7/oC8F00UXHP+gLwXTRRce/aRhTdNFFtz9pGFN00UW3v+gLwXTRRce/7siQF1100T/uyJAXXXTRv+7IkBdddNE/aRhTdNFFt79pGFN00UW3P+gLwXTRRcc/7siQF1100b/uyJAXXXTRP+7IkBdddNG/aRhTdNFFtz9pGFN00UW3v+gLwXTRRce/7siQF1100T/uyJAXXXTRv+7IkBdddNE/"]},{"array":["<f8",[6,6],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}],"mistakes":[["You keep the eigenvalue 0 too, and its eigenvectors belong to the other parts.",[{"array":["<f8",[6,6],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[6,6],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]}]],["This is the projection on the part. Weigh each eigenvector by the heat factor.",[{"array":["<f8",[6,6],"Nstu8MEHnz82y27wwQefvzbLbvDBB6+/aRhTdNFFtz9pGFN00UW3v2kYU3TRRbc/Nstu8MEHn782y27wwQefPzbLbvDBB68/aRhTdNFFt79pGFN00UW3P2kYU3TRRbe/Nstu8MEHr782y27wwQevPzjkku/BB78/6AvBdNFFx7/oC8F00UXHP+gLwXTRRce/aRhTdNFFtz9pGFN00UW3v+gLwXTRRce/7siQF1100T/uyJAXXXTRv+7IkBdddNE/aRhTdNFFt79pGFN00UW3P+gLwXTRRcc/7siQF1100b/uyJAXXXTRP+7IkBdddNG/aRhTdNFFtz9pGFN00UW3v+gLwXTRRce/7siQF1100T/uyJAXXXTRv+7IkBdddNE/"]},{"array":["<f8",[6,6],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}]],["A flow around a filled triangle is a curl, not harmonic. The faces matter.",[{"array":["<f8",[6,6],"6AvBdNFF1z/oC8F00UXXv+7IkBdddNE/aRhTdNFFtz9pGFN00UW3v2kYU3TRRbc/6AvBdNFF17/oC8F00UXXP+7IkBdddNG/aRhTdNFFt79pGFN00UW3P2kYU3TRRbe/7siQF1100T/uyJAXXXTRv+JO8dFFF90/6AvBdNFFx7/oC8F00UXHP+gLwXTRRce/aRhTdNFFtz9pGFN00UW3v+gLwXTRRce/7siQF1100T/uyJAXXXTRv+7IkBdddNE/aRhTdNFFt79pGFN00UW3P+gLwXTRRcc/7siQF1100b/uyJAXXXTRP+7IkBdddNG/aRhTdNFFtz9pGFN00UW3v+gLwXTRRce/7siQF1100T/uyJAXXXTRv+7IkBdddNE/"]},{"array":["<f8",[6,6],"AAAAAAAA4D8AAAAAAADQvwAAAAAAANC/AAAAAAAA0D8AAAAAAADQPwAAAAAAAAAAAAAAAAAA0L8AAAAAAADgPwAAAAAAANC/AAAAAAAA0L8AAAAAAAAAAAAAAAAAANA/AAAAAAAA0L8AAAAAAADQvwAAAAAAAOA/AAAAAAAAAAAAAAAAAADQvwAAAAAAANC/AAAAAAAA0D8AAAAAAADQvwAAAAAAAAAAAAAAAAAA4D8AAAAAAADQvwAAAAAAANA/AAAAAAAA0D8AAAAAAAAAAAAAAAAAANC/AAAAAAAA0L8AAAAAAADgPwAAAAAAANC/AAAAAAAAAAAAAAAAAADQPwAAAAAAANC/AAAAAAAA0D8AAAAAAADQvwAAAAAAAOA/"]}]]]}]},"metric_graph_covariance":{"rtol":0.001,"atol":0.0001,"tensors":false,"titles":["Any lengths"],"public":[{"title":"Any lengths","hint":"Add each edge\'s block to the matrix Q, then invert it.","probe":"","cases":[[{"graph":{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAA"]}},2.0]],"expected":[{"array":["<f8",[3,3],"4tXmvTmtAUDeYaj9tTD3P0m2sCqfDu4/3mGo/bUw9z+vwnesYyb6P3YL0d9T8vA/SbawKp8O7j92C9HfU/LwP+LV5r05rQFA"]}],"mistakes":[["This is the precision matrix Q. The covariance is its inverse.",[{"array":["<f8",[3,3],"I72Hz8ZP8T+4o7vIXbTuvwAAAAAAAAAAuKO7yF207r8Rfphz39D7P2Csaqe4Otu/AAAAAAAAAABgrGqnuDrbv/nSvUkxAuU/"]}]],["You left out the factor 1/κ in front of each block.",[{"array":["<f8",[3,3],"9DyPvDmt8T/eYaj9tTDnP6kmOiufDt4/3mGo/bUw5z9uo4qtYybqP3YL0d9T8uA/qSY6K58O3j92C9HfU/LgP/Q8j7w5rfE/"]}]],["You give every edge the length 1. Its weight is its length.",[{"array":["<f8",[3,3],"yRp5STECBUBZMzLIXbT+Px+Nfai4Ovs/WTMyyF20/j81JDDOxk8BQFkzMshdtP4/H419qLg6+z9ZMzLIXbT+P8kaeUkxAgVA"]}]]]}]},"sampled_spectrum":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Uneven samples"],"public":[{"title":"Uneven samples","hint":"There are two normalisations: by the densities on both sides, then by the new sums of the rows.","probe":"","cases":[[{"array":["<f8",[4,1],"AAAAAAAAAACamZmZmZnJPwAAAAAAAPA/AAAAAAAABEA="]},0.25]],"expected":[{"array":["<f8",[4],"AAAAAAAAAABWvHrdbv7VP7vt57kqNQVAxOfS6KO2D0A="]}],"mistakes":[["You normalise the rows only, so crowded regions attract the walk. Divide by the densities first.",[{"array":["<f8",[4],"ERk1412zD0DMB2dkTm8FQBRpTbnjSdw/AAAAAAAAAAA="]}]],["These are the walk\'s eigenvalues μ. Return (1 - μ) / t.",[{"array":["<f8",[4],"AAAAAAAA8D9G8AskMkDtP4skMIyqldU/LGu5rQVXgj8="]}]],["The heat kernel\'s exponent has 4t under it, not 2t.",[{"array":["<f8",[4],"AAAAAAAAAABF6x6dHkKpP9hvuwoIYfY/uMYtB/YPD0A="]}]]]}]},"hamming_witness":{"rtol":1e-06,"atol":0.0,"tensors":false,"titles":["A witness"],"public":[{"title":"A witness","hint":"Build K over all 2^d vectors, in counting order, and look at the bottom of its spectrum.","probe":"","cases":[[2,1.0],[3,2.0],[4,1.8],[5,2.2],[6,2.6]],"expected":[{"array":["<f8",[4],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8="]},{"array":["<f8",[8],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8L8AAAAAAADwPw=="]},{"array":["<f8",[16],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8="]},{"array":["<f8",[32],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvw=="]},{"array":["<f8",[64],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8="]}],"mistakes":[["The form is always positive on your vector. Take the eigenvector of the smallest eigenvalue.",[{"array":["<f8",[4],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8="]},{"array":["<f8",[8],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPw=="]},{"array":["<f8",[16],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8="]},{"array":["<f8",[32],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPw=="]},{"array":["<f8",[64],"AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8="]}]],["The parity of all the bits is an eigenvector, but its eigenvalue is not always negative.",[{"array":["<f8",[4],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8="]},{"array":["<f8",[8],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvw=="]},{"array":["<f8",[16],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8="]},{"array":["<f8",[32],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvw=="]},{"array":["<f8",[64],"AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8="]}]],["This is the eigenvalue. Return its eigenvector.",[-0.0777260362,-0.164375095,-0.299947354,-0.319656058,-0.382759335]]]}]},"hypercube_heat_kernel":{"rtol":0.0001,"atol":1e-12,"tensors":false,"titles":["Any distance"],"public":[{"title":"Any distance","hint":"Solve it for one bit, where L has the eigenvalues 0 and 2. The bits then multiply.","probe":"","cases":[[3,2,1.0],[6,1,2.0],[6,0,0.8]],"expected":[0.213552267,0.96402758,1.0],"mistakes":[["You use the Laplacian divided by d, as some libraries do. Ours is not divided.",[0.027271356,0.321512738,1.0]],["κ is a length, so it enters squared.",[0.213552267,0.761594156,1.0]],["The power is the distance, not its square: each differing bit gives one factor.",[0.0456045708,0.96402758,1.0]]]}]},"hypercube_matern_kernel":{"rtol":0.0001,"atol":1e-06,"tensors":false,"titles":["Up to ten bits"],"public":[{"title":"Up to ten bits","hint":"`math.comb` is 0 where it should be. Divide by the same sum at distance 0.","probe":"","cases":[[3,1,1.5,1.0],[3,3,0.5,2.0],[6,0,2.5,1.0]],"expected":[0.289270734,0.180217802,1.0],"mistakes":[["Your exponent is -ν - d/2. On a graph it is -ν.",[0.572690125,0.926336727,1.0]],["The eigenvalues are 2j, not j.",[0.176988841,0.105280485,1.0]],["You use the Laplacian divided by d, as some libraries do. Ours is not divided.",[0.129183418,0.0713682642,1.0]]]}]},"class_kernel":{"rtol":0.0001,"atol":1e-06,"tensors":false,"titles":["Small graphs","The numbering of the nodes does not matter"],"public":[{"title":"Small graphs","hint":"Renumber the rows and the columns together. Each edge appears twice in a matrix, and counts once.","probe":"","cases":[[{"array":["<i8",[2,3,3],"AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"]},1.0]],"expected":[{"array":["<f8",[2,2],"OMcZwORx3j9AGmJ9gtLVP0AaYn2C0tU/OMcZwORx3j8="]}],"mistakes":[["You keep the best numbering. That kernel is not positive semi-definite; take the mean over all.",[{"array":["<f8",[2,2],"AAAAAAAA8D9kEg/XU5PdP2QSD9dTk90/AAAAAAAA8D8="]}]],["You count each differing edge twice, once on each side of the diagonal.",[{"array":["<f8",[2,2],"U6ow9XRH1z/v4V3xfqPCP+/hXfF+o8I/U6ow9XRH1z8="]}]],["You add over the numberings. Take their mean.",[{"array":["<f8",[2,2],"ycWckGvVBkBRI4Dd4V0AQFEjgN3hXQBAycWckGvVBkA="]}]]]}]},"sampled_class_kernel":{"rtol":0.0001,"atol":1e-06,"tensors":false,"titles":["Given permutations"],"public":[{"title":"Given permutations","hint":"Average over all pairs of the given permutations, one applied to each graph.","probe":"","cases":[[{"array":["<i8",[2,3,3],"AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"]},{"array":["<i8",[2,3],"AQAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAEAAAAAAAAA"]},1.5]],"expected":[{"array":["<f8",[2,2],"AAAAAAAA8D+LGib8TfbgP4saJvxN9uA/AAAAAAAA8D8="]}],"mistakes":[["You renumber one graph only. With a sample of the numberings, that is not even symmetric.",[{"array":["<f8",[2,2],"uRit6n/15D/fkYhby+XpP9+RiFvL5ek/uRit6n/15D8="]}]],["You apply the same permutation to both graphs, which changes nothing. Take all pairs of them.",[{"array":["<f8",[2,2],"AAAAAAAA8D+LGib8TfbgP4saJvxN9uA/AAAAAAAA8D8="]}]],["There are s² pairs of permutations, and you divide by s.",[{"array":["<f8",[2,2],"AAAAAAAAAEBJ+zj9TfbwP0n7OP1N9vA/AAAAAAAAAEA="]}]]]}]},"torus_kernel":{"rtol":0.0001,"atol":1e-05,"tensors":false,"titles":["The circle","Tori"],"public":[{"title":"The circle","hint":"Divide by the same sum at a difference of 0.","probe":"","cases":[[{"array":["<f8",[2,1],"AAAAAAAAAAAAAAAAAAAIQA=="]},{"array":["<f8",[3,1],"AAAAAAAAAAAAAAAAAADwPwAAAAAAABhA"]},2.0]],"expected":[{"array":["<f8",[2,3],"AAAAAAAA8D8OgQ+dH9jsP06uNrrbue8/TPEjRBpx4j+U8vXd9lLmP0zxI0QaceI/"]}],"mistakes":[["This is the kernel of the plane. Angles that differ by a whole turn are the same.",[{"array":["<f8",[2,3],"AAAAAAAA8D/imSYlaj3sPxJiRUVQwIY/gSoVJBvH1D/aFJf8smjjP4EqFSQbx9Q/"]}]],["This is the Gaussian of the geodesic distance, which is not positive semi-definite. Sum over all turns.",[{"array":["<f8",[2,3],"AAAAAAAA8D/imSYlaj3sP5ik8KhKru8/gSoVJBvH1D/aFJf8smjjP4EqFSQbx9Q/"]}]],["You average the kernels of the angles. Multiply them.",[{"array":["<f8",[2,3],"AAAAAAAA8D8OgQ+dH9jsP06uNrrbue8/TPEjRBpx4j+U8vXd9lLmP0zxI0QaceI/"]}]]]},{"title":"Tori","hint":"Multiply the kernels of the angles.","probe":"","cases":[[{"array":["<f8",[1,2],"AAAAAAAAAAAAAAAAAADwPw=="]},{"array":["<f8",[2,2],"AAAAAAAAGEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAEEA="]},1.5]],"expected":[{"array":["<f8",[1,2],"4cdw88g66T/eIukArEHHPw=="]}],"mistakes":[["This is the kernel of the plane. Angles that differ by a whole turn are the same.",[{"array":["<f8",[1,2],"EcD8QqeaMT/VmLe6Ab67Pw=="]}]],["This is the Gaussian of the geodesic distance, which is not positive semi-definite. Sum over all turns.",[{"array":["<f8",[1,2],"U43TGscr6T/VmLe6Ab67Pw=="]}]],["You average the kernels of the angles. Multiply them.",[{"array":["<f8",[1,2],"KaGvsS+P7D/D0wWednbgPw=="]}]]]}]},"rotation_kernel":{"rtol":0.001,"atol":0.0001,"tensors":false,"titles":["Any rotations"],"public":[{"title":"Any rotations","hint":"The angle is that of XᵀY. For equal rotations it is 0, and rounding may push its cosine past 1.","probe":"","cases":[[{"array":["<f8",[2,3,3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/MzMzMzMz4z+amZmZmZnpvwAAAAAAAAAAmpmZmZmZ6T8zMzMzMzPjPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[3,3,3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/MzMzMzMz4z+amZmZmZnpvwAAAAAAAAAAmpmZmZmZ6T8zMzMzMzPjPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]},1.0]],"expected":[{"array":["<f8",[2,3],"AAAAAAAA8D8meMSaKpXlP/3HYMpiUME/JnjEmiqV5T8AAAAAAADwP+3hw9PI2tE/"]}],"mistakes":[["You take the angle of XY. The rotation between them is XᵀY.",[{"array":["<f8",[2,3],"AAAAAAAA8D8meMSaKpXlP/3HYMpiUME/JnjEmiqV5T+rfIhz+JfKP6rggC7La6Q/"]}]],["This is the Gaussian of the angle, which is not positive semi-definite. Use the series.",[{"array":["<f8",[2,3],"AAAAAAAA8D95jZ++TNHkP7pRIpHPjrw/eY2fvkzR5D8AAAAAAADwP1ZbJs1jsM8/"]}]],["Your exponent lacks its factor 1/2.",[{"array":["<f8",[2,3],"AAAAAAAA8D/0VlBdaNrqP8XYalhRuNs/9FZQXWja6j8AAAAAAADwP2i6N7ypY+I/"]}]]]}]},"tangent_kernel":{"rtol":0.001,"atol":0.0001,"tensors":false,"titles":["Gradient fields"],"public":[{"title":"Gradient fields","hint":"`np.polynomial.Legendre(weights).deriv()` differentiates a series. Degree 0 has no gradient.","probe":"","cases":[[{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},1.0],[{"array":["<f8",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},{"array":["<f8",[3],"AAAAAAAAAAAzMzMzMzPjP5qZmZmZmek/"]},0.7]],"expected":[{"array":["<f8",[3,3],"AAAAAAAA4D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[3,3],"X12Z4GnM2z8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgN7s+PmTIPyqJ+a0uS8K/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}],"mistakes":[["Your matrix is transposed: its columns should be tangent at `x`, and its rows at `y`.",[{"array":["<f8",[3,3],"AAAAAAAA4D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[3,3],"X12Z4GnM2z8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgN7s+PmTIPwAAAAAAAAAAAAAAAAAAAAAqifmtLkvCvwAAAAAAAAAA"]}]],["At `x = y` your trace is 2. The two directions share a variance of 1.",[{"array":["<f8",[3,3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[3,3],"/+wP4GnM6z8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiV6g9PmTYP+hpDK8uS9K/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}]],["Your exponent lacks its factor 1/2.",[{"array":["<f8",[3,3],"AAAAAAAA4D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]},{"array":["<f8",[3,3],"9CfTY7mX3j8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAALcKeYdpbRP/LWXuOxYcq/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]}]]]}]},"hyperbolic_features":{"rtol":0.0001,"atol":1e-05,"tensors":false,"titles":["Plane waves"],"public":[{"title":"Plane waves","hint":"Each column has its own frequency and its own point of the rim.","probe":"","cases":[[{"array":["<c16",[3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAOA/AAAAAAAAAAAAAAAAAAAAADMzMzMzM9M/"]},{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAAAAQA=="]},{"array":["<f8",[2],"AAAAAAAAAAAAAAAAAAAAQA=="]}]],"expected":[{"array":["<c16",[3,2],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAD/TuZhmTXpP0L33Vsurvg/DWtwOymVkb+Cd0jqanblvx3KbGqCw+w/I0tJg5n+xL+4TWUPvGPlP+mni1bmtPE/"]}],"mistakes":[["Your waves all have modulus 1. In curved space they also grow: the exponent has a real part 1/2.",[{"array":["<c16",[3,2],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAPgnxz+RvdP12rvmybf+w/P1f+ZOM0mr9lntYZUf3vv9khJCnueu8/AAAcVS/6xr+RquGzWYvgP1/c4CAuZOs/"]}]],["Return the complex values, not their real parts.",[{"array":["<f8",[3,2],"AAAAAAAA8D8AAAAAAADwP/9O5mGZNek/DWtwOymVkb8dymxqgsPsP7hNZQ+8Y+U/"]}]],["Your Poisson kernel is upside down. It is large near its point of the rim.",[{"array":["<c16",[3,2],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAADp1J9BZs7QPyBgzugedOC/8+4i7bqHo79BMQ0eAdf3P2O5AI8DOvE/kn6YELUlyT9iJtCu4pfZP3+Q+iXBL+W/"]}]]]}]},"spd_features":{"rtol":0.001,"atol":0.0001,"tensors":false,"titles":["Plane waves"],"public":[{"title":"Plane waves","hint":"The pivots are the squares of the diagonal of Cholesky\'s factor.","probe":"","cases":[[{"array":["<f8",[2,2,2],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAIQA=="]},{"array":["<f8",[2,2],"AAAAAAAA8D8AAAAAAADgvwAAAAAAAAAAAAAAAAAAAEA="]},{"array":["<f8",[2,2,2],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8zMzMzMzPjP5qZmZmZmem/mpmZmZmZ6T8zMzMzMzPjPw=="]}]],"expected":[{"array":["<c16",[2,2],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAACPs11f83PwP8Sw6V+Xg88/JloLFvsp5b+xcnx11D/uPw=="]}],"mistakes":[["Your waves all travel the same way. Turn each matrix by the wave\'s rotation first.",[{"array":["<c16",[2,2],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAACPs11f83PwP8Sw6V+Xg88/PXj6/IiD0b+SjMUEb1fwPw=="]}]],["You use QᵀSQ. The statement has QSQᵀ.",[{"array":["<c16",[2,2],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAACPs11f83PwP8Sw6V+Xg88/VZcAujf44z+TRMQHVc7ePw=="]}]],["Your waves all have modulus 1. The exponents have real parts too.",[{"array":["<c16",[2,2],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAA5UKCC1R7vP0LMJVXbzc0/Za7KjTtY4r8zxpFLPzjqPw=="]}]]]}]},"matern_kernel":{"rtol":0.0001,"atol":1e-05,"tensors":false,"titles":["Finite smoothness","The RBF kernel"],"public":[{"title":"Finite smoothness","hint":"The scaled distance s has both √(2ν) and κ in it.","probe":"","cases":[[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAIQAAAAAAAAPA/"]},0.5,2.0],[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAIQAAAAAAAAPA/"]},1.5,2.0],[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAIQAAAAAAAAPA/"]},2.5,2.0]],"expected":[{"array":["<f8",[2,3],"AAAAAAAA8D8Jz/01VovXP/zoOcG1Vco/qbKh+2+O3z+psqH7b47fPwnP/TVWi9c/"]},{"array":["<f8",[2,3],"AAAAAAAA8D+rNkk9Ve/eP2OZwKVK8c4/4y+B6SHr5D/jL4HpIevkP6s2ST1V794/"]},{"array":["<f8",[2,3],"AAAAAAAA8D/+cy5Lj8TgP+HPfhElO9A/0+pYY9h65j/T6lhj2HrmP/5zLkuPxOA/"]}],"mistakes":[["You scale the distance by κ alone. It also has the factor √(2ν).",[{"array":["<f8",[2,3],"AAAAAAAA8D8Jz/01VovXP/zoOcG1Vco/qbKh+2+O3z+psqH7b47fPwnP/TVWi9c/"]},{"array":["<f8",[2,3],"AAAAAAAA8D8Jz/01VovnP45Hq4VS/uA/KJX9rmDv6j8olf2uYO/qPwnP/TVWi+c/"]},{"array":["<f8",[2,3],"AAAAAAAA8D8gZ66U5HfrP9PqWGPYeuY/+3uJrpSQ7T/7e4mulJDtPyBnrpTkd+s/"]}]],["κ is a length: divide distances by it.",[{"array":["<f8",[2,3],"AAAAAAAA8D8kyVK4VcGSPzlRc7AyW10/3ylOwRtDrj/fKU7BG0OuPyTJUrhVwZI/"]},{"array":["<f8",[2,3],"AAAAAAAA8D8oAcgzD9F/P8gevxWtYys/pUUnkoKDpj+lRSeSgoOmPygByDMP0X8/"]},{"array":["<f8",[2,3],"AAAAAAAA8D9bgZneIpFzP6655Fab8A4/t8Os/YDzoj+3w6z9gPOiP1uBmd4ikXM/"]}]],["The RBF kernel\'s exponent has 2κ² under it.",[{"array":["<f8",[2,3],"AAAAAAAA8D8Jz/01VovXP/zoOcG1Vco/qbKh+2+O3z+psqH7b47fPwnP/TVWi9c/"]},{"array":["<f8",[2,3],"AAAAAAAA8D+rNkk9Ve/eP2OZwKVK8c4/4y+B6SHr5D/jL4HpIevkP6s2ST1V794/"]},{"array":["<f8",[2,3],"AAAAAAAA8D/+cy5Lj8TgP+HPfhElO9A/0+pYY9h65j/T6lhj2HrmP/5zLkuPxOA/"]}]]]},{"title":"The RBF kernel","hint":"When `nu` is `math.inf`, the kernel is a Gaussian of width κ.","probe":"","cases":[[{"array":["<f8",[2,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8="]},{"array":["<f8",[3,2],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAIQAAAAAAAAPA/"]},{"float":"inf"},2.0]],"expected":[{"array":["<f8",[2,3],"AAAAAAAA8D/aFJf8smjjP47GUDcYVtI/tbGinu/r6D+1saKe7+voP9oUl/yyaOM/"]}],"mistakes":[["You scale the distance by κ alone. It also has the factor √(2ν).",[{"array":["<f8",[2,3],"AAAAAAAA8D/aFJf8smjjP47GUDcYVtI/tbGinu/r6D+1saKe7+voP9oUl/yyaOM/"]}]],["κ is a length: divide distances by it.",[{"array":["<f8",[2,3],"AAAAAAAA8D9wmCsEIfw1PwAAAAAAAAAAJMlSuFXBkj8kyVK4VcGSP3CYKwQh/DU/"]}]],["The RBF kernel\'s exponent has 2κ² under it.",[{"array":["<f8",[2,3],"AAAAAAAA8D8Jz/01VovXPzutesCFA7U/2hSX/LJo4z/aFJf8smjjPwnP/TVWi9c/"]}]]]}]},"graph_kernel":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["The heat kernel","Matérn kernels","The numbering of the nodes does not matter"],"public":[{"title":"The heat kernel","hint":"Apply the function to the eigenvalues, not to the entries of the matrix.","probe":"","cases":[[{"graph":{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAEAAAAAAAADgPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgPwAAAAAAAAAAAAAAAAAAAAA="]}},{"float":"inf"},1.5]],"expected":[{"array":["<f8",[4,4],"+Ww2uYwZ8T8dndn/F2fiPxdGWUPSHN0/WLPxB9NVyT8dndn/F2fiP5rmexjqeOQ/jgeQ3sY/5j9Tel/CjLzYPxdGWUPSHN0/jgeQ3sY/5j8N73nLw5zrP5BdvRg3JtI/WLPxB9NVyT9Tel/CjLzYP5BdvRg3JtI/FVcyU5zb9j8="]}],"mistakes":[["You scale each node to variance 1. Scale the whole matrix by one number: the variances differ.",[{"array":["<f8",[4,4],"AAAAAAAA8D+mbwRvaUHmP84BT0jVUN4/TxpRd/GAxD+mbwRvaUHmPwAAAAAAAPA/92FDi/rx7T/mFFS84N/ZP84BT0jVUN4/92FDi/rx7T8AAAAAAADwP5gV8le0WNA/TxpRd/GAxD/mFFS84N/ZP5gV8le0WNA/AAAAAAAA8D8="]}]],["κ is a length, so it enters squared.",[{"array":["<f8",[4,4],"+S4IWdTP8T9RFQdb4mTdP43R0sYlb9I/adsh31QNuz9RFQdb4mTdP9KR+dOIAeM/6RwneE8t5D8WxmfJGxTSP43R0sYlb9I/6RwneE8t5D+yjMNP0jLsP63pNc6KTsU/adsh31QNuz8WxmfJGxTSP63pNc6KTsU/tNpwFv6V9j8="]}]],["You treat every edge as having weight 1.",[{"array":["<f8",[4,4],"/w+o5aQD8j/RH1Ok5g7jPy7+PxmmANY/Lv4/GaYA1j/RH1Ok5g7jP4ne6Zsi6uM/0R9TpOYO4z/RH1Ok5g7jPy7+PxmmANY/0R9TpOYO4z//D6jlpAPyPy7+PxmmANY/Lv4/GaYA1j/RH1Ok5g7jPy7+PxmmANY//w+o5aQD8j8="]}]]]},{"title":"Matérn kernels","hint":"The exponent is -ν. Finish by dividing by the mean of the diagonal.","probe":"","cases":[[{"graph":{"array":["<f8",[4,4],"AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAEAAAAAAAADgPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgPwAAAAAAAAAAAAAAAAAAAAA="]}},1.5,2.0]],"expected":[{"array":["<f8",[4,4],"ELHi0DLt8D/IrZ22syDiPy9Qv/wvBt4/bMO5asRq0j/IrZ22syDiP5IiWHOFKec/eLPbbk8+5T9+j/rrFVbbPy9Qv/wvBt4/eLPbbk8+5T8LfLJTjc3sP+znwZs9SdY/bMO5asRq0j9+j/rrFVbbP+znwZs9SdY/0bfcy0MX9T8="]}],"mistakes":[["You scale each node to variance 1. Scale the whole matrix by one number: the variances differ.",[{"array":["<f8",[4,4],"AAAAAAAA8D9YMwKPR7fkP1Nh0UyuxN4/gBloSxExzz9YMwKPR7fkPwAAAAAAAPA/OVl8oJtR6j89EjnBWvzbP1Nh0UyuxN4/OVl8oJtR6j8AAAAAAADwP182rj27ddQ/gBloSxExzz89EjnBWvzbP182rj27ddQ/AAAAAAAA8D8="]}]],["κ is a length, so it enters squared.",[{"array":["<f8",[4,4],"qXfI/6pk8T/EpNQyDRvaP5n8R42mptE/38b+YzXewD/EpNQyDRvaPwGvE7ry6eU/d6Yw7LlH4T95dPPyE0XRP5n8R42mptE/d6Yw7LlH4T+fzESz4AXtP8/CO0w9A8c/38b+YzXewD95dPPyE0XRP8/CO0w9A8c/twLQSWsj9T8="]}]],["You treat every edge as having weight 1.",[{"array":["<f8",[4,4],"1CaQCkpu8T+orWIIOHjiP2eIosEfftk/Z4iiwR9+2T+orWIIOHjiP6IpYcRDauc/qK1iCDh44j+orWIIOHjiP2eIosEfftk/qK1iCDh44j/UJpAKSm7xP2eIosEfftk/Z4iiwR9+2T+orWIIOHjiP2eIosEfftk/1CaQCkpu8T8="]}]]]}]},"sphere_kernel":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["A truncated series","Rotations do not matter"],"public":[{"title":"A truncated series","hint":"The degrees run from 0 to `levels - 1`. Every Legendre polynomial is 1 at 1.","probe":"","cases":[[{"array":["<f8",[2,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAzMzMzMzPjP5qZmZmZmem/"]},{"array":["<f8",[3,3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},2.5,1.0,25],[{"array":["<f8",[2,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAzMzMzMzPjP5qZmZmZmem/"]},{"array":["<f8",[3,3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]},0.5,0.5,3]],"expected":[{"array":["<f8",[2,3],"qPM5W2bP1j+o8zlbZs/WPwAAAAAAAPA/qPM5W2bP1j/OGkpa4lLkP4ayKqE/HcU/"]},{"array":["<f8",[2,3],"kPJ+YZMjuD+Q8n5hkyO4PwAAAAAAAPA/kPJ+YZMjuD9c0eOAKKvgP4t9Tm1sF7I/"]}],"mistakes":[["On a manifold the exponent also has half the dimension: it is -ν - 1 here.",[{"array":["<f8",[2,3],"CKKJ2Kk3yD8IoonYqTfIPwAAAAAAAPA/CKKJ2Kk3yD/FN7mE6BXcP4sFhx0iw7A/"]},{"array":["<f8",[2,3],"S3zjJEOAtr9LfOMkQ4C2vwAAAAAAAPA/S3zjJEOAtr/uLuW2XCHZP+onyacBK7M/"]}]],["Degree l has 2l + 1 eigenfunctions, and its term carries that factor.",[{"array":["<f8",[2,3],"/LOTfzVQ5j/8s5N/NVDmPwAAAAAAAPA//LOTfzVQ5j8A5qv7/yzrP7q4uz7b+eE/"]},{"array":["<f8",[2,3],"Atli7MEa3z8C2WLswRrfPwAAAAAAAPA/Atli7MEa3z/VkvZVpcznP/YEdQkIP9g/"]}]],["You include the degree `levels`. The sum stops just before it.",[{"array":["<f8",[2,3],"IPh4HmXP1j8g+HgeZc/WPwAAAAAAAPA/IPh4HmXP1j+8g+QM4VLkPyfi4uU/HcU/"]},{"array":["<f8",[2,3],"BOTeC7K2sz8E5N4LsrazPwAAAAAAAPA/BOTeC7K2sz9Pe7wjcgDXP/2FRkJnCqY/"]}]]]}]},"gp_posterior":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Means and variances"],"public":[{"title":"Means and variances","hint":"Solve with the matrix K + noise × I. For the variances you need only the diagonal.","probe":"","cases":[[{"array":["<f8",[2,2],"AAAAAAAA8D8AAAAAAADgPwAAAAAAAOA/AAAAAAAAAEA="]},{"array":["<f8",[2,3],"mpmZmZmZ6T8AAAAAAAAAAAAAAAAAAPA/mpmZmZmZyT8AAAAAAADwPwAAAAAAAOA/"]},{"array":["<f8",[3],"AAAAAAAA8D8AAAAAAAAIQAAAAAAAAPA/"]},{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAAAAwA=="]},0.25]],"expected":[{"array":["<f8",[2,3],"wdusj8H56D9IcW0sUbvyvyW2g12J2uU/5OnH7E3I3j/9kEzB+RgEQGFrI4/B+cg/"]}],"mistakes":[["`noise` is already a variance. Do not square it.",[{"array":["<f8",[2,3],"ayPWlsW67z/rtdHnQKL1v7BBLIlW2Ow/VKpOS89b2D/T7Ta5KZ8DQN8yl3sQ4K0/"]}]],["Your variances include the noise of a new observation. Give those of the function itself.",[{"array":["<f8",[2,3],"wdusj8H56D9IcW0sUbvyvyW2g12J2uU/8vRj9iZk5z/9kEzB+RgGQLG1kcfgfNw/"]}]],["These are standard deviations. Return the variances.",[{"array":["<f8",[2,3],"wdusj8H56D9IcW0sUbvyvyW2g12J2uU/GhrBWVkx5j/25GkSH1z5PzQMnpA9Rdw/"]}]]]}]},"log_marginal_likelihood":{"rtol":0.0001,"atol":0.0001,"tensors":false,"titles":["Any data"],"public":[{"title":"Any data","hint":"It is the log-density of a centred Gaussian vector, constant included.","probe":"","cases":[[{"array":["<f8",[2,2],"AAAAAAAA8D8AAAAAAADgPwAAAAAAAOA/AAAAAAAAAEA="]},{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAAAAwA=="]},0.25]],"expected":[-4.11324679],"mistakes":[["This is the negative log-likelihood.",[4.11324679]],["You left out the constant, n log(2π) / 2.",[-2.27536972]],["Your determinant is that of the Cholesky factor, which is only the square root of the matrix\'s.",[-3.87800095]]]}]},"upper_bounds":{"rtol":0.001,"atol":0.001,"tensors":false,"titles":["On the sphere"],"public":[{"title":"On the sphere","hint":"Build the two kernel matrices. The prior variance is 1 everywhere.","probe":"","cases":[[{"array":["<f8",[2,3],"AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]},{"array":["<f8",[2],"AAAAAAAA8D8AAAAAAADwvw=="]},{"array":["<f8",[3,3],"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/mpmZmZmZ6T8zMzMzMzPjPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]},0.8,2.0]],"expected":[{"array":["<f8",[3],"DjJmnp7v/j92uj1SjnP4P3ROgQZ6/PI/"]}],"mistakes":[["This is the mean alone, which never explores.",[{"array":["<f8",[3],"AAAAAAAAAAArZqAMNxvOPzosK1IDm+8/"]}]],["These are lower bounds. We maximise, so add the deviations.",[{"array":["<f8",[3],"DjJmnp7v/r+pgSiQwOzwv+sr3ZcSPek/"]}]],["You add variances. Take their square roots first.",[{"array":["<f8",[3],"ep+ys0vo/T/mTfLhYSPxP+mo9iuVHvA/"]}]]]}]}}'
