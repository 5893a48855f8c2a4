"""The projects at smaller sizes, adjusted as an instructor would adjust them."""

from dataclasses import replace
from functools import partial

from autograder.declare.discovery import declared_exercises
from autograder.exercises.project_reductions import large

COUNTS = {
    "divergence_curve": 30,
    "flow_velocity": 30,
    "embed_hierarchy": 150,
    "estimate_dimension": 3000,
    "scale_curve": 2048,
    "register": 240,
    "predict_sites": 220,
}


def small_exercises(project):
    return {
        name: exercise.adjusted(*(_small(name, check) for check in exercise.checks))
        for name, exercise in declared_exercises(["autograder.exercises"], project).items()
    }


def _small(name, check):
    if check.peak_mb:
        return replace(check, inputs=large(2000, *["laplace"] * (name == "kernel_sum")))
    return (
        replace(check, goal=partial(check.goal, count=COUNTS[name]))
        if check.goal and name in COUNTS
        else check
    )
