"""A CSV file that can be written back with a few cells changed, and every other byte as it was."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import charset_normalizer

from autograder.errors import UserError
from autograder.limits import MB

_MOST_BYTES = 50 * MB
_HEADER_WITHIN = 30  # rows


class Sheet:
    def __init__(self, path: Path, is_header: Callable[[list[str]], bool], wanted: str) -> None:
        """`is_header` gets a row's cells as `label` spells them."""
        self.name = path.name
        if path.stat().st_size > _MOST_BYTES:
            raise UserError(f"{path.name} is larger than {_MOST_BYTES // MB} MB.")
        content = path.read_bytes()
        self._text = charset_normalizer.from_bytes(
            content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1
        ).best()
        if self._text is None or content.startswith(b"PK"):
            raise UserError(f"{path.name} is not text. Save it as CSV.")
        for separator in ",;\t|":
            self.separator, self._rows = separator, _split(str(self._text), separator)
            for row in range(min(len(self._rows), _HEADER_WITHIN)):
                self.header_row = row
                self.headings = [
                    self.get(self.header_row, column)
                    for column in range(len(self._rows[self.header_row]) // 2)
                ]
                if is_header([*map(label, self.headings)]):
                    return
        raise UserError(f"{path.name} has no header row with {wanted}.")

    def rows(self) -> list[int]:
        """Those under the header that hold something."""
        filled = (
            row
            for row in range(self.header_row + 1, len(self._rows))
            if "".join(self._rows[row][::2]).strip('" ')
        )
        return [row for row in filled if self._rows[row][::2] != self._rows[self.header_row][::2]]

    def column(self, *labels: str) -> int | None:
        """The first of these that the header has."""
        found = [*map(label, self.headings)]
        return next((found.index(wanted) for wanted in labels if wanted in found), None)

    def get(self, row: int, column: int | None) -> str:
        if column is None or 2 * column >= len(self._rows[row]):
            return ""
        raw = self._rows[row][2 * column].strip()
        text = raw[1:-1].replace('""', '"') if len(raw) > 1 and raw[0] == raw[-1] == '"' else raw
        return " ".join(unicodedata.normalize("NFC", text).split())

    def put(self, row: int, column: int, text: str) -> None:
        cells = self._rows[row]
        while len(cells) <= 2 * column:
            cells[-1:-1] = [self.separator, ""]
        is_quoted = cells[2 * column].startswith('"') or self.separator in text
        cells[2 * column] = f'"{text}"' if is_quoted else text

    def content(self) -> bytes:
        assert self._text
        text, encoding = "".join(map("".join, self._rows)), self._text.encoding
        return text.encode("utf_8_sig" if self._text.bom and encoding == "utf_8" else encoding)


def _split(text: str, separator: str) -> list[list[str]]:
    """Each row as it is written: a cell, what ends it, the next cell, and so on."""
    mark = re.escape(separator)
    rows: list[list[str]] = [[]]
    for cell, end in re.findall(
        rf'( *"[^"]*+(?:""[^"]*+)*+"[^{mark}\r\n]*|[^{mark}\r\n]*)({mark}|\r\n?|\n|\Z)', text
    ):
        rows[-1] += cell, end
        rows += [[]] * (end != separator)
    return [row for row in rows if row]


def label(text: str) -> str:
    """Only its letters and digits, in lower case and without accents."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum())


def safe_csv(rows: Iterable[Sequence[Any]]) -> str:
    """A spreadsheet would run text that starts like a formula, so that gets a quote in front."""

    def as_text(value: Any) -> Any:
        return (
            f"'{value}"
            if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
            else value
        )

    csv.writer(content := io.StringIO()).writerows(map(as_text, row) for row in rows)
    return content.getvalue()
