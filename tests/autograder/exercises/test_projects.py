"""Each project: the model answers and the reference reach its figures, and trivial answers earn nothing."""

import functools
import io
import shutil

import numpy as np
import pytest
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist
from sklearn.metrics import average_precision_score

import reference as r
from autograder.declare.discovery import declared_value, module_name
from autograder.judge.exercise import AnswerKey
from autograder.judge.trusted import judge_function
from autograder.plain.results import Outcome
from autograder.release.cases import arguments_of, build
from reference.datasets import hierarchies, vessels
from reference.projects import poincare, surfaces
from tests.autograder.exercises.answers.projects import RIGHT, SUBTLY_WRONG, TRIVIAL
from tests.small_projects import small_exercises
from tests.support import ROOT, Course, new_course

PROJECTS = sorted(folder.name for folder in ROOT.glob("source/project-*"))
EXERCISES = {name: exercise for project in PROJECTS for name, exercise in small_exercises(project).items()}


@functools.cache
def key(name, secret="secret"):
    return AnswerKey(EXERCISES[name], build({name: EXERCISES[name]}, secret).exercises[name])


def outcomes(name, function):
    return {result.outcome for result in judge_function(key(name), function, as_a_student=True)}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = new_course(tmp_path_factory.mktemp("projects"))
    shutil.copytree(ROOT / "release", folder / "release")
    shutil.copy(ROOT / "tests/small_projects.py", folder)
    for project in PROJECTS:
        declaration = (
            f"from small_projects import small_exercises\n\nglobals().update(small_exercises({project!r}))"
        )
        (folder / f"exercises/{module_name(project)}.py").write_text(declaration)
    return folder


@pytest.mark.parametrize("project", PROJECTS)
def test_the_committed_release_is_sound_and_up_to_date(root, project):
    assert "✓ the release is up to date" in Course(root, project).geograder("verify").stdout


@pytest.mark.parametrize("name", EXERCISES)
def test_right_answers_earn_all_trivial_ones_nothing_and_wrong_ones_less(name):
    assert name in TRIVIAL.keys() | SUBTLY_WRONG.keys()
    for answer in RIGHT.get(name, [EXERCISES[name].reference]):
        assert outcomes(name, answer) == {Outcome.PASSED}
    for answer in TRIVIAL.get(name, []):
        assert outcomes(name, answer) <= {Outcome.WRONG, Outcome.BLOCKED}
    for answer in SUBTLY_WRONG.get(name, []):
        assert Outcome.WRONG in outcomes(name, answer)


def test_a_goals_seed_comes_from_the_secret_and_cannot_be_searched_for():
    seeds = {arguments_of(case)[0] for secret in "ab" for (case,) in key("register", secret).cases.values()}
    assert len(seeds) == 10
    assert min(seeds) > 2**200


@pytest.mark.parametrize(("project", "count"), list(zip(PROJECTS, [200, 40, 600, 30, 20, 12], strict=True)))
def test_each_study_runs_and_draws(project, count, monkeypatch):
    monkeypatch.setitem(poincare.embed_hierarchy.__kwdefaults__, "epochs", 5)
    figure = Figure()
    results = declared_value(["autograder.exercises"], project, "STUDY").study(figure, count)
    figure.savefig(io.BytesIO())
    assert len(results) >= 3
    assert all(np.isfinite(value).all() for value in results.values())


def test_precision_against_scikit_learn_and_the_disk():
    rng = np.random.default_rng(0)
    pairs, points = hierarchies.hierarchy(rng, 30), rng.uniform(-0.6, 0.6, (30, 2))
    related = np.zeros((30, 30), bool)
    related[*pairs.T] = True
    distances = r.poincare_distance((points @ [1, 1j])[:, None], points @ [1, 1j])
    rows = ((np.delete(matrix[u], u) for matrix in (related | related.T, -distances)) for u in range(30))
    expected = np.mean([average_precision_score(*row) for row in rows])
    assert poincare.reconstruction(points, pairs, "hyperbolic")[1] == pytest.approx(expected)


def test_one_atom_makes_a_sphere():
    points = surfaces.sample_surface(np.zeros((1, 3)), 20)
    np.testing.assert_allclose(
        surfaces.surface_geometry(2 * points, np.zeros((1, 3))), np.c_[points, [[0.5, 0.25]] * 20], atol=1e-6
    )


def test_a_tenth_of_the_vessels_is_missing_and_the_rest_is_where_the_truth_says():
    _, target, truth, shared = vessels.vessel_pair(np.random.default_rng(0), 1200)
    gaps = cdist(truth, target).min(1)
    assert shared.mean() == 0.9
    assert gaps[shared].max() < 0.03 < np.median(gaps[~shared])
