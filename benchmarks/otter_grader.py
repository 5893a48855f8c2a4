"""Times Otter-Grader on the NumPy course of `grading.py`: the same answers and tests, in Otter's format.

Its usual `otter grade` needs Docker. This uses `otter run`, which has no container to start and no sandbox,
on as many submissions at a time as there are cores. The argument is the `otter` program.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from classes import EXERCISES, timed, write_stock_class, write_stock_source

STUDENTS, SAMPLE = 200, 20
TEST = """
from otter.test_files import test_case

OK_FORMAT, name = False, "{name}"

@test_case(points=1)
def test_public(np, rng, {name}):
    x = rng.normal(size=(5, 3))
    assert np.allclose({name}(x), {expected})

@test_case(points=1, hidden=True)
def test_hidden(np, rng, {name}):
    x = rng.normal(size=(200, 3))
    assert np.allclose({name}(x), {expected})
"""


def main(otter: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        write_stock_source(root, "numpy")
        timed(root, "nbgrader", "generate_assignment", "lab")
        write_stock_class(root, STUDENTS)
        ours = timed(root, "geograder", "grade", "lab")
        (root / "tests").mkdir()
        for exercise, (_, _, expected) in EXERCISES.items():
            (root / f"tests/{exercise}.py").write_text(TEST.format(name=exercise, expected=expected))
        environment = os.environ | {"PATH": f"{otter.parent}{os.pathsep}{os.environ['PATH']}"}

        def run(*arguments: object) -> str:
            return subprocess.check_output(
                [otter, *arguments], cwd=root, env=environment, text=True, stderr=subprocess.STDOUT
            )

        run("generate")
        notebooks, start = sorted(root.glob("submitted/*/lab/lab.ipynb"))[:SAMPLE], time.perf_counter()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            printed = list(pool.map(lambda path: run("run", path, "--output-dir", path.parent), notebooks))
        theirs = (time.perf_counter() - start) * STUDENTS / SAMPLE
    if sum("100.000%" in text for text in printed) != SAMPLE * 9 // 10:
        sys.exit(f"Otter did not pass just the right submissions:\n{printed[0]}")
    print(f"{STUDENTS} submissions: geograder {ours:.1f} s, Otter {theirs:.0f} s: {theirs / ours:.1f}x")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
