"""Runs and judges one notebook."""

import importlib.util
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from autograder.collect.reading import Cell
from autograder.collect.restore import Placed, restore
from autograder.collect.template import Slot, Template
from autograder.judge.exercise import Judgement
from autograder.judge.plan import Plan
from autograder.judge.stock import judge_test_cell
from autograder.plain.results import CheckResult, Outcome
from autograder.record.result import CellRecord, NotebookRecord
from autograder.run.messages import Error
from autograder.run.notebook import CellRun, NotebookRun
from autograder.run.session import Files, Sandbox

_SYMPTOMS_OF_A_FAILED_IMPORT = (Outcome.RAISED, Outcome.UNANSWERED)


def judge_notebook(
    plan: Plan,
    sandbox: Sandbox,
    template: Template,
    cells: Sequence[Cell],
    files: Files,
    keep_files: Callable[[Path], None] | None = None,
) -> NotebookRecord:
    """`keep_files` is shown the working folder as the cells leave it, before any hidden case is sent."""
    placed, notes = restore(template, cells)
    judgements = {
        index: Judgement(key, item.slot.points or 0.0)
        for index, item in enumerate(placed)
        if item.slot and (key := plan.key_for(item.slot))
    }
    with NotebookRun(sandbox, files, plan.steps(placed), plan.preamble) as run:
        session = run.play()
        if keep_files:
            keep_files(session.folder)
        for index, judgement in judgements.items():
            judgement.score(run.functions_at(index))
        failed = {index: judgement for index, judgement in judgements.items() if judgement.has_examples}
        for index, judgement in failed.items():
            judgement.simplify(run.functions_at(index))
        run.forget()
        for index, judgement in failed.items():
            judgement.explain(run.functions_at(index))

    written_by_instructor = {cell.source for cell in template.model if not cell.grade_id}
    records = [cell_record(item, cell) for item, cell in zip(placed, run.cells, strict=True)]
    runs = {item.slot.grade_id: cell for item, cell in zip(placed, run.cells, strict=True) if item.slot}
    errors: list[Error] = []
    for index, (item, cell, record) in enumerate(zip(placed, run.cells, records, strict=True)):
        record.by_instructor |= record.source in written_by_instructor
        errors += filter(None, [cell.reply.error])
        if index in judgements:
            record.exercise, record.checks = judgements[index].name, judgements[index].results
            _blame_answer_cell(record.checks, runs.get(record.exercise, CellRun()))
            record.score = _total(record.checks, record.points or 0.0)
            _excuse_missing_library(record, errors + judgements[index].errors, files)
        elif item.slot and item.slot.is_test:
            model_result = _model_result(plan, sandbox, template, item.slot)
            record.score, check = judge_test_cell(item.slot, cell, plan.ignored_stderr, model_result)
            record.checks = [check]
            _excuse_missing_library(record, errors, files)
        elif cell.runaway:
            notes.append(f"cell {index + 1} was cut short: {cell.runaway.outcome}")
    return NotebookRecord(template.name, template.kernelspec, records, notes=notes)


def cell_record(placed: Placed, run: CellRun) -> CellRecord:
    cell, slot = placed.cell, placed.slot
    record = CellRecord(cell.cell_type, cell.source, attachments=cell.attachments, outputs=run.reply.outputs)
    record.error = run.reply.error
    if run.runaway:
        record.error = Error(
            run.runaway.outcome.capitalize(), f"{run.runaway.message} The rest of the cell was skipped."
        )
    if slot:
        record.nbgrader, record.by_instructor = _metadata(slot), slot.is_locked
        if slot.is_locked and slot.released.strip() != slot.source.strip():
            record.released = slot.released
        record.is_blank = slot.is_answer and cell.source.strip() in (
            slot.released.strip(),
            slot.source.strip(),
        )
        record.score = 0.0 if record.is_blank and slot.points is not None else None
    return record


def _metadata(slot: Slot) -> dict[str, Any]:
    return {
        "cell_type": slot.cell_type,
        "checksum": slot.checksum,
        "grade": slot.points is not None and not slot.is_task,
        "grade_id": slot.grade_id,
        "locked": slot.is_locked,
        "schema_version": 3,
        "solution": slot.is_answer,
        "task": slot.is_task,
    } | ({} if slot.points is None else {"points": slot.points})


def _total(checks: Sequence[CheckResult], points: float) -> float:
    passed = [check.worth for check in checks if check.outcome is Outcome.PASSED]
    return points if len(passed) == len(checks) else round(math.fsum(passed), 6)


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
    if not any(check.outcome in _SYMPTOMS_OF_A_FAILED_IMPORT for check in record.checks):
        return
    for module in (error.missing_module for error in errors):
        is_local = any(Path(name).parts[0].removesuffix(".py") == module for name in files)
        if (
            module.isidentifier()
            and len(module) < 50
            and not is_local
            and not importlib.util.find_spec(module)
        ):
            message = f"The grader could not import `{module}`, so this waits for a person."
            record.score = None
            record.checks.insert(0, CheckResult("Libraries", Outcome.GRADER_ERROR, message=message))
            return


def _model_result(plan: Plan, sandbox: Sandbox, template: Template, slot: Slot) -> Callable[[], str | None]:
    def result() -> str | None:
        if template.name not in plan.model_results:
            placed, _ = restore(template, template.model)
            with NotebookRun(sandbox, plan.support, plan.steps(placed), plan.preamble) as run:
                run.play()
            cells = zip(placed, run.cells, strict=True)
            plan.model_results[template.name] = {p.slot.grade_id: c.reply.result for p, c in cells if p.slot}
        return plan.model_results[template.name][slot.grade_id]

    return result
