"""A digest of what a function returned on the stored cases, so that answers that act alike can be grouped."""

import contextlib
import hashlib
from collections.abc import Iterable

import numpy as np

from autograder.declare.checks import Arguments
from autograder.plain.compare import Comparison, as_numbers
from autograder.run.messages import Returned

_STEP = 0.002  # relative; coarse enough that float32 and float64 usually agree


def behaviour(comparison: Comparison, replies: Iterable[tuple[Returned, Arguments]], verdicts: str) -> str:
    digest = hashlib.sha256(verdicts.encode())
    with np.errstate(all="ignore"):
        for reply, arguments in replies:
            digest.update(
                reply.error.name.encode() if reply.error else _rounded(comparison, reply.value, arguments)
            )
    return digest.hexdigest()[:16]


def _rounded(comparison: Comparison, value: object, arguments: Arguments) -> bytes:
    if (numbers := as_numbers(value)) is None:
        return repr(value)[:200].encode(errors="replace")
    with contextlib.suppress(ArithmeticError, LookupError, TypeError, ValueError):
        kept = comparison.determined(comparison.real_if_close(numbers.astype(complex)), arguments)
        numbers = (
            np.concatenate([np.ravel(part) for part in kept.values()]) if isinstance(kept, dict) else kept
        )
    try:
        parts = np.array(numbers, complex, order="C", ndmin=1).view(float)
    except OverflowError:
        return b"huge"
    levels = np.nan_to_num(np.arcsinh(parts * _STEP / (10 * comparison.atol or 1e-12)) / _STEP).round(0) + 0.0
    return repr(parts.shape).encode() + bytes(np.isnan(parts).tobytes() + levels.tobytes())
