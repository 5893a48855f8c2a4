"""Pairs of submissions that share much that the rest of the class does not. It is no verdict."""

import builtins
import keyword
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer

from autograder.collect.template import Template
from autograder.record.result import CellRecord, NotebookRecord

_RUN = 8  # tokens in a row
_FEWEST_SHARED, _LEAST_SHARE, _MANY_SHARED = 30, 0.6, 120
_MOST_PAIRS = 20
_LONGEST_ANSWER = 20_000
_TOKEN = re.compile(r"\.?[^\W\d]\w*|\d+\.?\d*|\S")
_COMMENT = re.compile(r'#.*|"""[\s\S]*?"""')
_FIXED = {*keyword.kwlist, *dir(builtins)}


@dataclass(frozen=True)
class Answer:
    text: str
    is_code: bool


@dataclass
class Pair:
    students: tuple[str, str]
    share: float  # of the unusual runs of tokens in the one that has fewer
    answers: list[tuple[str, Answer, Answer]]  # the most alike, by title


class Similarity:
    def __init__(self, templates: Iterable[Template]) -> None:
        sources = (slot.released for template in templates for slot in template.slots)
        self._given = {line.strip() for source in sources for line in source.splitlines()}
        self._answers: dict[str, dict[str, Answer]] = {}
        self._runs: dict[Answer, list[int]] = {}

    def add(self, student: str, notebook: NotebookRecord) -> None:
        answers = self._answers.setdefault(student, {})
        for position, cell in enumerate(notebook.cells):
            if cell.nbgrader.get("solution") and not cell.is_blank:
                answers[cell.grade_id] = _answer(notebook.answer_to(position))

    def pairs(self) -> list[Pair]:
        students = [student for student in self._answers if any(self._runs_of_student(student))]
        if len(students) < 2:
            return []
        vectorizer = CountVectorizer(analyzer=self._runs_of_student, binary=True, dtype=np.int32)
        runs = vectorizer.fit_transform(students).tocsc()
        # Right answers look alike, so only what few students wrote counts.
        is_unusual = np.diff(runs.indptr) <= max(3, len(students) // 100)
        runs, unusual = (
            runs[:, is_unusual],
            {run for run, column in vectorizer.vocabulary_.items() if is_unusual[column]},
        )
        sizes, shared = np.ravel(runs.sum(1)), sparse.triu(runs @ runs.T, 1).tocoo()
        shares = shared.data / np.minimum(sizes[shared.row], sizes[shared.col])
        stands_out = (shared.data >= _FEWEST_SHARED) & (
            (shares >= _LEAST_SHARE) | (shared.data >= _MANY_SHARED)
        )
        best = sorted(np.flatnonzero(stands_out), key=lambda i: -shared.data[i])[:_MOST_PAIRS]
        return [
            self._pair(students[shared.row[i]], students[shared.col[i]], shares[i], unusual) for i in best
        ]

    def _pair(self, first: str, second: str, share: float, unusual: set[int]) -> Pair:
        left, right = self._answers[first], self._answers[second]
        common = {
            title: len(unusual.intersection(self._runs[left[title]], self._runs[right[title]]))
            for title in left
            if title in right
        }
        titles = sorted(filter(common.get, common), key=lambda title: -common[title])[:3]
        return Pair((first, second), share, [(title, left[title], right[title]) for title in titles])

    def _runs_of_student(self, student: str) -> Iterator[int]:
        for answer in self._answers[student].values():
            if answer not in self._runs:
                tokens = self._tokens(answer)
                self._runs[answer] = [
                    *map(hash, zip(*(tokens[start:] for start in range(_RUN)), strict=False))
                ]
            yield from self._runs[answer]

    def _tokens(self, answer: Answer) -> list[str]:
        """Without the template's lines. In code, comments go and all names become one."""
        own = "\n".join(line for line in answer.text.splitlines() if line.strip() not in self._given)
        if not answer.is_code:
            return re.findall(r"\w+", own.lower())
        return [
            "v" if token.isidentifier() and token not in _FIXED else token
            for token in _TOKEN.findall(_COMMENT.sub("", own))
        ]


def _answer(cells: list[CellRecord]) -> Answer:
    text = "\n\n".join(cell.graded.source for cell in cells if cell.cell_type == cells[0].cell_type)
    return Answer(text[:_LONGEST_ANSWER], cells[0].cell_type == "code")
