"""nbgrader's own commands and formgrader, configured by our nbgrader_config.py."""

import csv
import hashlib
import json
import shutil
import subprocess
import time
from html.parser import HTMLParser
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import pytest

from tests.support import PROGRAMS, TOY_FULL_MARKS, Course, cell, environment, run, toy_course

TAG = '<img src=x onerror="hostile()">'
SCRIPT = (
    f"<script>hostile()</script>{TAG}<a href='javascript:hostile()'>a</a><iframe src=hostile.html></iframe>"
)


def active_parts(page):
    found = []

    class Scanner(HTMLParser):
        def handle_starttag(self, tag, attributes):
            risky = [value for name, value in attributes if name.startswith("on") or name in ("href", "src")]
            found.extend(value for value in risky if "hostile" in (value or "") and not value.startswith("/"))

        def handle_data(self, data):
            if self.cdata_elem and "hostile" in data and "%3Cimg" not in data:
                found.append(data)

    Scanner().feed(page)
    return found


def hostile_notebook(course):
    shows = f"""
        from IPython.display import HTML, SVG, Javascript, Latex, Markdown
        text = {SCRIPT!r}
        print(text)
        display(HTML(text), Markdown(text), Latex(text), Javascript("hostile()"))
        display(SVG("<svg onload='hostile()'></svg>"), {{"image/png": '">' + text}}, raw=False)
        display({{"image/png": '">' + text}}, raw=True)
        raise type(text, (Exception,), {{}})(text)
    """
    markdown = (
        f"{SCRIPT}\n\n[a](javascript:hostile()) [b](hostile.html) ![c](attachment:x) $\\href{{hostile}}{{x}}$"
    )
    answers = {
        "why": markdown,
        "double": f"def double(x): return {SCRIPT!r}",
        "triple": f"def triple(x): raise OSError({SCRIPT!r})",
    }
    notebook = course.notebook(answers, before={"end": shows})
    notebook.cells += [cell(SCRIPT, markdown=True), nbformat.v4.new_raw_cell(SCRIPT)]
    return notebook


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = toy_course(tmp_path_factory.mktemp("course"))
    course.submit("right")
    course.submit("partly", triple="def triple(x): return 3 * abs(x)", why="")
    course.submit("=1+1", triple="def triple(x): os._exit(0)")
    course.submit(TAG, hostile_notebook(course))
    course.geograder("grade")
    course.query("UPDATE student SET first_name = ?, last_name = ? WHERE id = ?", SCRIPT, "=SUM(1,2)", TAG)
    course.geograder("feedback")
    return course


def test_stock_commands_give_the_same_release_and_scores(course, tmp_path):
    ignored = shutil.ignore_patterns("release", "autograded", "gradebook.db", "cases", "results")
    stock = Course(shutil.copytree(course.root, tmp_path / "stock", ignore=ignored), "lab")
    stock.nbgrader("generate_assignment")
    stock.nbgrader("autograde")
    for name in "lab.ipynb", "check_lab.py":
        assert (
            stock.path("release").with_name(name).read_bytes()
            == course.path("release").with_name(name).read_bytes()
        )
    assert stock.scores("partly") == TOY_FULL_MARKS | {"triple": 3}
    for student in "right", "=1+1", TAG:
        assert stock.scores(student) == course.scores(student)
    stock.nbgrader("generate_feedback", "--student", TAG)
    assert not active_parts(stock.page(TAG))


def test_a_student_fetches_validates_submits_and_gets_feedback(tmp_path):
    course = Course.shipped(tmp_path, "02-flat-spaces")
    exchange, desk = tmp_path / "exchange", tmp_path / "desk"
    exchange.mkdir(mode=0o777)
    desk.mkdir()
    settings = f"c.Exchange.root = {str(exchange)!r}\nc.Exchange.cache = {str(tmp_path / 'cache')!r}\n"
    with (course.root / "nbgrader_config.py").open("a") as config:
        config.write(settings)
    (desk / "nbgrader_config.py").write_text((course.root / "nbgrader_config.py").read_text())
    student, notebook = Course(desk, course.assignment), desk / "02-flat-spaces/02-flat-spaces.ipynb"

    course.nbgrader("release_assignment")
    student.nbgrader("fetch_assignment")
    assert {path.name for path in notebook.parent.iterdir()} == {notebook.name, "check_02_flat_spaces.py"}
    assert "FAILED ON 9 CELL" in run("nbgrader", "validate", notebook, cwd=desk).stdout
    nbformat.write(course.notebook(), notebook)
    assert "passes all the tests" in run("nbgrader", "validate", notebook, cwd=desk).stdout
    assert hashlib.sha256(notebook.read_bytes()).hexdigest() in student.nbgrader("submit").stderr
    course.nbgrader("collect")
    course.geograder("grade")
    course.geograder("feedback")
    course.nbgrader("release_feedback")
    student.nbgrader("fetch_feedback")
    (page,) = notebook.parent.glob("feedback/*/*.html")
    assert "<b>23</b> / 27" in page.read_text()


@pytest.fixture(scope="module")
def formgrader(course, tmp_path_factory):
    runtime = tmp_path_factory.mktemp("jupyter")
    command = [
        PROGRAMS / "jupyter",
        "server",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--IdentityProvider.token=t",
    ]
    with subprocess.Popen(
        command, cwd=course.root, env=environment(JUPYTER_RUNTIME_DIR=str(runtime))
    ) as server:
        while not list(runtime.glob("jpserver-*-open.html")):
            assert server.poll() is None
            time.sleep(0.1)
        url = json.loads(next(runtime.glob("jpserver-*.json")).read_text())["url"]

        def fetch(path, method="GET"):
            request = Request(f"{url}formgrader/{path}", None, {"Authorization": "token t"}, method=method)
            with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
                return response.read().decode()

        yield fetch
        server.terminate()


def test_formgraders_autograde_button_uses_the_engine(course, formgrader):
    course.submit("late-comer", triple="def triple(x): return 3 * abs(x)")
    assert json.loads(formgrader("api/submission/lab/late-comer/autograde", "POST"))["success"]
    assert course.scores("late-comer") == TOY_FULL_MARKS | {"triple": 3}


def test_markup_is_inert_in_feedback_and_formgrader(course, formgrader):
    assert len(active_parts(SCRIPT)) == 4
    (submission,) = json.loads(formgrader(f"api/student_notebook_submissions/{quote(TAG)}/lab"))
    pages = [course.page(TAG), formgrader(f"submissions/{submission['id']}/")]
    assert all("&lt;script&gt;hostile" in page for page in pages)
    assert "\\href" not in pages[1].partition("<body")[2]
    pages += [formgrader(f"manage_students/{quote(TAG)}{rest}") for rest in ("", "/lab")]
    assert [active_parts(page) for page in pages] == [[]] * 4


def test_nbgraders_export_keeps_text_as_text_and_pending_blank(course):
    course.query(
        "UPDATE grade SET manual_score = 1 WHERE auto_score IS NULL AND notebook_id IN (SELECT n.id FROM"
        " submitted_notebook n JOIN submitted_assignment s ON n.assignment_id = s.id WHERE student_id = 'right')"
    )
    run("nbgrader", "export", cwd=course.root)
    with (course.root / "grades.csv").open() as file:
        rows = {row["student_id"]: row for row in csv.DictReader(file)}
    assert (rows["right"]["score"], rows["'=1+1"]["score"]) == ("13.0", "")
    assert rows[TAG]["last_name"] == "'=SUM(1,2)"
