import math
import multiprocessing
import os
import statistics
import time
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from autograder.grading import grade_student
from autograder.jobs.forks import pool_of, run_task
from autograder.judge.freshness import engine_digest
from autograder.judge.plan import Plan
from autograder.record.gradebook import Graded
from autograder.run.session import Postponed, Sandbox, Session
from autograder.run.zygote import Zygote

_LEAST_PATIENCE, _TIMES_THE_USUAL = 3.0, 6
_QUICK_START = [0.0] * 5  # so that a few endless loops at the front do not count as usual
_QUEUED = 16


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
    pool = pool_of(jobs, lambda: partial(_grade, plan, Sandbox(zygote), deque(_QUICK_START, maxlen=25)))
    waiting, postponed = deque(students), deque[str]()
    running: dict[Future[Graded | None], str] = {}
    try:
        while waiting or postponed or running:
            # Enough are queued to keep the judges busy while our caller writes.
            while (waiting or postponed) and len(running) < _QUEUED * jobs:
                may_wait, student = len(waiting) > 4 * jobs, (waiting or postponed).popleft()
                running[pool.submit(run_task, student, may_wait)] = student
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


def _grade(
    plan: Plan, sandbox: Sandbox, durations: deque[float], student: str, may_wait: bool
) -> Graded | None:
    started = time.monotonic()
    patience = max(_LEAST_PATIENCE, _TIMES_THE_USUAL * statistics.median(durations))
    sandbox.postpone_at = started + patience if may_wait else math.inf
    try:
        return grade_student(plan, sandbox, student)
    except Postponed:
        return None
    finally:
        durations.append(time.monotonic() - started)
