"""Times `geograder grade` and `nbgrader autograde`, whole commands, on one unmodified stock course.

The submissions are synthetic: all different, and one in ten has a wrong answer. nbgrader grades a part of
the class; its time is extended linearly, counting its start-up once.
"""

import argparse
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

TARGETS = {"numpy": 10, "torch": 25}
UNCHANGED_SECONDS = 4
IMPORTS = {
    "numpy": "import numpy as np",
    "torch": "import networkx as nx\nimport numpy as np\nimport torch\nfrom sklearn.neighbors import KDTree",
}
# A right expression, a wrong one, and what the tests compare it with.
EXERCISES = {
    "squared_distances": (
        "((x[:, None] - x) ** 2).sum(-1)",
        "abs(x[:, None] - x).sum(-1)",
        "(x * x).sum(1)[:, None] + (x * x).sum(1) - 2 * x @ x.T",
    ),
    "log_sum_exp": ("np.logaddexp.reduce(x, axis=1)", "x.max(1)", "np.log(np.exp(x).sum(1))"),
    "covariance": ("np.cov(x.T)", "x.T @ x / len(x)", "(x - x.mean(0)).T @ (x - x.mean(0)) / (len(x) - 1)"),
    "spectrum": ("np.linalg.eigvalsh(x.T @ x)[::-1]", "np.diag(x.T @ x)", "np.linalg.svd(x)[1] ** 2"),
}


def graded_cell(source: str, grade_id: str, points: int | None = None) -> nbformat.NotebookNode:
    flags = {"grade": bool(points), "locked": bool(points), "solution": not points}
    metadata = {"grade_id": grade_id, "schema_version": 3, **flags} | ({"points": points} if points else {})
    return new_code_cell(source, metadata={"nbgrader": metadata})


def write_source(root: Path, libraries: str) -> None:
    cells = [new_code_cell(f"{IMPORTS[libraries]}\nrng = np.random.default_rng(0)")]
    for name, (right, _, expected) in EXERCISES.items():
        test = f"x = rng.normal(size=(SIZE, 3))\nassert np.allclose({name}(x), {expected})"
        hidden = f"### BEGIN HIDDEN TESTS\n{test.replace('SIZE', '200')}\n### END HIDDEN TESTS"
        cells += [
            new_markdown_cell(f"Write `{name}` for a cloud $x$ of $n$ points."),
            graded_cell(f"def {name}(x):\n  ### BEGIN SOLUTION\n  return {right}\n  ### END SOLUTION", name),
            graded_cell(f"{test.replace('SIZE', '5')}\n{hidden}", f"test_{name}", points=2),
        ]
    library = "torch" if libraries == "torch" else "np"
    cells.append(new_code_cell(f"print({library}.asarray(squared_distances(np.eye(3))).mean())"))
    kernel = {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}}
    (root / "source/lab").mkdir(parents=True)
    nbformat.write(new_notebook(cells=cells, metadata=kernel), root / "source/lab/lab.ipynb")
    (root / "nbgrader_config.py").write_text("c = get_config()\n")


def write_submissions(root: Path, count: int) -> None:
    notebook = nbformat.read(root / "release/lab/lab.ipynb", 4)
    for student in range(count):
        mistaken = random.Random(student).choice(list(EXERCISES)) if student % 10 == 3 else None
        for cell in notebook.cells:
            if (name := cell.metadata.get("nbgrader", {}).get("grade_id")) in EXERCISES:
                expression = EXERCISES[name][name == mistaken]
                cell.source = (
                    f"def {name}(x):\n    value_{student} = {expression}\n    return value_{student}"
                )
        folder = root / f"submitted/s{student:04}/lab"
        folder.mkdir(parents=True)
        nbformat.write(notebook, folder / "lab.ipynb")


def timed(root: Path, *command: str) -> float:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    start = time.perf_counter()
    subprocess.run(command, cwd=root, env=os.environ | {"PATH": path}, check=True, capture_output=True)
    return time.perf_counter() - start


def scores(root: Path) -> set[tuple[str, str, float]]:
    with sqlite3.connect(root / "gradebook.db") as gradebook:
        joins = "grade g, submitted_notebook n, submitted_assignment a"
        links = "g.notebook_id = n.id AND n.assignment_id = a.id"
        return set(gradebook.execute(f"SELECT student_id, cell_id, auto_score FROM {joins} WHERE {links}"))


def compare(folder: Path, libraries: str, students: int, sample: int) -> bool:
    ours, stock = folder / "ours", folder / "stock"
    write_source(ours, libraries)
    timed(ours, "nbgrader", "generate_assignment", "lab")
    shutil.copytree(ours, stock)
    write_submissions(ours, students)
    write_submissions(stock, sample)
    our_time = timed(ours, "geograder", "grade", "lab")
    again = timed(ours, "geograder", "grade", "lab")
    sample_time = timed(stock, "nbgrader", "autograde", "lab")
    start_up = timed(stock, "nbgrader", "autograde", "lab")  # with nothing left to grade
    stock_time = start_up + (sample_time - start_up) * students / sample
    if not scores(stock) <= scores(ours) or len(scores(ours)) != students * len(EXERCISES):
        sys.exit("The two graders' scores differ.")
    print(
        f"{libraries}, {students} submissions: geograder {our_time:.1f} s, nbgrader {stock_time:.0f} s "
        f"({sample_time:.1f} s for {sample}): {stock_time / our_time:.1f}x, target {TARGETS[libraries]}x"
    )
    print(f"  again, with nothing changed: {again:.1f} s, target {UNCHANGED_SECONDS} s")
    return stock_time / our_time >= TARGETS[libraries] and again < UNCHANGED_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--sample", type=int, default=20, help="how many of them nbgrader grades")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sample = min(options.sample, options.students)
        met = [compare(Path(folder, name), name, options.students, sample) for name in TARGETS]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
