"""Times a student's function on a GPU, confined, for their feedback's roofline. No points depend on it."""

import contextlib
import fcntl
import multiprocessing
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from msgspec import Raw

from autograder.declare.checks import Workload
from autograder.declare.exercise import Exercise
from autograder.declare.search import serialise
from autograder.judge.baseline import Baseline, measure
from autograder.limits import Limits
from autograder.plain.results import CheckResult, Outcome
from autograder.record.result import CellRecord, Roofline
from autograder.run.functions import Functions
from autograder.run.messages import NO_DEVICE, Repeat, Returned
from autograder.run.meter import Runaway
from autograder.run.notebook import CellRun, NotebookRun, Step
from autograder.run.session import Files, NoSandbox, Sandbox

# Files that exist if the device does, and that other sessions cannot open. A lock on one keeps all the
# graders on the machine to one job at a time.
_DEVICE_FILES = {"cuda": "/dev/nvidiactl", "cpu": "/dev/full"}
_LIMITS = Limits(seconds=60, memory_mb=8192)  # CUDA's libraries alone take gigabytes


class Stopwatch:
    def __init__(self, exercise: Exercise, workload: Callable[[str], Workload], device: str) -> None:
        if exercise.timed_anywhere and not os.path.exists(_DEVICE_FILES[device]):
            device = "cpu"
        self._exercise, self._device = exercise, device
        self._title = f"Speed on {'a GPU' if device == 'cuda' else 'the CPU'}"
        self._baseline: Baseline | None = None
        self._excuse = "The grader has no GPU."
        if os.path.exists(_DEVICE_FILES[device]):
            self._workload = workload(device)
            self._case = Raw(serialise(self._workload.arguments))
            try:
                with self._alone(), ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                    self._baseline = pool.submit(
                        measure, exercise.reference, self._workload.arguments, device
                    ).result()
            except Exception as error:
                self._excuse = f"The grader could not use its device ({type(error).__name__}: {error})."

    def time(
        self,
        record: CellRecord,
        sandbox: Sandbox,
        files: Files,
        steps: Sequence[Step],
        cuts: Sequence[CellRun],
    ) -> None:
        """Fills in the record's speed and roofline. `steps` are the cells above the test cell."""
        result = record.speed = CheckResult(self._title, Outcome.NOT_EVALUATED)
        if self._baseline is None:
            result.message = f"{self._excuse} This part carries no points."
            return
        if record.outcome is not Outcome.PASSED:
            result.message = "A function is timed once it passes every check. This part carries no points."
            return
        steps = [*steps, Step(None, _LIMITS)]
        with self._alone(), NotebookRun(sandbox, files, steps, gpu=self._device == "cuda") as run:
            run.keep_cuts(cuts[: len(steps) - 1])
            try:
                record.roofline = self._place(run.functions_at(len(steps) - 1), self._baseline, result)
            except Runaway as runaway:
                result.outcome, result.message = runaway.outcome, runaway.message
            except NoSandbox:
                result.message = (
                    "The grader could not confine code on its device, so it did not run yours there."
                )

    def _place(self, functions: Functions, baseline: Baseline, result: CheckResult) -> Roofline | None:
        reply, _ = self._run(functions, times=1)  # also starts the device, and compiles
        if reply.error:
            result.outcome = Outcome.NOT_EVALUATED if reply.error.name == NO_DEVICE else Outcome.RAISED
            result.message = "It did not run on this device's float32 tensors."
            result.got = reply.error.show()
            return None
        if reason := self._exercise.comparison.mismatch(reply.value, baseline.expected):
            result.outcome, result.message = Outcome.WRONG, f"On large float32 tensors: {reason}"
            return None
        # The clock stays outside, so the cost of sending the inputs is taken out by a difference.
        _, once = self._run(functions, times=1)
        extra = max(2, min(50, round(1 / once)))
        _, several = self._run(functions, times=1 + extra)
        seconds = (several - once if several > once else several) / extra
        result.outcome = Outcome.PASSED
        ours, theirs = (f"{1000 * duration:.3g} ms" for duration in (baseline.seconds, seconds))
        result.message = f"On {baseline.device} it takes {theirs}, and the reference {ours}."
        rates = (self._workload.operations / duration for duration in (baseline.seconds, seconds))
        return Roofline(baseline.device, baseline.peak, baseline.bandwidth, self._workload.intensity, *rates)

    def _run(self, functions: Functions, times: int) -> tuple[Returned, float]:
        start = time.perf_counter()
        reply = functions.repeat(Repeat(self._exercise.name, self._case, self._device, times))
        return reply, time.perf_counter() - start

    @contextlib.contextmanager
    def _alone(self) -> Iterator[None]:
        with open(_DEVICE_FILES[self._device], "rb", buffering=0) as device:
            fcntl.flock(device, fcntl.LOCK_EX)
            yield
