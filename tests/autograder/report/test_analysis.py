import random

import pytest
from scipy import stats

from autograder.plain.results import CheckResult, Outcome
from autograder.record.result import CellRecord, NotebookRecord, View
from autograder.report.analysis import Analysis
from autograder.report.similarity import Similarity


def test_the_statistics_match_scipys():
    rng, analysis = random.Random(0), Analysis()
    rows = [[rng.randint(0, ability) for _ in "abc"] for ability in rng.choices([1, 2, 3], k=40)]
    for student, scores in enumerate(rows):
        checks = [CheckResult("Values", Outcome.PASSED if scores[0] == 3 else Outcome.WRONG)]
        cells = [
            CellRecord(
                "code", View(""), nbgrader={"grade_id": name, "points": 3}, checks=checks * (name == "a")
            )
            for name in "abc"
        ]
        analysis.add(str(student), NotebookRecord("lab", {}, cells), dict(zip("abc", scores, strict=True)))
    first, own = analysis.questions["lab", "a"], [row[0] for row in rows]
    assert first.separation(analysis.totals) == pytest.approx(
        stats.pearsonr(own, [b + c for _, b, c in rows])[0]
    )
    assert first.pass_rate == own.count(3) / 40
    assert analysis.hard_checks == [("a", "Values", 40 - own.count(3), 40)]
    assert analysis.histogram(9) == [(total, [*map(sum, rows)].count(total)) for total in range(10)]


def test_a_long_answer_that_many_share_is_not_unusual():
    def pairs(copies):
        similarity, rng = Similarity([]), random.Random(0)
        texts = [" ".join(f"w{rng.randrange(500)}" for _ in range(80)) for _ in range(30)]
        for student, text in enumerate(texts[:1] * copies + texts[1:]):
            cell = CellRecord("markdown", View(text), nbgrader={"grade_id": "proof", "solution": True})
            similarity.add(str(student), NotebookRecord("lab", {}, [cell]))
        return [pair.students for pair in similarity.pairs()]

    assert (pairs(1), pairs(2), pairs(10)) == ([], [("0", "1")], [])
