"""An unmodified nbgrader course, graded by us and by nbgrader itself."""

import shutil

import pytest

from tests.support import Course, cell, run, write_notebook

FIRST = [
    cell("import sys\nimport numpy as np\nfrom helper import OFFSET", "setup"),
    cell(
        "def square(x):\n    ### BEGIN SOLUTION\n    return x * x\n    ### END SOLUTION",
        "square",
        answer=True,
    ),
    cell("assert square(2) + OFFSET == 5", "visible", points=1),
    cell(
        """
        assert square(1) == 1
        ### BEGIN HIDDEN TESTS
        assert square(-4321) == 18671041, "hidden-message"
        ### END HIDDEN TESTS
        """,
        "hidden",
        points=2,
    ),
    cell("sum(1.0 for x in (0, 2, 3) if square(x) == x**2)", "partial", points=3),
    cell("if square(5) != 25: print('no', file=sys.stderr)", "complains", points=1),
    cell("assert square(3) == 9\nnp.float64(0.25)", "shows-a-value", points=1),
    cell("import os; assert os.environ['NBGRADER_EXECUTION'] == 'autograde'", "mode", points=1),
    cell("open('carried.txt', 'w').write(str(square(6)));", "carry"),
    cell("Because.", "why", points=2, answer=True, markdown=True),
    cell(
        "Draw it.\n=== BEGIN MARK SCHEME ===\nscheme-text\n=== END MARK SCHEME ===",
        "task",
        points=1,
        markdown=True,
        task=True,
    ),
]
SECOND = [
    cell("### BEGIN SOLUTION\nanswer = 42\n### END SOLUTION", "answer", answer=True),
    cell("%load_ext autoreload\n%autoreload 2\nassert answer == 42", "is-42", points=1),
    cell("assert open('carried.txt').read() == '36'", "carried", points=1),
    cell("import numpy as np\nnp.mean([answer == 42, answer % 2 == 0]) * 2", "numpy-score", points=2),
]
STUDENTS = {
    "right": {},
    "doubles": {"square": "def square(x): return 2 * x"},
    "fails-hidden": {"square": "def square(x):\n    print(x)\n    return x * abs(x)"},
    "raises": {"square": "def square(x): raise ValueError(x)"},
}


def make_course(root):
    write_notebook(root / "source/ps1/first.ipynb", FIRST)
    write_notebook(root / "source/ps1/second.ipynb", SECOND)
    (root / "source/ps1/helper.py").write_text("OFFSET = 1")
    (root / "nbgrader_config.py").write_text(
        "c = get_config()\nc.LateSubmissionPlugin.penalty_method = 'zero'\n"
    )
    course = Course(root, "ps1")
    course.nbgrader("generate_assignment")
    course.query("UPDATE assignment SET duedate = '2030-01-01 00:00:00.000000'")
    for student, answers in STUDENTS.items():
        course.submit(student, name="first", **answers)
        course.submit(student, name="second")
    shutil.copytree(root / "release/ps1", root / "submitted/blank/ps1")
    (course.submit("one-notebook", name="first").parent / "helper.py").write_text("OFFSET = 'tampered'")
    (root / "submitted/right/ps1/timestamp.txt").write_text("2030-01-02 00:00:00.000000 UTC")
    return course


@pytest.fixture(scope="module")
def courses(tmp_path_factory):
    ours = make_course(tmp_path_factory.mktemp("ours"))
    stock = Course(shutil.copytree(ours.root, tmp_path_factory.mktemp("stock") / "course"), "ps1")
    stock.nbgrader("autograde")
    ours.submit(
        "noisy",
        name="first",
        square="def square(x):\n    print('!', file=sys.stderr); np.log(0); return x * x",
    )
    ours.submit("noisy", name="second", answer="answer = 2")
    fisher = "seen = []\ndef square(x):\n    seen.append(x); open('seen', 'w').write(str(seen)); return x * x"
    shows_off = {
        "carry": "print('caught', seen, In[-6:])",
        "shows-a-value": "def square(x): raise OSError(seen)",
    }
    ours.submit("fisher", ours.notebook({"square": fisher}, "first", before=shows_off), "first")
    ours.submit("fisher", name="second", answer="print('caught', open('seen').read())")
    ours.geograder("grade")
    ours.geograder("feedback")
    return ours, stock


@pytest.mark.parametrize("student", [*STUDENTS, "blank", "one-notebook"])
@pytest.mark.parametrize("column", ["auto_score", "needs_manual_grade"])
def test_honest_work_gets_nbgraders_scores(courses, student, column):
    ours, stock = courses
    assert len(ours.scores(student)) == 11
    assert ours.scores(student, column) == stock.scores(student, column)


def test_comments_and_late_penalties_are_nbgraders(courses):
    def facts(course):
        submissions = "submitted_notebook n JOIN submitted_assignment s ON n.assignment_id = s.id"
        return course.query(
            f"SELECT student_id, timestamp, n.notebook_id, late_submission_penalty, cell_id, auto_comment"
            f" FROM {submissions} JOIN comment ON comment.notebook_id = n.id WHERE student_id NOT IN ('noisy', 'fisher')"
        )

    ours, stock = courses
    assert set(facts(ours)) == set(facts(stock))
    assert any(penalty for _, _, _, penalty, _, _ in facts(ours))


def test_warnings_cost_nothing_and_a_numpy_score_is_a_score(courses):
    ours, _ = courses
    assert ours.scores("noisy") == ours.scores("right") | {"is-42": 0, "numpy-score": 1}


@pytest.mark.parametrize("student", ["fails-hidden", "raises"])
def test_feedback_shows_nothing_hidden(courses, student):
    page = courses[0].page(student, "first")
    assert "A hidden test did not pass" in page or "ValueError: 1" in page
    assert not any(text in page for text in ("4321", "hidden-message", "scheme-text"))


@pytest.mark.parametrize("notebook", ["first", "second"])
def test_hidden_inputs_cannot_be_saved_for_a_later_cell_to_print(courses, notebook):
    ours, _ = courses
    assert "4321" in ours.path("autograded", "fisher", notebook).read_text()
    assert "caught [2, 1, " in ours.page("fisher", notebook)
    assert "4321" not in ours.page("fisher", notebook)


def test_manual_marks_survive_a_regrade_and_reach_the_feedback(tmp_path):
    course = make_course(tmp_path)
    course.geograder("grade")
    why = "cell_id IN (SELECT id FROM base_cell WHERE name = 'why')"
    course.query(f"UPDATE grade SET manual_score = 1.5, needs_manual_grade = 0 WHERE {why}")
    course.query(f"UPDATE comment SET manual_comment = 'Say why $x^2 \\ge 0$.' WHERE {why}")
    course.submit("doubles", name="first", why="A new answer.")
    course.geograder("grade")
    course.geograder("feedback")
    assert (
        course.scores("right", "manual_score")["why"]
        == course.scores("doubles", "manual_score")["why"]
        == 1.5
    )
    assert not course.scores("right", "needs_manual_grade")["why"]
    assert course.scores("doubles", "needs_manual_grade")["why"]
    assert "1.5 / 2" in course.page("doubles", "first")
    assert "<mo>≥</mo>" in course.page("doubles", "first")
    assert "late penalty" in course.page("right", "first")
    run("nbgrader", "generate_feedback", "ps1", "--force", "--student=right", cwd=tmp_path)
