"""The Gram trick, and what eigenvalues say."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, fits_in_memory, up_to
from autograder.exercises.strategies import Rng, normal, seeded


@seeded
def two_clouds(rng: Rng, n: int, m: int, d: int) -> Any:
    return normal(rng, n, d), normal(rng, m, d)


squared_distances = Exercise(
    reference.squared_distances,
    agrees(
        "Clouds of any sizes",
        two_clouds(range(1, 9), range(1, 9), range(1, 6)),
        public=[
            (np.array([[0.0, 0], [1, 2]]), np.array([[3.0, 4], [1, 0]])),
            (np.array([[1.0], [2], [4]]), np.array([[0.0], [3]])),
        ],
        hint="Row i is for `x[i]` and column j for `y[j]`. The squared norms of `x` form a column, those of "
        "`y` a row.",
        weight=2,
    ),
    fits_in_memory(
        "No array of all the differences",
        two_clouds(300, 300, 160),  # the differences take 58 MB even in float32
        peak_mb=40,
        shown_as="squared_distances(*np.random.default_rng().normal(size=(2, 300, 160)))",
        hint="`x[:, None] - y` has n × m × d entries. Expand the square, so that one matrix product does "
        "the work.",
        after="Clouds of any sizes",
    ),
    rtol=1e-4,
    atol=1e-4,
)


@squared_distances.mistake
def takes_the_root(x: Any, y: Any) -> Any:
    """These are the distances. Return their squares."""
    return reference.pairwise_distances(x, y)


@squared_distances.mistake
def one_cross_term(x: Any, y: Any) -> Any:
    """Expanding the square gives the inner product twice."""
    return reference.squared_distances(x, y) + x @ y.T


@squared_distances.mistake
def adds_the_cross_term(x: Any, y: Any) -> Any:
    """This is the squared norm of the sum. Check the sign of the inner product."""
    return reference.squared_distances(x, -y)


@seeded
def symmetric_matrices(rng: Rng, n: int, negatives: int, zeros: int = 0) -> Any:
    """Whole entries, so that a zero eigenvalue is one in earnest."""
    vectors = rng.integers(-3, 4, (n, n - zeros))
    signs = np.where(np.arange(n - zeros) < negatives, -1, 4)
    matrix = (vectors * signs @ vectors.T).astype(float)
    spectrum = np.linalg.eigvalsh(matrix)
    return (
        (matrix,)
        if (spectrum <= -0.1).sum() == negatives and (spectrum >= 0.1).sum() == n - zeros - negatives
        else None
    )


is_psd = Exercise(
    reference.is_psd,
    agrees(
        "Invertible matrices",
        symmetric_matrices(range(3, 7), [0, 1, 0, 2]),
        public=[
            (np.array([[2.0, -1], [-1, 2]]),),
            (np.array([[1.0, 2], [2, 1]]),),
            (np.array([[1.0, 2, 2], [2, 1, 2], [2, 2, 1]]),),
        ],
        hint="Look at the smallest eigenvalue, and return `True` or `False`.",
    ),
    agrees(
        "Matrices with zero eigenvalues",
        symmetric_matrices(range(4, 7), [0, 1], range(1, 3)),
        public=[(np.array([[1.0, 2, 3], [2, 4, 6], [3, 6, 9]]),), (np.array([[0.0, 0], [0, -0.1]]),)],
        hint="Zero is allowed, and rounding may turn it into a tiny negative number. Allow for that.",
    ),
    rtol=0,
)


@is_psd.mistake
def positive_entries(matrix: Any) -> bool:
    """The signs of the entries do not decide it; those of the eigenvalues do."""
    return bool((matrix >= 0).all())


@is_psd.mistake
def determinant_only(matrix: Any) -> bool:
    """The determinant is the product of the eigenvalues, so two negative ones hide each other."""
    return bool(np.linalg.slogdet(matrix + 0.01 * np.eye(len(matrix))).sign > 0)


@is_psd.mistake
def strictly_positive(matrix: Any) -> bool:
    """You test for positive definite. Semi-definite allows zero eigenvalues, which may come out as -1e-16."""
    return bool(np.linalg.eigvalsh(matrix)[0] > 0.01)


def sign_of_the_form(vector: Any, matrix: Any) -> Any:
    return {"For your vector, vᵀAv is not negative.": vector @ matrix @ vector < -1e-9 * (vector @ vector)}


negative_direction = Exercise(
    reference.negative_direction,
    agrees(
        "A witness",
        symmetric_matrices(range(3, 7), range(1, 3)),
        public=[(np.array([[1.0, 3], [3, 2]]),), (np.array([[5.0, 2, 4], [2, 1, 0], [4, 0, 9]]),)],
        hint="For an eigenvector v, what is vᵀAv? `np.linalg.eigh` puts the smallest eigenvalue first, and "
        "the eigenvectors in columns.",
    ),
    rtol=1e-6,
    compare_by=sign_of_the_form,
)


@negative_direction.mistake
def the_eigenvalue(matrix: Any) -> Any:
    """This is the eigenvalue. Return its eigenvector."""
    return np.linalg.eigvalsh(matrix)[0]


@negative_direction.mistake
def top_eigenvector(matrix: Any) -> Any:
    """Your vector is always one on which the form is positive. Take the other end of the spectrum."""
    return reference.negative_direction(-matrix)


@negative_direction.mistake
def looks_at_the_diagonal(matrix: Any) -> Any:
    """A coordinate axis works only if the diagonal has a negative entry. An eigenvector always does."""
    return np.eye(len(matrix))[matrix.diagonal().argmin()]


@seeded
def stretched_clouds(rng: Rng, d: int, extra_points: int, shift: float) -> Any:
    points, dimension = (
        (normal(rng, d + extra_points, d) @ normal(rng, d, d)).round(2),
        int(rng.integers(1, d)),
    )
    spread = np.linalg.svd(points - points.mean(0), compute_uv=False)
    is_clear = spread[dimension - 1] - spread[dimension] > 0.1 * spread[0]
    return ((points + normal(rng, d, scale=shift)).round(2), dimension) if is_clear else None


principal_subspace = Exercise(
    reference.principal_subspace,
    agrees(
        "Any basis of the right space",
        stretched_clouds(range(2, 6), range(2, 9), [1, 3]),
        public=[
            (np.array([[0.0, 5], [2, 6], [4, 7]]), 1),
            (np.array([[1.0, 0, 2], [3, 1, 0], [0, 4, 1], [2, 2, 2], [-3, 0, 1]]), 2),
        ],
        hint="Centre the points, then keep the eigenvectors of the largest eigenvalues, as columns.",
    ),
    rtol=1e-3,
    atol=1e-3,
    compare_by=up_to.basis,
)


@principal_subspace.mistake
def not_centred(points: Any, dimension: int) -> Any:
    """Your directions lean towards the cloud's mean. Subtract that mean first."""
    return reference.principal_subspace(np.vstack([points, -points]), dimension)


@principal_subspace.mistake
def least_variance(points: Any, dimension: int) -> Any:
    """These are the directions of least variance: `eigh` sorts its eigenvalues upwards."""
    return reference.principal_subspace(points, points.shape[1])[:, -dimension:]


@principal_subspace.mistake
def as_rows(points: Any, dimension: int) -> Any:
    """Your vectors are rows. Return them as the columns of a d × k matrix."""
    return reference.principal_subspace(points, dimension).T
