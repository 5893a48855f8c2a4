"""The files in a student's folder, and which of them is which notebook."""

import filecmp
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from autograder.collect.archive import BadArchive, opened, unpack
from autograder.collect.locate import locate
from autograder.collect.reading import Cell, Unreadable, read_cells
from autograder.collect.template import Template
from autograder.limits import MB
from autograder.plain.values import printable
from autograder.storage import regular_files

_NOTEBOOK = re.compile(r"(?i)\.ipynb(\.json|\.txt)?$")
_APPLE_DOUBLE = re.compile(r"(^|/)(__MACOSX/|\._)")
_MOST_ZIP_BYTES = 1024 * MB


def unwrapped(
    files: Mapping[str, Path], ignore: Sequence[str], shelf: Path
) -> tuple[dict[str, Path], list[str]]:
    """The files as if the notebook had been handed in bare, not in a zip or a folder; and notes on that."""
    files, notes = dict(files), []
    for number, name in enumerate(
        name for name in [*files] * (not _notebooks(files)) if name.lower().endswith(".zip")
    ):
        try:
            with opened(
                files[name], _MOST_ZIP_BYTES >> number
            ) as contents:  # so that all together are bounded
                unpack(contents, shelf / str(number))
        except (BadArchive, FileExistsError, NotADirectoryError, IsADirectoryError) as error:
            raise Unreadable(str(error)) from None
        notes.append(f"unpacked {printable(name)}")
        files = regular_files(shelf / str(number), ignore) | files
    folders = {name.rpartition("/")[0] for name in _notebooks(files)}
    if len(folders) == 1 and (folder := folders.pop()):
        inside = {name: name.removeprefix(f"{folder}/") for name in files}
        files = {inside[name]: files[name] for name in sorted(files, key=lambda name: inside[name] != name)}
    return files, notes


def _notebooks(files: Iterable[str]) -> list[str]:
    """Browsers and mail programs add `.json` or `.txt` to the name. A checkpoint counts only if alone."""
    names = sorted(name for name in files if _NOTEBOOK.search(name) and not _APPLE_DOUBLE.search(name))
    return [name for name in names if "-checkpoint." not in name] or names


def find_notebook(
    template: Template, siblings: Sequence[Template], files: Mapping[str, Path]
) -> tuple[str, list[Cell], list[str]] | None:
    """Its name and cells, and notes; None if the student handed in other notebooks but not this one."""
    proper_names = {f"{sibling.name}.ipynb" for sibling in siblings}
    others = [name for name in _notebooks(files) if name not in proper_names]
    if (name := f"{template.name}.ipynb") in files:
        cells = read_cells(files[name])
        if template.slots and not _resemblance(template, cells):
            raise Unreadable(f"{name} has none of this notebook's cells; it may be another assignment")
        others = [other for other in others if not filecmp.cmp(files[other], files[name], shallow=False)]
        return name, cells, [printable(f"graded {name}, not {', '.join(others)}")] * bool(others)
    candidates: dict[str, list[Cell]] = {}
    doubts = []
    for name in others:
        try:
            cells = read_cells(files[name])
        except Unreadable as error:
            doubts.append(str(error))
            continue
        best = max(siblings, key=lambda sibling: _resemblance(sibling, cells))
        if _resemblance(best, cells) < 0.5:
            doubts.append(f"{name} is not {template.name}.ipynb; it may be another assignment")
        elif best is template and _sources(cells) not in map(_sources, candidates.values()):
            candidates[name] = cells
    if len(candidates) > 1:
        raise Unreadable(f"{' and '.join(candidates)} could each be {template.name}.ipynb")
    for name, cells in candidates.items():
        return name, cells, [printable(note) for note in (f"graded {name}", *doubts)]
    if doubts or not _notebooks(files):
        raise Unreadable(doubts[0] if doubts else f"no file in the folder is {template.name}.ipynb")
    return None


def _sources(cells: Sequence[Cell]) -> list[str]:
    return [cell.source.strip() for cell in cells if cell.source.strip()]


def _resemblance(template: Template, cells: Sequence[Cell]) -> float:
    return len(locate(template, cells)) / max(1, len(template.slots))
