import nbformat
import pytest

from autograder.run.snapshots import snapshot_places
from tests.support import TOY_FULL_MARKS, toy_course, write_notebook


@pytest.mark.parametrize(
    ("between", "is_shared"),
    [
        ("def g(x: int = 1): return f(x)", True),
        ("def f(x): return 0", False),
        ("def sum(x): return 0", False),
        ("def helper(): pass", False),
        ("def g(x=table.clear()): pass", False),
        ("@register\ndef g(): pass", False),
        ("class G(torch.nn.Module):\n  'A layer.'\n  def forward(self, x): return f(x)", True),
        ("class helper: 'Mentioned above.'", False),
        ("class G(Registered): 'Its base may have a hook.'", False),
        ("class G(metaclass=Registry): 'So may this.'", False),
        ("class G:\n  emptied = table.clear()", False),
        ("def total(): pass", True),
        ("scale = 2", False),
        ("%reset -f", False),
    ],
)
def test_a_snapshot_is_shared_only_if_nothing_between_can_change_a_function(between, is_shared):
    first = 'def f(x):\n    """The total."""\n    return sum(helper(x))'
    places = snapshot_places([first, None, "def later(): return g()", between, None, "f = 0"])
    assert places == {1: 4 if is_shared else 1, 4: 4}


ENDINGS = {
    "leaves-an-alarm": {
        "double": "import functools, time\nnap = functools.cache(lambda: time.sleep(2.5))\n"
        "def double(x): return nap() or 2 * x",
        "tenfold": "import signal\nsignal.alarm(2)\ndef tenfold(x): return 10 * x",
    },
    "needs-a-thread": {
        "tenfold": "from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor(1)\n"
        "pool.submit(int).result()\ndef tenfold(x): return pool.submit(lambda: 10 * x).result()"
    },
    "redefines-the-first": {"tenfold": "double = None\ndef tenfold(x): return 10 * x"},
}


def test_a_notebook_that_ends_on_a_test_cell_keeps_its_points(tmp_path):
    course = toy_course(tmp_path)
    with (course.root / "declared/lab.py").open("a") as declarations:
        declarations.write("double.limits = Limits(seconds=10)\n")
    source = nbformat.read(course.path("source"), 4)
    write_notebook(course.path("source"), source.cells[:-1])
    course.geograder("release")
    for student, answers in ENDINGS.items():
        course.submit(student, **answers)
    course.geograder("grade", "--jobs=3")
    assert {student: course.scores(student) for student in ENDINGS} == dict.fromkeys(ENDINGS, TOY_FULL_MARKS)
