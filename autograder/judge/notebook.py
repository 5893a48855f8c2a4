"""Runs and judges one notebook."""

import functools
import importlib.util
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from autograder.collect.reading import Cell
from autograder.collect.restore import Placed, restore
from autograder.collect.template import Template
from autograder.declare.search import Shrinker
from autograder.judge.exercise import AnswerKey, Judgement
from autograder.judge.plan import Plan
from autograder.judge.stand_ins import StandIns
from autograder.judge.stock import judge_test_cell
from autograder.judge.workspace import Workspace
from autograder.plain.results import CheckResult, Outcome
from autograder.record.result import CellRecord, NotebookRecord, cell_record, spare_answers_written_below
from autograder.run.messages import CellDone, Error
from autograder.run.notebook import CellRun, NotebookRun
from autograder.run.session import Files, Sandbox

_NO_SPACE = "No space left on device"
_SYMPTOMS_OF_A_FAILED_IMPORT = (Outcome.RAISED, Outcome.UNANSWERED)


def judge_notebook(
    plan: Plan, sandbox: Sandbox, template: Template, cells: Sequence[Cell], workspace: Workspace
) -> NotebookRecord:
    placed, notes = restore(template, cells)
    files, untainted_files = workspace.graded, workspace.untainted
    judgements: dict[int, Judgement] = {}
    with NotebookRun(sandbox, files, plan.steps(placed), plan.preamble) as run:
        left_behind = workspace.copy_of(run.play().folder)
        for index, item in enumerate(placed):
            if item.slot and (key := plan.key_for(item.slot)):
                judgements[index] = _score(run, index, key, item.slot.points or 0.0, judgements.values())
        failed = {index: judgement for index, judgement in judgements.items() if judgement.has_examples}
        shrinker = Shrinker()
        for index, judgement in failed.items():
            judgement.simplify(run.functions_at(index, judgement.stand_ins), shrinker)
    released = plan.steps(item.as_released() for item in placed)
    with NotebookRun(sandbox, untainted_files, released, plan.preamble) as fresh:  # starts only if used
        fresh.keep_cuts(run.cells)
        for index, judgement in failed.items():
            judgement.explain(fresh.functions_at(index, judgement.stand_ins))
    shown = _without_hidden_tests(plan, sandbox, placed, run.cells, workspace, left_behind)

    statements = {cell.source for cell in template.model if not cell.grade_id}
    statement_ids = {cell.id for cell in template.model if cell.id and not cell.grade_id}
    answers = {item.slot.grade_id: cell for item, cell in zip(placed, shown, strict=True) if item.slot}
    records = [cell_record(*views) for views in zip(placed, run.cells, shown, strict=True)]
    errors: list[Error] = []
    for index, (item, cell, record) in enumerate(zip(placed, run.cells, records, strict=True)):
        record.by_instructor |= item.cell.source in statements
        record.is_added = not (item.slot or record.by_instructor or item.cell.id in statement_ids)
        errors += filter(None, [cell.reply.error])
        if index in judgements:
            judgement = judgements[index]
            record.exercise, record.checks = judgement.name, judgement.results
            _blame_answer_cell(record.checks, answers.get(record.exercise, CellRun()))
            record.score, record.behaviour = judgement.total, judgement.behaviour
            record.stand_ins = sorted(judgement.stand_ins.called) if judgement.stand_ins else []
            _excuse_missing_library(record, errors + judgement.errors, files)
            if stopwatch := plan.stopwatches.get(record.exercise):
                stopwatch.time(record, sandbox, untainted_files, released[:index], run.cells)
        elif item.slot and item.slot.is_test:
            model_result = functools.partial(_model_result, plan, sandbox, template, record.grade_id)
            record.score, check = judge_test_cell(
                record.points or 0.0, cell, shown[index], plan.ignored_stderr, model_result
            )
            record.checks = [check]
            _excuse_missing_library(record, errors, files)
        elif cell.runaway:
            notes.append(f"cell {index + 1} was cut short: {cell.runaway.outcome}")
    notes += spare_answers_written_below(records)
    if any(
        _NO_SPACE in error.message for error in errors + [e for j in judgements.values() for e in j.errors]
    ):
        raise OSError(f"its cells met “{_NO_SPACE}”")
    if missing := _missing_modules(errors + [e for j in judgements.values() for e in j.errors], files):
        notes.append(f"the grader has no module {', '.join(missing)}")
    return NotebookRecord(template.name, template.kernelspec, records, notes=notes)


