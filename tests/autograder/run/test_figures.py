import base64
import io

import pytest
from IPython.core.pylabtools import print_figure
from matplotlib.figure import Figure
from PIL import Image

from autograder.run.inside.figures import _print_figure


@pytest.mark.parametrize("legend_at", [None, (3, 1)])
@pytest.mark.parametrize("size", [(8.5, 2.8), (3.33, 4.1), (2.07, 1.01)])
@pytest.mark.parametrize("title", ["Title", "A title much wider than its figure, " * 4])
def test_a_figure_is_cropped_as_jupyter_crops_it(size, legend_at, title):
    def shown_by(printer):
        axes = Figure(figsize=size, dpi=97).add_subplot(title=title, xlabel="x")
        axes.legend(axes.plot([0, 1]), ["line"], bbox_to_anchor=legend_at)
        return Image.open(io.BytesIO(base64.b64decode(printer(axes.figure, base64=True)))).size

    assert shown_by(_print_figure) == pytest.approx(shown_by(print_figure), abs=8)
