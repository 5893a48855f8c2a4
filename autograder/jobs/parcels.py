"""What travels to a worker, which has no files in common with us."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec import json
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from autograder.collect.template import Template
from autograder.course import Course
from autograder.judge.plan import Plan
from autograder.release.cases import StoredCases
from autograder.storage import regular_files

Parcel = dict[str, tuple[bytes, int]]  # each file's content and mode, by its relative path


def pack(files: Mapping[str, Path]) -> Parcel:
    return {name: (path.read_bytes(), path.stat().st_mode) for name, path in files.items()}


def unpack(parcel: Parcel, folder: Path) -> dict[str, Path]:
    for name, (content, mode) in parcel.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
        (folder / name).chmod(mode & 0o700 | 0o600)
    return {name: folder / name for name in parcel}


@dataclass(frozen=True)
class Kit:
    """One assignment's checks. The course's secret, its students and its marks stay behind."""

    assignment: str
    config: Config
    templates: list[Template]
    cases: bytes
    files: Parcel

    @classmethod
    def of(cls, plan: Plan) -> "Kit":
        course, assignment = plan.course, plan.assignment
        files = {f"source/{assignment}/{name}": path for name, path in plan.support.items()}
        for package in course.own_packages():
            own = regular_files(course.root / package, ["__pycache__"], follow_links=True)
            files |= {f"{package}/{name}": path for name, path in own.items()}
        config = Config(IgnorePattern=course.config.IgnorePattern)
        config.CourseDirectory.ignore = list(course.directory.ignore)
        config.Geograder.update(
            declarations=course.declarations,
            cell_limits=vars(course.cell_limits()),
            timing_device=course.settings.timing_device,
        )
        return cls(assignment, config, plan.templates, json.encode(plan.cases), pack(files))

    def plan_in(self, folder: Path) -> Plan:
        unpack(self.files, folder)
        course = Course(self.config, CourseDirectory(config=self.config, root=str(folder)))
        return Plan(course, self.assignment, json.decode(self.cases, type=StoredCases | None), self.templates)
