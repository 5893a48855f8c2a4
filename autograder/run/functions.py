"""Calls a session's student functions, within one exercise's limits."""

import contextlib
import socket
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol

from msgspec import Raw

from autograder.limits import MB, Limits
from autograder.plain.probes import Callee
from autograder.plain.results import Outcome
from autograder.plain.values import decode
from autograder.run.messages import Call, Done, Need, ReleaseMemory, Repeat, Returned
from autograder.run.meter import Runaway, out_of_memory
from autograder.run.session import Session, expect, reject_reply


class StandIns(Protocol):
    names: list[str]

    def __call__(self, need: Need) -> Returned: ...


class Functions:
    def __init__(
        self,
        session: Session,
        channel: socket.socket,
        limits: Limits,
        stand_ins: StandIns | None,
        end_session: Callable[[], None],
    ) -> None:
        self._session, self._channel, self._limits = session, channel, limits
        self._stand_ins, self._end_session = stand_ins, end_session
        self._deadline = session.meter.seconds + limits.total_seconds

    def call(self, callee: Callee, cases: Sequence[Raw]) -> Iterator[Returned]:
        """One reply per case. Read them all: a Runaway then belongs to the first case without one."""
        session, limits = self._session, self._limits
        replaced = self._stand_ins.names if self._stand_ins else []
        request = Call(callee, list(cases), int(limits.output_mb * MB), replaced)
        with self._ending_on_runaway():
            replies = session.ask(self._channel, request, limits)
            for position in range(len(cases)):
                while isinstance(message := next(replies), Need) and self._stand_ins:
                    session.respond(self._stand_ins(message))
                reply = _decoded(expect(Returned, message))
                if reply.error and reply.error.name == "MemoryError":
                    raise out_of_memory(limits)
                if session.meter.seconds > self._deadline:
                    raise Runaway(
                        Outcome.TIMED_OUT, f"Its calls took over {limits.total_seconds:g} s in all."
                    )
                if position == len(cases) - 1:
                    session.settle(self._channel)
                session.restart_clock()
                yield reply

    def repeat(self, request: Repeat) -> Returned:
        with self._ending_on_runaway():
            return _decoded(expect(Returned, next(self._session.ask(self._channel, request, self._limits))))

    def watch_peak(self, exactly: bool) -> Callable[[], int]:
        with self._ending_on_runaway():
            expect(Done, next(self._session.ask(self._channel, ReleaseMemory(exactly), self._limits)))
        return self._session.meter.watch_peak()

    @contextlib.contextmanager
    def _ending_on_runaway(self) -> Iterator[None]:
        try:
            yield
        except Runaway:
            self._end_session()
            raise


def _decoded(reply: Returned) -> Returned:
    try:
        value: Any = decode(reply.value)
    except (ValueError, TypeError, OverflowError, RecursionError):
        reject_reply()
    return Returned(value, reply.error)
