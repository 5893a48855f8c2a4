"""`POINTS=1000` disturbs every step."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.autograder.run.test_runaways import processes_using
from tests.support import PROGRAMS, Course, environment, toy_course

STUDENTS = "ada", "bo", "cy", "di"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """Part way through: one answer has changed under its mark, one is wrong now, and one is new and late."""
    rules = 'c.Geograder.assignments = {"lab": {"due": "2027-02-01 UTC", "late_policy": {"per_day": 0.5}}}'
    course = toy_course(tmp_path_factory.mktemp("courses") / "course", rules)
    for student in STUDENTS[:3]:
        course.submit(student)
    course.geograder("grade")
    course.mark("ada", "why", 2, "Well put.")
    course.submit("ada", why="Another proof.")
    course.submit("bo", triple="")
    course.submit("di").with_name("timestamp.txt").write_text("2027-02-02 10:00:00 UTC")
    return course


def state(course):
    columns = "auto_score", "manual_score", "needs_manual_grade"
    return (
        [course.scores(student, column) for student in STUDENTS for column in columns],
        course.query(
            "SELECT student_id, timestamp, flagged, late_submission_penalty FROM submitted_notebook n JOIN submitted_assignment s ON n.assignment_id = s.id ORDER BY 1"
        ),
        course.query("SELECT manual_comment FROM comment WHERE manual_comment IS NOT NULL"),
        course.query("PRAGMA integrity_check"),
        [(course.record(student), course.path("autograded", student).read_bytes()) for student in STUDENTS],
    )


@pytest.mark.parametrize(("how", "points"), [("kill", 10), ("full", 5)])
def test_the_next_run_ends_as_an_undisturbed_one(course, tmp_path, how, points):
    points = os.environ.get("POINTS", points)
    command = [sys.executable, Path(__file__).with_name("disturb.py"), course.root, how, str(points)]
    subprocess.run(command, env=environment(TMPDIR=str(tmp_path)), check=True, capture_output=True)
    expected, runs = (
        state(Course(course.root.with_name(f"{how}-undisturbed"), "lab")),
        [*course.root.parent.glob(f"{how}-at-*")],
    )
    assert expected[1][0][2:] == (1, None)
    assert expected[1][3][2:] == (0, 7)
    assert len(runs) >= 5
    assert [run.name for run in runs if state(Course(run, "lab")) != expected] == []
    psutil.wait_procs(processes_using(tmp_path), timeout=3)
    assert not processes_using(tmp_path)


def test_two_graders_and_a_marker_at_once(course, tmp_path):
    busy = Course(shutil.copytree(course.root, tmp_path / "busy"), "lab")
    for number in range(20):
        busy.submit(f"more-{number}")
    command = [PROGRAMS / "geograder", "grade", "lab", "--force"]
    graders = [
        subprocess.Popen(command, cwd=busy.root, env=environment(), stdout=subprocess.DEVNULL)
        for _ in range(2)
    ]
    marks = 0
    while any(grader.poll() is None for grader in graders):
        assert busy.scores("cy", "manual_score")["why"] == (marks / 1000 or None)
        busy.mark("cy", "why", (marks := marks + 1) / 1000)
        time.sleep(0.05)
    assert [grader.returncode for grader in graders] == [0, 0]
    assert busy.scores("cy", "manual_score")["why"] == marks / 1000
    assert busy.query("SELECT count(*), sum(auto_score) FROM grade") == [(24 * 4, 24 * 12 - 4)]
    assert busy.query("PRAGMA integrity_check") == [("ok",)]
