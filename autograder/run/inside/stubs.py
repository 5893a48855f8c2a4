"""What student code calls in a stand-in's place. The judge works out the result, and its gradients."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec import Raw, json

from autograder.plain.values import decode, encode
from autograder.run.messages import Need, Returned


def stub(name: str, tensors: bool, ask: Callable[[Need], Returned]) -> Callable[..., Any]:
    def remotely(call: list[Any], upstream: Any = None) -> Any:
        reply = ask(Need(name, Raw(json.encode([*call, encode(upstream)]))))
        if reply.error:
            raise ValueError(f"{name}: {reply.error.message}")
        return decode(reply.value)

    def stand_in(*arguments: Any, **keywords: Any) -> Any:
        call = [encode(arguments), encode(keywords)]
        value = remotely(call)
        if not isinstance(value, float | complex | np.ndarray):
            return value
        if not tensors:
            return np.asarray(value)[()]  # which has the methods of what students return
        return _differentiable(
            np.asarray(value), lambda upstream: remotely(call, upstream), *arguments, *keywords.values()
        )

    return stand_in


def _differentiable(value: Any, gradients: Callable[[Any], list[Any]], *inputs: Any) -> Any:
    torch = sys.modules["torch"]

    class Remote(torch.autograd.Function):  # type: ignore[name-defined]
        @staticmethod
        def forward(context: Any, *inputs: Any) -> Any:
            return torch.from_numpy(value)

        @staticmethod
        def backward(context: Any, upstream: Any) -> tuple[Any, ...]:
            return tuple(None if part is None else torch.as_tensor(part) for part in gradients(upstream))

    return Remote.apply(*inputs)
