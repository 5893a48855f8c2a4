"""An nbgrader course: its configuration, folders and gradebook, and our private folder within it."""

import contextlib
import fcntl
import glob
import os
import secrets
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from hypothesis.configuration import set_hypothesis_home_dir
from jupyter_core.paths import jupyter_config_path
from nbgrader import api
from nbgrader.coursedir import CourseDirectory
from nbgrader.dbutil import ALEMBIC_DIR
from nbgrader.exchange.default import Exchange
from traitlets import Bool, Dict, Enum, List, Unicode, Union
from traitlets.config import Config, Configurable
from traitlets.config.loader import PyFileConfigLoader

from autograder.errors import UserError
from autograder.limits import Limits
from autograder.storage import regular_files, write_atomically

_CONFIG_FILE = "nbgrader_config.py"
_STEPS = ("source", "release", "submitted", "autograded", "feedback", "solution")


class Geograder(Configurable):
    """The `c.Geograder` section of nbgrader_config.py."""

    declarations = Union(
        [Unicode(), List(Unicode())],
        help="The packages that hold a module of exercises per assignment.",
        config=True,
    )
    cell_limits = Dict(help="Limits on running one cell, by name.", config=True)
    timing_device = Enum(
        ["cuda", "cpu"], "cuda", help="Where answers are timed for the roofline.", config=True
    )
    timezone = Unicode("", help="The zone of dates that name none, such as Europe/Paris.", config=True)
    assignments = Dict(
        help="By name: `due`, `extensions`, `groups`, `adjustments` and `late_policy`.", config=True
    )
    late_policy = Dict(help="`per_day`, `grace_minutes` and `most`.", config=True)
    weights = Dict(
        default_value={"project-*": 15, "exam": 5},
        help="The final grade's points, by assignment. With a wildcard, a student's best match counts.",
        config=True,
    )
    sandbox = Bool(True, help="Whether to confine student code.", config=True)


