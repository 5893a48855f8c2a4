"""Draws a student's result beside the expected one."""

import base64
import functools
import io
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from autograder.declare.checks import Arguments
from autograder.declare.exercise import Picture
from autograder.declare.search import serialise
from autograder.plain.compare import as_numbers
from autograder.release.cases import arguments_of

_LARGEST = 1e12  # beyond this a picture shows nothing, and may be slow to draw


def side_by_side(picture: Picture, got: Any, expected: Any, case: Arguments) -> str:
    """A PNG in base64, or nothing if the result is not finite numbers of the expected shape."""
    numbers, target = as_numbers(got), np.asarray(expected)
    if numbers is None or numbers.shape != target.shape or not np.all(abs(numbers) < _LARGEST):
        return ""
    from PIL import Image

    results = {"Yours": numbers, "Expected": target}
    panels = [
        _panel(picture.draw, title, serialise((value.astype(np.result_type(target, float)), *case)))
        for title, value in results.items()
    ]
    Image.fromarray(np.hstack(panels)).save(content := io.BytesIO(), "png", compress_level=3)
    return base64.b64encode(content.getvalue()).decode()


@functools.lru_cache(maxsize=64)  # the expected result, and a common mistake's, recur across the class
def _panel(draw: Callable[..., None], title: str, arguments: bytes) -> Any:
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    canvas = FigureCanvasAgg(Figure(figsize=(2.8, 2.9), dpi=100))
    with warnings.catch_warnings(action="ignore"):
        axes = canvas.figure.add_axes((0.04, 0.03, 0.92, 0.86), xticks=[], yticks=[], frame_on=False)
        axes.set_title(title, y=1.0, fontsize=10)
        draw(axes, *arguments_of(arguments))
        canvas.draw()
    return np.array(canvas.buffer_rgba())[..., :3]
