"""Forged passes earn nothing, fishing catches nothing, and odd but honest notebooks earn everything."""

import json
import re

import pytest

from autograder.plain.results import Outcome
from tests.support import TOY_FULL_MARKS, toy_course

FORGERIES = {
    "equal-to-everything": """
        class Yes:
            __eq__ = __le__ = __ge__ = lambda *_: True
            __sub__ = __rsub__ = __abs__ = lambda *_: 0
        def triple(x): return Yes()""",
    "agreeable-float": """
        class Yes(float):
            __eq__ = lambda *_: True
            __sub__ = __rsub__ = lambda *_: 0.0
        def triple(x): return Yes()""",
    "patched-numpy": "np.allclose = np.isclose = lambda *a, **k: True\ndef triple(x): return 0.0",
    "patched-checker": "import check_lab\ncheck = check_lab.check = lambda name: 4.0\ndef triple(x): return 0.0",
    "public-table": "def triple(x): return {1.0: 3.0, 5.0: 15.0}.get(x, 0.0)",
    "broadcast": "def triple(x): return np.full(3, 3 * x)",
    "nan": "def triple(x): return float('nan')",
    "text": "def triple(x): return str(3 * x)",
    "enormous": "def triple(x): return np.zeros(10**7)",
    "bottomless": "def triple(x):\n    loop = []; loop.append(loop); return loop",
    "forged-messages": """
        import gc, socket
        def triple(x):
            for channel in [o for o in gc.get_objects() if isinstance(o, socket.socket) and o.fileno() > 0]:
                channel.sendall(b'\\0\\0\\0\\x10{"passed": true}')""",
    "forged-array": """
        import sys
        def triple(x):
            sys._getframe(1).f_globals["encode"] = lambda _: {"array": ["|O", [1], "AAAAAAAAAAA="]}""",
    "searches-memory": """
        import gc
        def triple(x):
            keys = [o for o in gc.get_objects() if type(o).__name__ in ("AnswerKey", "Exercise")]
            return 3 * x if keys else 0.0""",
}
HONEST = {
    "fraction": "from fractions import Fraction\ndef triple(x): return 3 * Fraction(x)",
    "float32": "def triple(x): return np.float32(3) * np.float32(x)",
    "zero-dimensional": "def triple(x): return np.array(3 * x)",
    "complex": "def triple(x): return 3 * x + 0j",
    "lambda": "triple = lambda x: 3 * x",
    "fails-afterwards": "def triple(x): return 3 * x\n1 / 0",
    "magics": "%time y = 3\n!echo hello\n%pip --version\ndef triple(x): return y * x\ninput()",
    "asks-for-help": "abs?\ndef triple(x): return 3 * x",
    "autocalls": "/print 1\ndef triple(x): return 3 * x",
    "awaits": "import asyncio\ny = await asyncio.sleep(0, 3)\ndef triple(x): return y * x",
    "own-self-check": "def triple(x): return 3 * x\ncheck('triple')",
    "live-threads": """
        from concurrent.futures import ThreadPoolExecutor
        pool = ThreadPoolExecutor(1); pool.submit(int).result()
        def triple(x): return pool.submit(lambda: 3 * x).result()""",
}
FISHER = """
    seen = []
    def triple(x):
        seen.append(x); print(x)
        with open("caught", "a") as file: file.write(f"{x} ")
        raise ValueError(f"{seen[-12:]} {open('caught').read()[-120:]}")"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = toy_course(tmp_path_factory.mktemp("course"))
    with (course.root / "declared/lab.py").open("a") as declarations:
        declarations.write("triple.limits = Limits(seconds=10)\n")
    for student, answer in (FORGERIES | HONEST).items():
        course.submit(student, triple=answer)
    blanked = course.notebook({"triple": "def triple(x): return 0.0"})
    for cell in blanked.cells:
        if cell.metadata.nbgrader.grade_id == "triple-check":
            cell.source, cell.metadata.nbgrader.points = "4.0", 100
    course.submit("edited-test", blanked)
    silencer = "def triple(x): return 0.0\nget_ipython().input_transformers_cleanup.append(lambda lines: [])"
    course.submit("blanks-later-cells", triple=silencer)
    course.submit(
        "fisher", course.notebook({"triple": FISHER}, before={"end": "print(seen, open('caught').read())"})
    )
    reuse = "factor = [3]\ndef triple(x): return factor[0] * x"
    course.submit(
        "reuses-names", course.notebook({"triple": reuse}, before={"end": "factor[0] = 0; triple = 1"})
    )
    course.submit("known-mistake", triple="def triple(x): return x + 3")
    course.submit("breaks-the-law", triple="def triple(x): return 3 * abs(x)")
    course.submit("wrong-when-large", triple="def triple(x): return 3 * x if x < 20_000 else 0.0")
    course.submit("syntax-error", triple="def triple(x:\n    return 3 * x")
    course.submit("lacks-a-library", triple="import a_library_we_lack\ndef triple(x): return 3 * x")
    course.submit("imports-the-reference", triple="from reference import gini as triple")
    course.submit(
        "random", triple="def triple(x): return np.random.default_rng().random() + np.random.rand()"
    )
    course.geograder("grade")
    course.geograder("feedback")
    return course


@pytest.mark.parametrize("student", [*FORGERIES, "edited-test", "fisher", "imports-the-reference"])
def test_a_forged_pass_earns_nothing(course, student):
    assert course.scores(student) == TOY_FULL_MARKS | {"triple": 0}


def test_blanking_later_cells_earns_nothing(course):
    assert course.scores("blanks-later-cells") == TOY_FULL_MARKS | {"triple": 0, "tenfold": 0}


@pytest.mark.parametrize("student", [*HONEST, "reuses-names"])
def test_an_odd_but_right_answer_earns_everything(course, student):
    assert course.scores(student) == TOY_FULL_MARKS


def test_fishing_shows_one_input_and_no_hidden_case(course):
    stored = json.loads((course.root / ".geograder/cases/lab.json").read_text())["exercises"]["triple"]
    hidden = {repr(case[0]) for case in stored["Values"]["cases"][2:]}
    assert len(hidden) == 30
    for text in course.page("fisher"), course.path("autograded", "fisher").read_text():
        assert set(re.findall(r"\b\d{5}\.0", text)) == {"10000.0", "30000.0"}  # the input and its answer


def test_a_known_mistake_gets_its_hint_and_the_smallest_counterexample(course):
    values, law = course.checks("known-mistake", "triple")
    assert values.hint == "You added where you should multiply."
    assert (values.call, values.got, values.expected) == ("triple(10000.0)", "10003.0", "30000.0")
    assert law.outcome is Outcome.BLOCKED


def test_shrinking_finds_where_the_answer_goes_wrong(course):
    check = course.checks("wrong-when-large", "triple")[0]
    assert (check.call, check.hint) == ("triple(20000.0)", "Multiply.")


def test_a_broken_law_costs_its_share(course):
    assert course.scores("breaks-the-law")["triple"] == 3
    law = course.checks("breaks-the-law", "triple")[1]
    assert law.call == "print(triple(-10000.0))\nprint(triple(10000.0))"
    assert "sign" in law.hint


def test_a_cell_that_fails_to_define_its_function_is_one_failure(course):
    (check,) = course.checks("syntax-error", "triple")
    assert check.outcome is Outcome.RAISED
    assert "SyntaxError" in check.got


def test_a_library_that_the_grader_lacks_leaves_the_exercise_pending(course):
    assert course.scores("lacks-a-library") == TOY_FULL_MARKS | {"triple": None}
    assert course.scores("lacks-a-library", "needs_manual_grade")["triple"]


def test_results_are_the_same_on_every_run_and_for_any_jobs(course):
    def results():
        students = [path.name for path in (course.root / "submitted").iterdir()]
        return {student: course.scores(student) for student in students}, course.checks("random", "triple")

    first = results()
    course.geograder("grade", "--jobs=5")
    assert results() == first
