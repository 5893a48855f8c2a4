"""Measures a session's time, memory, processes and files from outside, and holds it to its limits."""

import contextlib
import os
import resource
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import psutil

from autograder.limits import MB, Limits
from autograder.plain.results import Outcome

T = TypeVar("T")

TICK = 0.05
_SECONDS_SHARED = 0.5  # for how long pages are taken to stay shared
_MOST_THREADS = 256
_MOST_FILES = 10_000
_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Runaway(Exception):
    """Student code went past a limit or died. Its session cannot be used again."""

    def __init__(self, outcome: Outcome, message: str) -> None:
        super().__init__(message)
        self.outcome, self.message = outcome, message


def out_of_memory(limits: Limits) -> Runaway:
    return Runaway(
        Outcome.OUT_OF_MEMORY, f"It needed more than the {limits.memory_mb:g} MB of memory allowed."
    )


def _unweighable() -> Runaway:
    return Runaway(Outcome.OVER_LIMIT, "It used another process, whose memory cannot be weighed. Do without.")


class Meter:
    def __init__(self, warden: int, leader: int, scratch: Path, is_refereed: bool) -> None:
        self._warden, self._scratch, self._is_refereed = psutil.Process(warden), scratch, is_refereed
        self._leader, self._processes = leader, [psutil.Process(leader)]
        self._newborn = self._processes[0].memory_info()
        self._given_bytes, self._given_files = _folder_size(scratch, float("inf"))
        self._cpu_seconds: dict[int, float] = {}
        self._last_tick = time.monotonic()
        self._shared, self._shared_at = 0, 0.0
        self._limits = Limits()
        self._limited: set[int] = set()
        self._has_forked = False  # during this request; the child may appear at any later moment
        self._weighed: dict[int, int] = {}  # while a peak is watched: where each process started
        self.snapshots = 0  # ours, not the student's
        self.seconds = 0.0
        self.was_busy = False

    def impose(self, limits: Limits) -> None:
        """Starts a request."""
        self._recount()
        self._has_forked = False
        if limits != self._limits:
            self._limits, self._limited = limits, set()
        for process in self._processes:
            if process.pid not in self._limited:
                self._limited.add(process.pid)
                with contextlib.suppress(ProcessLookupError, PermissionError):  # it may be another user's
                    _set_limit(process.pid, resource.RLIMIT_DATA, self._newborn.data + limits.memory_mb * MB)
                    _set_limit(process.pid, resource.RLIMIT_FSIZE, (limits.files_mb + 1) * MB)

    def admit(self, is_thread: bool) -> None:
        if self._weighed and not is_thread:
            raise _unweighable()
        self._recount()
        self._has_forked |= not is_thread
        threads = [count for count in self._each(_threads_if_alive) if count]
        if is_thread and sum(threads) >= _MOST_THREADS:
            raise Runaway(Outcome.OVER_LIMIT, f"It started more than {_MOST_THREADS} threads.")
        self._check_processes(len(threads) + (not is_thread))

    def has_helpers(self) -> bool:
        """Whether student code has threads or processes beside the one that answers."""
        self._recount()
        return sum(self._each(_threads_if_alive)) > 1 + self.snapshots

    def tick(self) -> None:
        """Advances the clock and checks the limits, at most once a TICK."""
        now = time.monotonic()
        if now - self._last_tick < TICK:
            return
        self._recount()
        samples = list(self._each(lambda p: (p.pid, sum(p.cpu_times()[:2]), p.status(), p.memory_info().rss)))
        cpu = sum(max(0, seconds - self._cpu_seconds.get(pid, 0)) for pid, seconds, _, _ in samples)
        self._cpu_seconds = {pid: seconds for pid, seconds, _, _ in samples}
        self.was_busy = cpu > 0 or any(status in _BUSY for _, _, status, _ in samples)
        # A gap much longer than a tick was the judge's own time.
        self.seconds += cpu if self.was_busy else min(now - self._last_tick, 2 * TICK)
        self._last_tick = now
        if not self._is_refereed:
            if self._weighed and self._cpu_seconds.keys() - self._weighed.keys():
                raise _unweighable()
            self._check_processes(sum(status != psutil.STATUS_ZOMBIE for _, _, status, _ in samples))
        self._check_memory(sum(resident for *_, resident in samples))
        self.check_files(unlinked=sum(self._each(_unlinked_bytes)))

    def _check_processes(self, count: int) -> None:
        if count > 1 + self.snapshots + self._limits.processes:
            raise Runaway(Outcome.OVER_LIMIT, f"It started more than {self._limits.processes} processes.")

    def _check_memory(self, resident: int) -> None:
        allowed = self._newborn.rss + self._limits.memory_mb * MB
        # The quick sum counts shared pages once per process. The slow one tells how many those are.
        is_fresh = self._last_tick - self._shared_at < _SECONDS_SHARED
        if resident - self._shared * is_fresh > allowed:
            used = sum(self._each(lambda p: p.memory_full_info().pss))
            self._shared, self._shared_at = resident - used, self._last_tick
            if used > allowed:
                raise out_of_memory(self._limits)

    def check_files(self, unlinked: int = 0) -> None:
        size, count = _folder_size(self._scratch, self._given_files + _MOST_FILES)
        if size + unlinked - self._given_bytes > self._limits.files_mb * MB:
            raise Runaway(Outcome.OVER_LIMIT, f"It wrote more than {self._limits.files_mb:g} MB of files.")
        if count - self._given_files > _MOST_FILES:
            raise Runaway(Outcome.OVER_LIMIT, f"It made over {_MOST_FILES} files, or unreadable folders.")

    def watch_peak(self) -> Callable[[], int]:
        """Returns a function that tells how many bytes the session has needed since, at its peak."""
        self._recount(always=True)
        for process in self._processes:
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                Path(f"/proc/{process.pid}/clear_refs").write_text("5")  # resets the high-water mark
        before = self._weighed = dict(self._each(_peak_bytes))

        def finish() -> int:
            after, self._weighed = dict(self._each(_peak_bytes)), {}
            # A process takes its mark with it when it ends. The leader is one that we kill.
            if any(peak and not after.get(pid) for pid, peak in before.items() if pid != self._leader):
                raise _unweighable()
            return sum(max(0, peak - before.get(pid, 0)) for pid, peak in after.items())

        return finish

    def _recount(self, always: bool = False) -> None:
        """This reads all of /proc, so it is skipped where no process can have been born."""
        if always or self._has_forked or not self._is_refereed:
            self._processes = self._warden.children(recursive=True)

    def _each(self, read: Callable[[psutil.Process], T]) -> Iterator[T]:
        for process in self._processes:
            with contextlib.suppress(psutil.Error, OSError), process.oneshot():
                yield read(process)


