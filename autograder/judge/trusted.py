"""Judges the instructor's own functions, in this process, exactly as a student's would be judged."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Raw, json

from autograder.judge.exercise import AnswerKey, Judgement
from autograder.plain.probes import Callee
from autograder.plain.results import CheckResult
from autograder.plain.values import decode, decode_arguments, encode
from autograder.release.cases import arguments_of
from autograder.run.messages import Error, Returned


class _InProcess:
    def __init__(self, function: Callable[..., Any], as_a_student: bool) -> None:
        self._function, self._as_a_student = function, as_a_student

    def _arguments(self, case: Raw, callee: Callee) -> Sequence[Any]:
        return (
            decode_arguments(json.decode(case), callee.tensors) if self._as_a_student else arguments_of(case)
        )

    def call(self, callee: Callee, cases: Sequence[Raw]) -> Iterator[Returned]:
        for case in cases:
            try:
                reply = Returned(decode(encode(callee.invoke(self._function, self._arguments(case, callee)))))
            except Exception as error:
                reply = Returned(error=Error(type(error).__name__, str(error)))
            yield reply

    def watch_peak(self, exactly: bool) -> Callable[[], int]:
        return lambda: 0  # memory is measured only in a session


def judge_function(
    key: AnswerKey, function: Callable[..., Any], as_a_student: bool = False
) -> list[CheckResult]:
    """It gets arrays, as a mistake does, or else the tensors and NetworkX graphs that a student would."""
    judgement = Judgement(key, points=1.0)
    with warnings.catch_warnings(action="ignore"):
        judgement.score(_InProcess(function, as_a_student))
    return judgement.results
