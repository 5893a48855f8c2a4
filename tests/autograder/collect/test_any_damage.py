"""Any mix of harmless damage to a right notebook keeps its score, in a stock course too."""

import copy
import json
import os
import random

import nbformat
import pytest

from tests.support import TOY_FULL_MARKS, Course, cell, toy_course, write_notebook

STUDENTS = 25
SCRATCH = [
    "print('x' * 10**6)",
    "1 / 0",
    "%time sum(range(9))",
    "input()",
    "import warnings; warnings.warn('!')",
    "def unused(:",
]


def is_locked(item):
    return item.metadata.get("nbgrader", {}).get("locked")


def paste(rng, cells):
    position = rng.randrange(len(cells))
    cells.insert(position, copy.deepcopy(cells[position]))


def delete_locked(rng, cells):
    cells.remove(rng.choice([item for item in cells if is_locked(item)]))


def edit_locked(rng, cells):
    rng.choice([item for item in cells if is_locked(item)]).source = "pass"


def retype(rng, cells):
    item = rng.choice([item for item in cells if item.metadata])
    item.cell_type = rng.choice(["raw", "markdown"])


def move(rng, cells):
    cells.insert(rng.randrange(len(cells)), cells.pop(rng.randrange(len(cells))))


def add_scratch(rng, cells):
    cells.insert(rng.randrange(len(cells) + 1), cell(rng.choice(SCRATCH)))


def damaged(rng, notebook):
    cells = notebook.cells
    harms = rng.choices([paste, delete_locked, edit_locked, retype, move, add_scratch], k=rng.randint(1, 3))
    for harm in harms + rng.choices([move, add_scratch, paste], k=rng.randint(0, 3)):
        harm(rng, cells)
    if rng.random() < 0.4:
        for item in cells:
            item.metadata = rng.choice([{}, {"nbgrader": {}}])
    notebook.metadata = rng.choice([{}, notebook.metadata, {"kernelspec": {"name": "conda-env"}}])
    text = json.dumps(notebook, indent=1).replace("\n", rng.choice(["\n", "\r\n"]))
    return text.encode(rng.choice(["utf-8", "utf-8-sig"]))


def stock_course(folder):
    """Its answers run at once and build on each other, so their order matters."""
    cells = [cell("import math"), cell("import os", "setup")]
    for name, value, result in ("a", "math.sqrt(4)", 2), ("b", "a + 1", 3), ("c", "a * b", 6):
        cells += [
            cell(f"Compute `{name}`.", markdown=True),
            cell(f"### BEGIN SOLUTION\n{name} = {value}\n### END SOLUTION", f"answer_{name}", answer=True),
            cell(f"assert {name} == {result}", name, points=1),
        ]
    write_notebook(folder / "source/lab/lab.ipynb", cells)
    course = Course(folder, "lab")
    course.geograder("release")
    return course


@pytest.mark.parametrize(
    ("make", "full_marks"), [(toy_course, TOY_FULL_MARKS), (stock_course, dict.fromkeys("abc", 1))]
)
def test_any_mix_keeps_the_score_and_the_original(tmp_path, make, full_marks):
    course, originals = make(tmp_path), {}
    for seed in range(int(os.environ.get("DAMAGED", STUDENTS))):
        rng = random.Random(seed)
        path = course.path("submitted", f"s{seed}", rng.choice(["lab", "lab", "lab (2)", "ZM_Lab"]))
        path.parent.mkdir(parents=True)
        path.write_bytes(damaged(rng, nbformat.from_dict(course.notebook())))
        originals[f"s{seed}"] = path, path.read_bytes()
    course.geograder("grade")
    assert {student: course.scores(student) for student in originals} == dict.fromkeys(originals, full_marks)
    assert all(path.read_bytes() == content for path, content in originals.values())
