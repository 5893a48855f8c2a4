"""Releasing, and that `verify` can fail in each of its audits."""

import json

import pytest

from tests.support import TOY_FULL_MARKS, toy_course


@pytest.fixture
def course(tmp_path):
    return toy_course(tmp_path)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_verify_finds_what_was_planted_in_a_release(course):
    assert "✗" not in course.geograder("verify").stdout
    released = course.path("release").parent
    for name, origin in (
        ("a", "source/lab/lab.ipynb"),
        ("b", "declared/lab.py"),
        ("c", ".geograder/cases/lab.json"),
    ):
        (released / name).write_bytes((course.root / origin).read_bytes())
    result = course.geograder("verify", check=False)
    assert result.returncode == 1
    for finding in (
        "a holds the solution or hidden tests of triple",
        "b holds the code of reference",
        "b holds the code of adds_instead",
        "c holds hidden cases of double",
        "a differs from",
    ):
        assert finding in result.stdout


def test_a_tiny_hidden_case_that_the_release_holds_by_chance_is_no_leak(course):
    only_zero = 'obeys("Odd", st.tuples(st.just(0)), is_odd'
    edit(course.root / "declared/lab.py", 'obeys("Odd", numbers, is_odd', only_zero)
    course.geograder("release")
    assert "[0]" in course.path("release").with_name("check_lab.py").read_text()
    assert "✗" not in course.geograder("verify").stdout


def test_verify_finds_unsound_exercises(course):
    edit(course.path("source"), "[x] * 3", "[x] * 4")
    edit(course.path("source"), "def double(x):", "double = lambda x: 2 * x\\ndef other(x):")
    edit(course.root / "declared/lab.py", "return factor + x", "return factor * x")
    edit(course.root / "declared/lab.py", 'times(10, "tenfold")', 'times(0, "tenfold")')
    edit(course.path("source"), "Because", "BEGIN MARK SCHEME\\n- 3 points: All\\nEND MARK SCHEME\\nBecause")
    printed = course.geograder("verify", check=False).stdout
    for finding in (
        "triple-check: ✗ Values",
        "double-check gives 4",
        "keeps full marks",
        "passed by a table",
        "why is worth 2, and its scheme gives 3",
    ):
        assert finding in printed


def test_a_refused_release_leaves_the_current_one(course):
    released = course.path("release").read_bytes()
    edit(course.path("source"), "### END SOLUTION", "")
    assert "was not released" in course.geograder("release", check=False).stderr
    assert course.path("release").read_bytes() == released


def test_cases_last_but_their_answers_follow_a_corrected_reference(course):
    stored = course.root / ".geograder/cases/lab.json"
    first = stored.read_bytes()
    course.geograder("release")
    assert stored.read_bytes() == first
    edit(course.root / "declared/lab.py", 'times(3, "triple")', 'times(4, "triple")')
    course.submit("student", triple="def triple(x): return 4 * x")
    course.geograder("grade")
    assert course.scores("student") == TOY_FULL_MARKS
    assert stored.read_bytes() == first


def test_grading_refuses_rather_than_trust_a_self_check_or_a_newer_format(course):
    course.submit("student")
    stored = course.root / ".geograder/cases/lab.json"
    stored.write_text(json.dumps({"version": 2}))
    assert "format version 2" in course.geograder("grade", check=False).stderr
    (course.root / "nbgrader_config.py").unlink()
    assert "No exercise is declared" in course.geograder("grade", check=False).stderr