class Course:
    def __init__(self, config: Config, directory: CourseDirectory) -> None:
        self.config, self.directory, self.settings = config, directory, Geograder(config=config)
        self.root = Path(directory.root)
        named = self.settings.declarations
        self.declarations: list[str] = [named] * bool(named) if isinstance(named, str) else named
        self._state = self.root / ".geograder"
        set_hypothesis_home_dir(self._state / "hypothesis")

    @classmethod
    def here(cls) -> Self:
        """The course of the working folder, configured as nbgrader would configure it."""
        sys.path.insert(0, os.getcwd())
        config = Config()
        for folder in reversed(jupyter_config_path()):
            config.merge(_read_config(Path(folder)))
        if Path(_CONFIG_FILE).exists() or Path("source").exists():
            config.CourseDirectory.root = os.getcwd()
        for _ in range(2):  # the first file may name another root, which has its own
            config.merge(_read_config(Path(config.CourseDirectory.get("root", "."))))
        course = cls(config, CourseDirectory(config=config))
        if not (course.assignments() or (course.root / "gradebook.db").exists()):
            raise UserError(f"{course.root} is not a course. Pass --course DIR, or run `geograder init DIR`.")
        return course

    def own_packages(self) -> list[str]:
        """The declarations that must travel with an assignment, to grade it elsewhere."""
        packages = sorted({name.partition(".")[0] for name in self.declarations} - {__package__})
        for package in packages:
            if not (self.root / package).is_dir():
                raise UserError(
                    f"Put the package {package} in the course's root, so that it can be sent along."
                )
        return packages

    def folder(self, step: str, assignment: str, student: str = ".") -> Path:
        name = getattr(self.directory, f"{step}_directory")
        return Path(os.path.normpath(self.directory.format_path(name, student, assignment)))

    def assignments(self) -> list[str]:
        return self._names(self.folder("source", "\0"))

    def require_assignment(self, name: str, or_graded: bool = False) -> None:
        """With `or_graded` it may have lost its source, since the gradebook holds its tests."""
        if name not in self.assignments() and not (or_graded and self.students(name)):
            raise UserError(
                f"There is no assignment {name}. The course has: {', '.join(self.assignments())}."
            )

    def students(self, assignment: str) -> list[str]:
        """Those who have a folder for this assignment under `submitted`."""
        excluded = self.directory.student_id_exclude.split(",")
        return [
            name for name in self._names(self.folder("submitted", assignment, "\0")) if name not in excluded
        ]

    def _names(self, pattern: Path) -> list[str]:
        before, _, after = str(pattern).partition("\0")
        found = glob.glob(f"{glob.escape(before)}*{glob.escape(after)}/")
        return sorted(path[len(before) : -len(after) - 1] for path in found)

    def gradebook(self) -> api.Gradebook:
        url = self.directory.db_url
        patience = "?timeout=60" * (url.startswith("sqlite") and "?" not in url)  # for formgrader's writes
        return api.Gradebook(url + patience, self.directory.course_id)

    @contextlib.contextmanager
    def locked(self, assignment: str) -> Iterator[None]:
        """Commands that change an assignment take turns. The kernel frees the lock of one that is killed."""
        self.make_state_private()
        with (self._state / f"{assignment}.lock").open("a") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                print(f"Waiting for another command on {assignment} to finish.", file=sys.stderr)
                fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def submitted_files(self, assignment: str, student: str) -> dict[str, Path]:
        return regular_files(self.folder("submitted", assignment, student), self.directory.ignore)

    def feedback_zip(self, assignment: str) -> Path:
        return self.root / str(self.directory.feedback_directory) / f"{assignment}.zip"

    def collected_folder(self, assignment: str) -> Path:
        return self._state / "collected" / assignment

    def record_file(self, assignment: str, student: str) -> Path:
        return self.records_folder(assignment) / f"{student}.json"

    def cases_file(self, assignment: str) -> Path:
        return self._state / "cases" / f"{assignment}.json"

    def variants_file(self, assignment: str) -> Path:
        return self._state / "variants" / f"{assignment}.json"

    def records_folder(self, assignment: str) -> Path:
        return self._state / "results" / assignment

    def secret(self) -> str:
        """Made on first use. The hidden cases are drawn from it."""
        path = self._state / "secret"
        if not path.exists():
            self.make_state_private()
            write_atomically(path, secrets.token_hex(32).encode())
        return path.read_text().strip()

    def make_state_private(self) -> None:
        self._state.mkdir(exist_ok=True)
        if not (self._state / ".gitignore").exists():
            write_atomically(self._state / ".gitignore", b"*\n")
        if self._state.stat().st_uid == os.getuid():
            self._state.chmod(0o2770 if self.directory.groupshared else 0o700)

    def private_folders(self) -> list[Path]:
        """What student code must not read, wherever the configuration has put it."""
        steps = [self.root / getattr(self.directory, f"{step}_directory") for step in _STEPS]
        exchange = self.config.Exchange.get("root", Exchange.root.default_value)
        return [
            self.root,
            *steps,
            Path(exchange),
            Path(self.directory.db_url.partition(":///")[2] or self.root),
        ]

    def cell_limits(self) -> Limits:
        """As generous as stock nbgrader, unless the course says otherwise."""
        timeout = self.config.Execute.get("timeout", self.config.ExecutePreprocessor.get("timeout", 30))
        seconds = timeout if timeout and timeout > 0 else 3600
        chosen = {"seconds": seconds, "memory_mb": 4096, "files_mb": 1024} | self.settings.cell_limits
        try:
            return Limits(**chosen)
        except TypeError:
            raise UserError(f"c.Geograder.cell_limits takes only: {', '.join(vars(Limits()))}.") from None


def _schema_version() -> str | None:
    from alembic.script import ScriptDirectory

    return ScriptDirectory(ALEMBIC_DIR).get_current_head()


# For a new gradebook nbgrader runs the `alembic` program, which is slow, and need not be on the PATH.
api.get_alembic_version = _schema_version


def _read_config(folder: Path) -> Config:
    if not (folder / _CONFIG_FILE).exists():
        return Config()
    try:
        return PyFileConfigLoader(_CONFIG_FILE, str(folder)).load_config()
    except Exception as error:
        raise UserError(f"{folder / _CONFIG_FILE} does not run: {type(error).__name__}: {error}") from None
