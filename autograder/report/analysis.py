"""What went right and wrong in a class, exercise by exercise."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from autograder.plain.results import CheckResult, Outcome
from autograder.record.result import NotebookRecord

_NEARLY_ALL = 0.8
_NOT_TRIED = Outcome.UNANSWERED, Outcome.BLOCKED, Outcome.NOT_EVALUATED, Outcome.GRADER_ERROR


@dataclass
class Cluster:
    """Wrong answers with one cause, and one of them as an example."""

    exercise: str
    check: CheckResult
    source: str
    students: list[str] = field(default_factory=list)


@dataclass
class Question:
    title: str
    points: float
    scores: dict[str, float] = field(default_factory=dict)  # by submitter, without those that are pending
    pending: int = 0
    tried: Counter[str] = field(default_factory=Counter)  # by check
    failed: Counter[str] = field(default_factory=Counter)

    @property
    def pass_rate(self) -> float:
        return float(np.mean([score >= self.points for score in self.scores.values()]))

    @property
    def mean(self) -> float:
        return float(np.mean([*self.scores.values()]))

    def separation(self, totals: dict[str, float]) -> float | None:
        """The correlation of its score with the rest of the total; none if either never varies."""
        own = np.array([*self.scores.values()])
        rest = np.array([totals[student] for student in self.scores]) - own
        return (
            float(np.corrcoef(own, rest)[0, 1])
            if len(own) > 2 and min(own.std(), rest.std()) > 1e-9
            else None
        )


class Analysis:
    def __init__(self) -> None:
        self.questions: dict[tuple[str, str], Question] = {}
        self.totals: dict[str, float] = {}
        self._known: dict[tuple[str, str], Cluster] = {}
        self._unknown: dict[tuple[str, str], Cluster] = {}

    def add(self, student: str, notebook: NotebookRecord, scores: dict[str, float | None]) -> None:
        if not notebook.problem:
            self.totals[student] = self.totals.get(student, 0.0) + sum(filter(None, scores.values()))
        for position, cell in enumerate(notebook.cells):
            if cell.points is None:
                continue
            title = cell.exercise or cell.grade_id.removesuffix("-check")
            question = self.questions.setdefault((notebook.name, cell.grade_id), Question(title, cell.points))
            if (score := scores.get(cell.grade_id)) is None or notebook.problem:
                question.pending += 1
            else:
                question.scores[student] = score
            tried = [check for check in cell.checks if check.outcome not in _NOT_TRIED]
            failed = [check for check in tried if check.outcome is not Outcome.PASSED]
            question.tried.update(check.title for check in tried)
            question.failed.update(check.title for check in failed)
            mistakes = {check.mistake: check for check in reversed(failed) if check.mistake}
            causes = [(self._known, name, check) for name, check in mistakes.items()]
            if failed and not mistakes:
                causes = [(self._unknown, notebook.kind_of_answer(position), failed[0])]
            for clusters, cause, check in causes:
                if (title, cause) not in clusters:
                    source = "\n\n".join(part.graded.source for part in notebook.answer_to(position))
                    clusters[title, cause] = Cluster(title, check, source)
                clusters[title, cause].students.append(student)

    @property
    def misconceptions(self) -> list[Cluster]:
        return sorted(self._known.values(), key=lambda cluster: -len(cluster.students))

    @property
    def unexplained(self) -> list[Cluster]:
        return sorted(self._unknown.values(), key=lambda cluster: -len(cluster.students))

    @property
    def hard_checks(self) -> list[tuple[str, str, int, int]]:
        """Each with its exercise, how many failed it, and how many tried."""
        return [
            (question.title, title, question.failed[title], tried)
            for question in self.questions.values()
            for title, tried in question.tried.items()
            if title != "All checks" and tried >= 3 and question.failed[title] >= _NEARLY_ALL * tried
        ]

    def histogram(self, maximum: float) -> list[tuple[float, int]]:
        """The lower edge and the count of each bar."""
        width = max(1, np.ceil(maximum / 25))
        counts = Counter(int(min(total, maximum) // width) for total in self.totals.values())
        return [(bar * width, counts[bar]) for bar in range(int(maximum // width) + 1)]