def _score(
    run: NotebookRun, index: int, key: AnswerKey, points: float, earlier: Iterable[Judgement]
) -> Judgement:
    """With stand-ins for the wrong functions that it may build on, unless it does better with its own."""

    def attempt(stand_ins: StandIns | None, weighs_exactly: bool = False) -> Judgement:
        judgement = Judgement(key, points, stand_ins, weighs_exactly)
        judgement.score(run.functions_at(index, stand_ins))
        if judgement.seems_too_heavy and not weighs_exactly:
            run.forget()  # or the function could answer from what it kept of the first call
            return attempt(stand_ins, weighs_exactly=True)
        return judgement

    wrong = {judgement.name for judgement in earlier if not judgement.is_perfect}
    stand_ins = StandIns([used for used in key.exercise.uses if used.name in wrong])
    helped = attempt(stand_ins)
    if helped.is_perfect or not stand_ins.called:
        return helped
    return max(helped, attempt(None), key=lambda judgement: judgement.total)


def _without_hidden_tests(
    plan: Plan,
    sandbox: Sandbox,
    placed: Sequence[Placed],
    graded: Sequence[CellRun],
    workspace: Workspace,
    left_behind: Files,
) -> list[CellRun]:
    """The cells as the student may see them. Also moves the workspace on to the next notebook.

    Once an ordinary hidden test has run, any output may quote it. If there is such output, the notebook
    is run again as it was released.
    """
    hidden = [index for index, item in enumerate(placed) if item.slot and item.slot.has_hidden_tests]
    first = 0 if workspace.untainted is not workspace.graded else min(hidden, default=len(placed))
    untainted = workspace.untainted
    workspace.graded = workspace.untainted = left_behind
    speaking = [
        i for i, cell in enumerate(graded) if cell.reply.error or (cell.reply.outputs and i not in hidden)
    ]
    end = len(placed) if workspace.is_needed_later else max(speaking, default=-1) + 1
    shown = [*graded[:first], *(replace(cell, reply=CellDone([])) for cell in graded[first:])]
    if end > first:
        steps = plan.steps(item.as_released() for item in placed[:end])
        with NotebookRun(sandbox, untainted, steps, plan.preamble) as run:
            run.keep_cuts(graded)
            workspace.untainted = workspace.copy_of(run.play().folder)
        shown[first:end] = run.cells[first:]
    return shown


def _blame_answer_cell(checks: list[CheckResult], answer: CellRun) -> None:
    """A function that does not exist is one failure, with the cause found in the cell meant to define it."""
    if not all(check.outcome in (Outcome.UNANSWERED, Outcome.BLOCKED) for check in checks):
        return
    checks[:] = [
        CheckResult("All checks", Outcome.UNANSWERED, sum(c.worth for c in checks), checks[0].message)
    ]
    if answer.runaway:
        checks[0].outcome = answer.runaway.outcome
        checks[0].message = f"Your cell was stopped before it defined the function. {answer.runaway.message}"
    elif (error := answer.reply.error) and error.name != "NotImplementedError":
        checks[0].outcome, checks[0].got = Outcome.RAISED, error.show()
        checks[0].message = "Your cell failed before it defined the function."


def _excuse_missing_library(record: CellRecord, errors: Sequence[Error], files: Files) -> None:
    has_symptom = any(check.outcome in _SYMPTOMS_OF_A_FAILED_IMPORT for check in record.checks)
    if has_symptom and _missing_modules(errors, files):
        message = "The grader lacks a library that the notebook imports, so this waits for a person."
        record.score = None
        record.checks.insert(0, CheckResult("Libraries", Outcome.GRADER_ERROR, message=message))


def _missing_modules(errors: Sequence[Error], files: Files) -> list[str]:
    names = {error.missing_module for error in errors if error.missing_module.isidentifier()}
    local = {Path(name).parts[0].removesuffix(".py") for name in files} if names else set()
    return sorted(name[:60] for name in names - local - {"__main__"} if not importlib.util.find_spec(name))


def _model_result(plan: Plan, sandbox: Sandbox, template: Template, grade_id: str) -> str | None:
    if template.name not in plan.model_results:
        placed, _ = restore(template, template.model)
        with NotebookRun(sandbox, plan.support, plan.steps(placed), plan.preamble) as run:
            run.play()
        cells = zip(placed, run.cells, strict=True)
        plan.model_results[template.name] = {p.slot.grade_id: c.reply.result for p, c in cells if p.slot}
    return plan.model_results[template.name][grade_id]
