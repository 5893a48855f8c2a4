"""A judge's side of one sandboxed session: it sends requests and never waits without watching the limits."""

import contextlib
import math
import os
import select
import shutil
import signal
import socket
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NoReturn, Self, TypeVar

import msgspec

from autograder.errors import UserError
from autograder.limits import MB, Limits
from autograder.plain.results import Outcome
from autograder.run import referee
from autograder.run.messages import (
    CUT_MARK,
    HEADER_BYTES,
    TEXT_PER_CELL,
    Done,
    Output,
    Reply,
    Request,
    Returned,
    TakeSnapshot,
    frame,
    receive,
)
from autograder.run.meter import TICK, Meter, Runaway
from autograder.run.zygote import Zygote

T = TypeVar("T")
Files = Mapping[str, Path]  # by their place in the working folder

_REPLIES = msgspec.json.Decoder(Reply)
_SETTLING_SECONDS = 1.0


class NoSandbox(UserError):
    def __init__(self, reason: str) -> None:
        super().__init__(
            f"Student code cannot be confined here ({reason}). It takes Linux 5.13 or later with Landlock, "
            "and libseccomp 2.5. To run code that you trust without them, pass --no-sandbox."
        )
        self.reason = reason


class Postponed(BaseException):
    """Passes through all the judging, which gives no verdict."""


class Sandbox:
    """One judge's line to its warden. It runs one session at a time."""

    def __init__(self, zygote: Zygote) -> None:
        self.line = zygote.connect()
        refusal, scratch, self.warden = receive(self.line, tuple[str, str, int])
        self.scratch, self.postpone_at = Path(scratch), math.inf
        if refusal:
            self.line.close()
            raise NoSandbox(refusal)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.line.close()


