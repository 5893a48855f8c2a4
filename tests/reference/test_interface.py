"""Every function of the course takes lists and tensors too, and names what is wrong with a bad input."""

import numpy as np
import pytest
import torch

import reference as r
from tests.support import course_exercises

EXERCISES = [exercise for exercise in course_exercises().values() if hasattr(r, exercise.name)]
NO_EDGES, LINE = np.zeros((3, 3)), [[0.0], [1], [3]]


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.name)
def test_lists_and_tensors_give_the_same_result(exercise):
    for case in (case for check in exercise.checks for case in check.public):
        expected = exercise.reference(*case)
        lists = exercise.reference(
            *(value.tolist() if isinstance(value, np.ndarray) else value for value in case)
        )
        np.testing.assert_allclose(np.array(lists, complex), np.array(expected, complex), atol=1e-12)
        if any(isinstance(value, np.ndarray) for value in case):
            tensor = exercise.reference(*(torch.tensor(v) if isinstance(v, np.ndarray) else v for v in case))
            np.testing.assert_allclose(tensor.numpy(), expected, atol=1e-9)


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: r.is_psd([[1, 2], [0, 1]]), "symmetric"),
        (lambda: r.negative_direction(np.eye(2)), "no negative direction"),
        (lambda: r.softmax([np.nan, 1]), "finite"),
        (lambda: r.cross_entropy([1, 2], 2), "label must be an integer from 0 to 1"),
        (lambda: r.kl_divergence([0.5, 0.4], [0.5, 0.5]), "sum to 1"),
        (lambda: r.kendall_point([1, 1, 1]), "coincide"),
        (lambda: r.best_split([1, 1], [0, 1]), "two values"),
        (lambda: r.knn_graph(LINE, 3), "k must be"),
        (lambda: r.surviving_models([[1, 1], [1, 1]]), "invertible"),
        (lambda: r.two_nn(np.argwhere(np.ones((3, 3)))), "grid"),
        (lambda: r.isomap(NO_EDGES, 1), "connected"),
        (lambda: r.classical_scaling(np.eye(3), 1), "zero diagonal"),
        (lambda: r.tsne_affinities(LINE, 2), "perplexity"),
        (lambda: r.angle_defects(np.eye(3), [[0, 1, 3]]), "existing vertices"),
        (lambda: r.sphere_log([0, 1], [0, -1]), "opposite"),
        (lambda: r.sphere_exp([0, 1], [1, 1]), "orthogonal"),
        (lambda: r.sphere_mean([[0, 1], [0, -1]]), "no single mean"),
        (lambda: r.disk_log(0, 1j), "w must lie inside"),
        (lambda: r.embed_tree(6, 6.5), "at most 30"),
        (lambda: r.fast_marching([[1, 0]], (0, 0)), "slowness must be positive"),
        (lambda: r.transport_cost([1], [2], [[1]]), "same total"),
        (lambda: r.read_matrix(LINE, 1, "graph"), "reading must be"),
        (lambda: r.attention(np.eye(2), np.eye(3), np.eye(3), np.eye(3)), "a row per column"),
    ],
)
def test_an_input_outside_the_domain_is_named(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call()
