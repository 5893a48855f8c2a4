"""The files that a submission's notebooks start from. As in nbgrader, each finds what earlier ones wrote."""

import shutil
import tempfile
from pathlib import Path

from autograder.run.session import Files
from autograder.storage import regular_files


class Workspace:
    def __init__(self, files: Files, shelf: Path) -> None:
        self._shelf = shelf
        self.graded = files
        self.untainted = files  # the same, as if no hidden test had ever run
        self.is_needed_later = False

    def copy_of(self, working_folder: Path) -> Files:
        if not self.is_needed_later:
            return {}
        copy = Path(tempfile.mkdtemp(dir=self._shelf))
        shutil.copytree(working_folder, copy, symlinks=True, dirs_exist_ok=True)
        return regular_files(copy, ["__pycache__"])
