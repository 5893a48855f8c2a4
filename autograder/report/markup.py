"""Untrusted Markdown, HTML and outputs, made inert and self-contained."""

import base64
import functools
import html
import mimetypes
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nh3
from markdown_it import MarkdownIt
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from autograder.run.messages import Output

ImageFinder = Callable[[str], str | None]  # from a reference in a cell to a data URL

_MATH_TAGS = """math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot
    mrow mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover""".split()  # noqa: SIM905
_MATH_ATTRIBUTES = """accent accentunder columnspan depth display displaystyle fence form height largeop
    linethickness lspace mathvariant maxsize minsize movablelimits rspace scriptlevel stretchy style symmetric
    voffset width""".split()  # noqa: SIM905
_MATH_STYLES = {"math-depth", "math-style", "padding-left", "padding-right", "text-align", "justify-items"}
# Formgrader runs MathJax over the whole page, and these commands make links and styles.
_ACTIVE_TEX = re.compile(r"\\(?=href|require|style|class|cssId|unicode|mmlToken|bbox|csname)")
_TEX_DEFINITION = re.compile(r"\\(\w*command|\w*environment|[egx]?def|let|Declare\w*)(?![a-zA-Z])")
_EMBEDDED_IMAGE = re.compile(r"data:image/(png|jpeg|gif|webp|svg\+xml);base64,[A-Za-z0-9+/=\s]*")
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_LONGEST_MARKUP = 200_000  # beyond this, not counting images, it is shown as plain text
_MOST_TEX_COMMANDS = 1000
_MOST_TAGS = 20_000


def clean(markup: str, find_image: ImageFinder | None = None) -> str:
    def keep(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "src":
            value = value if value.startswith("data:") or not find_image else find_image(value) or ""
            return value if _EMBEDDED_IMAGE.fullmatch(value) else None
        # A relative link would open a student's own file from formgrader's address.
        return value if attribute != "href" or value.startswith(("https://", "http://", "#")) else None

    if markup.count("<") > _MOST_TAGS:
        return f"<pre>{html.escape(markup)}</pre>"
    cleaned = nh3.clean(
        markup,
        tags=nh3.ALLOWED_TAGS | {*_MATH_TAGS},
        attributes=nh3.ALLOWED_ATTRIBUTES | {tag: {*_MATH_ATTRIBUTES} for tag in _MATH_TAGS},
        attribute_filter=keep,
        url_schemes={"attachment", "data", "http", "https"},
        filter_style_properties=_MATH_STYLES,
    )
    return defuse_tex(cleaned)


def defuse_tex(text: str) -> str:
    return _ACTIVE_TEX.sub(r"\\ ", text)


def render_markdown(source: str, find_image: ImageFinder | None = None) -> str:
    """Mathematics becomes MathML, which browsers draw with no script and no network."""
    markup = _to_html(source)
    return (
        clean(markup, find_image)
        if "<img" in markup.lower() or len(markup) > 20_000
        else _clean_prose(markup)
    )


@functools.lru_cache(maxsize=256)
def _clean_prose(markup: str) -> str:
    return clean(markup)


@functools.lru_cache(maxsize=256)  # the statements are the same for the whole class
def _to_html(source: str) -> str:
    if len(source) > _LONGEST_MARKUP and len(_EMBEDDED_IMAGE.sub("", source)) > _LONGEST_MARKUP:
        return f"<pre>{html.escape(source)}</pre>"
    return str(markdown_parser().render(source))


@functools.cache
def markdown_parser() -> MarkdownIt:
    converter = LatexToMathML()

    def mathml(latex: str, is_block: bool) -> str:
        try:
            # The converter recurses outside Python's guard, so deep nesting or a macro could crash us.
            if sum(map(latex.count, "\\{^_")) < _MOST_TEX_COMMANDS and not _TEX_DEFINITION.search(latex):
                return converter.convert_with_local_state(latex, displaystyle=is_block)
        except LatexError:
            pass
        return f"<code>{html.escape(latex)}</code>"

    def dollars(latex: str, options: dict[str, Any]) -> str:
        return mathml(latex, options["display_mode"])

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(dollarmath_plugin, allow_labels=False, double_inline=True, renderer=dollars)
    return parser.use(amsmath_plugin, renderer=lambda latex: mathml(latex, True))


def image_finder(attachments: Mapping[str, Mapping[str, str]], files: Mapping[str, Path]) -> ImageFinder:
    def find(reference: str) -> str | None:
        reference = unquote(reference).removeprefix("./")
        for mime, data in attachments.get(reference.removeprefix("attachment:"), {}).items():
            return f"data:{mime};base64,{data}"
        if reference in files and (mime := mimetypes.guess_type(reference)[0] or "").startswith("image/"):
            return f"data:{mime};base64,{base64.b64encode(files[reference].read_bytes()).decode()}"
        return None

    return find


def safe_output(output: Output) -> tuple[str, str]:
    """The richest form of an output that is safe to show: an image in base64, clean HTML, or text."""
    data = output.data if output.kind in ("display", "result") else {}
    for mime in "image/png", "image/jpeg":
        if mime in data and _EMBEDDED_IMAGE.fullmatch(f"data:{mime};base64,{data[mime]}"):
            return mime, data[mime]
    if "image/svg+xml" in data:  # inside <img>, its scripts do not run
        encoded = base64.b64encode(data["image/svg+xml"].encode()).decode()
        return "text/html", f'<img src="data:image/svg+xml;base64,{encoded}">'
    if "text/html" in data:
        return "text/html", clean(data["text/html"])
    for mime in "text/markdown", "text/latex":
        if mime in data:
            return "text/html", render_markdown(data[mime])
    return "text/plain", as_on_a_terminal(output.data.get("text/plain", ""))


def as_on_a_terminal(text: str) -> str:
    """Without colour codes, and with only the last state of each progress bar."""
    lines = _TERMINAL_CODE.sub("", text).split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)
