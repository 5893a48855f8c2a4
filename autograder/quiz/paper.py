"""A variant, or its key, as a PDF. Typst does the typesetting."""

import functools
import json
import re
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import typst
from markdown_it.tree import SyntaxTreeNode
from tex2typst import tex2typst

from autograder.collect.written import WrittenQuestion
from autograder.declare.checks import prose
from autograder.declare.quiz import Numbers, Part, Quiz
from autograder.errors import UserError
from autograder.plain.answers import answer_text
from autograder.plain.panel import show_points
from autograder.quiz.notebook import fill, with_student
from autograder.quiz.scoring import solved, values_of
from autograder.report.markup import markdown_parser

_ONLY_ON_SCREEN = "screen"  # a cell's tag
_WRAPPERS = {"strong": "strong", "em": "emph", "s": "strike", "blockquote": "quote(block: true)"}


class Papers:
    def __init__(self, quiz: Quiz, source: Any, questions: Sequence[WrittenQuestion], folder: Path) -> None:
        self._quiz, self._questions = quiz, {question.grade_id: question for question in questions}
        self._cells = [cell for cell in source.cells if _ONLY_ON_SCREEN not in cell.metadata.get("tags", [])]
        self._compiler = typst.Compiler(root=folder)

    def pdf(self, papers: Sequence[tuple[str, str, Numbers]], is_key: bool = False) -> bytes:
        """Each paper has a student's id and name, and their numbers. It starts on a new sheet."""
        parts = [(files("autograder.quiz") / "paper.typ").read_text()]
        for student, name, numbers in papers:
            body = "\n\n".join(
                self._cell(cell, with_student(numbers, student), is_key) for cell in self._cells
            )
            parts.append(f"#paper({_string(student)}, {_string(name)}, {json.dumps(is_key)})[\n{body}\n]")
        try:
            content = self._compiler.compile("\n".join(parts).encode())
        except typst.TypstError as error:
            raise UserError(f"The paper cannot be typeset: {str(error).splitlines()[0]}.") from None
        assert isinstance(content, bytes)
        return content

    def _cell(self, cell: Any, numbers: Numbers, is_key: bool) -> str:
        name = cell.metadata.get("nbgrader", {}).get("grade_id")
        if name not in self._questions:
            return (
                f"#statement[{_typeset(fill(cell.source, numbers))}]" if cell.cell_type == "markdown" else ""
            )
        question, part = self._questions[name], self._quiz.parts.get(name)
        label = f"{_string(name)}, {_string(show_points(question.points))}"
        if not is_key:
            return (
                f"#short-answer({label}, {_string(part.unit)})"
                if part
                else f"#long-answer({label}, {question.points})"
            )
        model = fill(question.model, numbers)
        rows = [(points, _typeset(text)) for points, text in question.scheme]
        if part:
            model, rows = (
                f"`{answer_text(model)}`{_value(part, part.reference, solved(self._quiz, numbers))}",
                [],
            )
            for function, credit in part.mistakes.values():
                value = _value(part, function, solved(self._quiz, numbers)).replace(" = ", "for ").strip()
                slip = f"{value}: {prose(function)}" if value else prose(function)
                rows.append((credit * question.points, _typeset(slip)))
        scheme = "".join(f"{_string(show_points(points))}, [{text}], " for points, text in rows)
        return f"#key({label}, ({scheme}))[{_typeset(model)}]"


def _value(part: Part, function: Any, known: Numbers) -> str:
    return (
        ""
        if part.variables
        else f" = **{values_of(part, function, known).item():.{part.digits + 1}g}** {part.unit}"
    )


@functools.lru_cache(maxsize=4096)
def _typeset(markdown: str) -> str:
    return _node(SyntaxTreeNode(markdown_parser().parse(markdown)))


def _node(node: SyntaxTreeNode) -> str:
    """All text goes in as strings, so none of it is read as markup."""
    inner = "".join(map(_node, node.children))
    match node.type:
        case "text" | "html_inline" | "html_block":
            return f"#{_string(node.content)};"
        case "softbreak" | "hardbreak":
            return " " if node.type == "softbreak" else "#linebreak();"
        case "code_inline" | "fence" | "code_block":
            return f"#raw({_string(node.content)}, block: {json.dumps(node.type != 'code_inline')});"
        case "math_inline":
            return f"${_math(node.content)}$"
        case "math_block" | "math_inline_double" | "amsmath":
            return f"$ {_math(node.content)} $"
        case "paragraph":
            return f"{inner}\n\n"
        case "heading":
            return f"#heading(level: {node.tag[1]})[{inner}];"
        case "bullet_list" | "ordered_list":
            return f"#{'list' if node.type == 'bullet_list' else 'enum'}({inner});"
        case "table":
            return f"#table(columns: {len(node.children[0].children[0].children)}, {inner});"
        case "list_item" | "th" | "td":
            return f"[{inner.strip()}], "
        case "image":
            return f"#align(center, image({_string(str(node.attrs['src']))}, width: 60%));"
    return f"#{_WRAPPERS[node.type]}[{inner}];" if node.type in _WRAPPERS else inner


def _math(latex: str) -> str:
    """Typst would keep the spaces that the converter puts around bars."""
    return re.sub(r" *([|‖]) *", r"\1", tex2typst(latex).replace("bar.v.double", "‖")).strip()


def _string(text: str) -> str:
    return json.dumps(
        "".join(letter for letter in text if letter.isprintable() or letter == "\n"), ensure_ascii=False
    )
