"""Damage that changes no answer changes no score, and what cannot be read is pending."""

import copy
import json

import nbformat
import pytest

from tests.support import TOY_FULL_MARKS, cell, toy_course, write_notebook, write_zip


def strip_metadata(cells, ids=False):
    for number, item in enumerate(cells):
        item.metadata = {}
        item.id = f"new-{number}" if ids else item.id


def paste_twice(cells):
    cells[1:3] += copy.deepcopy(cells[1:3])
    cells[3].id, cells[4].id = "copy-1", "copy-2"


def retype(cells):
    cells[1] = nbformat.v4.new_markdown_cell(cells[1].source, metadata=cells[1].metadata)


DAMAGE = {
    "metadata-lost": strip_metadata,
    "metadata-and-ids-lost": lambda cells: strip_metadata(cells, ids=True),
    "metadata-emptied": lambda cells: cells[2].metadata.update(nbgrader={}),
    "pasted-twice": paste_twice,
    "test-deleted": lambda cells: cells.pop(2),
    "setup-deleted": lambda cells: cells.pop(0),
    "test-moved-up": lambda cells: cells.insert(1, cells.pop(4)),
    "answer-moved-down": lambda cells: cells.append(cells.pop(1)),
    "answered-in-a-new-cell": lambda cells: cells.__setitem__(1, cell("double = lambda x: x + x")),
    "type-changed": retype,
    "setup-moved-down": lambda cells: cells.append(cells.pop(0)),
    "reversed": list.reverse,
    "setup-edited": lambda cells: cells[0].update(source="import os"),
    "asks-for-input": lambda cells: cells.insert(1, cell("name = input('Name?')")),
    "installs": lambda cells: cells.insert(1, cell("%matplotlib inline\n!pip install nothing-at-all")),
    "widgets": lambda cells: cells.insert(1, cell("from ipywidgets import interact\ninteract(abs, x=1)")),
    "answered-below": lambda cells: cells.__setitem__(
        slice(7, 8), [cells[7] | {"source": "YOUR ANSWER HERE"}, cell("Because.", markdown=True)]
    ),
}
PLACES = {  # None stands for the notebook, and a list for a zip of copies of it
    "zipped": {"work.zip": ["my lab/lab.ipynb", "__MACOSX/my lab/._lab.ipynb"]},
    "in-a-folder": {"Downloads/lab.ipynb": None},
    "as-json": {"lab.ipynb.json": None},
    "littered": {
        "lab_ZM.ipynb": None,
        "._lab_ZM.ipynb": "",
        "lab_ZM-checkpoint.ipynb": "{",
        "Untitled.ipynb": "",
    },
    "properly-named": {"lab.ipynb": None, "lab (1).ipynb": "{}"},
    "unsafe-zip": {"work.zip": ["../lab.ipynb"]},
    "broken-zip": {"work.zip": "PK"},
}
UNREADABLE = {
    "empty": b"",
    "cut-off": b'{"cells": [{"cell_type": "co',
    "pdf": b"%PDF-1.7\n\xff\xfe",
    "a-list": b"[1, 2]",
    "bottomless": b"[" * 100_000,
    "too-many-cells": json.dumps({"cells": [{}] * 6000}).encode(),
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = toy_course(tmp_path_factory.mktemp("course"))
    for student in UNREADABLE:
        course.submit(student)
    course.geograder("grade")  # an earlier attempt, whose score must not stay
    for student, content in UNREADABLE.items():
        course.path("submitted", student).write_bytes(content)
    for student, damage in DAMAGE.items():
        notebook = course.notebook()
        damage(notebook.cells)
        course.submit(student, nbformat.from_dict(notebook))
    for student, encoding in ("bom", "utf-8-sig"), ("utf-16", "utf-16"):
        path = course.submit(student)
        path.write_text(path.read_text().replace("\n", "\r\n"), encoding=encoding)
    course.submit("version-3").write_text(nbformat.writes(course.notebook(), version=3))
    course.submit("renamed", course.notebook(), name="lab (1)")
    for name, factor in ("lab-a", 3), ("lab-b", 4):
        course.submit("two-candidates", course.notebook({"triple": f"triple = lambda x: {factor} * x"}), name)
    write_notebook(course.path("submitted", "other-assignment"), [cell("print(1)")])
    course.submit("linked").unlink()
    course.path("submitted", "linked").symlink_to(course.path("source"))
    notebook = nbformat.writes(course.notebook())
    for student, files in PLACES.items():
        for name, content in files.items():
            (path := course.path("submitted", student).parent / name).parent.mkdir(
                parents=True, exist_ok=True
            )
            if isinstance(content, list):
                write_zip(path, dict.fromkeys(content, notebook))
            else:
                path.write_text(notebook if content is None else content)
    colab = course.notebook()
    strip_metadata(colab.cells, ids=True)
    colab.metadata = {"colab": {}, "kernelspec": {"name": "unknown", "display_name": "Unknown"}}
    colab.cells[7].source = "My proof."
    course.submit("colab", colab)
    course.submit(
        "no-import",
        **{name: f"def {name}(x): return math.prod([x, 2])" for name in ("double", "triple", "tenfold")},
    )
    course.output = course.geograder("grade").stdout
    course.geograder("feedback")
    return course


@pytest.mark.parametrize(
    "student", [*DAMAGE, *list(PLACES)[:-2], "colab", "bom", "utf-16", "version-3", "renamed"]
)
def test_harmless_damage_keeps_the_score(course, student):
    assert course.scores(student) == TOY_FULL_MARKS
    nbformat.validate(json.loads(course.path("autograded", student).read_text()))


@pytest.mark.parametrize(
    "student", [*UNREADABLE, *list(PLACES)[-2:], "two-candidates", "other-assignment", "linked"]
)
def test_unreadable_work_is_pending_with_its_cause(course, student):
    assert course.scores(student) == dict.fromkeys(TOY_FULL_MARKS)
    assert any(student in line and "pending" in line for line in course.output.splitlines())
    assert "That is not a zero" in course.page(student)
    assert "grader failed" not in course.record(student).notebooks[0].problem


def test_a_written_answer_is_found_by_its_position(course):
    assert [
        cell.graded.source for cell in course.record("colab").graded_cells() if cell.grade_id == "why"
    ] == ["My proof."]


def test_one_missing_import_is_named_once_at_the_top(course):
    summary, _, cells = course.page("no-import").partition("<main>")
    assert summary.count("&#39;math&#39; is not defined") == 1
    assert cells.count("is not defined") == 1


def test_a_submission_that_cannot_be_filed_does_not_stop_the_others(tmp_path):
    course = toy_course(tmp_path)
    for student in "blocked", "fine":
        course.submit(student)
    (tmp_path / "autograded").mkdir()
    (tmp_path / "autograded/blocked").touch()
    result = course.geograder("grade", check=False)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "'blocked'" in result.stderr
    assert course.scores("fine") == TOY_FULL_MARKS
