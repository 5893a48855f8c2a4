"""From scores to probabilities and losses. Classes run along the last axis."""

import numpy as np

from reference._arrays import Arguments, Array, detached, namespace, require, require_count


def log_sum_exp(scores: Array) -> Array:
    arguments = Arguments(scores)
    top, rest = _split(*arguments.values)
    return arguments.result((top + rest)[..., 0])


def softmax(scores: Array) -> Array:
    arguments = Arguments(scores)
    top, rest = _split(*arguments.values)
    return arguments.result(arguments.xp.exp(arguments.values[0] - top - rest))


def cross_entropy(scores: Array, label: int) -> Array:
    """-log softmax(scores)[label]."""
    arguments = Arguments(scores)
    (scores,) = arguments.values
    top, rest = _split(scores)
    label = require_count(label, "label", 0, scores.shape[-1] - 1)
    return arguments.result(top[..., 0] - scores[..., label] + rest[..., 0])


def _split(scores: Array) -> tuple[Array, Array]:
    """The log-sum-exp as the largest score and the remainder, which adding them would round away."""
    xp = namespace(scores)
    require(scores.ndim >= 1 and scores.shape[-1] > 0, "scores must list one score per class")
    top = detached(xp.amax(scores, -1)[..., None])
    require(xp.isfinite(top), "the largest score must be finite")
    return top, xp.log(xp.exp(scores - top).sum(-1))[..., None]


def loss_gradients(z: Array, y: Array) -> tuple[Array, Array]:
    """The derivatives in z of the cross-entropy and of (p - y)^2, where p = sigmoid(z)."""
    arguments = Arguments(z, y)
    xp, (z, y) = arguments.xp, arguments.values
    require((y >= 0) & (y <= 1), "y must lie in [0, 1]")
    with np.errstate(over="ignore"):
        p, not_p = 1 / (1 + xp.exp(-z)), 1 / (1 + xp.exp(z))
    error = (1 - y) * p - y * not_p
    return arguments.result(error), arguments.result(2 * error * p * not_p)
