"""Terminal output. Names and messages come from students, so none of it is read as markup."""

import contextlib
import functools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

T = TypeVar("T")

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(message: str, style: str = "") -> None:
    Console(soft_wrap=True).print(_text(message), style=style)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    grid = Table(*headings, box=None, pad_edge=False)
    for column in grid.columns:
        column.overflow = "fold"
    for row in rows:
        grid.add_row(*map(_text, row))
    Console().print(grid)


def needs_a_look(lines: Mapping[str, Sequence[str]]) -> None:
    """Students with the same reasons share a row, so that the table stays short."""
    students: dict[str, list[str]] = {}
    for student in sorted(lines):
        if lines[student]:
            students.setdefault("\n".join(lines[student]), []).append(student)
    if students:
        table(["Needs a look", "Why"], ([", ".join(names), why] for why, names in students.items()))


@contextlib.contextmanager
def progress_bar(description: str, total: int) -> Iterator[Callable[[], None]]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        yield functools.partial(bar.advance, bar.add_task(description, total=total))


def track(items: Iterable[T], description: str, total: int) -> Iterator[T]:
    with progress_bar(description, total) as advance:
        for item in items:
            yield item
            advance()


def _text(message: str) -> Text:
    return Text(_CONTROL.sub("?", message.encode(errors="replace").decode()))
