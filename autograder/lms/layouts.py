"""Sorts the files of a download by who handed them in."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from autograder.collect.archive import Opener
from autograder.lms.manifest import Entry

Files = Mapping[PurePosixPath, Opener]

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<number>\d*)_?assignsubmission_(?P<plugin>[a-z]+)(?:_(?P<file>.*))?")
_CANVAS = re.compile(
    r"(?i)(?:(?P<early>late_)?anon_(?P<anonymous>[a-z0-9]+)|(?P<name>.*?)(?P<late>_late)?_(?P<number>\d+))"
    r"_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
)
_CANVAS_COPY = re.compile(r"-(\d+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.\w+$)")


@dataclass
class Upload:
    entry: Entry
    files: dict[PurePosixPath, Opener] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


@dataclass
class Download:
    lms: str  # "moodle", "canvas", or empty for plain folders
    uploads: list[Upload]
    strays: list[PurePosixPath]


def recognise(files: Files, assignment: str, notebooks: Collection[str]) -> Download:
    if any(_MOODLE.fullmatch(part) for path in files for part in path.parts):
        return _sort("moodle", files, _from_moodle)
    files = _without_wrapper(files, assignment, notebooks)
    canvas = _sort("canvas", files, lambda path: _from_canvas(path, notebooks))
    numbers = [upload.entry.number for upload in canvas.uploads if upload.entry.number]
    # Names such as `ada_2027_01_lab.ipynb` look alike, but give one number to several people.
    if len(canvas.strays) < len(canvas.uploads) and len(set(numbers)) == len(numbers):
        return canvas
    return _sort("", files, lambda path: _from_folders(path, assignment))


_Placed = tuple[Entry, list[PurePosixPath], list[str]]  # its owner, the file's names there, and notes


def _sort(lms: str, files: Files, place: Callable[[PurePosixPath], _Placed | None]) -> Download:
    uploads: dict[tuple[str, str], Upload] = {}
    strays = []
    for path in sorted(files):
        if (placed := place(path)) is None:
            strays.append(path)
            continue
        entry, (name, *aliases), notes = placed
        upload = uploads.setdefault((entry.name, entry.number), Upload(entry))
        upload.entry.keys = sorted({*upload.entry.keys, *entry.keys})
        upload.entry.prefixes = upload.entry.prefixes or entry.prefixes
        upload.notes = upload.notes or notes
        name = name.with_name(path.name) if name in upload.files and not aliases else name
        upload.files = dict.fromkeys(aliases, files[path]) | upload.files | {name: files[path]}
    return Download(lms, list(uploads.values()), strays)


def _from_moodle(path: PurePosixPath) -> _Placed | None:
    for depth, part in enumerate(path.parts, 1):
        if found := _MOODLE.fullmatch(part):
            name, number = found["name"].replace("_", " ").strip(), found["number"]
            prefixes = [f"{name}_{number}_assignsubmission_file_"] if number else []
            inside = PurePosixPath(found["file"] or "", *path.parts[depth:])
            return (
                Entry(name, number, [number or name], prefixes),
                [inside if inside.name else PurePosixPath(part)],
                [],
            )
    return None


def _from_canvas(path: PurePosixPath, notebooks: Collection[str]) -> _Placed | None:
    if len(path.parts) > 1 or not (found := _CANVAS.fullmatch(path.name)):
        return None
    file = found["file"] or found["page"]
    # Canvas numbers a file that is sent again. Code must still find `helper-1.py` as `helper.py`.
    original = _CANVAS_COPY.sub("", file)
    names = [original] if original in notebooks else [file] if file.endswith(".ipynb") else [file, original]
    keys = [f"anon-{found['anonymous']}" if found["anonymous"] else found["number"]]
    keys += [f"attachment-{found['attachment']}"] * bool(found["attachment"])
    prefixes = [path.name.removesuffix(file)] * bool(found["attachment"])
    notes = ["late, says Canvas, but not by how much"] * bool(found["late"] or found["early"])
    entry = Entry(found["name"] or keys[0], found["number"] or "", keys, prefixes)
    return entry, [PurePosixPath(name) for name in names if name != ".."] or [path], notes


def _from_folders(path: PurePosixPath, assignment: str) -> _Placed | None:
    owner, *inside = path.parts
    if not inside:
        if path.suffix.lower() not in (".ipynb", ".zip"):
            return None
        owner, inside = path.stem, [path.name]
    inside = inside[1:] if inside[0] == assignment and inside[1:] else inside
    return Entry(owner, "", [owner], []), [PurePosixPath(*inside)], []


def _without_wrapper(files: Files, assignment: str, notebooks: Collection[str]) -> Files:
    """Zipping a folder puts its name in front of everything. A lone student's folder is not such a one."""
    if len({path.parts[0] for path in files}) != 1 or any(len(path.parts) == 1 for path in files):
        return files
    inner = {PurePosixPath(*path.parts[1:]): opener for path, opener in files.items()}
    holders = {path.parts[0] for path in inner if path.suffix.lower() in (".ipynb", ".zip")}
    is_generic = next(iter(files)).parts[0].lower() in ("submitted", "submissions", assignment.lower())
    return inner if is_generic or (len(holders) > 1 and holders.isdisjoint(notebooks)) else files
