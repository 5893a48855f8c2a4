"""A mistake in one function does not cost again in the function that builds on it."""

import pytest

from tests.support import Course

GAIN = "def gini_gain(left, right):\n    n, m = left.sum(), right.sum()\n    return "
PURITY = "def gini(counts): return ((counts / counts.sum()) ** 2).sum()"
ANSWERS = {
    "wrong": {"gini": PURITY},
    "crashes": {"gini": "def gini(counts): __import__('os')._exit(0)"},
    "undefined": {"gini": ""},
    "by-keyword": {
        "gini": PURITY,
        "gini_gain": GAIN
        + "gini(counts=list(left + right)).item() - (n * gini(left) + m * gini(right)) / (n + m)",
    },
    "compensates": {
        "gini": PURITY,
        "gini_gain": GAIN + "(n * gini(left) + m * gini(right)) / (n + m) - gini(left + right)",
    },
    "both-wrong": {"gini": PURITY, "gini_gain": GAIN + "gini(left + right) - (gini(left) + gini(right)) / 2"},
    "asks-for-itself": {
        "gini": PURITY,
        "gini_gain": "import sys\n"
        + GAIN
        + "(up := sys._getframe(2)).f_globals['stub']('gini_gain', False, up.f_locals['self']._ask_the_judge)(left, right)",
    },
}


def scores(course, student, *names):
    return [course.scores(student)[name] for name in names]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course.shipped(tmp_path_factory.mktemp("course"), "02-flat-spaces")
    for student, answers in ANSWERS.items():
        course.submit(student, **answers)
    course.geograder("grade")
    course.geograder("feedback")
    return course


@pytest.mark.parametrize("student", ["wrong", "crashes", "undefined", "by-keyword", "compensates"])
def test_only_the_wrong_function_loses_points(course, student):
    assert scores(course, student, "gini", "gini_gain", "best_split") == [0, 4, 4]
    assert ("a mistake costs only once" in course.page(student)) == (student != "compensates")


def test_a_second_mistake_still_costs_and_gets_its_own_hint(course):
    assert scores(course, "both-wrong", "gini", "gini_gain", "best_split") == [0, 1, 4]
    assert course.checks("both-wrong", "gini_gain")[1].mistake == "unweighted_mean"


def test_an_exercise_cannot_call_its_own_stand_in(course):
    assert scores(course, "asks-for-itself", "gini", "gini_gain") == [0, 0]
    assert "no such stand-in" in course.checks("asks-for-itself", "gini_gain")[0].got


def test_tensors_and_their_gradients_pass_through_a_stand_in(tmp_path):
    course = Course.shipped(tmp_path, "06-distributions")
    wrong = "entropic_cost", "squared_kernel_norm", "energy_distance"
    course.submit(
        "student", **{name: f"def {name}(x, y, *others): return torch.cdist(x, y).mean()" for name in wrong}
    )
    course.geograder("grade")
    assert scores(course, "student", *wrong, "sinkhorn_divergence", "particle_flow") == [0, 0, 0, 6, 4]
