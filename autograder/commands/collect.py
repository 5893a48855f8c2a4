import shutil
from collections import Counter
from pathlib import Path, PurePosixPath

from autograder.collect.archive import opened, unpack
from autograder.collect.filing import FROM_THE_EXCHANGE, file_submission
from autograder.commands.console import counted, needs_a_look, say, track
from autograder.commands.transcribe import transcribe
from autograder.course import Course
from autograder.errors import UserError
from autograder.limits import MB
from autograder.lms import moodle
from autograder.lms.identity import Directory, is_placeholder
from autograder.lms.layouts import recognise
from autograder.lms.manifest import load_manifest
from autograder.lms.owners import Owned, find_owners
from autograder.lms.people import People, read_people
from autograder.record.rename import rename_submission
from autograder.rules import Rules, in_utc
from autograder.storage import write_atomically

_MOST_BYTES = 20 * 1024 * MB
_TIMESTAMP = "timestamp.txt"


def collect(course: Course, assignment: str, source: Path, worksheet_file: Path | None) -> None:
    course.require_assignment(assignment)
    if source.suffix.lower() in (".csv", ".tsv", ".txt"):
        transcribe(course, assignment, source)
        return
    worksheet = read_people(worksheet_file) if worksheet_file else None
    notebooks = [path.name for path in course.folder("source", assignment).glob("*.ipynb")]
    rules, staging = Rules(course, assignment), course.collected_folder(assignment) / "staging"
    with course.locked(assignment), opened(source, _MOST_BYTES) as files, course.gradebook() as gradebook:
        download, manifest = recognise(files, assignment, notebooks), load_manifest(course, assignment)
        if not download.uploads:
            raise UserError(
                f"{source.name} holds no submissions: no Moodle or Canvas names, folders or notebooks."
            )
        shutil.rmtree(staging, ignore_errors=True)
        for number, upload in enumerate(track(download.uploads, "Unpacking", len(download.uploads))):
            for name in FROM_THE_EXCHANGE if download.lms else ():  # a student could have forged them
                upload.files.pop(PurePosixPath(name), None)
            unpack(upload.files, staging / str(number))
        found = find_owners(download, worksheet, manifest, Directory(gradebook))
        gradebook.db.commit()
        manifest.lms, outcomes = download.lms, Counter[str]()
        for item in found:
            if item.earlier and item.earlier != item.owner:
                rename_submission(course, gradebook, assignment, item.earlier, item.owner)
                del manifest.entries[item.earlier]
            manifest.entries[item.owner] = item.upload.entry
        manifest.save(course, assignment)
        for number, item in enumerate(found):
            outcomes[file_submission(course, assignment, item.owner, staging / str(number))] += 1
            if worksheet and worksheet.lms == "moodle":
                _read_row(course.folder("submitted", assignment, item.owner), item, worksheet, rules)
        shutil.rmtree(staging)
    origin, tally = (
        download.lms.title() or "plain folders",
        ", ".join(f"{n} {what}" for what, n in outcomes.items()),
    )
    say(f"Collected {counted(len(found), 'submission')} of {assignment} from {origin}: {tally}.")
    if download.lms == "moodle" and not worksheet:
        say("Without --worksheet, students are known by name alone, and their groups and times are unknown.")
    lines = {item.owner: item.upload.notes + _doubts(item, worksheet, manifest.groups) for item in found}
    needs_a_look(lines | {str(path): ["belongs to nobody, so it was left out"] for path in download.strays})


def _read_row(folder: Path, item: Owned, worksheet: People, rules: Rules) -> None:
    for person in item.rows[:1]:
        item.upload.notes += ["a draft, not submitted"] * moodle.is_draft(worksheet, person)
        try:
            if moment := moodle.handed_in(worksheet, person):
                if not (zone := moment.tzinfo or rules.zone):
                    raise ValueError("c.Geograder.timezone does not give the worksheet's time zone")
                write_atomically(folder / _TIMESTAMP, f"{in_utc(moment.replace(tzinfo=zone))} UTC".encode())
        except ValueError as error:
            item.upload.notes.append(f"lateness is unknown: {error}")


def _doubts(item: Owned, worksheet: People | None, groups: dict[str, list[str]]) -> list[str]:
    if is_placeholder(item.owner) and item.owner not in groups:
        return ["not identified; collect again once the download or its worksheet tells who this is"]
    return ["not in the worksheet"] if worksheet and worksheet.lms and not item.rows else []
