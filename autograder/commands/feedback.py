from pathlib import Path

from autograder.collect.submission import regular_files
from autograder.commands.console import counted, say, track
from autograder.course import Course
from autograder.errors import UserError
from autograder.record.gradebook import read_marks
from autograder.record.result import load_record
from autograder.report.feedback import feedback_page
from autograder.storage import write_atomically

_FOR_THE_EXCHANGE = ("timestamp.txt", "submission_secret.txt")  # `nbgrader release_feedback` reads these


def feedback(course: Course, assignment: str) -> list[Path]:
    """Rewrites every page from the records and the gradebook, so marks added since grading show."""
    records = sorted(course.records_folder(assignment).glob("*.json"))
    if not records:
        course.require_assignment(assignment)
        raise UserError(f"{assignment} has no results yet. Run `geograder grade {assignment}` first.")
    marks, pages = read_marks(course, assignment), []
    for record in map(load_record, track(records, "Writing feedback", len(records))):
        folder = course.folder("feedback", assignment, record.student)
        files = regular_files(course.folder("autograded", assignment, record.student), ignore=[])
        notebooks = [notebook for notebook in record.notebooks if (record.student, notebook.name) in marks]
        for notebook in notebooks:
            pages.append(folder / f"{notebook.name}.html")
            page = feedback_page(record, notebook, marks[record.student, notebook.name], files)
            write_atomically(pages[-1], page.encode())
        for name in _FOR_THE_EXCHANGE:
            if notebooks and name in files:
                write_atomically(folder / name, files[name].read_bytes())
    say(f"Wrote {counted(len(pages), 'feedback page')} in {course.folder('feedback', assignment, '*')}")
    return pages
