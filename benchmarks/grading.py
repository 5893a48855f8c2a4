"""Times `geograder grade` and `feedback` against nbgrader's own commands, whole commands in the same run.

nbgrader takes a part of the class; its time is extended linearly, counting its start-up once. It runs our
labs with none of our hooks, so with their public checks alone.
"""

import argparse
import shutil
import sqlite3
import sys
import tempfile
from pathlib import Path

from classes import IMPORTS, timed, write_lab_class, write_stock_class, write_stock_source

LABS = sorted(folder.name for folder in Path(__file__).parents[1].glob("source/[0-9]*"))
TARGETS = {"numpy": 20, "torch": 50} | dict.fromkeys(LABS, 10)
FEEDBACK_TARGET, UNCHANGED_SECONDS = 10, 4


def scores(root: Path) -> set[tuple[str, str, float]]:
    with sqlite3.connect(root / "gradebook.db") as gradebook:
        joins = "grade g, submitted_notebook n, submitted_assignment a"
        links = "g.notebook_id = n.id AND n.assignment_id = a.id"
        return set(gradebook.execute(f"SELECT student_id, cell_id, auto_score FROM {joins} WHERE {links}"))


def make_courses(ours: Path, stock: Path, case: str, students: int, sample: int) -> str:
    if case in IMPORTS:
        write_stock_source(ours, case)
        timed(ours, "nbgrader", "generate_assignment", "lab")
        shutil.copytree(ours, stock)
        write_stock_class(ours, students)
        write_stock_class(stock, sample)
        return "lab"
    timed(ours.parent, "geograder", "init", ours.name)
    timed(ours, "geograder", "release", case)
    shutil.copytree(ours, stock)
    (stock / "nbgrader_config.py").write_text("c = get_config()\n")
    shutil.copy(next(stock.glob(f"release/{case}/check_*.py")), stock / "source" / case)
    write_lab_class(ours, case, students)
    write_lab_class(stock, case, sample)
    return case


def compare(folder: Path, case: str, students: int, sample: int) -> bool:
    ours, stock, cells, ratios = folder / "ours", folder / "stock", [case], []
    name = make_courses(ours, stock, case, students, sample)
    for our_command, theirs in ("grade", "autograde"), ("feedback", "generate_feedback"):
        our_time = timed(ours, "geograder", our_command, name)
        sample_time, start_up = (timed(stock, "nbgrader", theirs, name) for _ in range(2))
        stock_time = start_up + (sample_time - start_up) * students / sample
        ratios.append(stock_time / our_time)
        cells += [f"{our_time:.1f}", f"{stock_time:.0f}", f"{ratios[-1]:.1f}"]
    again = timed(ours, "geograder", "grade", name)
    if case in IMPORTS and not scores(stock) <= scores(ours):
        sys.exit("The two graders' scores differ.")
    print(f"| {' | '.join(cells)} | {again:.1f} |", flush=True)
    return ratios[0] >= TARGETS[case] and ratios[1] >= FEEDBACK_TARGET and again < UNCHANGED_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=[*TARGETS], help="numpy, torch, or labs")
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--sample", type=int, default=20, help="how many of them nbgrader takes")
    options, missed = parser.parse_args(), []
    print(
        "| Course | grade (s) | autograde (s) | Ratio | feedback (s) | nbgrader's (s) | Ratio | Again (s) |"
    )
    for case in options.cases:
        with tempfile.TemporaryDirectory() as folder:
            if not compare(Path(folder), case, options.students, min(options.sample, options.students)):
                missed.append(case)
    sys.exit(f"A target was missed for {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
