"""The templates of all pages, with the filters that make untrusted content safe in them."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path

import jinja2
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from autograder.plain.panel import as_html, prose_as_html, show_points
from autograder.report.markup import image_finder, render_markdown, safe_output
from autograder.report.roofline import RooflinePlot

_LONGEST_HIGHLIGHTED = 50_000


def template(name: str) -> jinja2.Template:
    return _environment().get_template(name)


def markdown_with(files: Mapping[str, Path]) -> Callable[..., Markup]:
    """Images come from a cell's attachments, or from these files."""
    return lambda source, attachments=None: Markup(
        render_markdown(source, image_finder(attachments or {}, files))
    )


@functools.lru_cache(maxsize=1024)
def _code(source: str) -> Markup:
    if len(source) > _LONGEST_HIGHLIGHTED:
        return Markup.escape(source)
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "code": _code,
        "panel": lambda checks: Markup(as_html(checks)),
        "plot": RooflinePlot,
        "points": show_points,
        "prose": lambda text: Markup(prose_as_html(text)),
        "safe_output": safe_output,
        "share": lambda share: f"{share:.0%}",
    }
    return environment
