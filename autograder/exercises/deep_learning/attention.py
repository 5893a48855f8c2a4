"""Attention, with and without positions."""

import math
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, obeys, up_to
from autograder.declare.laws import equivariance, reorder
from autograder.exercises.strategies import Rng, decimals, normal, seeded


@seeded
def layers(rng: Rng, n: int, width: int, d_key: int, d_value: int, has_positions: bool = False) -> Any:
    inputs = (normal(rng, n, width) for _ in range(1 + has_positions))
    return *inputs, *(normal(rng, width, d).round(1) for d in (d_key, d_key, d_value))


SIZES = range(2, 7), range(2, 5), range(1, 5), range(1, 4)
_TOKENS = np.array([[1.0, 0], [0, 1], [1, 2]])
_WEIGHTS = np.array([[1.0, 0, 1], [0, 1, 0]]), np.array([[0.0, 1, 1], [1, 0, -1]]), np.array([[1.0], [-1]])

attention = Exercise(
    reference.attention,
    agrees(
        "Any sizes",
        layers(*SIZES),
        public=[(_TOKENS, *_WEIGHTS)],
        hint="Row i of the scores compares query i with every key, and its softmax sums to 1.",
        weight=2,
        cases=15,
    ),
    obeys(
        "Equivariance",
        layers(*SIZES),
        equivariance(
            "Reordering the tokens must reorder the result in the same way.", reorder, result=reorder
        ),
        after="Any sizes",
        cases=4,
    ),
    rtol=1e-4,
    atol=1e-4,
    tensors=True,
)


@attention.mistake
def over_columns(tokens: Any, wq: Any, wk: Any, wv: Any) -> Any:
    """Your softmax runs down the columns. Each query's weights should sum to 1 over the keys."""
    return reference.softmax(tokens @ wk @ (tokens @ wq).T / math.sqrt(wq.shape[1])).T @ tokens @ wv


@attention.mistake
def unscaled(tokens: Any, wq: Any, wk: Any, wv: Any) -> Any:
    """Divide the scores by the square root of the keys' dimension."""
    return reference.attention(tokens, wq * math.sqrt(wq.shape[1]), wk, wv)


@attention.mistake
def scaled_by_the_tokens(tokens: Any, wq: Any, wk: Any, wv: Any) -> Any:
    """You scale by the dimension of the tokens. Use that of the keys."""
    return unscaled(tokens, wq / math.sqrt(len(wq)), wk, wv)


@attention.mistake
def keys_as_queries(tokens: Any, wq: Any, wk: Any, wv: Any) -> Any:
    """Your scores are transposed: queries give the rows, and keys the columns."""
    return reference.attention(tokens, wk, wq, wv)


swap_error = Exercise(
    reference.swap_error,
    agrees(
        "With positions",
        layers(*SIZES, True),
        public=[
            (np.ones((2, 2)), np.eye(2), *_WEIGHTS),
            (_TOKENS, np.array([[0.0, 1], [0.8, 0.5], [0.9, -0.4]]), *_WEIGHTS),
        ],
        hint="The encodings stay where they are. Swap the tokens before the layer on one side, and the "
        "outputs after it on the other.",
        cases=15,
    ),
    uses=[attention],
    rtol=1e-4,
    atol=1e-4,
    tensors=True,
)


@swap_error.mistake
def encodings_follow(tokens: Any, encodings: Any, *weights: Any) -> Any:
    """You always find 0, because the encodings move with the tokens. They belong to the positions."""
    return 0.0


@swap_error.mistake
def tests_invariance(tokens: Any, encodings: Any, *weights: Any) -> Any:
    """You compare with the outputs as they were, which tests invariance. Swap those outputs too."""
    swapped = np.r_[tokens[1::-1], tokens[2:]]
    return np.linalg.norm(
        np.subtract(*(reference.attention(rows + encodings, *weights) for rows in (swapped, tokens)))
    )


@swap_error.mistake
def squared(tokens: Any, encodings: Any, *weights: Any) -> Any:
    """This is the squared norm. Take its square root."""
    return reference.swap_error(tokens, encodings, *weights) ** 2


@seeded
def keys(rng: Rng, n: int, d: int, tau: float) -> Any:
    return normal(rng, n, d), tau


kernel_bias = Exercise(
    reference.kernel_bias,
    agrees(
        "Any keys",
        keys(range(2, 7), range(1, 5), decimals(0.2, 3, 1)),
        public=[(_TOKENS, 0.5), (_TOKENS, 3.0)],
        hint="Expand the squared distance. A term that is the same for all keys drops out of the softmax; "
        "which one remains?",
        cases=15,
    ),
    rtol=1e-4,
    atol=1e-4,
    compare_by=up_to.constant,
    tensors=True,
)


@kernel_bias.mistake
def opposite_sign(keys: Any, tau: float) -> Any:
    """The bias has to cancel the keys' norms in the squared distance, and yours doubles them."""
    return -reference.kernel_bias(keys, tau)


@kernel_bias.mistake
def no_half(keys: Any, tau: float) -> Any:
    """Your bias is twice too large."""
    return 2 * reference.kernel_bias(keys, tau)


@kernel_bias.mistake
def tau_as_a_width(keys: Any, tau: float) -> Any:
    """`tau` is already a squared width. Do not square it."""
    return reference.kernel_bias(keys, tau**2)
