"""Copies of this process, which need nothing pickled to start and which die with it."""

import ctypes
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

_PR_SET_PDEATHSIG = 1
_CHUNK = 16

_task: Callable[..., Any]  # set in each copy


def pool_of(count: int, make_task: Callable[[], Callable[..., Any]]) -> ProcessPoolExecutor:
    """Submit `run_task` to it. Each copy makes its own task."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _start, (make_task, os.getpid()))


def run_task(*arguments: Any) -> Any:
    return _task(*arguments)


def in_parallel(task: Callable[[Any], T], items: Sequence[Any]) -> Iterator[T]:
    """The first item is done here, so that the copies inherit what it has loaded."""
    serial = 1 if sys.platform == "linux" and len(items) > 2 * _CHUNK else len(items)
    yield from map(task, items[:serial])
    if items[serial:]:
        with pool_of(len(os.sched_getaffinity(0)), lambda: task) as pool:
            yield from pool.map(run_task, items[serial:], chunksize=_CHUNK)


def _start(make_task: Callable[[], Callable[..., Any]], parent: int) -> None:
    global _task
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:  # it died before we asked to die with it
        os._exit(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _task = make_task()
