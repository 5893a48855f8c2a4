"""Draws a student's result beside the expected one."""

import base64
import io
import warnings
from typing import Any

import numpy as np

from autograder.declare.checks import Arguments
from autograder.declare.exercise import Picture
from autograder.plain.compare import as_numbers

_LARGEST = 1e12  # beyond this a picture shows nothing, and may be slow to draw


def side_by_side(picture: Picture, got: Any, expected: Any, case: Arguments) -> str:
    """A PNG in base64, or nothing if the result is not finite numbers of the expected shape."""
    numbers, target = as_numbers(got), np.asarray(expected)
    if numbers is None or numbers.shape != target.shape or not np.all(abs(numbers) < _LARGEST):
        return ""
    from matplotlib.figure import Figure

    figure, content = Figure(figsize=(5.6, 2.9), dpi=100), io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        for left, title, value in (0.02, "Yours", numbers), (0.52, "Expected", target):
            axes = figure.add_axes((left, 0.03, 0.46, 0.86), xticks=[], yticks=[], frame_on=False)
            axes.set_title(title, y=1.0, fontsize=10)
            picture.draw(axes, value.astype(np.result_type(target, float))[()], *case)
        figure.savefig(content, format="png", pil_kwargs={"compress_level": 3})
    return base64.b64encode(content.getvalue()).decode()