def _set_limit(pid: int, kind: int, value: float) -> None:
    hard = resource.prlimit(pid, kind)[1]
    resource.prlimit(pid, kind, (int(value if hard == resource.RLIM_INFINITY else min(value, hard)), hard))


def _threads_if_alive(process: psutil.Process) -> int:
    threads = process.num_threads()
    return 0 if threads == 1 and process.status() == psutil.STATUS_ZOMBIE else threads


def _peak_bytes(process: psutil.Process) -> tuple[int, int]:
    """The high-water mark, less the libraries' code, which is paged in as it is first used."""
    lines = Path(f"/proc/{process.pid}/status").read_bytes().split(b"\n")
    status = {key: rest for key, _, rest in (line.partition(b":") for line in lines)}
    peak, libraries = (int(status.get(key, b"0").split()[0]) for key in (b"VmHWM", b"RssFile"))
    return process.pid, 1024 * (peak - libraries)


def _unlinked_bytes(process: psutil.Process) -> int:
    with os.scandir(f"/proc/{process.pid}/fd") as descriptors:
        return sum(status.st_size for entry in descriptors if (status := entry.stat()).st_nlink == 0)


def _folder_size(root: Path, most: float) -> tuple[int, float]:
    """Bytes and entries, counting no further than `most`. What cannot be counted is too much."""
    size, count, folders = 0, 0, [str(root)]
    while folders and count <= most:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    count += 1
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
                    else:
                        size += entry.stat(follow_symlinks=False).st_size
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return size, float("inf")
    return size, count
