"""Samples of synthetic manifolds whose dimension is known."""

from typing import Any

import numpy as np

KINDS = ("sphere", "torus", "roll", "product")


def manifold_samples(
    rng: np.random.Generator, kind: str, dimension: int, count: int, noise: float = 0.0, ambient: int = 16
) -> Any:
    """Rows of R^ambient, turned at random, with Gaussian noise of this deviation in every coordinate."""
    points = _standard(rng, kind, dimension, count)
    frame = np.linalg.qr(rng.normal(size=(ambient, points.shape[1])))[0]
    return points @ frame.T + noise * rng.normal(size=(count, ambient))


def _standard(rng: np.random.Generator, kind: str, dimension: int, count: int) -> Any:
    if kind == "sphere":
        normal = rng.normal(size=(count, dimension + 1))
        return normal / np.linalg.norm(normal, axis=1, keepdims=True)
    if kind == "torus":  # flat: a product of circles
        return np.hstack([_standard(rng, "sphere", 1, count) for _ in range(dimension)])
    if kind == "product":  # of two spheres
        return np.hstack([_standard(rng, "sphere", d, count) for d in (dimension // 2, (dimension + 1) // 2)])
    if kind == "roll":  # a spiral times a cube
        turn = rng.uniform(1.5 * np.pi, 4.5 * np.pi, (count, 1))
        return np.hstack(
            [turn * np.cos(turn) / 10, turn * np.sin(turn) / 10, rng.uniform(-1, 1, (count, dimension - 1))]
        )
    raise ValueError(f"kind must be one of {KINDS}, not {kind!r}")
