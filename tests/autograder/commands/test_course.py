"""The shipped course, through the commands."""

import base64
import io
import re
import shutil
from types import SimpleNamespace

import networkx as nx
import numpy as np
import pytest
import torch
from matplotlib.image import imread

from autograder.declare.discovery import declaring_modules
from autograder.plain.probes import PROBES
from autograder.plain.results import Outcome
from autograder.plain.show import show_value
from autograder.plain.values import decode, encode
from tests.support import ROOT, Course, course_exercises, run

LABS = sorted(folder.name for folder in ROOT.glob("source/[0-9]*"))
ASSIGNMENTS = [*LABS, "exam", "project-dimension"]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    seeded = "import secrets, autograder.cli as cli; secrets.token_hex = lambda size: 'ab' * size; cli.main()"
    return folder / "demo", run("python", "-c", seeded, "demo", cwd=folder).stdout


def test_the_demo_grades_a_class_and_names_its_pages(demo):
    root, printed = demo
    assert len(re.findall(r"(?m)^  /.*\.html$", printed)) == len(ASSIGNMENTS)
    for assignment in ASSIGNMENTS:
        course = Course(root, assignment)
        right, mistakes, blank = (
            sum(filter(None, course.scores(f"sample-{s}").values())) for s in ("right", "mistakes", "blank")
        )
        assert right == sum(
            cell.points for cell in course.record("sample-right").graded_cells() if cell.checks
        )
        assert {name for name, score in course.scores("sample-blank").items() if score != 0} <= {
            "report",
            "talk",
        }
        assert right > mistakes > blank == 0
        assert all(part in course.page("sample-mistakes") for part in ("<math", "Hint."))
        assert "data:image/png" in course.page("sample-mistakes") or assignment not in LABS


def test_the_demos_report_finds_what_was_planted(demo):
    page = (demo[0] / "reports/02-flat-spaces.html").read_text()
    assert re.findall(r"is shared by (\S+ and [^<]+)", page) == ["sample-05 and sample-12"]
    assert all(
        text in page for text in ("late by 9.5 h, penalty 2.7", "is cut off", "recognised without metadata")
    )


def test_counterexamples_can_be_pasted(demo):
    calls, names = 0, {"np": np, "nx": nx, "torch": torch, "check": SimpleNamespace(**PROBES)}
    for assignment in LABS:
        for cell in Course(demo[0], assignment).record("sample-mistakes").graded_cells():
            for check in (
                check for check in cell.checks if check.outcome is Outcome.WRONG and check.expected
            ):
                value = eval(check.call, names | {cell.exercise: course_exercises()[cell.exercise].reference})
                assert show_value(decode(encode(value))) == check.expected
                calls += 1
    assert calls >= 12


@pytest.mark.parametrize(
    ("assignment", "exercise"),
    [("03-graphs", "knn_graph"), ("03-graphs", "isomap"), ("05-geodesics", "disk_log")],
)
def test_a_wrong_graph_embedding_or_geodesic_is_drawn_once(demo, assignment, exercise):
    course = Course(demo[0], assignment)
    (picture,) = [check.picture for check in course.checks("sample-mistakes", exercise) if check.picture]
    assert imread(io.BytesIO(base64.b64decode(picture))).std() > 0
    assert picture in course.page("sample-mistakes")


def test_modules_gradients_and_broken_functions_get_their_own_advice(demo):
    assert Course(demo[0], "04-deep-learning").checks("sample-mistakes", "GCN")[0].mistake == "OneRound"
    values, gradients = Course(demo[0], "06-distributions").checks("sample-mistakes", "energy_distance")
    assert (values.outcome, gradients.outcome) == (Outcome.PASSED, Outcome.WRONG)
    assert "nan" in gradients.got
    (broken,) = Course(demo[0], "02-flat-spaces").checks("sample-accidents", "gini_gain")
    assert (broken.hint, broken.worth) == ("", 4)
    assert "NameError" in broken.got


def test_the_key_has_the_figures_proofs_and_schemes_that_the_release_lacks(demo):
    printed = run("geograder", "key", "03-graphs", cwd=demo[0]).stdout
    for text in "Exercise 9. Noise", "4.265689", "Paths in a tree are unique", "[1] Computes the three sums":
        assert text in printed
        assert text not in Course(demo[0], "03-graphs").path("release").read_text()


def test_the_key_covers_all_eighteen_exercises():
    modules = (next(declaring_modules(["autograder.exercises"], assignment)) for assignment in LABS)
    names = {figures.__name__ for module in modules for figures in getattr(module, "ANSWER_KEY", [])}
    assert names >= {f"exercise_{number}" for number in range(1, 19)}


def test_the_committed_release_is_sound_and_up_to_date(tmp_path, demo):
    run("geograder", "init", tmp_path / "course", cwd=tmp_path)
    shutil.copytree(demo[0] / ".geograder", tmp_path / "course/.geograder")  # cases are slow to draw
    shutil.copytree(ROOT / "release", tmp_path / "course/release")
    for project in tmp_path.glob("course/source/project-*"):  # test_projects verifies them, at smaller sizes
        shutil.rmtree(project)
    printed = run("geograder", "verify", "--course", tmp_path / "course", cwd=tmp_path).stdout
    assert printed.count("✓ the release is up to date") == len(LABS) + 1
    assert "✗" not in printed


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        (["grade", "05-geodesic"], "The course has: 00-review"),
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
