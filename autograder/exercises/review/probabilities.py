"""From scores to probabilities, without overflow."""

import math
from typing import Any

import numpy as np
from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.strategies import Rng, normal, probabilities, seeded


@seeded
def scores(rng: Rng, classes: int, is_extreme: bool) -> Any:
    scale, shift = [(1, 1000), (1, -1000), (400, 0)][rng.integers(3)] if is_extreme else (2, 0)
    return ((normal(rng, classes, scale=scale) + shift).clip(-1010, 1010).round(1),)


MODERATE, EXTREME = scores(range(1, 9), False), scores(range(2, 9), True)
_MODERATE = [(np.array([0.0, 0.0]),), (np.array([1.0, -2.0, 0.5]),)]
_EXTREME = [
    (np.array([1000.0, 999.0, 990.0]),),
    (np.array([-1000.0, -1001.0]),),
    (np.array([-800.0, 900.0]),),
]

log_sum_exp = Exercise(
    reference.log_sum_exp,
    agrees(
        "Moderate scores",
        MODERATE,
        public=_MODERATE,
        hint="Whatever you subtract inside must be added back outside.",
    ),
    agrees(
        "Huge scores",
        EXTREME,
        public=_EXTREME,
        hint="Shift by the largest score, so that no exponent is positive.",
        weight=2,
    ),
    rtol=1e-6,
    atol=1e-4,
)


@log_sum_exp.mistake
def no_shift(scores: Any) -> Any:
    """`exp(1000)` overflows and `exp(-1000)` vanishes. Subtract the largest score before any exponential."""
    return np.log(np.exp(scores).sum())


@log_sum_exp.mistake
def shift_not_restored(scores: Any) -> Any:
    """You subtract the largest score, but never add it back."""
    return reference.log_sum_exp(scores) - scores.max()


@log_sum_exp.mistake
def shifts_by_the_mean(scores: Any) -> Any:
    """Scores far above the mean still overflow. Shift by the largest."""
    return scores.mean() + no_shift(scores - scores.mean())


softmax = Exercise(
    reference.softmax,
    agrees(
        "Moderate scores",
        MODERATE,
        public=_MODERATE,
        hint="The probabilities are proportional to `exp(scores)`, and sum to 1.",
    ),
    agrees(
        "Huge scores",
        EXTREME,
        public=_EXTREME,
        hint="Adding a constant to every score changes nothing. Use that.",
    ),
    uses=[log_sum_exp],
    rtol=2e-4,
    atol=1e-5,
)


@softmax.mistake
def overflows(scores: Any) -> Any:
    """With huge scores this is infinity over infinity. Shift the scores before any exponential."""
    return np.exp(scores) / np.exp(scores).sum()


@softmax.mistake
def logarithms(scores: Any) -> Any:
    """These are the logarithms of the probabilities. Exponentiate them."""
    return scores - reference.log_sum_exp(scores)


@softmax.mistake
def not_normalised(scores: Any) -> Any:
    """Your largest value is 1. Divide by the sum, so that they add up to 1."""
    return np.exp(scores - scores.max())


def labelled(inputs: st.SearchStrategy[Any]) -> st.SearchStrategy[Any]:
    return inputs.flatmap(lambda case: st.tuples(st.just(case[0]), st.integers(0, len(case[0]) - 1)))


cross_entropy = Exercise(
    reference.cross_entropy,
    agrees(
        "Moderate scores",
        labelled(MODERATE),
        public=[(*case, 1) for case in _MODERATE],
        hint="Only the probability of the true class counts.",
    ),
    agrees(
        "Confident mistakes",
        labelled(EXTREME),
        public=[(*case, 0) for case in _EXTREME],
        hint="The probability may round to 0, but its logarithm is finite. Simplify on paper first, and do "
        "not clip.",
    ),
    uses=[log_sum_exp, softmax],
    rtol=1e-5,
    atol=3e-4,
)


@cross_entropy.mistake
def through_probabilities(scores: Any, label: int) -> Any:
    """The probability underflows to 0 before you take its logarithm. Write the loss with the log-sum-exp."""
    return -np.log(reference.softmax(scores)[label])


@cross_entropy.mistake
def log_likelihood(scores: Any, label: int) -> Any:
    """This is the log-likelihood. The loss is its opposite, and never negative."""
    return -reference.cross_entropy(scores, label)


@cross_entropy.mistake
def in_bits(scores: Any, label: int) -> Any:
    """Use the natural logarithm, not base 2."""
    return reference.cross_entropy(scores, label) / math.log(2)


@seeded
def two_laws(rng: Rng, classes: int, zeros: int = 0) -> Any:
    p, q = probabilities(rng, classes, zeros), probabilities(rng, classes, int(zeros * rng.integers(2)))
    return (np.append(p, 0), np.append(q, 0)) if zeros and rng.integers(2) else (p, q)


kl_divergence = Exercise(
    reference.kl_divergence,
    agrees(
        "Positive probabilities",
        two_laws(range(2, 9)),
        public=[
            (np.array([0.5, 0.5]), np.array([0.9, 0.1])),
            (np.array([0.2, 0.3, 0.5]), np.array([0.5, 0.4, 0.1])),
        ],
        hint="The average is taken under `p`, with the natural logarithm.",
    ),
    agrees(
        "Impossible classes",
        two_laws(range(3, 7), range(3)),
        public=[(np.array([1.0, 0, 0]), np.array([0.5, 0.5, 0])), (np.array([0.5, 0.5]), np.array([1.0, 0]))],
        hint="Leave out the classes where `p` is 0. If `q` is 0 on one that remains, the result is "
        "infinite: do not pad.",
    ),
    rtol=1e-4,
    atol=1e-5,
)


@kl_divergence.mistake
def reversed_roles(p: Any, q: Any) -> Any:
    """This is KL(q ‖ p). The divergence is not symmetric."""
    return reference.kl_divergence(q, p)


@kl_divergence.mistake
def zero_log_zero(p: Any, q: Any) -> Any:
    """In floating point, 0 × log 0 is NaN. Leave out the classes where `p` is 0."""
    return (p * np.log(p / q)).sum()


@kl_divergence.mistake
def skips_the_impossible(p: Any, q: Any) -> Any:
    """You leave out the classes where `q` is 0. If `p` has mass there, the divergence is infinite."""
    return sum(a * np.log(a / b) for a, b in zip(p, q, strict=True) if a and b)
