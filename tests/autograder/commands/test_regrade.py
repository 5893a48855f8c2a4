"""Grading again does only what is needed, says what moved, and loses no mark."""

import re

import nbformat
import pytest

from tests.support import TOY_FULL_MARKS, cell, toy_course


@pytest.fixture
def course(tmp_path):
    course = toy_course(tmp_path)
    course.submit("ada")
    course.submit("bo", triple="def triple(x): return 4 * x")
    course.geograder("grade")
    course.mark("ada", "why", 2, "Well put.")
    return course


def test_only_what_changed_is_graded_and_nothing_stale_goes_out(course):
    course.geograder("feedback")
    assert "Graded 0 submissions" in course.geograder("grade").stdout
    assert "Well put." in course.page("ada")

    course.submit("ada", why="Another proof.")
    assert course.exported()["ada"]["score"] == ""
    assert "no page" in course.geograder("feedback").stdout
    assert not course.path("feedback", "ada", suffix=".html").exists()
    printed = course.geograder("grade").stdout
    assert "Graded 1 submission " in printed
    assert re.search(r"ada +changed since it was marked: why", printed)
    assert course.scores("ada", "manual_score")["why"] == 2

    declarations = course.root / "declared/lab.py"
    declarations.write_text(declarations.read_text().replace('times(3, "triple")', 'times(4, "triple")'))
    moves = re.findall(r"(?m)^(\w+) +triple-check +(\d) +(\d)", course.geograder("grade").stdout)
    assert moves == [("ada", "4", "0"), ("bo", "0", "4")]
    assert not course.path("feedback", "bo", suffix=".html").exists()


def test_exercises_come_and_go_and_their_marks_survive(course):
    source = nbformat.read(course.path("source"), 4)
    cells = source.cells
    source.cells = [*cells[:5], cell("assert double(2) == 4", "extra", points=1), cells[-1]]
    nbformat.write(source, course.path("source"))
    course.geograder("release")
    course.geograder("grade")
    assert course.scores("ada") == {"double": 4, "triple": 4, "extra": 1}
    assert (course.exported()["ada"]["score"], course.exported()["ada"]["max_score"]) == ("9.0", "9.0")

    source.cells = cells
    nbformat.write(source, course.path("source"))
    course.nbgrader("generate_assignment", "--force")
    course.geograder("grade")
    course.geograder("feedback")
    assert course.scores("ada") == TOY_FULL_MARKS
    assert all(text in course.page("ada") for text in ("<b>14</b> / 14", "Well put."))
