"""For `compare_by`: each keeps of a result only what a freedom leaves unchanged. Points are rows.

The docstring is shown with a failure. Students receive the source, so each stands alone.
"""

from typing import Any

import numpy as np


def sign(columns: Any) -> Any:
    """Each column may have either sign."""
    return columns[:, None] * columns[None]


def rotation(points: Any) -> Any:
    """Any rotation or reflection about the origin is accepted."""
    return np.inner(points, points)


def isometry(points: Any) -> Any:
    """Any translation, rotation or reflection is accepted."""
    return np.linalg.norm(points[:, None] - points[None], axis=-1)


def basis(columns: Any) -> Any:
    """Any basis of the same space is accepted."""
    return columns @ np.linalg.pinv(columns)


def constant(values: Any) -> Any:
    """The same constant may be added to every value."""
    return values - values.mean(axis=0)


def order(values: Any) -> Any:
    """The values may come in any order."""
    return np.sort(values, axis=0)
