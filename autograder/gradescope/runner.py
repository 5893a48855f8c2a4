"""What `run_autograder` runs: grades `submission/` into `results/results.json`."""

import json
import os
from datetime import datetime
from pathlib import Path
from typing import Any

from autograder.course import Course
from autograder.judge.plan import Plan
from autograder.judge.submission import judge_submission
from autograder.plain.panel import as_html
from autograder.record.result import SubmissionRecord
from autograder.rules import Rules, in_utc
from autograder.run.session import NoSandbox, Sandbox, Session
from autograder.run.zygote import Zygote
from autograder.storage import regular_files

_NOBODY = 65534


def main() -> None:
    home = Path.cwd()
    os.chdir(home / "source/course")
    course = Course.here()
    (assignment,) = course.assignments()
    plan, files = Plan(course, assignment), regular_files(home / "submission", course.directory.ignore)
    try:
        record = _judge(plan, files, home, user=None)
    except NoSandbox:
        if os.getuid() != 0:
            raise
        # Without Landlock, file permissions keep student code from the answers and the results.
        home.chmod(0o700)
        record = _judge(plan, files, home, user=_NOBODY)
    metadata = json.loads((home / "submission_metadata.json").read_text())
    (home / "results").mkdir(exist_ok=True)
    (home / "results/results.json").write_text(
        json.dumps(_results(record, Rules(course, assignment), metadata))
    )


def _judge(plan: Plan, files: dict[str, Path], home: Path, user: int | None) -> SubmissionRecord:
    with Zygote() as zygote:
        plan.prepare(zygote, sandbox=user is None, private=[home], user=user)
        with Sandbox(zygote) as sandbox:
            Session(sandbox, {}).close()
            return judge_submission(plan, sandbox, "student", files)


def _results(record: SubmissionRecord, rules: Rules, metadata: dict[str, Any]) -> dict[str, Any]:
    """Verdicts show once grades are published, since resubmitting would otherwise probe the hidden cases."""
    if pending := [line for line in record.attention() if line.startswith("pending")]:
        return {"output": "This was not scored, and that is not a zero:\n" + "\n".join(pending)}
    cells = [
        cell
        for cell in record.graded_cells()
        if cell.checks or (not cell.nbgrader["solution"] and not cell.nbgrader["task"])
    ]
    tests = [
        {
            "name": cell.exercise or cell.grade_id,
            "score": cell.score,
            "max_score": cell.points,
            "output": as_html(cell.checks),
            "output_format": "html",
            "visibility": "after_published",
        }
        for cell in cells
    ]
    score, maximum = sum(cell.score or 0 for cell in cells), sum(cell.points or 0 for cell in cells)
    # A student's own copy of the assignment holds their extension.
    terms = [user.get("assignment") or {} for user in metadata.get("users", [])] + [
        metadata.get("assignment", {})
    ]
    due = max((_moment(each["due_date"]) for each in terms if each.get("due_date")), default=None)
    late = rules.seconds_late("student", _moment(metadata["created_at"]), due, None) if due else 0
    penalty = rules.penalty("student", score, maximum, late)
    output = "Your notebook was read. Its results will show when grades are published."
    output += f" It was {late / 3600:.1f} h late, which carries a penalty." * (
        rules.penalty("student", maximum, maximum, late) > 0
    )
    return {"score": score - penalty, "output": output, "stdout_visibility": "hidden", "tests": tests}


def _moment(text: str) -> datetime:
    return in_utc(datetime.fromisoformat(text))


if __name__ == "__main__":
    main()
