"""What `collect` remembers of a download, so that marks and feedback find their way back."""

from msgspec import Struct, json

from autograder.course import Course
from autograder.storage import read_versioned, write_atomically

FORMAT_VERSION = 1


class Entry(Struct):
    name: str  # as the download spells it
    number: str  # Moodle's participant or group number, or Canvas's user id
    keys: list[str]  # by which it is known again in a later download, even under another name
    prefixes: list[str]  # how the names of its feedback files must begin


class Manifest(Struct):
    version: int = FORMAT_VERSION
    lms: str = ""
    entries: dict[str, Entry] = {}  # by the student or group whose folder holds the work
    groups: dict[str, list[str]] = {}

    def save(self, course: Course, assignment: str) -> None:
        write_atomically(course.collected_folder(assignment) / "manifest.json", json.encode(self))


def load_manifest(course: Course, assignment: str) -> Manifest:
    path = course.collected_folder(assignment) / "manifest.json"
    return read_versioned(path, Manifest, FORMAT_VERSION) if path.exists() else Manifest()
