import io
import secrets
import zipfile
from collections.abc import Iterator
from pathlib import Path

from autograder.collect.filing import FROM_THE_EXCHANGE
from autograder.commands.console import counted, needs_a_look, say, track
from autograder.course import Course
from autograder.errors import UserError
from autograder.jobs.forks import in_parallel
from autograder.lms.manifest import load_manifest
from autograder.report.feedback import feedback_page
from autograder.report.pages import remove_pages
from autograder.standings import NOT_GRADED, Standing, Standings
from autograder.storage import regular_files, write_atomically


def feedback(course: Course, assignment: str, zipped: bool = False) -> list[Path]:
    """Rewrites every page from the records and the gradebook, and removes those that would be out of date."""
    if not any(course.records_folder(assignment).glob("*.json")):
        course.require_assignment(assignment)
        raise UserError(f"{assignment} has no results yet. Run `geograder grade {assignment}` first.")
    with course.locked(assignment):
        standings = Standings(course, assignment)
        names = [*standings.students]
        each = in_parallel(lambda name: [*_write_pages(course, standings, standings.students[name])], names)
        pages = dict(zip(names, track(each, "Writing feedback", len(names)), strict=True))
    written = [page for each in pages.values() for page in each]
    say(f"Wrote {counted(len(written), 'feedback page')} in {course.folder('feedback', assignment, '*')}")
    lines = {
        name: [f"no page; {NOT_GRADED}"] * (s.problem == NOT_GRADED) for name, s in standings.students.items()
    }
    if zipped:
        lines |= _write_zip(course, standings, pages)
    needs_a_look(lines)
    return written


def _write_pages(course: Course, standings: Standings, standing: Standing) -> Iterator[Path]:
    assignment = standings.assignment
    folder, record = course.folder("feedback", assignment, standing.student), None
    if standing.marks and not (record := standings.record(standing.submitter)):
        return  # graded by nbgrader itself, whose page stays
    if not record:
        remove_pages(folder, standings.templates)
        return
    files = regular_files(course.folder("autograded", assignment, standing.submitter), ignore=[])
    for notebook in record.notebooks:
        page = folder / f"{notebook.name}.html"
        marks, adjustment = (
            standing.marks[notebook.name],
            standing.adjustment * (notebook is record.notebooks[0]),
        )
        write_atomically(
            page, feedback_page(assignment, standing.name, notebook, marks, files, adjustment).encode()
        )
        yield page
    # `nbgrader release_feedback` reads these two, which only work from the exchange has.
    own = course.folder("submitted", assignment, standing.student)
    for name, default in zip(FROM_THE_EXCHANGE, ["", secrets.token_hex(32)], strict=True):
        if (own / name).is_file() and not (own / name).is_symlink():
            write_atomically(folder / name, (own / name).read_bytes())
        elif not (folder / name).exists():
            write_atomically(folder / name, default.encode())


def _write_zip(course: Course, standings: Standings, pages: dict[str, list[Path]]) -> dict[str, list[str]]:
    manifest, content = load_manifest(course, standings.assignment), io.BytesIO()
    left_out = {}
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for owner in manifest.entries if manifest.lms else pages:
            own = pages.get(owner) or next(
                (pages[m] for m in standings.rules.members_of(owner) if pages.get(m)), []
            )
            if standings.rules.adjustments.keys() & set(standings.rules.groups.get(owner, [])):
                left_out[owner] = [
                    "not in the zip, since the whole group would see one member's adjusted mark"
                ]
                continue
            prefixes = (
                [f"{prefix}feedback-" for prefix in manifest.entries[owner].prefixes]
                if manifest.lms
                else [f"{owner}/"]
            )
            for prefix, page in ((prefix, page) for prefix in prefixes for page in own):
                archive.write(page, prefix + page.name)
            if own and not prefixes:
                left_out[owner] = [
                    f"not in the zip, since {manifest.lms.title()} gave no number to file it under"
                ]
    for submitter in standings.work.keys() - manifest.entries.keys() if manifest.lms else ():
        left_out[submitter] = ["not in the zip, since it did not come from the download"]
    path = course.feedback_zip(standings.assignment)
    write_atomically(path, content.getvalue())
    say(f"Upload {path}")
    return left_out
