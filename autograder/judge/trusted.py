"""Judges the instructor's own functions, in this process, exactly as a student's would be judged."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Raw

from autograder.judge.exercise import AnswerKey, Judgement
from autograder.plain.results import CheckResult
from autograder.plain.values import decode, encode
from autograder.release.cases import arguments_of
from autograder.run.messages import Error, Returned


class _InProcess:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def call(self, function: str, cases: Sequence[Raw], tensors: bool) -> Iterator[Returned]:
        for case in cases:
            try:
                reply = Returned(decode(encode(self._function(*arguments_of(case)))))
            except Exception as error:
                reply = Returned(error=Error(type(error).__name__, str(error)))
            yield reply

    def watch_peak(self) -> Callable[[], int]:
        return lambda: 0  # memory is measured only in a session


def judge_function(key: AnswerKey, function: Callable[..., Any]) -> list[CheckResult]:
    judgement = Judgement(key, points=1.0)
    with warnings.catch_warnings(action="ignore"):
        judgement.score(_InProcess(function))
    return judgement.results
