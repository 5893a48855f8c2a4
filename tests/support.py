"""Builds courses and synthetic submissions, and drives the commands as a user does."""

import csv
import functools
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from nbgrader.api import Gradebook

from autograder.declare.discovery import declared_exercises
from autograder.record.result import load_record
from tests.forked import run_forked

ROOT = Path(__file__).parents[1]
PROGRAMS = Path(sys.executable).parent
LANDLOCK = [444, 445, 446]
KERNEL = {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}}


def course_exercises():
    labs = sorted(folder.name for folder in ROOT.glob("source/[0-9]*"))
    return {name: e for lab in labs for name, e in declared_exercises(["autograder.exercises"], lab).items()}


def environment(**extra):
    return os.environ | {"PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "200"} | extra


def run(*command, cwd, check=True, **extra):
    result = subprocess.run(
        [PROGRAMS / command[0], *map(str, command[1:])],
        cwd=cwd,
        env=environment(**extra),
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert not check or result.returncode == 0, result.stdout + result.stderr
    return result


def new_course(folder):
    """With a fixed secret, so that every run meets the same hidden cases."""
    run("geograder", "init", "course", cwd=folder)
    (folder / "course/.geograder").mkdir(0o700)
    (folder / "course/.geograder/secret").write_text("the secret of this test")
    return folder / "course"


def lacking(syscalls):
    """Put before a command, this runs it on what looks like a kernel without these system calls."""
    launcher = (
        "import errno, os, sys, pyseccomp as s; f = s.SyscallFilter(s.ALLOW)\n"
        f"for call in {syscalls!r}: f.add_rule(s.ERRNO(errno.ENOSYS), call)\n"
        "f.load(); os.execv(sys.argv[1], sys.argv[1:])"
    )
    return sys.executable, "-c", launcher


def cell(source, grade_id=None, *, points=None, answer=False, markdown=False, task=False):
    made = (new_markdown_cell if markdown else new_code_cell)(textwrap.dedent(source).strip("\n"))
    if grade_id:
        made.metadata.nbgrader = {
            "grade": points is not None and not task,
            "grade_id": grade_id,
            "locked": not answer,
            "schema_version": 3,
            "solution": answer,
            "task": task,
        } | ({} if points is None else {"points": points})
    return made


def write_notebook(path, cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), path)


class Course:
    def __init__(self, root, assignment):
        self.root, self.assignment = root, assignment

    @classmethod
    def shipped(cls, folder, assignment):
        course = cls(new_course(folder), assignment)
        course.geograder("release")
        return course

    @classmethod
    def declared(cls, folder, declarations, cells, settings=""):
        """A course with one assignment, `lab`, declared in the course's own folder."""
        write_notebook(folder / "source/lab/lab.ipynb", cells)
        (folder / "declared").mkdir()
        (folder / "declared/__init__.py").touch()
        (folder / "declared/lab.py").write_text(textwrap.dedent(declarations))
        config = (ROOT / "nbgrader_config.py").read_text().replace("autograder.exercises", "declared")
        (folder / "nbgrader_config.py").write_text(config + settings)
        course = cls(folder, "lab")
        course.geograder("release")
        return course

    def geograder(self, command, *options, check=True, **extra):
        result = run_forked(
            ["geograder", command, self.assignment, *map(str, options)], self.root, environment(**extra)
        )
        assert not check or result.returncode == 0, result.stdout + result.stderr
        return result

    def nbgrader(self, command, *options, **keywords):
        return run("nbgrader", command, self.assignment, *options, cwd=self.root, **keywords)

    def path(self, step, student="", name=None, suffix=".ipynb"):
        return self.root / step / student / self.assignment / f"{name or self.assignment}{suffix}"

    def notebook(self, answers=(), name=None, before=()):
        """The released notebook with the model answers, or these; `before` adds a cell above a grade id."""
        notebook, source = (nbformat.read(self.path(step, name=name), 4) for step in ("release", "source"))
        cells = []
        for released, model in zip(notebook.cells, source.cells, strict=True):
            grade_id = released.metadata.get("nbgrader", {}).get("grade_id")
            if released.metadata.get("nbgrader", {}).get("solution"):
                released.source = textwrap.dedent(dict(answers).get(grade_id, model.source))
            cells += [cell(dict(before)[grade_id]), released] if grade_id in dict(before) else [released]
        notebook.cells = cells
        return notebook

    def submit(self, student, notebook=None, name=None, **answers):
        path = self.path("submitted", student, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook or self.notebook(answers, name), path)
        return path

    def configure(self, settings):
        with (self.root / "nbgrader_config.py").open("a") as config:
            config.write(f"\n{settings}\n")

    def mark(self, student, grade_id, score=None, comment=None):
        """As formgrader does."""
        with Gradebook(f"sqlite:///{self.root}/gradebook.db") as gradebook:
            where = grade_id, self.assignment, self.assignment, student
            if score is not None:
                grade = gradebook.find_grade(*where)
                grade.manual_score, grade.needs_manual_grade = score, False
            if comment is not None:
                gradebook.find_comment(*where).manual_comment = comment
            gradebook.db.commit()

    def exported(self):
        self.geograder("export", "--output", "marks.csv")
        with (self.root / "marks.csv").open(encoding="utf-8-sig") as file:
            return {row["student_id"]: row for row in csv.DictReader(file)}

    def query(self, sql, *values):
        with sqlite3.connect(self.root / "gradebook.db") as db:
            return db.execute(sql, values).fetchall()

    def scores(self, student, column="auto_score"):
        rows = self.query(
            f"SELECT base_cell.name, grade.{column} FROM grade JOIN base_cell ON cell_id = base_cell.id"
            " JOIN submitted_notebook n ON grade.notebook_id = n.id"
            " JOIN submitted_assignment s ON n.assignment_id = s.id"
            " JOIN assignment a ON s.assignment_id = a.id WHERE student_id = ? AND a.name = ?",
            student,
            self.assignment,
        )
        return {name.removesuffix("-check"): value for name, value in rows}

    def record(self, student):
        return load_record(self.root / ".geograder/results" / self.assignment / f"{student}.json")

    def checks(self, student, exercise):
        cells = self.record(student).graded_cells()
        return next(cell.checks for cell in cells if exercise in (cell.exercise, cell.grade_id))

    def printed(self, student):
        cells = [cell for notebook in self.record(student).notebooks for cell in notebook.cells]
        return "".join(output.data.get("text/plain", "") for cell in cells for output in cell.graded.outputs)

    def page(self, student, name=None):
        return self.path("feedback", student, name, ".html").read_text()


def toy_course(folder, settings=""):
    """Three small exercises with tight limits, so that runaways are quick to test."""
    course = Course(Path(shutil.copytree(_released_toy().name, folder, dirs_exist_ok=True)), "lab")
    course.configure(settings)
    return course


@functools.cache
def _released_toy():
    folder = tempfile.TemporaryDirectory()
    declarations = '''
        from hypothesis import strategies as st
        from autograder.declare import Exercise, Limits, agrees, equal, obeys

        LIMITS = Limits(seconds=1, total_seconds=4, memory_mb=300, files_mb=20, processes=6)
        numbers = st.tuples(st.integers(10_000, 99_999).map(float))

        def is_odd(function, x):
            """Changing the sign of x changes the sign of the result."""
            yield equal(function(-x), -function(x))

        def times(factor, name):
            def reference(x):
                return factor * x + 0 * len("reference")

            def adds_instead(x):
                """You added where you should multiply."""
                return factor + x + 0 * len("mistake")

            reference.__name__ = name
            exercise = Exercise(
                reference,
                agrees("Values", numbers, public=[(1.0,), (5.0,)], hint="Multiply.", weight=3),
                obeys("Odd", numbers, is_odd, after="Values"),
                rtol=1e-6,
                limits=LIMITS,
            )
            exercise.mistake(adds_instead)
            return exercise

        double, triple, tenfold = times(2, "double"), times(3, "triple"), times(10, "tenfold")
    '''
    cells = [cell("import os\nimport numpy as np\nfrom check_lab import check", "setup")]
    for name, factor in ("double", 2), ("triple", 3), ("tenfold", 10):
        body = f"    ### BEGIN SOLUTION\n    return sum([x] * {factor})  # {name}\n    ### END SOLUTION"
        cells += [
            cell(f"def {name}(x):\n{body}", name, answer=True),
            cell(f'check("{name}")', f"{name}-check", points=4),
        ]
    cells += [cell("Because $x < 2x$.", "why", points=2, answer=True, markdown=True), cell("pass", "end")]
    limits = '\nc.Geograder.cell_limits = {"seconds": 2, "memory_mb": 300, "files_mb": 20, "processes": 6}\n'
    Course.declared(Path(folder.name), declarations, cells, limits)
    return folder


TOY_FULL_MARKS = {"double": 4, "triple": 4, "tenfold": 4, "why": None}


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, nbformat.writes(content) if isinstance(content, dict) else content)
    return path
