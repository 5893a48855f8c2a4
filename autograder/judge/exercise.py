"""Judges one declared exercise, in three stages that each may use another session.

`score` decides the points. `simplify` looks for a small counterexample. `explain` fills in what the student
reads, and must be given a session that has seen no hidden case: whatever a function has seen, it can
smuggle into a result or an error message.
"""

import contextlib
import math
from dataclasses import dataclass, field, replace

from autograder.declare.checks import Arguments, Check, prose
from autograder.declare.exercise import Exercise
from autograder.declare.search import Shrinker, serialise
from autograder.judge.behaviour import behaviour
from autograder.judge.picture import side_by_side
from autograder.judge.stand_ins import StandIns
from autograder.judge.trial import Caller, Failure, fault, measure, show_calls, try_case
from autograder.limits import MB
from autograder.plain.compare import Comparison
from autograder.plain.results import CheckResult, Outcome
from autograder.plain.values import decode
from autograder.release.cases import ExerciseCases, arguments_of
from autograder.run.messages import Error, Returned
from autograder.run.meter import Runaway

_GLARING = 0.05  # a relative error that is plain to see
_NOT_WRITTEN = "The function, or one that it calls, is not written yet."


class AnswerKey:
    """An exercise with its stored cases, decoded once for the whole class."""

    def __init__(self, exercise: Exercise, stored: ExerciseCases) -> None:
        self.exercise = exercise
        self.cases = {title: check.cases for title, check in stored.items()}
        self.arguments = {title: [*map(arguments_of, cases)] for title, cases in self.cases.items()}
        self.expected = {title: decode(check.expected) for title, check in stored.items()}
        self.mistakes = {
            title: {name: decode(outputs) for name, outputs in check.mistakes.items()}
            for title, check in stored.items()
        }


@dataclass
class _Finding:
    check: Check
    result: CheckResult
    example: Arguments | None = None  # a failing input, still to be explained
    comparison: Comparison | None = None  # by which that input, and any simpler one, must fail
    replies: list[Returned] = field(default_factory=list)

    def fail(self, failure: Failure, case: Arguments) -> None:
        if failure.error and failure.error.name == "NotImplementedError":
            self.result.outcome, self.result.message = Outcome.UNANSWERED, _NOT_WRITTEN
        else:
            self.result.outcome, self.example = failure.outcome, case


class _Stop(BaseException):
    """Carries a Runaway through Hypothesis, which would try to shrink it."""


