"""Scores an ordinary nbgrader test cell. It ran beside the student's code, so all of this can be forged."""

import math
import re
from collections.abc import Callable

from autograder.plain.panel import show_points
from autograder.plain.results import CheckResult, Outcome
from autograder.run.notebook import CellRun

_WRAPPED = re.compile(r"(?:np\.\w+|array|tensor)\(([^,()]+)(?:,.*)?\)")
_TRUTH = {"True": True, "False": False, "np.True_": True, "np.False_": False}


def judge_test_cell(
    points: float, run: CellRun, shown: CellRun, ignored_stderr: str, model_result: Callable[[], str | None]
) -> tuple[float | None, CheckResult]:
    """`shown` is the cell as run without hidden tests; `model_result` its value under the model answers."""
    result = CheckResult("Tests", Outcome.WRONG)
    if run.runaway:
        result.outcome, result.message = run.runaway.outcome, run.runaway.message
    elif error := run.reply.error:
        outcomes = {"AssertionError": Outcome.WRONG, "NotImplementedError": Outcome.UNANSWERED}
        result.outcome = outcomes.get(error.name, Outcome.RAISED)
        if shown.reply.error:
            result.got = shown.reply.error.show()
        else:
            result.message = "A hidden test did not pass."
    elif run.reply.complaint and not (ignored_stderr and re.search(ignored_stderr, run.reply.complaint)):
        result.message = "The tests reported a failure."
    else:
        score = _stated_score(run.reply.result, points, model_result)
        if score > points and not math.isclose(score, points):
            message = f"The tests gave {score:g} points, out of {points:g}."
            return None, CheckResult("Tests", Outcome.GRADER_ERROR, message=message)
        if score >= points or math.isclose(score, points):
            return points, CheckResult("Tests", Outcome.PASSED)
        result.message = f"The tests gave {show_points(score)} of {show_points(points)} points."
        return score, result
    return 0.0, result


def _stated_score(text: str | None, points: float, model_result: Callable[[], str | None]) -> float:
    """A last value that is a plain number is the score, as in nbgrader.

    nbgrader gives full marks for any other value, even `np.float64(0.0)`, `False` or `nan`. We read those
    as the score too if the cell is one that states its score: if the model answers make it say full marks.
    """
    score = _as_score(text, points)
    if score is None or score == points:
        return points
    if score >= 0 and text not in _TRUTH and not _WRAPPED.fullmatch(text or ""):
        return score
    model = _as_score(model_result(), points)
    if model is None or not math.isclose(model, points, rel_tol=1e-3):
        return points
    return score if score >= 0 else 0.0


def _as_score(text: str | None, points: float) -> float | None:
    if text is None:
        return None
    bare = wrapped[1] if (wrapped := _WRAPPED.fullmatch(text)) else text
    try:
        return points * _TRUTH[bare] if bare in _TRUTH else float(bare)
    except ValueError:
        return None
