import importlib.metadata
import tempfile
import zipfile
from importlib.resources import files
from pathlib import Path

from autograder.commands.console import say
from autograder.course import Course
from autograder.errors import UserError
from autograder.judge.plan import Plan
from autograder.release.generate import generate
from autograder.run.messages import OUR_PACKAGES
from autograder.storage import regular_files

_LEFT_OUT = ["__pycache__", ".ipynb_checkpoints", "shipped"]
_STANDARD_LAYOUT = """
# Gradescope's copy of the course has nbgrader's usual layout, wherever the original kept things.
for name in list(c.CourseDirectory):
    if name.endswith(("_directory", "root", "db_url", "_structure")):
        del c.CourseDirectory[name]
c.Geograder.assignments = {{{assignment!r}: {terms!r}}}
"""


def gradescope(course: Course, assignment: str, output: Path) -> None:
    if Plan(course, assignment).quiz:  # which also refuses an assignment that is not released
        raise UserError(f"{assignment} has a variant for each student, which Gradescope cannot hand out.")
    here = Path(__file__).parents[2]
    folders = {f"geograder/{name}": here / name for name in OUR_PACKAGES}
    folders |= {
        f"course/{step}/{assignment}": course.folder(step, assignment) for step in ("source", "release")
    }
    folders |= {f"course/{package}": course.root / package for package in course.own_packages()}
    terms = {
        key: value
        for key, value in course.settings.assignments.get(assignment, {}).items()
        if key == "late_policy"
    }
    config = path.read_text() if (path := course.root / "nbgrader_config.py").exists() else "c = get_config()"
    with (
        tempfile.TemporaryDirectory() as folder,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        generate(course, assignment, Path(folder), f"sqlite:///{folder}/gradebook.db")  # one without students
        archive.write(Path(folder, "gradebook.db"), "course/gradebook.db")
        archive.writestr(
            "course/nbgrader_config.py", config + _STANDARD_LAYOUT.format(assignment=assignment, terms=terms)
        )
        if (path := course.cases_file(assignment)).exists():
            archive.write(path, f"course/{path.relative_to(course.root)}")
        for place, source in folders.items():
            for name, path in regular_files(source, _LEFT_OUT, follow_links=True).items():
                archive.write(path, f"{place}/{name}")
        archive.writestr("requirements.txt", "\n".join(_requirements(course)))
        for script in "setup.sh", "run_autograder":
            entry = zipfile.ZipInfo(script)
            entry.external_attr = 0o100755 << 16
            archive.writestr(entry, (files("autograder.gradescope") / script).read_bytes())
    say(f"Upload {output} as the autograder. It holds the answers, so keep it from students.")


def _requirements(course: Course) -> list[str]:
    """Ours, and those of a `requirements.txt` in the course's root."""
    ours = [line for line in importlib.metadata.requires("geograder") or [] if "extra ==" not in line]
    return ours + (
        path.read_text().splitlines() if (path := course.root / "requirements.txt").exists() else []
    )