class Judgement:
    def __init__(
        self, key: AnswerKey, points: float, stand_ins: StandIns | None = None, weighs_exactly: bool = False
    ) -> None:
        self._points, self.stand_ins, self._weighs_exactly = points, stand_ins, weighs_exactly
        self._key, self._exercise = key, key.exercise
        total = sum(check.weight for check in self._exercise.checks)
        self._findings = [
            _Finding(check, CheckResult(check.title, Outcome.NOT_EVALUATED, points * check.weight / total))
            for check in self._exercise.checks
        ]
        self.name = key.exercise.name
        self.results = [finding.result for finding in self._findings]
        self.errors: list[Error] = []  # met while explaining

    @property
    def is_perfect(self) -> bool:
        return all(result.outcome is Outcome.PASSED for result in self.results)

    @property
    def total(self) -> float:
        passed = (result.worth for result in self.results if result.outcome is Outcome.PASSED)
        return self._points if self.is_perfect else round(math.fsum(passed), 6)

    @property
    def behaviour(self) -> str:
        if self.is_perfect:
            return "right"
        replies = (
            pair
            for f in self._findings
            for pair in zip(f.replies, self._key.arguments[f.check.title], strict=False)
        )
        small = (pair for pair in replies if getattr(pair[0].value, "size", 0) < 10_000)
        return behaviour(
            self._exercise.comparison, small, " ".join(result.outcome for result in self.results)
        )

    @property
    def has_examples(self) -> bool:
        return any(finding.example is not None for finding in self._findings)

    @property
    def seems_too_heavy(self) -> bool:
        return any(f.check.peak_mb and f.result.outcome is Outcome.OUT_OF_MEMORY for f in self._findings)

    def score(self, caller: Caller) -> None:
        for position, finding in enumerate(self._findings):
            check, result = finding.check, finding.result
            if check.after and not any(
                r.title == check.after and r.outcome is Outcome.PASSED for r in self.results
            ):
                result.outcome, result.message = Outcome.BLOCKED, f"This counts once “{check.after}” passes."
                continue
            try:
                scorer = self._score_goal if check.goal else self._score_laws
                (self._score_agreement if check.compares else scorer)(finding, caller)
            except Runaway as runaway:
                result.outcome, result.message = runaway.outcome, runaway.message
                result.hint = check.hint if check.peak_mb else ""
                for later in self.results[position + 1 :]:
                    later.outcome, later.message = runaway.outcome, "Stopped by the failure above."
                break
        if self.has_examples:
            self._choose_hints()
            self._merge_if_broken()

    def _score_agreement(self, finding: _Finding, caller: Caller) -> None:
        check, result, exercise = finding.check, finding.result, self._exercise
        cases, expected = self._key.cases[check.title], self._key.expected[check.title]
        arguments = self._key.arguments[check.title]
        peak = caller.watch_peak(self._weighs_exactly) if check.peak_mb else None
        replies = finding.replies
        try:
            replies.extend(caller.call(exercise.callee(check), cases))
        except Runaway:
            result.call = show_calls(exercise, check, [arguments[len(replies)]])
            raise
        failed = [
            i
            for i, reply in enumerate(replies)
            if fault(exercise.comparison, reply, expected[i], arguments[i])
        ]
        if peak:
            _score_memory(check, result, is_right=not failed, used_mb=peak() / MB)
        elif not failed:
            result.outcome = Outcome.PASSED
        elif all(reply.error and reply.error.name == "NotImplementedError" for reply in replies):
            result.outcome, result.message = Outcome.UNANSWERED, _NOT_WRITTEN
        else:
            # Left alone, shrinking would end on the very edge of the tolerance, which convinces nobody.
            loose = replace(exercise.comparison, rtol=max(exercise.comparison.rtol, _GLARING))
            glaring = [i for i in failed if fault(loose, replies[i], expected[i], arguments[i])]
            finding.comparison = loose if glaring else exercise.comparison
            smallest = min(glaring or failed, key=lambda i: len(cases[i]))
            finding.example = arguments_of(cases[smallest])
            result.outcome = Outcome.RAISED if replies[smallest].error else Outcome.WRONG
            result.message, result.hint = f"{len(failed)} of {len(cases)} cases fail.", check.hint

    def _score_laws(self, finding: _Finding, caller: Caller) -> None:
        finding.result.outcome = Outcome.PASSED
        for case in map(arguments_of, sorted(self._key.cases[finding.check.title], key=len)):
            if failure := try_case(self._exercise, finding.check, caller, case):
                finding.fail(failure, case)
                return

    def _score_goal(self, finding: _Finding, caller: Caller) -> None:
        check, result = finding.check, finding.result
        (case,) = self._key.arguments[check.title]
        if isinstance(figures := measure(self._exercise, check, caller, case), Failure):
            finding.fail(figures, case)
            return
        result.message = "\n".join(map(str, figures))
        if figures and all(figure.holds for figure in figures):
            result.outcome = Outcome.PASSED
        else:
            result.outcome, result.hint, result.call = Outcome.WRONG, check.hint, check.shown_as

    def _merge_if_broken(self) -> None:
        """An error on every input is one failure, which no hint on the mathematics would mend."""
        first, replies = self._findings[0], [reply for finding in self._findings for reply in finding.replies]
        outcomes = {result.outcome for result in self.results} - {Outcome.BLOCKED}
        if outcomes == {Outcome.RAISED} and replies and all(reply.error for reply in replies):
            first.result = CheckResult("All checks", Outcome.RAISED, self._points, "No case gave a result.")
            self._findings, self.results = [first], [first.result]

    def _choose_hints(self) -> None:
        """Where two mistakes look alike on one check, the other checks tell them apart."""
        matches = [self._mistakes_matching(finding) for finding in self._findings]
        for finding, names in zip(self._findings, matches, strict=True):
            if names and finding.example is not None:
                name = max(names, key=lambda name: sum(name in others for others in matches))
                finding.result.mistake, finding.result.hint = name, prose(self._exercise.mistakes[name])

    def _mistakes_matching(self, finding: _Finding) -> list[str]:
        values, same = [reply.value for reply in finding.replies], self._exercise.comparison.same_behaviour
        mistakes, cases = self._key.mistakes[finding.check.title], self._key.arguments[finding.check.title]
        return [name for name, outputs in mistakes.items() if same(values, outputs, cases)]

    def simplify(self, caller: Caller, shrinker: Shrinker) -> None:
        with contextlib.suppress(_Stop):
            for finding in self._findings:
                if finding.example is not None and not finding.check.shown_as:
                    finding.example = self._shrunk(finding, finding.example, caller, shrinker)

    def _shrunk(self, finding: _Finding, stored: Arguments, caller: Caller, shrinker: Shrinker) -> Arguments:
        def fails_alike(case: Arguments) -> bool:
            try:
                failure = try_case(self._exercise, finding.check, caller, case, finding.comparison)
            except Runaway:
                raise _Stop from None
            return failure is not None and failure.outcome is finding.result.outcome

        found = shrinker.shrink(finding.check.inputs, fails_alike)
        # A search that was cut short may end on an input much longer than the stored one.
        return found if found and len(serialise(found)) <= 2 * len(serialise(stored)) else stored

    def explain(self, caller: Caller) -> None:
        findings = [(finding, finding.example) for finding in self._findings if finding.example is not None]
        for finding, example in findings:
            if finding.check.compares:
                finding.result.call = show_calls(self._exercise, finding.check, [example])
        with contextlib.suppress(Runaway):
            for finding, example in findings:
                result = finding.result
                if failure := try_case(self._exercise, finding.check, caller, example):
                    result.message = f"{result.message} {failure.message}".strip()
                    result.call = show_calls(self._exercise, finding.check, failure.calls)
                    result.got, result.expected = failure.got, failure.expected
                    result.hint = result.hint or failure.hint
                    self._illustrate(finding, failure, caller)
                    self.errors += filter(None, [failure.error])
                else:
                    result.hint = (
                        "It failed after other calls, but not on its own. Does it keep state between calls?"
                    )

    def _illustrate(self, finding: _Finding, failure: Failure, caller: Caller) -> None:
        """One picture for the exercise, under the first check that has one to show."""
        picture = self._exercise.drawing
        if (
            picture
            and failure.results
            and not finding.check.after
            and not any(r.picture for r in self.results)
        ):
            shown = try_case(self._exercise, finding.check, caller, picture.showcase) or failure
            assert shown.results
            finding.result.picture = side_by_side(picture, *shown.results, shown.calls[0])


def _score_memory(check: Check, result: CheckResult, is_right: bool, used_mb: float) -> None:
    if is_right and used_mb <= (check.peak_mb or 0):
        result.outcome = Outcome.PASSED
        return
    result.call = check.shown_as
    if is_right:
        result.outcome, result.hint = Outcome.OUT_OF_MEMORY, check.hint
        result.message = "The values are right, but computing them takes too much memory."
        result.got = f"a peak of about {round(used_mb, -1):g} MB"
        result.expected = f"at most {check.peak_mb:g} MB"
    else:
        result.outcome, result.message = (
            Outcome.WRONG,
            "It does not give the right result on this large input.",
        )
