"""The shipped course, through the commands."""

import re
import shutil

import numpy as np
import pytest

import reference
from autograder.plain.results import Outcome
from tests.support import ROOT, Course, run

ASSIGNMENTS = sorted(folder.name for folder in (ROOT / "source").iterdir())


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    return folder / "demo", run("geograder", "demo", cwd=folder).stdout


def test_the_demo_grades_a_class_and_names_its_pages(demo):
    root, printed = demo
    assert len(re.findall(r"(?m)^  /.*\.html$", printed)) == len(ASSIGNMENTS)
    for assignment in ASSIGNMENTS:
        course = Course(root, assignment)
        right, mistakes, blank = (
            sum(course.scores(f"sample-{s}").values()) for s in ("right", "mistakes", "blank")
        )
        assert right == sum(cell.points for cell in course.record("sample-right").graded_cells())
        assert right > mistakes > blank == 0
        assert all(part in course.page("sample-mistakes") for part in ("<math", "Hint.", "data:image/png"))


def test_counterexamples_can_be_pasted(demo):
    calls = 0
    for assignment in ASSIGNMENTS:
        for cell in Course(demo[0], assignment).record("sample-mistakes").graded_cells():
            for check in (check for check in cell.checks if check.outcome is Outcome.WRONG):
                value = eval(check.call, {"np": np, cell.exercise: getattr(reference, cell.exercise)})
                assert value == pytest.approx(float(check.expected), rel=1e-6)
                calls += 1
    assert calls >= 5


def test_the_committed_release_is_sound_and_up_to_date(tmp_path):
    run("geograder", "init", tmp_path / "course", cwd=tmp_path)
    shutil.copytree(ROOT / "release", tmp_path / "course/release")
    printed = run("geograder", "verify", "--course", tmp_path / "course", cwd=tmp_path).stdout
    assert printed.count("✓ the release is up to date") == len(ASSIGNMENTS)
    assert "✗" not in printed


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        (["grade", "05-geodesic"], "The course has: 01-why-geometry"),
        (["release", "*"], "There is no assignment"),
        (["init", "."], "not empty"),
        (["demo", "source"], "not empty"),
        (["feedback", "07-gpu", "--course", "source"], "is not a course"),
        (["feedback", "07-gpu", "--course", "nowhere"], "nowhere"),
    ],
)
def test_a_failure_is_one_clear_line(demo, command, advice):
    result = run("geograder", *command, cwd=demo[0], check=False)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert advice in result.stderr
