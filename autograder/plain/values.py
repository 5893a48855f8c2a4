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
