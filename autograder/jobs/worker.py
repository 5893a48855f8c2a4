"""The tasks that Dask runs. They import little, since the scheduler loads them too."""

import contextlib
import pickle
import subprocess
import sys
from typing import Any

# By run: what to greet an outpost with, and those that are free.
_runs: dict[str, tuple[tuple[str, bytes], list["subprocess.Popen[bytes]"]]] = {}


def admit(run: str, digest: str, kit: bytes) -> None:
    """Raises the reason why this worker may not grade, if there is one."""
    _runs[run] = (digest, kit), [_start((digest, kit))]


def judge(run: str, submission: bytes) -> Any:
    greeting, free = _runs[run]
    try:
        outpost = free.pop()
    except IndexError:
        outpost = _start(greeting)
    if outpost.poll() is not None:  # it was left idle
        outpost = _start(greeting)
    record = _ask(outpost, pickle.loads(submission))
    free.append(outpost)
    return record


def dismiss(run: str) -> None:
    for outpost in _runs.pop(run, (None, []))[1]:
        with contextlib.suppress(subprocess.TimeoutExpired):
            outpost.communicate(timeout=2)


def _start(greeting: tuple[str, bytes]) -> "subprocess.Popen[bytes]":
    outpost = subprocess.Popen(
        [sys.executable, "-P", "-m", "autograder.jobs.outpost"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    if refusal := _ask(outpost, greeting):
        outpost.communicate()
        raise RuntimeError(refusal)
    return outpost


def _ask(outpost: "subprocess.Popen[bytes]", message: Any) -> Any:
    assert outpost.stdin
    assert outpost.stdout
    try:
        pickle.dump(message, outpost.stdin)
        outpost.stdin.flush()
        return pickle.load(outpost.stdout)
    except (EOFError, BrokenPipeError):
        raise RuntimeError(f"its judge ended with status {outpost.wait()}; see the worker's log") from None