class Session:
    def __init__(self, sandbox: Sandbox, files: Files, gpu: bool = False) -> None:
        self._sandbox = sandbox
        self._resources = contextlib.ExitStack()
        self.folder = sandbox.scratch / "work"
        self._lay_out(files)
        self.channel, remote = self._pair()
        (stdout, stdout_end), (stderr, stderr_end) = os.pipe(), os.pipe()
        self._printed = {stdout: ("stdout", bytearray()), stderr: ("stderr", bytearray())}
        socket.send_fds(sandbox.line, [bytes([gpu])], [remote.fileno(), stdout_end, stderr_end])
        remote.close()
        os.close(stdout_end)
        os.close(stderr_end)
        self._leader: int = receive(sandbox.line, int)
        self._is_open, self._is_a_snapshot = True, False
        try:
            self._await_confinement(stdout, stderr)
        except BaseException:
            self.close()
            raise

    def _await_confinement(self, stdout: int, stderr: int) -> None:
        listener = socket.recv_fds(self.channel, 1, 1)[1]
        self._watched = select.poll()
        for descriptor in stdout, stderr, *listener:
            self._resources.callback(os.close, descriptor)
            self._watched.register(descriptor, select.POLLIN)
        if refusal := receive(self.channel, Done).refusal:
            raise NoSandbox(refusal)
        self.channel.setblocking(False)
        self.meter = Meter(
            self._sandbox.warden, self._leader, self._sandbox.scratch, is_refereed=bool(listener)
        )
        self._spawned = False

    def _lay_out(self, files: Files) -> None:
        for folder in self.folder, self._sandbox.scratch / "home":
            folder.mkdir(exist_ok=True)
        try:
            for name, source in files.items():
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source, self.folder / name)
                (self.folder / name).chmod(source.stat().st_mode & 0o700 | 0o600)
        except OSError:
            shutil.rmtree(self.folder)  # or the next student would find these files
            raise

    def _pair(self) -> tuple[socket.socket, socket.socket]:
        ours, theirs = socket.socketpair()
        return self._resources.enter_context(ours), theirs

    def ask(
        self, channel: socket.socket, request: Request, limits: Limits, attach: socket.socket | None = None
    ) -> Iterator[Reply]:
        """Sends a request and yields replies for as long as the caller wants them."""
        self.meter.impose(limits)
        self._unsent, self._attachment = memoryview(frame(request)), attach
        # JSON's escapes can make honest output several times larger.
        received, room = bytearray(), (6 * limits.output_mb + 1) * MB
        self.restart_clock()
        while True:
            end = HEADER_BYTES + int.from_bytes(received[:HEADER_BYTES])
            if len(received) >= end:
                message, received[:end] = received[HEADER_BYTES:end], b""
                yield self._decode(message)
                continue
            if time.monotonic() > self._sandbox.postpone_at:
                raise Postponed
            self._send_more(channel)
            chunk = self._wait(channel)
            received += chunk
            if (room := room - len(chunk)) < 0:
                raise Runaway(Outcome.OVER_LIMIT, f"It produced more than {limits.output_mb:g} MB of output.")
            # The wall clock is a last resort, for code that hides from the CPU clock.
            is_stuck = time.monotonic() - self._wall_start > 20 * limits.seconds
            if self.meter.seconds - self._clock_start > limits.seconds or is_stuck:
                raise Runaway(Outcome.TIMED_OUT, f"It was still running after {limits.seconds:g} s.")

    def respond(self, message: Returned) -> None:
        """Answers a question that came among the replies to `ask`."""
        self._unsent = memoryview(frame(message))

    def restart_clock(self) -> None:
        self._clock_start, self._wall_start = self.meter.seconds, time.monotonic()

    def _send_more(self, channel: socket.socket) -> None:
        with contextlib.suppress(BlockingIOError, ConnectionError):  # a death shows when we read
            if self._unsent:
                self._unsent = self._unsent[channel.send(self._unsent) :]
            if self._attachment and not self._unsent:
                socket.send_fds(channel, [b"."], [self._attachment.fileno()])
                self._attachment.close()
                self._attachment = None

    def _wait(self, channel: socket.socket) -> bytes:
        """Serves the session for up to a tick, and returns what came in on `channel`."""
        self._watched.register(channel, select.POLLIN | (select.POLLOUT if self._unsent else 0))
        events = self._watched.poll(1000 * TICK)
        self._watched.unregister(channel)
        chunk = b""
        for descriptor, event in events:
            if descriptor == channel.fileno():
                chunk = self._read(channel) if event != select.POLLOUT else b""
            elif not event & select.POLLIN:
                self._watched.unregister(descriptor)
            elif descriptor in self._printed:
                text, kept = os.read(descriptor, MB), self._printed[descriptor][1]
                kept += text[: TEXT_PER_CELL + 1 - len(kept)]
            else:
                self._spawned = True
                referee.answer(descriptor, self._leader, self.meter.admit)
        self.meter.tick()
        return chunk

    def _read(self, channel: socket.socket) -> bytes:
        with contextlib.suppress(ConnectionError):
            if chunk := channel.recv(2**16):
                return chunk
        raise Runaway(Outcome.CRASHED, _cause_of_death(self.close()))

    def _decode(self, message: bytearray) -> Reply:
        try:
            reply: Reply = _REPLIES.decode(message)
        except (ValueError, RecursionError):
            reject_reply()
        return reply

    def settle(self, channel: socket.socket) -> None:
        """Ends a request. What it left running gets a moment to run away now, not during the next one."""
        deadline = time.monotonic() + _SETTLING_SECONDS
        quiet_until = time.monotonic() + 3 * TICK
        while self._spawned and time.monotonic() < min(deadline, quiet_until) and self.meter.has_helpers():
            if self._wait(channel):
                reject_reply()
            if self.meter.was_busy:
                quiet_until = time.monotonic() + 3 * TICK
        self._spawned = False
        self.meter.check_files()

    def take_printed(self) -> list[Output]:
        """What programs and C libraries have printed since the last time."""
        outputs = []
        for stream, kept in self._printed.values():
            if kept:
                text = kept[:TEXT_PER_CELL].decode(errors="replace") + CUT_MARK * (len(kept) > TEXT_PER_CELL)
                outputs.append(Output(stream, {"text/plain": text}))
                kept.clear()
        return outputs

    def take_snapshot(self, limits: Limits, is_last: bool) -> socket.socket | None:
        """A line to a paused copy of the session, unless it cannot be copied faithfully."""
        channel, remote = self._pair()
        channel.setblocking(False)
        self.meter.snapshots += not is_last
        with remote:
            reply = expect(Done, next(self.ask(self.channel, TakeSnapshot(is_last), limits, attach=remote)))
        self._spawned = False
        if reply.refusal:
            self.meter.snapshots -= not is_last
            return None
        self._is_a_snapshot = is_last
        return channel

    def stop_cells(self) -> None:
        """Frees the notebook's own process once only snapshots are needed."""
        if not self._is_a_snapshot:
            os.kill(self._leader, signal.SIGKILL)

    def close(self) -> list[int]:
        """Kills every process and clears the folder. Returns the exit codes of those that had died."""
        if not self._is_open:
            return []
        self._is_open = False
        with self._resources:
            self._sandbox.line.sendall(b".")
            exit_codes: list[int] = receive(self._sandbox.line, list[int])
        return exit_codes


def expect(kind: type[T], reply: Reply) -> T:
    return reply if isinstance(reply, kind) else reject_reply()


def reject_reply() -> NoReturn:
    raise Runaway(Outcome.CRASHED, "It interfered with the connection to the grader.")


def _cause_of_death(exit_codes: list[int]) -> str:
    if signals := [-code for code in exit_codes if code < 0]:
        return f"It crashed Python ({signal.strsignal(signals[0])})."
    return "It made Python exit."
