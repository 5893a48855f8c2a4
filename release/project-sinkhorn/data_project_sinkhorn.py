"""Synthetic shapes in the unit square."""

from typing import Any

import numpy as np

SHAPES = ("ring", "cross", "crescent", "spots")


def shape_image(name: str, size: int = 128) -> Any:
    """A square array of booleans."""
    x, y = np.mgrid[-1 : 1 : size * 1j, -1 : 1 : size * 1j]
    radius = np.hypot(x, y)
    images = {
        "ring": (radius > 0.7) & (radius < 1),
        "cross": (np.minimum(abs(x), abs(y)) < 0.18) & (radius < 1),
        "crescent": (radius < 1) & (np.hypot(x - 0.45, y) > 0.85),
        "spots": np.hypot(abs(x) - 0.6, y) < 0.35,
    }
    return images[name]


def shape_cloud(
    rng: np.random.Generator, name: str, count: int, centre: Any = (0.5, 0.5), radius: float = 0.3
) -> Any:
    """Points drawn uniformly from the image, which is turned at random."""
    image, angle = shape_image(name), rng.uniform(0, 2 * np.pi)
    pixels = rng.choice(np.argwhere(image), count) + rng.random((count, 2))
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    return centre + radius * (2 * pixels / len(image) - 1) @ turn


def shape_pair(rng: np.random.Generator, count: int) -> tuple[Any, Any]:
    """A small source, and a larger target of another shape."""
    source, target = rng.choice(SHAPES, 2, replace=False)
    return shape_cloud(rng, source, count, (0.4, 0.44), 0.12), shape_cloud(
        rng, target, count, (0.55, 0.53), 0.4
    )
