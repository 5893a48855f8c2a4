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
