"""Gathers what a cell prints and displays, dropping the excess as it is produced."""

import base64
import io
from collections.abc import Callable
from typing import Any

from autograder.plain.values import printable
from autograder.run.messages import CUT_MARK, TEXT_PER_CELL, Output

_MIME_TYPES = ("image/png", "image/jpeg", "image/svg+xml", "text/html", "text/markdown", "text/latex")
_OVERHEAD = 200  # charged per output, so that a million empty ones fill the room too


class Outputs:
    def __init__(self, room: int = 0) -> None:
        self._room, self._text_room = room, min(room, TEXT_PER_CELL)
        self._items: list[tuple[str, dict[str, list[str]]]] = []
        self._is_cut = False

    def write(self, stream: str, text: str) -> None:
        if len(text) > self._text_room:
            self._is_cut = True
            if self._text_room <= 0:
                return
            text = text[: self._text_room]
        self._text_room -= len(text)
        if self._items and self._items[-1][0] == stream:
            self._items[-1][1]["text/plain"].append(text)
        elif text:
            self._text_room -= _OVERHEAD // 10
            self._items.append((stream, {"text/plain": [text]}))

    def display(self, kind: str, bundle: dict[str, Any]) -> None:
        data = {mime: _as_text(bundle[mime]) for mime in _MIME_TYPES if mime in bundle}
        plain = str(bundle.get("text/plain", ""))
        data["text/plain"] = plain if len(plain) <= TEXT_PER_CELL else plain[:TEXT_PER_CELL] + CUT_MARK
        size = _OVERHEAD + sum(map(len, data.values()))
        if size > self._room:
            self._is_cut = True
            return
        self._room -= size
        self._items.append((kind, {mime: [text] for mime, text in data.items()}))

    def clear(self) -> None:
        self._items.clear()

    def finish(self) -> list[Output]:
        outputs = [
            Output(kind, {mime: printable("".join(parts)) for mime, parts in data.items()})
            for kind, data in self._items
        ]
        return outputs + [Output("stderr", {"text/plain": CUT_MARK})] * self._is_cut


def _as_text(content: Any) -> str:
    return base64.b64encode(content).decode() if isinstance(content, bytes) else str(content)


class Stream(io.TextIOBase):
    """Stands in for sys.stdout or sys.stderr. What bypasses it reaches the judge through a pipe."""

    encoding = "utf-8"

    def __init__(self, descriptor: int, sink: Callable[[str], None]) -> None:
        self._descriptor, self._sink = descriptor, sink
        self.buffer = io.FileIO(descriptor, "w", closefd=False)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._sink(text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor
