"""Runs a notebook's cells, and gives access to its functions as they stood at each test cell.

When a cell runs away, its session is killed and the notebook starts over, with that cell cut short just
before the statement at fault. Well-behaved notebooks, nearly all of them, run once.
"""

import functools
import socket
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from autograder.limits import MB, Limits
from autograder.run.functions import Functions, StandIns
from autograder.run.messages import CellDone, Progress, RunCell
from autograder.run.meter import Runaway, out_of_memory
from autograder.run.session import Files, Sandbox, Session, expect, reject_reply
from autograder.run.snapshots import snapshot_places

NOTEBOOK_SECONDS = 1800
_OUTPUT_PER_NOTEBOOK = 32 * MB


class NotebookTooSlow(Exception):
    """Cell after cell ran long. What remains is left to a person."""


@dataclass(frozen=True)
class Step:
    source: str | None  # None marks a test cell, where functions are to be called
    limits: Limits
    by_instructor: bool = False


@dataclass
class CellRun:
    reply: CellDone = field(default_factory=lambda: CellDone([]))
    runaway: Runaway | None = None
    statements: int | None = None  # how many of them are safe to run


class NotebookRun:
    def __init__(
        self, sandbox: Sandbox, files: Files, steps: Sequence[Step], preamble: str = "", gpu: bool = False
    ) -> None:
        self._sandbox, self._files, self._steps, self._preamble = sandbox, files, steps, preamble
        self._gpu = gpu
        self._session: Session | None = None
        self._snapshots: dict[int, socket.socket | None] = {}
        self._position = 0
        self._seconds = 0.0
        self.cells = [CellRun() for _ in steps]

    @functools.cached_property
    def _places(self) -> dict[int, int]:
        return snapshot_places([step.source for step in self._steps])

    def keep_cuts(self, earlier: Sequence[CellRun]) -> None:
        """Spares this run the runaways that an earlier run of the same cells met."""
        for cell, known in zip(self.cells, earlier, strict=False):
            cell.runaway, cell.statements = known.runaway, known.statements

    def play(self) -> Session:
        """Runs every cell. This comes first, so that no output can have seen a hidden case."""
        return self._advance(len(self._steps), is_first_time=True)

    def functions_at(self, index: int, stand_ins: StandIns | None = None) -> Functions:
        limits = self._steps[index].limits
        if self._session and (snapshot := self._snapshots.get(self._places[index])):
            self._session.stop_cells()
            return Functions(self._session, snapshot, limits, stand_ins, self.forget)
        if self._position > index:
            self.forget()
        session = self._advance(index, is_first_time=False)
        return Functions(session, session.channel, limits, stand_ins, self.forget)

    def forget(self) -> None:
        """Ends the session. The next one starts from the submitted files and knows nothing of this one."""
        if self._session:
            self._session.close()
        self._session, self._snapshots, self._position = None, {}, 0

    def _advance(self, end: int, is_first_time: bool) -> Session:
        while True:
            session = self._session = self._session or self._start()
            if self._position == end:
                return session
            step, cell = self._steps[self._position], self.cells[self._position]
            started, self._statements_done = session.meter.seconds, 0
            try:
                self._take_step(session, step, cell, is_first_time)
                self._position += 1
            except Runaway as runaway:
                cell.runaway = cell.runaway or runaway
                most = self._statements_done if cell.statements is None else cell.statements - 1
                cell.statements = min(self._statements_done, most)
                self.forget()
            self._seconds += max(session.meter.seconds - started, 0.01)
            if self._seconds > NOTEBOOK_SECONDS:
                raise NotebookTooSlow(f"its cells ran for more than {NOTEBOOK_SECONDS} s in all")

    def _start(self) -> Session:
        session = Session(self._sandbox, self._files, self._gpu)
        self._output_room = _OUTPUT_PER_NOTEBOOK
        if self._preamble:
            self._run_cell(session, Step(self._preamble, Limits()), None, is_shown=False)
        return session

    def _take_step(self, session: Session, step: Step, cell: CellRun, is_first_time: bool) -> None:
        if cell.statements == 0 or step.source == "":
            return
        if step.source is not None:
            reply = self._run_cell(session, step, cell.statements, is_shown=is_first_time)
            cell.reply = reply if is_first_time else cell.reply
        elif is_first_time and self._places[self._position] == self._position:
            is_last = all(later.source == "" for later in self._steps[self._position + 1 :])
            self._snapshots[self._position] = session.take_snapshot(step.limits, is_last)

    def _run_cell(self, session: Session, step: Step, statements: int | None, is_shown: bool) -> CellDone:
        room = max(0, min(self._output_room, int(step.limits.output_mb * MB))) * is_shown
        request = RunCell(step.source or "", statements, room, step.by_instructor)
        replies = session.ask(session.channel, request, step.limits)
        while isinstance(reply := next(replies), Progress):
            self._statements_done = max(0, min(reply.statements, len(request.source)))
        done = expect(CellDone, reply)
        if done.error and done.error.name == "MemoryError":
            raise out_of_memory(step.limits)  # what it did allocate would starve the later cells
        try:
            session.settle(session.channel)
        except Runaway:
            self._statements_done -= done.error is None and self._statements_done > 0
            raise
        done.outputs += session.take_printed()
        self._output_room -= sum(len(text) + 50 for output in done.outputs for text in output.data.values())
        if self._output_room < -_OUTPUT_PER_NOTEBOOK:
            reject_reply()
        return done

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.forget()
