"""Synthetic classes for the benchmarks. All the submissions differ, and a tenth are wrong in varied ways."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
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
SPOIL = """
def {name}(*arguments, right={name}):
    value = right(*arguments)
    if isinstance(value, bool):
        return not value
    return (value if hasattr(value, "shape") else np.array(value)[()]) * 0.9 + 0.01
"""
SLIPS = [
    SPOIL,
    SPOIL.replace("* 0.9 + 0.01", "* 2"),
    "def {name}(*arguments): print(arguments)",
    "def {name}(*arguments): return arguments[9]",
]


def graded_cell(source: str, grade_id: str, points: int | None = None) -> nbformat.NotebookNode:
    flags = {"grade": bool(points), "locked": bool(points), "solution": not points}
    metadata = {"grade_id": grade_id, "schema_version": 3, **flags} | ({"points": points} if points else {})
    return new_code_cell(source, metadata={"nbgrader": metadata})


def write_stock_source(root: Path, libraries: str) -> None:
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


def write_stock_class(root: Path, count: int) -> None:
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


def write_lab_class(root: Path, lab: str, count: int) -> None:
    notebook, source = (
        nbformat.read(root / step / lab / f"{lab}.ipynb", 4) for step in ("release", "source")
    )
    answers = [
        (c, model.source)
        for c, model in zip(notebook.cells, source.cells, strict=True)
        if c.metadata.get("nbgrader", {}).get("solution")
    ]
    functions = [cell.id for cell, model in answers if model.startswith("def ")]
    for student in range(count):
        rng = random.Random(student)
        mistaken = rng.sample(functions, rng.randint(1, 2)) if student % 10 == 3 else []
        for cell, model in answers:
            name = cell.metadata.nbgrader.grade_id
            slip = rng.choice(SLIPS).format(name=name) * (cell.id in mistaken)
            cell.source = f"{model.partition('=== BEGIN')[0]}\n# {student}\n{slip}"
        folder = root / f"submitted/s{student:04}" / lab
        folder.mkdir(parents=True)
        (folder / f"{lab}.ipynb").write_text(json.dumps(notebook))


def timed(root: Path, *command: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=root, env=ENVIRONMENT, check=True, capture_output=True)
    return time.perf_counter() - start
