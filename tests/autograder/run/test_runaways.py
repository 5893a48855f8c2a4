"""A runaway costs its own exercise only, and leaves nothing behind."""

import signal
import subprocess
import textwrap
import time

import psutil
import pytest

from autograder.plain.results import Outcome
from tests.support import PROGRAMS, TOY_FULL_MARKS, environment, toy_course

RUNAWAYS = {
    "loop": ("while True: pass", Outcome.TIMED_OUT),
    "stubborn-loop": (
        "import signal\nfor s in (2, 14, 15, 24): signal.signal(s, signal.SIG_IGN)\n"
        "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
        Outcome.TIMED_OUT,
    ),
    "sleep": ("import time; time.sleep(1000)", Outcome.TIMED_OUT),
    "stops-itself": ("os.kill(os.getpid(), 19)", Outcome.TIMED_OUT),
    "endless-printing": ("while True: os.write(1, b'x' * 10000)", Outcome.TIMED_OUT),
    "memory": ("hoard = []\nwhile True: hoard.append(bytearray(10**7))", Outcome.OUT_OF_MEMORY),
    "shared-memory": (
        "import mmap, time\nblock = mmap.mmap(-1, 6 * 10**8)\nnp.frombuffer(block, 'u1')[::4096] = 1; time.sleep(9)",
        Outcome.OUT_OF_MEMORY,
    ),
    "exit": ("os._exit(0)", Outcome.CRASHED),
    "segfault": ("import ctypes; ctypes.string_at(0)", Outcome.CRASHED),
    "closes-everything": ("os.closerange(0, 1000)", Outcome.CRASHED),
    "forks": ("while True: os.fork()", Outcome.OVER_LIMIT),
    "daemons": (
        "import time\nwhile True:\n    if not os.fork():\n        os.setsid()\n"
        "        os._exit(0) if os.fork() else time.sleep(1000)",
        Outcome.OVER_LIMIT,
    ),
    "threads": (
        "import threading, time\nthreading.stack_size(2**16)\n"
        "while True: threading.Thread(target=time.sleep, args=[99]).start()",
        Outcome.OVER_LIMIT,
    ),
    "one-huge-file": ("f = open('big', 'wb')\nwhile True: f.write(bytes(10**6))", Outcome.OVER_LIMIT),
    "many-files": ("for i in range(10**9): open(f'f{i}', 'wb').write(bytes(10**5))", Outcome.OVER_LIMIT),
    "deleted-files": (
        "import tempfile, time\nkept = [tempfile.TemporaryFile() for _ in range(9)]\n"
        "for f in kept: f.write(bytes(10**7))\ntime.sleep(9)",
        Outcome.OVER_LIMIT,
    ),
    "deep-folders": ("for _ in range(3000): os.mkdir('d'); os.chdir('d')", Outcome.OVER_LIMIT),
}
AT_TOP_LEVEL = ["stubborn-loop", "memory", "exit", "segfault", "forks", "one-huge-file"]


def as_function(code):
    return f"def triple(x):\n{textwrap.indent(code, '    ')}\n    return 3 * x"


def processes_using(folder):
    return [p for p in psutil.process_iter(["cmdline"]) if str(folder) in " ".join(p.info["cmdline"] or [])]


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


@pytest.fixture(scope="module")
def course(tmp_path_factory, scratch):
    course = toy_course(tmp_path_factory.mktemp("course"))
    for name, (code, _) in RUNAWAYS.items():
        course.submit(f"call-{name}", triple=as_function(code))
    for name in AT_TOP_LEVEL:
        course.submit(f"cell-{name}", triple=f"{RUNAWAYS[name][0]}\ndef triple(x): return 3 * x")
        course.submit(f"scratch-{name}", course.notebook(before={"triple": RUNAWAYS[name][0]}))
    course.submit("defined-first", triple="def triple(x): return 3 * x\nos._exit(1)")
    course.submit("slow-in-all", triple=as_function("import time; time.sleep(0.3)"))
    course.submit("exits-politely", triple=as_function("raise SystemExit"))
    course.submit(
        "background-bomb", course.notebook(before={"triple": "if not os.fork():\n  while 1: os.fork()"})
    )
    course.submit("loud-cell", course.notebook(before={"triple": "for _ in range(200): print('x' * 10**6)"}))
    course.submit(
        "loud-program", course.notebook(before={"triple": "!head -c 200000000 /dev/zero | tr '\\0' x"})
    )
    course.submit(
        "loud-displays", course.notebook(before={"triple": "for _ in range(300): display('x' * 10**5)"})
    )
    noise = "import sys, warnings; warnings.warn('!'); print('x' * 10**7); sys.stderr.write('\\r50%')"
    course.submit("loud-answer", triple=as_function(noise))
    course.output = course.geograder("grade", TMPDIR=str(scratch)).stdout
    return course


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_call_fails_its_exercise_with_its_cause(course, name):
    assert course.scores(f"call-{name}") == TOY_FULL_MARKS | {"triple": 0}
    assert course.checks(f"call-{name}", "triple")[0].outcome is RUNAWAYS[name][1]


@pytest.mark.parametrize("name", AT_TOP_LEVEL)
def test_a_runaway_answer_cell_fails_its_exercise_with_its_cause(course, name):
    assert course.scores(f"cell-{name}") == TOY_FULL_MARKS | {"triple": 0}
    assert course.checks(f"cell-{name}", "triple")[0].outcome is RUNAWAYS[name][1]


@pytest.mark.parametrize(
    "student", [*(f"scratch-{n}" for n in AT_TOP_LEVEL), "background-bomb", "defined-first"]
)
def test_a_runaway_outside_the_function_costs_nothing_and_is_reported(course, student):
    assert course.scores(student) == TOY_FULL_MARKS
    assert any(student in line and "cut short" in line for line in course.output.splitlines())


def test_the_cause_and_the_input_are_named(course):
    assert "Segmentation fault" in course.checks("call-segfault", "triple")[0].message
    assert course.checks("call-loop", "triple")[0].call == "triple(1.0)"
    assert "4 s in all" in course.checks("slow-in-all", "triple")[0].message
    assert "SystemExit" in course.checks("exits-politely", "triple")[0].got


@pytest.mark.parametrize("student", ["loud-cell", "loud-program", "loud-displays", "loud-answer"])
def test_noise_costs_nothing_and_is_cut(course, student):
    assert course.scores(student) == TOY_FULL_MARKS
    assert course.path("autograded", student).stat().st_size < 5 * 2**20
    assert ("output cut here" in course.printed(student)) == (student != "loud-answer")


def test_nothing_is_left_behind(course, scratch):
    assert not list(scratch.iterdir())
    assert not processes_using(scratch)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_stopping_the_grader_leaves_nothing_behind(tmp_path, how):
    course, scratch = toy_course(tmp_path / "course"), tmp_path / "scratch"
    scratch.mkdir()
    for number in range(8):
        course.submit(f"s{number}", triple="open('started', 'w')\nwhile True: pass")
    command = [PROGRAMS / "geograder", "grade", "lab"]
    grader = subprocess.Popen(command, cwd=course.root, env=environment(TMPDIR=str(scratch)))
    while not list(scratch.glob("*/*/work/started")):
        assert grader.poll() is None
        time.sleep(0.02)
    grader.send_signal(how)
    assert grader.wait(30) != 0
    psutil.wait_procs(processes_using(scratch), timeout=3)
    assert not processes_using(scratch)
    assert not list(scratch.rglob("started"))
