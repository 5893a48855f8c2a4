"""The files in a student's folder, and which of them is which notebook."""

import fnmatch
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from autograder.collect.reading import Cell, Unreadable, read_cells
from autograder.collect.restore import locate
from autograder.collect.template import Template


def regular_files(folder: Path, ignore: Sequence[str], follow_links: bool = False) -> dict[str, Path]:
    """By relative path. A student's links are left out: one could point at the solutions."""
    files = {}
    for parent, folders, names in os.walk(folder):
        for entries in folders, names:
            entries[:] = sorted(name for name in entries if not any(fnmatch.fnmatch(name, p) for p in ignore))
        for path in (Path(parent, name) for name in names):
            if path.is_file() and (follow_links or not path.is_symlink()):
                files[str(path.relative_to(folder))] = path
    return files


def find_notebook(
    template: Template, siblings: Sequence[Template], files: Mapping[str, Path]
) -> tuple[str, list[Cell]] | None:
    """Its file name and cells; None if the student handed in other notebooks but plainly not this one."""
    proper_names = {f"{sibling.name}.ipynb" for sibling in siblings}
    if (name := f"{template.name}.ipynb") in files:
        cells = read_cells(files[name])
        if template.slots and not locate(template, cells):
            raise Unreadable(f"{name} has none of this notebook's cells; it may be another assignment")
        return name, cells
    candidates: dict[str, list[Cell]] = {}
    unclaimed = False
    for name in sorted(files.keys() - proper_names):
        if name.lower().endswith(".ipynb") and "__MACOSX" not in name:
            cells = read_cells(files[name])
            best = max(siblings, key=lambda sibling: _resemblance(sibling, cells))
            if _resemblance(best, cells) < 0.5:
                unclaimed = True
            elif best is template and cells not in candidates.values():
                candidates[name] = cells
    if len(candidates) > 1:
        raise Unreadable(f"{' and '.join(candidates)} could each be {template.name}.ipynb")
    if candidates:
        return next(iter(candidates.items()))
    if unclaimed or not any(name.endswith(".ipynb") for name in files):
        raise Unreadable(f"no file in the folder is {template.name}.ipynb")
    return None


def _resemblance(template: Template, cells: Sequence[Cell]) -> float:
    return len(locate(template, cells)) / max(1, len(template.slots))
