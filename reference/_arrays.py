"""Lets one formula serve Python, NumPy and torch values, without importing torch unasked."""

import functools
import sys
from collections.abc import Callable
from typing import Any, ParamSpec, TypeAlias

import numpy as np

Array: TypeAlias = Any  # a number, nested lists, a NumPy array or a torch tensor
P = ParamSpec("P")


def is_tensor(value: object) -> bool:
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor)


def namespace(*values: object) -> Any:
    """The library to compute with: torch if any value is a tensor, else NumPy."""
    return sys.modules["torch"] if any(map(is_tensor, values)) else np


def cast(array: Array, dtype: Any) -> Array:
    return array.to(dtype) if is_tensor(array) else array.astype(dtype, copy=False)


def detached(array: Array) -> Array:
    return array.detach() if is_tensor(array) else array


def wants_gradient(*values: object) -> bool:
    tracked = any(is_tensor(value) and getattr(value, "requires_grad", False) for value in values)
    return tracked and bool(sys.modules["torch"].is_grad_enabled())


def working_dtype(*values: object) -> str:
    """float32 if no argument is more precise than that."""
    narrow = ("float16", "float32")
    return "float32" if all(str(getattr(v, "dtype", "")).endswith(narrow) for v in values) else "float64"


def require(condition: Array, message: str) -> None:
    if not (condition.all() if hasattr(condition, "all") else condition):
        raise ValueError(message)


class Arguments:
    """A function's arguments as arrays of one library, in double precision unless `dtype` says otherwise."""

    def __init__(self, *values: Array, dtype: str = "float64") -> None:
        self.xp = namespace(*values)
        self._tensors = [value for value in values if is_tensor(value)]
        devices = sorted({str(tensor.device) for tensor in self._tensors if tensor.ndim})
        require(len(devices) <= 1, f"the tensors must share one device, not {' and '.join(devices)}")
        self._device = devices[0] if devices else "cpu"
        self.values = [self._convert(value, dtype) for value in values]

    def _convert(self, value: Array, dtype: str) -> Array:
        value = value if is_tensor(value) else np.asarray(value)
        require("complex" in dtype or "complex" not in str(value.dtype), "expected real numbers, not complex")
        if self.xp is np:
            return value.astype(dtype, copy=False)
        tensor = value if is_tensor(value) else self.xp.from_numpy(value.astype(dtype))
        return tensor.to(self._device, getattr(self.xp, dtype))

    def result(self, value: Array) -> Array:
        """`value` as the caller expects it: a tensor of their precision, an array, or a float."""
        if self.xp is np:
            if np.iscomplexobj(value):
                return complex(value) if np.ndim(value) == 0 else value
            return float(value) if np.ndim(value) == 0 else cast(value, self.values[0].real.dtype)
        inexact = [t.real.dtype for t in self._tensors if t.is_floating_point() or t.is_complex()]
        inexact += [self.xp.complex64] * (bool(inexact) and value.is_complex())
        return value.to(functools.reduce(self.xp.promote_types, inexact)) if inexact else value


def on_numpy(function: Callable[P, Array]) -> Callable[P, Array]:
    """Where gradients are of no use: tensors go in as NumPy values, and the result comes back as one."""

    @functools.wraps(function)
    def converting(*arguments: Any, **keywords: Any) -> Array:
        def plain(value: Any) -> Any:
            return value.numpy(force=True)[()] if is_tensor(value) else value

        result = function(*map(plain, arguments), **{name: plain(value) for name, value in keywords.items()})
        tensors = [value for value in (*arguments, *keywords.values()) if is_tensor(value)]
        if not tensors:
            return result
        tensor = sys.modules["torch"].tensor(np.asarray(result).copy(), device=tensors[0].device)
        return (
            Arguments(*tensors, dtype="complex128").result(tensor) if tensor.is_floating_point() else tensor
        )

    return converting


def as_points(points: Array, name: str = "points", fewest: int = 1) -> Array:
    """A NumPy matrix of doubles, with one point a row."""
    (points,) = Arguments(points).values
    require(
        points.ndim == 2 and points.shape[1] > 0,
        f"{name} must have one row per point, not shape {points.shape}",
    )
    require(len(points) >= fewest, f"{name} must have at least {fewest} rows")
    require(np.isfinite(points), f"{name} must be finite")
    return points


def as_symmetric(matrix: Array, name: str) -> Array:
    """A NumPy matrix of doubles. A NetworkX graph gives its weights, its nodes in sorted order."""
    if (networkx := sys.modules.get("networkx")) and isinstance(matrix, networkx.Graph):
        matrix = networkx.to_numpy_array(matrix, sorted(matrix))
    (matrix,) = Arguments(matrix.toarray() if hasattr(matrix, "toarray") else matrix).values
    require(matrix.ndim == 2 and 0 < len(matrix) == matrix.shape[1], f"{name} must be a square matrix")
    require(np.isfinite(matrix), f"{name} must be finite")
    require(abs(matrix - matrix.T) <= 1e-6 * abs(matrix).max(), f"{name} must be symmetric")
    return matrix


def require_count(value: Array, name: str, low: int, high: float = np.inf) -> int:
    span = f"of at least {low}" if high == np.inf else f"from {low} to {high}"
    require(
        np.ndim(value) == 0 and low <= value <= high and value % 1 == 0, f"{name} must be an integer {span}"
    )
    return int(value)


def require_positive(**values: Array) -> None:
    for name, value in values.items():
        require((value > 0) & (value < np.inf), f"{name} must be positive and finite")


def require_clouds(x: Array, y: Array) -> None:
    shapes = f"{tuple(x.shape)} and {tuple(y.shape)}"
    require(x.ndim == y.ndim == 2, f"x and y must have one row per point, not shapes {shapes}")
    require(x.shape[1] == y.shape[1], f"x and y must have the same number of columns, not shapes {shapes}")
    require(x.shape[1] > 0, "x and y must have at least one coordinate")
    require(_is_finite(x) and _is_finite(y), "x and y must have finite coordinates")


def _is_finite(array: Array) -> bool:
    if is_tensor(array) and array.is_cpu:
        array = array.detach().numpy()  # torch's threads would go on spinning, and slow ours down
    return bool(namespace(array).isfinite(array).all())
