"""Which linear changes of the features leave a model's predictions as they were, whatever the data."""

import numpy as np

from reference._arrays import Array, as_points, on_numpy, require


@on_numpy
def surviving_models(matrix: Array) -> Array:
    """For a tree, k-NN, least squares, logistic regression with an L2 penalty, and a Gaussian SVM."""
    matrix = as_points(matrix, "matrix")
    require(
        len(matrix) == matrix.shape[1] == np.linalg.matrix_rank(matrix),
        "matrix must be square and invertible",
    )
    stretches = np.linalg.svd(matrix, compute_uv=False)
    keeps_axes = np.count_nonzero(abs(matrix) > 1e-6 * stretches[0]) == len(matrix)
    keeps_angles, keeps_lengths = (np.allclose(stretches / unit, 1) for unit in (stretches[0], 1))
    return np.array([keeps_axes, keeps_angles, True, keeps_lengths, keeps_lengths])
