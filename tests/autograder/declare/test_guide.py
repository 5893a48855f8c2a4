"""The guide to writing exercises, followed word for word; then with the slips that an instructor makes."""

import re
import shlex

import pytest

from tests.support import ROOT, Course, cell, new_course, run, write_notebook

GUIDE = (ROOT / "docs/exercises.md").read_text()
DECLARATION, ANSWER, TEST, ADJUSTMENT, *_ = re.findall(r"(?s)```python\n(.*?)```", GUIDE)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course(new_course(tmp_path_factory.mktemp("guide")), "10-buffers")
    write_notebook(
        course.path("source"),
        [cell(ANSWER, "buffer_ph", answer=True), cell(TEST, "buffer_ph-check", points=4)],
    )
    return course


def test_a_new_exercise(course):
    (course.root / "exercises/buffers.py").write_text(DECLARATION)
    for command in re.search(r"(?s)```sh\n(.*?)```", GUIDE)[1].splitlines():
        run(*shlex.split(command), cwd=course.root)
    course.submit("right")
    course.submit("wrong", buffer_ph=ANSWER.replace("acid / base", "base / acid"))
    course.geograder("grade")
    assert (course.scores("right"), course.scores("wrong")) == ({"buffer_ph": 4}, {"buffer_ph": 0})
    assert course.checks("wrong", "buffer_ph")[0].hint.startswith("More base")


def test_an_adjustment_regrades_a_shipped_exercise(course):
    lab = Course(course.root, "05-geodesics")
    lab.geograder("release")
    lab.submit(
        "rough",
        poincare_distance="def poincare_distance(z, w): return 2.01 * np.arctanh(abs((z - w) / (1 - w.conjugate() * z)))",
    )
    lab.geograder("grade")
    assert lab.scores("rough")["poincare_distance"] == 0
    (course.root / "exercises/geodesics.py").write_text(ADJUSTMENT)
    assert "Score moved" in lab.geograder("grade").stdout
    assert all(
        check.outcome == "passed" and check.title != "Near the rim"
        for check in lab.checks("rough", "poincare_distance")
    )


@pytest.mark.parametrize(
    ("right", "slip", "advice"),
    [
        ("    rtol=0,\n", "", r"buffers.py, line 20: .*missing .*'rtol'"),
        ("import math", "import math(", r"buffers.py, line 1: SyntaxError"),
        ('after="Any buffer"', 'after="Any"', r"line 20: .*one of the earlier \['Any buffer'\]"),
        ("    buffer_ph,\n", "    lambda *_: 7,\n", "a `def` with the name"),
        ('"Any buffer", buffers', '"Any buffer", millimolar', r"wrap it in st.tuples"),
        ("st.integers(1, 500)", "st.integers(500, 1)", 'Fix the strategy of "Any buffer"'),
        ("st.integers(1, 500)", "st.integers(-1, 0)", 'reference fails on .* Fix the inputs of "Any buffer"'),
        ("pka + math.log10(base / acid)", "{pka}", "Make the reference buffer_ph return numbers"),
        ("buffer_ph", "ph", "named buffer_ph to a variable in exercises/buffers.py"),
        ("(function, pka, acid, base)", "(function, pka)", r"Give the law ignores_dilution .* 3 drawn"),
    ],
)
def test_a_slip_gets_one_line_on_what_to_change(course, right, slip, advice):
    (course.root / "exercises/buffers.py").write_text(DECLARATION.replace(right, slip))
    (line,) = course.geograder("release", check=False, PYTHONDONTWRITEBYTECODE="1").stderr.splitlines()
    assert re.search(advice, line)
