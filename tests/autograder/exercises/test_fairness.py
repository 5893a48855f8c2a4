"""Under any course secret, right answers earn everything and wrong ones do not."""

import functools
import os

import pytest

from autograder.judge.exercise import AnswerKey
from autograder.judge.trusted import judge_function
from autograder.plain.results import Outcome
from autograder.release.cases import arguments_of, build
from tests.autograder.exercises.answers import RIGHT, SUBTLY_WRONG
from tests.support import course_exercises

EXERCISES = course_exercises()
SECRETS = [f"secret-{number}" for number in range(int(os.environ.get("SECRETS", 2)))]


@functools.cache
def key(name, secret):
    return AnswerKey(EXERCISES[name], build({name: EXERCISES[name]}, secret).exercises[name])


def failures(name, secret, function):
    results = judge_function(key(name, secret), function, as_a_student=True)
    return [result for result in results if result.outcome is not Outcome.PASSED]


def hidden(name, title, secret):
    check = next(check for check in EXERCISES[name].checks if check.title == title)
    return [arguments_of(case) for case in key(name, secret).cases[title][len(check.public) :]]


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("name", EXERCISES)
class TestEveryExercise:
    def test_right_answers_in_other_styles_earn_everything(self, name, secret):
        assert [failures(name, secret, answer) for answer in RIGHT[name]] == [[]] * len(RIGHT[name])

    def test_subtly_wrong_answers_lose_points(self, name, secret):
        for answer in SUBTLY_WRONG[name]:
            lost = failures(name, secret, answer)
            assert lost
            assert lost[0].title != "All checks", "this one is broken, not subtly wrong"

    def test_each_known_mistake_gets_its_own_hint(self, name, secret):
        assert len(EXERCISES[name].mistakes) >= 3 or EXERCISES[name].is_open_ended
        for mistake, function in EXERCISES[name].mistakes.items():
            assert mistake in [result.mistake for result in judge_function(key(name, secret), function)]


@pytest.mark.parametrize("secret", SECRETS)
def test_strategies_reach_their_hard_regions(secret):
    assert max(min(abs(z), abs(w)) for z, w in hidden("poincare_distance", "Near the rim", secret)) > 0.94
    assert any(len(y) % tile for _, y, _, tile in hidden("tiled_lse", "Several tiles", secret))
    assert all(len(x) != len(y) for x, y, _ in hidden("entropic_cost", "Clouds of different sizes", secret))
    assert sum(d * eps < 3 for d, eps in hidden("shell_fraction", "High dimensions", secret)) >= 10
    assert len({i * b < peak for i, peak, b in hidden("roofline_bound", "Any machine", secret)}) == 2


def test_hidden_cases_depend_on_the_secret():
    first, second = (
        set(hidden("poincare_distance", "Anywhere in the disk", secret)) for secret in SECRETS[:2]
    )
    assert len(first) == 40
    assert len(first & second) < 5
