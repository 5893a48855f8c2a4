import statistics
from pathlib import Path

from autograder.commands.console import say
from autograder.course import Course
from autograder.errors import UserError
from autograder.record.result import SubmissionRecord
from autograder.report.analysis import Analysis
from autograder.report.rendering import markdown_with, template
from autograder.report.similarity import Similarity
from autograder.standings import Standing, Standings
from autograder.storage import write_atomically

_MOST_CLUSTERS = 30


def report(course: Course, assignment: str) -> Path:
    standings, analysis = Standings(course, assignment), Analysis()
    similarity, remarks = Similarity(standings.templates), {}
    for submitter, work in standings.work.items():
        record = standings.record(submitter) if work.marks else None
        remarks[submitter] = _remarks(work, record)
        for notebook in record.notebooks if record else []:
            analysis.add(submitter, notebook, work.marks[notebook.name].scores)
            similarity.add(submitter, notebook)
    if not analysis.totals:
        raise UserError(f"{assignment} has no current results. Run `geograder grade {assignment}` first.")
    attention: dict[str, list[str]] = {}
    for standing in standings.students.values():
        for remark in remarks[standing.submitter] if standing.submitter else [standing.problem]:
            attention.setdefault(remark, []).append(standing.name)
    page = template("report.html").render(
        assignment=assignment,
        maximum=standings.maximum,
        median=statistics.median(analysis.totals.values()),
        analysis=analysis,
        most=_MOST_CLUSTERS,
        attention=sorted(attention.items()),
        pairs=similarity.pairs(),
        name=lambda student: standings.students[student].name if student in standings.students else student,
        markdown=markdown_with({}),
    )
    path = course.root / "reports" / f"{assignment}.html"
    write_atomically(path.with_name(".gitignore"), b"*\n")
    write_atomically(path, page.encode())
    say(f"Wrote {path}")
    return path


def _remarks(work: Standing, record: SubmissionRecord | None) -> list[str]:
    """Questions that await a marker show in the table of exercises, not under each student."""
    return work.notes + (record.attention() if record else [work.problem] * bool(work.problem))
