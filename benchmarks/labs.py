"""The CPU time that grading one submission of each lab costs, beyond the student's own functions.

All processes count, and so do the plots that the notebook draws. The submissions are synthetic: the model
answers, and then the same with two of them, and with all of them, made wrong.
"""

import contextlib
import functools
import io
import os
import random
import sys
import tempfile
import time
from pathlib import Path

import matplotlib
import psutil
import torch
from classes import SPOIL
from threadpoolctl import threadpool_limits

from autograder.commands.init import init
from autograder.commands.release import release
from autograder.course import Course
from autograder.demo.samples import submit
from autograder.grading import grade_student
from autograder.judge.plan import Plan
from autograder.judge.trusted import judge_function
from autograder.run.session import Sandbox
from autograder.run.zygote import Zygote

TARGET_SECONDS = 1.0
REPEATS = 5


def cpu_seconds() -> float:
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(process.cpu_times()[:4]) for process in processes)


def own_seconds(plan: Plan) -> float:
    """What the model answers take on the stored cases, in this process and once warm."""
    namespace, spent = {}, [0.0]
    sys.path.insert(0, str(plan.course.folder("release", plan.assignment)))
    for cell in plan.templates[0].model:
        if cell.grade_id == "setup" or cell.grade_id in plan.keys:
            exec(cell.source, namespace)

    def timed(function, *arguments):
        start = time.process_time()
        result = function(*arguments)
        spent[0] += time.process_time() - start
        return result

    for _ in range(2):
        spent[0] = 0.0
        for name, key in plan.keys.items():
            judge_function(key, functools.partial(timed, namespace[name]), as_a_student=True)
    return spent[0]


def measure(course: Course, lab: str) -> list[float]:
    with contextlib.redirect_stdout(io.StringIO()):
        release(course, lab)
    with Zygote() as zygote:
        plan = Plan(course, lab)
        plan.prepare(zygote, sandbox=True)
        models = {cell.grade_id: cell.source for cell in plan.templates[0].model}
        functions = [name for name in plan.keys if name.islower()]
        figures = [own_seconds(plan)]
        with Sandbox(zygote) as sandbox:
            for wrong in 0, 2, len(functions):
                costs = []
                for seed in range(REPEATS + 1):
                    spoilt = random.Random(seed).sample(functions, wrong)
                    submit(
                        course,
                        lab,
                        "sample",
                        {name: models[name] + SPOIL.format(name=name) for name in spoilt},
                    )
                    start = cpu_seconds()
                    grade_student(plan, sandbox, "sample")
                    costs.append(cpu_seconds() - start - figures[0])
                figures.append(sum(costs[1:]) / REPEATS)  # the first also loads libraries, once for a class
    return figures


def main() -> None:
    matplotlib.use("agg")
    torch.set_num_threads(1)
    threadpool_limits(1)  # as in a session; idle threads would spin, and count as the student's time
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        init(Path(folder))
        os.chdir(folder)
        course = Course.here()
        print("| Lab | Own code (s) | All right (s) | Two wrong (s) | All wrong (s) |\n|---|---|---|---|---|")
        for lab in sys.argv[1:] or [name for name in course.assignments() if name[0].isdigit()]:
            own, *costs = measure(course, lab)
            print(f"| `{lab}` | " + " | ".join(f"{seconds:.2f}" for seconds in (own, *costs)) + " |")
            worst = max(worst, *costs)
    sys.exit(0 if worst <= TARGET_SECONDS else "The target was missed.")


if __name__ == "__main__":
    main()
