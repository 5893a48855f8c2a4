"""The autograder zip, run in Gradescope's layout with this environment in place of `setup.sh`'s."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import nbformat
import pytest

from tests.support import LANDLOCK, environment, lacking, toy_course

METADATA = {
    "created_at": "2027-02-02T09:00:00.000000-08:00",
    "assignment": {"due_date": "2027-02-01T23:00:00.000000-08:00"},
    "users": [{}],
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = toy_course(tmp_path_factory.mktemp("course"), 'c.Geograder.late_policy = {"per_day": 0.25}')
    course.geograder("gradescope", "--output", "autograder.zip")
    return course


@pytest.fixture
def home(course):
    """Outside pytest's folder, which only its owner can enter."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o755)
    with zipfile.ZipFile(course.root / "autograder.zip") as archive:
        assert [
            archive.getinfo(name).external_attr >> 16 & 0o111 for name in ("setup.sh", "run_autograder")
        ] == [0o111] * 2
        archive.extractall(folder / "source")
    (folder / "submission").mkdir()
    (folder / "submission_metadata.json").write_text(json.dumps(METADATA))
    yield folder
    shutil.rmtree(folder)


def results(home, *wrapper):
    subprocess.run(
        [*wrapper, shutil.which("bash"), "source/run_autograder"],
        cwd=home,
        env=environment(GEOGRADER_VENV=sys.prefix),
        check=True,
    )
    return json.loads((home / "results/results.json").read_text())


@pytest.mark.parametrize(
    "has_landlock",
    [True, pytest.param(False, marks=pytest.mark.skipif(os.getuid() != 0, reason="needs root"))],
)
def test_it_scores_and_keeps_the_answers_from_student_code(course, home, has_landlock):
    peeks = f"def triple(x): return 3 * x * bool(open('{home}/source/course/declared/lab.py').read())"
    nbformat.write(course.notebook({"triple": peeks}), home / "submission/my lab.ipynb")
    found = results(home, *() if has_landlock else lacking(LANDLOCK))
    assert [(test["name"], test["score"], test["max_score"]) for test in found["tests"]] == [
        ("double", 4, 4),
        ("triple", 0, 4),
        ("tenfold", 4, 4),
    ]
    assert "PermissionError" in found["tests"][1]["output"]
    assert found["score"] == 8 - 3


def test_an_unreadable_notebook_gets_no_score(home):
    (home / "submission/lab.ipynb").write_text("{")
    found = results(home)
    assert "score" not in found
    assert "cut off" in found["output"]
