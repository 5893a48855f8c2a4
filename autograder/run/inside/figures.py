"""Makes Matplotlib's figures cheap to show, since they are most of what a typical notebook costs."""

import io
from base64 import b64encode
from typing import Any

import numpy as np
from IPython.core import pylabtools
from IPython.core.pylabtools import print_figure
from matplotlib import pyplot
from PIL import Image

_MARGIN_INCHES, _BORDER_PIXELS = 0.8, 10


def prepare() -> None:
    """Matplotlib loads much of itself for the first figure, so one is drawn before any fork."""
    vars(pylabtools)["print_figure"] = _print_figure
    axes = pyplot.figure(figsize=(2, 2)).add_subplot(title="$x^2$")
    axes.contour([[0, 1], [1, 2]])
    axes.legend([*axes.plot([0, 1]), axes.scatter([0], [1], c=[0])], "ab")
    _print_figure(axes.figure, base64=True)
    pyplot.close()


def _is_plain(figure: Any) -> bool:
    """A legend, a caption or an inset may lie anywhere, even beyond the margin."""
    extras = [*figure.legends, *figure.texts, *(part for axes in figure.axes for part in axes.child_axes)]
    legends = filter(None, (axes.get_legend() for axes in figure.axes))
    is_inside = all(legend.get_bbox_to_anchor() is legend.axes.bbox for legend in legends)
    return bool(figure.axes) and is_inside and not extras and not figure.get_layout_engine()


def _print_figure(figure: Any, fmt: str = "png", bbox_inches: Any = "tight", **options: Any) -> Any:
    """A tight box takes a second drawing to measure. Drawing once with a margin, then cropping, does not."""
    if (fmt, bbox_inches, options) == ("png", "tight", {"base64": True}) and _is_plain(figure):
        box = figure.bbox_inches.frozen().padded(_MARGIN_INCHES)
        pixels = print_figure(figure, "rgba", box)
        words = np.frombuffer(pixels, np.uint32).reshape(int(box.height * figure.dpi + 1e-8), -1)
        rows, columns = (np.flatnonzero((words != words[0, 0]).any(axis)) for axis in (1, 0))
        if len(rows):
            start = np.array([rows[0], columns[0]]) - _BORDER_PIXELS
            end = np.array([rows[-1], columns[-1]]) + _BORDER_PIXELS + 1
            if (start >= 0).all() and (end <= words.shape).all():
                cropped = words[start[0] : end[0], start[1] : end[1], None].copy().view(np.uint8)
                Image.fromarray(cropped).save(content := io.BytesIO(), "png", compress_level=2)
                return b64encode(content.getvalue()).decode()
    return print_figure(figure, fmt, bbox_inches, **options)
