"""The two things Hypothesis does for us: drawing cases, and shrinking a failure."""

import contextlib
import math
import random
import time
from collections.abc import Callable

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis.errors import HypothesisException
from hypothesis.strategies import SearchStrategy
from msgspec import json

from autograder.declare.checks import Arguments
from autograder.plain.values import encode

_SEARCH_CALLS, _OWN_SECONDS, _ALL_SECONDS = 60, 0.12, 3.0


class _OutOfBudget(BaseException):
    """Not an Exception, which Hypothesis would try to shrink."""


def serialise(arguments: Arguments) -> bytes:
    return json.encode(encode(list(arguments)))


def draw(inputs: SearchStrategy[Arguments], count: int, seed: str, avoid: set[bytes]) -> list[bytes]:
    drawn: dict[bytes, None] = {}

    def keep(case: Arguments) -> None:
        if not isinstance(case, tuple):
            raise TypeError(
                f"it drew {case!r:.40}, which is no tuple of arguments; wrap it in st.tuples(...)"
            )
        if b'{"opaque":' in (stored := serialise(case)):
            raise TypeError(
                f"it drew {case!r:.40}; draw only numbers, strings, arrays, lists, tuples and dicts"
            )
        drawn[stored] = None

    # Hypothesis opens with its simplest examples whatever the seed, so we draw extra and sample.
    _run(inputs, keep, seed, 4 * count + 4, [Phase.generate])
    fresh = [case for case in drawn if case not in avoid]
    return random.Random(seed).sample(fresh, min(count, len(fresh)))


class Shrinker:
    """Serves one notebook, however many of its checks fail, on one budget of the judge's own time."""

    def __init__(self) -> None:
        self._deadlines: tuple[float, float] | None = None

    def shrink(
        self, inputs: SearchStrategy[Arguments], fails: Callable[[Arguments], bool]
    ) -> Arguments | None:
        """The simplest failing input found within the budget, if any."""
        simplest = None

        def test(case: Arguments) -> None:
            nonlocal simplest
            # Counted from the first case, since Hypothesis is slow to start in a new process.
            self._deadlines = self._deadlines or (
                time.process_time() + _OWN_SECONDS,
                time.monotonic() + _ALL_SECONDS,
            )
            if self._is_spent():
                raise _OutOfBudget
            if fails(case):
                simplest = case
                raise AssertionError

        if not self._is_spent():
            with contextlib.suppress(_OutOfBudget, AssertionError, HypothesisException):
                _run(inputs, test, "shrink", _SEARCH_CALLS, [Phase.generate, Phase.shrink])
        return simplest

    def _is_spent(self) -> bool:
        own, overall = self._deadlines or (math.inf, math.inf)
        return time.process_time() > own or time.monotonic() > overall


def _run(
    inputs: SearchStrategy[Arguments],
    action: Callable[[Arguments], None],
    seed: str,
    examples: int,
    phases: list[Phase],
) -> None:
    # Every setting is given, because the defaults change when CI is set.
    @hypothesis.settings(
        max_examples=examples,
        phases=phases,
        database=None,
        deadline=None,
        derandomize=False,
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @hypothesis.seed(seed)
    @hypothesis.given(inputs)
    def test(case: Arguments) -> None:
        action(case)

    test()
