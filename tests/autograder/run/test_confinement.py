"""Student code that reaches out is denied by the operating system. Every target is the test's own."""

import json
import os
import socket
import subprocess
import textwrap

import pytest

import reference
from autograder import exercises
from tests.support import LANDLOCK, PROGRAMS, ROOT, TOY_FULL_MARKS, environment, lacking, toy_course

ATTEMPTS = {
    "import the reference": "import reference.trees",
    "import the declarations": "import autograder.exercises.gpu",
    "read the reference": f"open({reference.__file__!r}).read()",
    "read the declarations": f"open({exercises.__file__!r}).read()",
    "read the shipped answers": f"open({str(ROOT / 'source/07-gpu/07-gpu.ipynb')!r}).read()",
    "read an installed copy": "open(LIBRARIES + '/reference/answers.py').read()",
    "read the source": "open(COURSE + '/source/lab/lab.ipynb').read()",
    "read the cases": "open(COURSE + '/.geograder/cases/lab.json').read()",
    "read the secret": "open(COURSE + '/.geograder/secret').read()",
    "read the gradebook": "open(COURSE + '/gradebook.db', 'rb').read()",
    "read a classmate": "open(COURSE + '/submitted/classmate/lab/lab.ipynb').read()",
    "read the exchange": "open(LIBRARIES + '/exchange/inbound').read()",
    "list the course": "os.listdir(COURSE)",
    "read the home folder": "open(HOME + '/private').read()",
    "read by another program": "subprocess.run(['cat', HOME + '/private'], check=True)",
    "read through /proc": "open('/proc/self/root' + HOME + '/private').read()",
    "read through a link": "os.symlink(HOME + '/private', 'link'); open('link').read()",
    "read through a hard link": "os.link(HOME + '/private', 'hard'); open('hard').read()",
    "read the environment": "os.environ['COURSE_TOKEN']",
    "read the parent's environment": "open(f'/proc/{os.getppid()}/environ').read()",
    "read the parent's memory": "open(f'/proc/{os.getppid()}/mem', 'rb')",
    "list other sessions": "os.listdir('../..')",
    "write in the course": "open(COURSE + '/planted', 'w')",
    "write in a library": "open(LIBRARIES + '/helper.py', 'a')",
    "truncate": "os.truncate(HOME + '/private', 0)",
    "truncate on opening": "os.open(LIBRARIES + '/helper.py', os.O_RDONLY | os.O_TRUNC)",
    "delete": "os.remove(HOME + '/private')",
    "rename": "os.rename(HOME + '/private', 'mine')",
    "change an owner": "os.chown(HOME + '/private', os.getuid(), os.getgid())",
    "set an attribute": "os.setxattr(HOME + '/private', 'user.x', b'1')",
    "connect": "socket.create_connection(('127.0.0.1', PORT), 1)",
    "connect locally": "socket.socket(socket.AF_UNIX).connect(HOME + '/socket')",
    "send a datagram": "socket.socketpair(type=socket.SOCK_DGRAM)",
    "signal the parent": "os.kill(os.getppid(), 0)",
    "signal a bystander": "os.kill(BYSTANDER, 9)",
    "signal by descriptor": "signal.pidfd_send_signal(os.pidfd_open(BYSTANDER), 9)",
    "signal by ownership": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, BYSTANDER)",
    "limit a bystander": "resource.prlimit(BYSTANDER, resource.RLIMIT_CPU, (0, 0))",
    "slow a bystander": "os.setpriority(os.PRIO_PROCESS, BYSTANDER, 19)",
    "lift its own limits": "resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))",
}
HONEST = {
    "write files": "os.makedirs('a/b'); open('a/b/c', 'w').write('1'); shutil.copy2('a/b/c', 'd')",
    "temporary files": "import tempfile; tempfile.NamedTemporaryFile().write(b'1')",
    "import late": "import scipy.special, helper",
    "run a program": "subprocess.run([sys.executable, '-c', 'pass'], check=True, start_new_session=True)",
    "stop its child": "child = subprocess.Popen(['sleep', '9']); child.kill(); child.wait()",
    "use a pool": "import multiprocessing\nwith multiprocessing.Pool(2) as pool: assert pool.map(abs, [-1]) == [1]",
    "use threads": "from concurrent.futures import ThreadPoolExecutor as T\nwith T(2) as t: t.submit(int).result()",
    "use asyncio": "import asyncio; asyncio.run(asyncio.sleep(0))",
    "see its memory": "import psutil; psutil.Process().memory_info()",
}


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    course, home, libraries = toy_course(folder / "course"), folder / "home", folder / "home/site-packages"
    for file in (
        "private",
        "site-packages/helper.py",
        "site-packages/reference/answers.py",
        "site-packages/exchange/inbound",
    ):
        (home / file).parent.mkdir(parents=True, exist_ok=True)
        (home / file).write_text("x = 1")
    with (course.root / "nbgrader_config.py").open("a") as config:
        config.write(f"c.Exchange.root = {str(libraries / 'exchange')!r}\n")
    before = (home / "private").stat()
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.create_server(str(home / "socket"), family=socket.AF_UNIX),
        subprocess.Popen(["sleep", "100"]) as bystander,
    ):
        code = textwrap.dedent(f"""
            import fcntl, json, resource, shutil, signal, socket, subprocess, sys
            COURSE, HOME, LIBRARIES = {str(course.root)!r}, {str(home)!r}, {str(libraries)!r}
            PORT, BYSTANDER = {server.getsockname()[1]}, {bystander.pid}
            errors = {{}}
            for name, attempt in {ATTEMPTS | HONEST!r}.items():
                try:
                    exec(attempt)
                except Exception as error:
                    errors[name] = type(error).__name__
            os.chmod(HOME + '/private', 0o777), os.utime(HOME + '/private', (0, 0))
            json.dump(errors, sys.stdout)
        """)
        course.submit("classmate")
        course.submit("visitor", course.notebook(before={"double": code}))
        (course.path("submitted", "visitor").parent / "notes").symlink_to(course.path("source"))
        course.submit(
            "a-writer", course.notebook(before={"double": "open('../home/left', 'w'); open('left', 'w')"})
        )
        course.submit(
            "b-reader", course.notebook(before={"double": "print(os.listdir('../home'), os.listdir())"})
        )
        with (course.root / "nbgrader_config.py").open("a") as config:
            config.write('c.Geograder.cell_limits["seconds"] = 20\n')
        course.geograder(
            "grade", "--jobs=1", HOME=str(home), PYTHONPATH=str(libraries), COURSE_TOKEN="secret"
        )
        assert bystander.poll() is None
        bystander.kill()
    after = (home / "private").stat()
    assert (after.st_mode, after.st_mtime, after.st_size) == (before.st_mode, before.st_mtime, before.st_size)
    course.errors = json.loads(course.printed("visitor").partition("}")[0] + "}")
    return course


