"""The marking page and the report, in Chromium. The tests share one class, each using its own answers."""

import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import pytest
from playwright.sync_api import expect

from tests.autograder.hooks.test_nbgrader import SCRIPT, TAG, hostile_notebook
from tests.support import toy_course

SCHEME = "\n=== BEGIN MARK SCHEME ===\n- 1.5 points: Uses $x > 0$\n- 0.5 points: Concludes\n=== END MARK SCHEME ==="
LONG = "def tenfold(x):\n    {a} = []\n    for {b} in range(0, 10, 1):\n        {a}.append(float(x) * 1.0 + 0 * {b})\n    {a}.sort(key=lambda {b}: -abs({b}))\n    return sum({b} for {b} in {a} if {b} is not None)"
CLASS = {
    "ada": {"why": "Since $x^2 > 0$.", "tenfold": LONG.format(a="parts", b="i")},
    "bo": {"why": "It is obvious.", "tenfold": LONG.format(a="out", b="k") + "  # mine"},
    "cy": {"why": "By induction.", "triple": "def triple(x): return 3 + x"},
    "di": {"why": "See above.", "triple": "def triple(x): return x * x * x"},
    "ed": {"why": "Trivially.", "triple": "def triple(y):\n    return y**3"},
    "flo": {"why": "By symmetry.", "triple": "triple = lambda x: pow(x, 3)"},
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    rules = 'c.Geograder.assignments = {"lab": {"due": "2027-02-01 UTC"}}\nc.LateSubmissionPlugin.penalty_method = "zero"'
    course = toy_course(tmp_path_factory.mktemp("course"), rules)
    source = nbformat.read(course.path("source"), 4)
    source.cells[7].source += SCHEME
    nbformat.write(source, course.path("source"))
    for student, answers in CLASS.items():
        course.submit(student, **answers)
    course.path("submitted", "flo").with_name("timestamp.txt").write_text("2027-03-01")
    course.submit(TAG, hostile_notebook(course))
    course.submit("unreadable").write_text("{")
    course.geograder("grade")
    course.query("INSERT INTO student (id, first_name) VALUES ('absent', ?)", SCRIPT)
    return course


@pytest.fixture(scope="module")
def addresses(course, serve):
    return [serve(course, marker) for marker in ("first-marker", "second-marker")]


@pytest.fixture
def open_page(browser):
    """Fails the test if a page runs a student's script, has an error, or asks another site for anything."""
    trouble, pages = [], []

    def start(address):
        pages.append(page := browser.new_page())
        page.expose_function("hostile", lambda: trouble.append("ran"))
        page.on("pageerror", trouble.append)
        page.on(
            "request",
            lambda request: request.url.startswith((address[:22], "data:")) or trouble.append(request.url),
        )
        page.goto(address)
        return page

    yield start
    for page in pages:
        page.close()
    assert trouble == []


def go_to(page, text, question="why"):
    page.locator("#questions button", has_text=question).click()
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    for _ in range(len(CLASS) + 2):
        if text in page.locator("#given").inner_text():
            return page
        position = page.locator("#position").inner_text()
        page.keyboard.press("ArrowRight")
        expect(page.locator("#position")).not_to_have_text(position)
    raise AssertionError(f"no answer has {text}")


def press(page, keys, score):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("#score")).to_have_text(score)


def fill(page, key, *texts):
    for opening, text in zip([key, "Tab"], texts, strict=False):
        page.keyboard.press(opening)
        page.keyboard.type(text)
    page.keyboard.press("Escape" if key == "c" else "Enter")


