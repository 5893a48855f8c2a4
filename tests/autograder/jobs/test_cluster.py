"""A real scheduler and real workers, on loopback."""

import contextlib
import json
import shutil
import subprocess
import time

import psutil
import pytest

from tests.support import LANDLOCK, PROGRAMS, ROOT, environment, lacking, toy_course

SLOW = "import time; time.sleep(0.4)\ndef double(x): return 2 * x"
PEEK = "import glob, os\ndef double(x): return 2 * x + len(glob.glob(os.getcwd() + '/../../course/*'))"


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def cluster(tmp_path):
    with contextlib.ExitStack() as processes:
        (tmp_path / "temporary").mkdir()

        def start(*command, before=(), **variables):
            command = [
                *before,
                PROGRAMS / "dask",
                *command,
                "--host",
                "127.0.0.1",
                "--no-dashboard",
                "--dashboard-address",
                "127.0.0.1:0",
            ]
            process = subprocess.Popen(
                command,
                cwd=tmp_path,
                env=environment(TMPDIR=str(tmp_path / "temporary"), **variables),
                stderr=subprocess.DEVNULL,
            )
            processes.callback(process.wait)
            processes.callback(process.kill)
            return process

        start("scheduler", "--port", "0", "--scheduler-file", file := tmp_path / "scheduler.json")
        wait_for(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        yield address, lambda **options: start("worker", address, "--nthreads", "1", "--no-nanny", **options)


def test_scores_equal_a_local_runs_though_a_worker_is_killed(tmp_path, cluster):
    (address, add_worker), course = cluster, toy_course(tmp_path / "course")
    answers = [{"double": SLOW}] * 10 + [
        {"triple": "def triple(x): return 3 + x"},
        {"double": PEEK},
        {"tenfold": "def tenfold(x):\n    while True: pass"},
    ]
    for number, each in enumerate(answers):
        course.submit(f"s{number:02}", **each)
    course.submit("torn").write_text("{")
    doomed = add_worker()
    command = [PROGRAMS / "geograder", "grade", "lab", "--scheduler", address]
    with subprocess.Popen(command, cwd=course.root, env=environment()) as grading:
        wait_for(lambda: any(course.root.glob("autograded/*/lab")))
        left_behind = psutil.Process(doomed.pid).children(recursive=True)
        doomed.kill()
        assert len([*course.root.glob("autograded/*/lab")]) < 10
        add_worker()
    assert grading.returncode == 0
    assert not any(process.is_running() and process.status() != "zombie" for process in left_behind)
    assert not any(tmp_path.glob("temporary/geograder-*"))
    students = [folder.name for folder in (course.root / "submitted").iterdir()]
    remote = [(course.scores(student), course.record(student).attention()) for student in students]
    assert course.checks("s10", "triple")[0].mistake == "adds_instead"
    assert course.scores("s11")["double"] == 4
    assert "13 had not changed" in course.geograder("grade").stdout
    course.geograder("grade", "--force")
    assert remote == [(course.scores(student), course.record(student).attention()) for student in students]


@pytest.mark.parametrize("fault", ["another version", "no sandbox"])
def test_an_unfit_worker_is_refused(tmp_path, cluster, fault):
    (address, add_worker), course = cluster, toy_course(tmp_path / "course")
    course.submit("ada")
    if fault == "no sandbox":
        add_worker(before=lacking(LANDLOCK))
    else:
        for package in "autograder", "reference":
            shutil.copytree(ROOT / package, tmp_path / "other" / package)
        (tmp_path / "other/reference/newer.py").touch()
        add_worker(PYTHONPATH=str(tmp_path / "other"))
    result = course.geograder("grade", "--scheduler", address, "--no-sandbox", check=False)
    assert (result.returncode, course.scores("ada")) == (1, {})
    assert f"is refused: it has {fault}" in result.stdout
