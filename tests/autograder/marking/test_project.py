"""A group hands in a zip with a module and a report; it is graded, marked, and adjusted for one member."""

import zipfile

import nbformat
import pytest
import typst
from playwright.sync_api import expect

from tests.support import Course, cell, write_zip

DECLARATIONS = """
    import numpy as np
    from autograder.declare import Exercise, Figure, achieves, shaped

    def centre(points):
        return np.median(points, 0)

    def finds_it(function, rng):
        truth = rng.normal(size=2) + 9
        found = shaped(function(truth + rng.normal(size=(900, 2))), 2)
        yield Figure("The error", abs(found - truth).max(), at_most=0.5)

    exercise = Exercise(centre, achieves("Close", finds_it, hint="Average.", shown_as="centre(x)"), rtol=0)
"""
SCHEME = "=== BEGIN MARK SCHEME ===\n- 6 points: Shows the figure\n=== END MARK SCHEME ==="
CELLS = [
    cell("from check_lab import check", "setup"),
    cell(
        "def centre(x):\n    ### BEGIN SOLUTION\n    return x.mean(0)\n    ### END SOLUTION",
        "centre",
        answer=True,
    ),
    cell('check("centre")', "centre-check", points=4),
    cell(f"Write a report.\n{SCHEME}", "report", points=6, markdown=True, task=True),
    cell("Your experiments", "end-of-grading", markdown=True),
    cell("while True: pass"),
]
MODULE = "# <img src=x onerror=alert(1)>\ndef middle(x): return x.mean(0)"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    terms = 'c.Geograder.assignments = {"lab": {"groups": {"red": ["ada", "bo", "cy"]}}}'
    course = Course.declared(tmp_path_factory.mktemp("course"), DECLARATIONS, CELLS, terms)
    path = course.submit("ada", centre="from tools.middle import middle as centre")
    files = {
        "lab.ipynb": nbformat.read(path, 4),
        "tools/middle.py": MODULE,
        "Ada.PDF": typst.compile(b"= Synthetic"),
    }
    write_zip(path.with_name("work.zip"), {f"work/{name}": content for name, content in files.items()})
    path.unlink()
    for student, body in {"far": "x[0] * 0", "flat": "x.mean()", "broken": "1 / 0"}.items():
        course.submit(student, centre=f"def centre(x): return {body}")
    assert "cut short" not in course.geograder("grade").stdout
    return course


@pytest.mark.parametrize(
    ("student", "score", "text"),
    [
        ("ada", 4, "(needs at most 0.5)"),
        ("far", 0, "but needs at most 0.5"),
        ("flat", 0, "shape (), not (2,)"),
        ("broken", 0, "ZeroDivisionError"),
    ],
)
def test_feedback_gives_the_measured_figure_or_why_there_is_none(course, student, score, text):
    (check,) = course.checks(student, "centre")
    assert course.scores(student) == {"centre": score, "report": None}
    assert text in check.message + check.got


def test_the_marker_reads_the_report_and_one_member_is_adjusted(course, serve, browser):
    page = browser.new_page()
    page.goto(serve(course, "marker"))
    expect(page.locator("#title")).to_have_text("report")
    for _ in range(4):
        expect(page.locator("body")).to_have_attribute("aria-busy", "false")
        if not page.locator("#file iframe").count():
            page.keyboard.press("ArrowRight")
    expect(page.locator("#files button")).to_have_text(["PDF 1", "tools/middle.py"])
    assert page.locator("#file iframe").get_attribute("src").startswith("blob:")
    page.locator("#files button").last.click()
    expect(page.locator("#file")).to_have_text(MODULE)
    expect(page.locator("#group-line")).to_be_hidden()
    page.keyboard.press("1")
    expect(page.locator("#score")).to_have_text("6 / 6")
    page.close()

    course.configure('c.Geograder.assignments["lab"]["adjustments"] = {"bo": -1.5, "cy": 2}')
    assert [course.exported()[member]["score"] for member in ("ada", "bo", "cy")] == ["10.0", "8.5", "10.0"]
    course.geograder("feedback")
    assert "-1.5 for your own part" in course.page("bo")
    assert "your own part" not in course.page("ada")
    with zipfile.ZipFile(course.path("submitted", "ada").with_name("work.zip"), "a") as archive:
        archive.writestr("work/erratum.pdf", "%PDF")
    assert "changed since it was marked: report" in course.geograder("grade").stdout
    course.configure('c.Geograder.assignments["lab"]["adjustments"] = {"bob": -1}')
    assert "bob, who is not a known" in course.geograder("export", "--output", "x.csv", check=False).stderr
