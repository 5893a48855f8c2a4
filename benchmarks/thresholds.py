"""How far the projects' pass marks lie from what honest solutions reach, over many draws of the data.

Two solutions are run: the reference, and the notebook's model answer. The margin is from their mean to the
nearer bound, in standard deviations, and is that of the solution that comes closer.
"""

import argparse
import math
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch

from autograder.collect.reading import read_cells
from autograder.declare.discovery import declared_exercises

ROOT = Path(__file__).parents[1]


def model_answers(project: str) -> dict:
    namespace = {}
    sys.path.insert(0, str(ROOT / "release" / project))
    for cell in read_cells(ROOT / "source" / project / f"{project}.ipynb"):
        if cell.cell_type == "code" and cell.grade_id and not cell.source.startswith("check("):
            exec(cell.source, namespace)
    return namespace


def measure(goal, function, seeds: int) -> dict[str, list]:
    found = defaultdict(list)
    for seed in range(seeds):
        for figure in goal(lambda *given: np.asarray(function(*given)), np.random.default_rng([seed, 1])):
            if math.isfinite(figure.at_least) or math.isfinite(figure.at_most):
                found[figure.what].append(figure)
    return found


def margin(figures: list) -> float:
    rooms = np.array([[figure.value - figure.at_least, figure.at_most - figure.value] for figure in figures])
    return min(side.mean() / max(side.std(ddof=1), 1e-12) for side in rooms.T if np.isfinite(side).all())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", nargs="*", default=sorted(p.name for p in ROOT.glob("source/project-*")))
    parser.add_argument("--seeds", type=int, default=20)
    options, failures = parser.parse_args(), 0
    torch.set_num_threads(1)
    print("| Check | Figure | Bounds | Reference | Model answer | Margin | Failed |")
    for project in options.projects:
        models = model_answers(project)
        for name, exercise in declared_exercises(["autograder.exercises"], project).items():
            for check in (check for check in exercise.checks if check.goal):
                both = [measure(check.goal, f, options.seeds) for f in (exercise.reference, models[name])]
                for what, (first, *_) in both[0].items():
                    values = [[figure.value for figure in each[what]] for each in both]
                    failures += (failed := sum(not figure.holds for each in both for figure in each[what]))
                    cells = [check.title, what, f"{first.at_least:.3g} to {first.at_most:.3g}"]
                    cells += [f"{min(each):.3g} to {max(each):.3g}" for each in values]
                    cells += [f"{min(margin(each[what]) for each in both):.3g}", str(failed)]
                    print(f"| {' | '.join(cells)} |", flush=True)
    sys.exit("An honest solution failed." if failures else 0)


if __name__ == "__main__":
    main()
