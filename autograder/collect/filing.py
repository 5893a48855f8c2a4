"""Puts a submission in its place under submitted/."""

import filecmp
import shutil
from pathlib import Path

from autograder.course import Course
from autograder.storage import regular_files

FROM_THE_EXCHANGE = "timestamp.txt", "submission_secret.txt"


def file_submission(course: Course, assignment: str, student: str, staged: Path) -> str:
    """An earlier attempt is set aside, never overwritten."""
    folder = course.folder("submitted", assignment, student)
    was_there = folder.exists()
    if was_there:
        new = regular_files(staged, [])
        old = {
            name: path
            for name, path in regular_files(folder, []).items()
            if name in new or name not in FROM_THE_EXCHANGE
        }
        if old.keys() == new.keys() and all(filecmp.cmp(old[name], new[name], shallow=False) for name in new):
            return "unchanged"
        attempts = course.collected_folder(assignment) / "replaced" / student
        attempts.mkdir(parents=True, exist_ok=True)
        shutil.move(folder, attempts / str(1 + len(list(attempts.iterdir()))))
    folder.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(staged, folder)
    return "replaced" if was_there else "new"