def test_marking_from_the_keyboard_reaches_the_gradebook_and_the_feedback(course, addresses, open_page):
    page = go_to(open_page(addresses[0]), "Since")
    assert "ada" not in page.content()
    assert page.locator("#given math").count() == page.locator("#rubric math").count() == 1
    assert "Because" in page.locator(".sides").inner_text()
    press(page, "122", "1.5 / 2")
    fill(page, "a", "-0.25", "Sloppy notation")
    expect(page.locator("#rubric .item")).to_have_count(3)
    fill(page, "c", "Say *why* it is positive.")
    press(page, "3", "1.25 / 2")
    assert course.scores("ada", "manual_score")["why"] == 1.25
    page.locator("#names").check()
    expect(page.locator("#position")).to_contain_text("ada")

    press(go_to(page, "obvious"), "1", "1.5 / 2")
    page.locator("#rubric .edit").first.click()
    page.locator("#item-points").fill("1")
    page.locator("#item-text").fill("Uses positivity")
    press(page, ["Enter"], "1 / 2")
    expect(page.locator("#questions button", has_text="why")).to_contain_text("2/8")
    assert re.search(
        r"first-marker · \+1.5 Uses .* → \+1 Uses positivity", page.locator("#history").text_content()
    )
    assert (course.exported()["ada"]["score"], course.exported()["bo"]["score"]) == ("12.75", "13.0")
    course.geograder("feedback")
    assert all(text in course.page("ada") for text in ("Uses positivity", "Sloppy notation", "<em>why</em>"))
    assert "Concludes" not in course.page("ada")

    press(page, "2", "1.5 / 2")
    assert not course.path("feedback", "bo", suffix=".html").exists()


def test_nobody_overwrites_a_colleague_or_formgrader_unawares(course, addresses, open_page):
    first, second = (go_to(open_page(address), "induction") for address in addresses)
    assert first.locator("#position").inner_text() == second.locator("#position").inner_text()
    press(first, "2", "0.5 / 2")
    press(second, "0", "0.5 / 2")
    expect(second.locator("#alert")).to_contain_text("Not saved")
    assert "first-marker" in second.locator("#history").text_content()
    press(second, "0", "0 / 2")
    course.mark("cy", "why", 2)
    press(second, "2", "2 / 2")
    expect(second.locator("#alert")).to_be_visible()
    fill(second, "s", "3")
    expect(second.locator("#alert")).to_contain_text("from 0 to 2")
    assert course.scores("cy", "manual_score")["why"] == 2


def test_answers_that_behave_alike_are_marked_together(course, addresses, open_page):
    course.mark("ed", "triple-check", 2)
    page = go_to(open_page(addresses[0]), "x * x * x", "triple")
    expect(page.locator("#alike")).to_contain_text("all 3")
    page.keyboard.press("g")
    fill(page, "s", "1")
    fill(page, "c", "Triple is not cube.")
    expect(page.locator("#history li")).to_have_count(2)
    expect(page.locator("#note")).to_have_text("Saved for 2; 1 kept their own marks")
    assert [course.scores(student, "manual_score")["triple"] for student in ("cy", "di", "ed", "flo")] == [
        None,
        1,
        2,
        1,
    ]
    assert course.query("SELECT count(*) FROM comment WHERE manual_comment = 'Triple is not cube.'") == [(2,)]
    assert course.query(
        "SELECT late_submission_penalty FROM submitted_notebook WHERE late_submission_penalty"
    ) == [(9,)]


def test_hostile_answers_stay_text(addresses, open_page):
    page = open_page(addresses[0])
    page.locator("#names").check()
    for question in "why", "double", "triple":
        go_to(page, "javascript" if question == "why" else "hostile", question)
        assert page.locator("#answer :is(script, iframe, [onerror], a[href*=hostile])").count() == 0
    expect(page.locator("#position")).to_contain_text(TAG)


@pytest.mark.parametrize("headers", [{}, {"Authorization": "token guess"}, {"Host": "other.example"}])
def test_other_sites_get_nothing(addresses, headers):
    root, token = addresses[0].split("#")

    def status(headers):
        try:
            return build_opener(ProxyHandler({})).open(Request(f"{root}api/questions", b"{}", headers)).status
        except HTTPError as error:
            return error.code

    assert status({"Authorization": f"token {token}"}) == 200
    assert status(({"Authorization": f"token {token}"} if "Host" in headers else {}) | headers) == 403


def test_the_report(course, open_page):
    course.geograder("report")
    page = open_page((course.root / "reports/lab.html").as_uri())
    lines = [" ".join(text.split()) for text in page.locator("summary, tr").all_inner_texts()]
    for expected in (
        r"double 86% 3.4 / 4 0\.\d\d 1",
        r"1 triple You added where you should multiply",
        r"3 triple Values: wrong",
        r"missing <script>hostile",
        r"late by .* flo",
        r"pending: lab.ipynb is cut off.* unreadable",
        r"100% of what is unusual is shared by ada and bo",
    ):
        assert any(re.match(expected, line) for line in lines), (expected, lines)
    assert sum("is shared by" in line for line in lines) == 1
    assert page.locator("script, iframe, [onerror]").count() == 0