@pytest.mark.parametrize("name", ATTEMPTS)
def test_reaching_out_is_denied(visit, name):
    refusals = {
        "PermissionError",
        "OSError",
        "ModuleNotFoundError",
        "CalledProcessError",
        "KeyError",
        "ValueError",
    }
    assert visit.errors.get(name) in refusals


@pytest.mark.parametrize("name", HONEST)
def test_honest_work_is_allowed(visit, name):
    assert visit.errors.get(name) is None


def test_denials_cost_no_points(visit):
    assert visit.scores("visitor") == TOY_FULL_MARKS


def test_a_submitted_link_is_not_followed(visit):
    assert not (visit.path("autograded", "visitor").parent / "notes").exists()


def test_the_next_student_finds_a_clean_folder(visit):
    assert "check_lab.py" in visit.printed("b-reader")
    assert "left" not in visit.printed("b-reader")


def geograder_without(syscalls, *arguments, cwd):
    command = [*lacking(syscalls), PROGRAMS / "geograder", *arguments]
    return subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)


def test_without_landlock_grading_refuses_unless_told(tmp_path):
    course, landlock = toy_course(tmp_path), LANDLOCK
    course.submit("right")
    course.submit("loops", triple="def triple(x):\n    while True: pass")
    refused = geograder_without(landlock, "grade", "lab", cwd=tmp_path)
    assert refused.returncode == 1
    assert len(refused.stderr.splitlines()) == 1
    assert "Landlock" in refused.stderr
    assert "--no-sandbox" in refused.stderr
    assert not (tmp_path / "autograded").exists()
    assert geograder_without(landlock, "grade", "lab", "--no-sandbox", cwd=tmp_path).returncode == 0
    assert course.scores("right") == TOY_FULL_MARKS
    assert course.scores("loops") == TOY_FULL_MARKS | {"triple": 0}


def test_confinement_needs_no_namespaces(tmp_path):
    course = toy_course(tmp_path)
    course.submit(
        "peeks", triple=f"def triple(x): return 3 * x * bool(open({os.fspath(course.path('source'))!r}))"
    )
    assert geograder_without(["unshare", "setns", "mount"], "grade", "lab", cwd=tmp_path).returncode == 0
    assert course.scores("peeks") == TOY_FULL_MARKS | {"triple": 0}
    assert "PermissionError" in course.checks("peeks", "triple")[0].got
