import ctypes
import math
import multiprocessing
import os
import signal
import statistics
import time
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool

from autograder.grading import grade_student
from autograder.judge.freshness import engine_digest
from autograder.judge.plan import Plan
from autograder.record.gradebook import Graded
from autograder.run.session import Postponed, Sandbox, Session
from autograder.run.zygote import Zygote

_PR_SET_PDEATHSIG = 1
_LEAST_PATIENCE, _TIMES_THE_USUAL = 3.0, 6
_QUEUED = 16

_judge: tuple[Plan, Sandbox]  # set in each judge's process
_durations = deque[float](maxlen=25)


def graded_here(
    plan: Plan, zygote: Zygote, students: Sequence[str], jobs: int | None, failures: dict[str, str]
) -> Generator[Graded | None, None, None]:
    """Yields None while nothing finishes. One student's failure does not stop the others.

    A submission that runs far longer than most is stopped, and graded afresh once the others are done.
    """
    engine_digest()  # once for all the judges
    with Sandbox(zygote) as probe:  # refuses before anything is changed
        Session(probe, {}).close()
    jobs = min(jobs or len(os.sched_getaffinity(0)), len(students))
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("fork"), _become_judge, (plan, zygote, os.getpid())
    )
    waiting, postponed = deque(students), deque[str]()
    running: dict[Future[Graded | None], str] = {}
    try:
        while waiting or postponed or running:
            # Enough are queued to keep the judges busy while our caller writes.
            while (waiting or postponed) and len(running) < _QUEUED * jobs:
                may_wait, student = len(waiting) > 4 * jobs, (waiting or postponed).popleft()
                running[pool.submit(_grade, student, may_wait)] = student
            done, _ = wait(running, timeout=1, return_when=FIRST_COMPLETED)
            for future in done:
                student = running.pop(future)
                if error := future.exception():
                    failures[student] = f"{type(error).__name__}: {error}"
                elif graded := future.result():
                    yield graded
                else:
                    postponed.append(student)
            yield None
    except BrokenProcessPool:
        failures.setdefault(student, "a judge was killed")
        failures |= dict.fromkeys([*running.values(), *waiting, *postponed], "a judge was killed")
    except BaseException:
        for judge in multiprocessing.active_children():
            judge.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _become_judge(plan: Plan, zygote: Zygote, grader: int) -> None:
    global _judge
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != grader:  # it died before we asked to die with it
        os._exit(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _judge = plan, Sandbox(zygote)


def _grade(student: str, may_wait: bool) -> Graded | None:
    (plan, sandbox), started = _judge, time.monotonic()
    patience = max(_LEAST_PATIENCE, _TIMES_THE_USUAL * statistics.median(_durations or [0]))
    sandbox.postpone_at = started + patience if may_wait else math.inf
    try:
        return grade_student(plan, sandbox, student)
    except Postponed:
        return None
    finally:
        _durations.append(time.monotonic() - started)
