import re

import nbformat
import pytest

from autograder.report.markup import image_finder, render_markdown, safe_output
from autograder.run.messages import Output
from tests.support import ROOT


@pytest.mark.parametrize("path", sorted(ROOT.glob("source/*/*.ipynb")), ids=lambda path: path.stem)
def test_every_formula_of_the_course_renders(path):
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "markdown":
            assert render_markdown(re.sub(r"<<\w+>>", "1", cell.source)).count("<math") == len(
                re.findall(r"\$\$?[^$]+\$\$?", cell.source)
            )


def test_built_in_macros_and_environments_render():
    assert "<code>" not in render_markdown(
        r"$a \iff b, \dots$ $$\begin{aligned} a &= \left(b\right) \end{aligned}$$"
    )


def test_a_formula_that_cannot_be_drawn_is_shown_as_typed():
    assert "<code>\\frac{&lt;}</code>" in render_markdown("$\\frac{<}$")
    assert "<code>{{{" in render_markdown("$" + "{" * 50_000 + "x" + "}" * 50_000 + "$")


@pytest.mark.parametrize(
    "latex",
    ["\\sqrt" * 20_000 + "2", "\\newcommand{\\a}{" + "\\sqrt" * 300 + "\\a}\\a"],
    ids=["nested", "macro"],
)
def test_bottomless_formulas_do_not_crash_the_grader(latex):
    assert "<code>" in render_markdown(f"${latex}$")


def test_images_are_embedded_or_dropped(tmp_path):
    (tmp_path / "my plot.png").write_bytes(b"picture")
    finder = image_finder({"a.png": {"image/png": "QUJD"}}, {"my plot.png": tmp_path / "my plot.png"})
    page = render_markdown("![](attachment:a.png) ![](my%20plot.png) ![](https://example.org/x.png)", finder)
    assert re.findall(r'src="([^"]*)"', page) == [
        "data:image/png;base64,QUJD",
        "data:image/png;base64,cGljdHVyZQ==",
    ]


def test_a_progress_bar_shows_its_last_state():
    assert safe_output(Output("stderr", {"text/plain": "\x1b[32m10%\r100%\r\ndone"})) == (
        "text/plain",
        "100%\ndone",
    )
