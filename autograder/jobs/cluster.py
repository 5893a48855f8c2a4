import contextlib
import logging
import pickle
import secrets
import tempfile
import time
import warnings
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from autograder.errors import UserError
from autograder.grading import file_record
from autograder.jobs import worker
from autograder.jobs.parcels import Kit, pack
from autograder.judge.freshness import engine_digest
from autograder.judge.plan import Plan
from autograder.record.gradebook import Graded

_ATTEMPTS, _TASKS_A_THREAD, _FETCH_SECONDS = 3, 2, 30


class _Task(NamedTuple):
    address: str
    student: str = ""  # none for a worker's admission
    graded_from: str = ""


def graded_by_dask(
    plan: Plan, address: str, students: Sequence[str], failures: dict[str, str], say: Callable[[str], None]
) -> Generator[Graded | None, None, None]:
    try:
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port
    except ModuleNotFoundError:
        raise UserError("--scheduler needs Dask: pip install 'geograder[dask]'.") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", module="distributed")
    try:
        get_address_host_port(address, strict=False)  # a Client that fails on this takes long to die
        client = Client(address, timeout=15, set_as_default=False)
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise UserError(f"The scheduler at {address} cannot be reached: {error}") from None
    with client, tempfile.TemporaryDirectory(prefix="geograder-") as scratch:
        run = _Run(client, plan, students, failures, say)
        try:
            while run.waiting or any(task.student for task in run.tasks.values()):
                run.hand_out()
                yield from run.gather(Path(scratch))
        finally:
            with contextlib.suppress(Exception):
                client.run(worker.dismiss, run.name, on_error="ignore")


class _Run:
    """Each task is pinned to a worker that was admitted, and is handed out again if that worker goes."""

    def __init__(
        self,
        client: Any,
        plan: Plan,
        students: Sequence[str],
        failures: dict[str, str],
        say: Callable[[str], None],
    ) -> None:
        self._client, self._plan, self._failures, self._say = client, plan, failures, say
        self.name, self.waiting, self.tasks = secrets.token_hex(8), deque(students), dict[Any, _Task]()
        self._kit, self._done, self._attempts = pickle.dumps(Kit.of(plan)), SimpleQueue[Any](), Counter[str]()
        self._seen, self._admitted, self._refused = set[str](), set[str](), set[str]()
        self._threads, self._counted_at = {"": 0}, 0.0

    def hand_out(self) -> None:
        if time.monotonic() - self._counted_at > 0.5:
            self._count_workers()
        load = Counter(task.address for task in self.tasks.values())
        for address in self._admitted & self._threads.keys():
            for _ in range(min(len(self.waiting), _TASKS_A_THREAD * self._threads[address] - load[address])):
                student, plan = self.waiting.popleft(), self._plan
                try:
                    task = _Task(address, student, plan.freshness.digest(student))
                    parcel = pack(plan.course.submitted_files(plan.assignment, student))
                except OSError as error:
                    self._failures[student] = str(error)
                else:  # pickled, or Dask would take the student's id and file names for those of tasks
                    self._submit(task, worker.judge, pickle.dumps((student, parcel)))

    def _count_workers(self) -> None:
        if self._client.status != "running":
            raise UserError("The scheduler has gone. What was graded is saved; run the command again.")
        threads = self._client.nthreads()
        if self._threads and not threads:
            self._say("Waiting for a worker.")
        self._threads, self._counted_at = threads, time.monotonic()
        if threads and threads.keys() <= self._refused:
            raise UserError("Every worker was refused.")
        for address in threads.keys() - self._seen:
            self._submit(_Task(address), worker.admit, engine_digest(), self._kit)
        self._seen = set(threads)
        self._admitted &= self._seen
        for future in [future for future, task in self.tasks.items() if task.address not in threads]:
            future.cancel()
            self._retry(self.tasks.pop(future), "its worker was lost")

    def _submit(self, task: _Task, function: Callable[..., Any], *arguments: Any) -> None:
        future = self._client.submit(function, self.name, *arguments, workers=[task.address], pure=False)
        self.tasks[future] = task
        future.add_done_callback(self._done.put)

    def gather(self, scratch: Path) -> Iterator[Graded | None]:
        try:
            future = self._done.get(timeout=0.5)
            task = self.tasks.pop(future)
        except (Empty, KeyError):
            yield None
            return
        try:
            record = self._fetch(future, task)
        except Exception as error:
            self._retry(task, str(error))
            if not task.student:
                self._refused.add(task.address)
                self._say(f"The worker {task.address} is refused: {error}")
            return
        if not task.student:
            self._admitted.add(task.address)
            return
        try:
            yield file_record(self._plan, record, task.graded_from, scratch)
        except OSError as error:
            self._failures[task.student] = str(error)

    def _fetch(self, future: Any, task: _Task) -> Any:
        """A result goes with its worker, and Dask would then wait for that worker to come back."""
        try:
            return future.result(timeout=1)
        except TimeoutError:
            if task.address not in self._client.nthreads():
                raise RuntimeError("its worker was lost") from None
        return future.result(_FETCH_SECONDS)

    def _retry(self, task: _Task, reason: str) -> None:
        self._attempts[task.student] += 1
        if task.student and self._attempts[task.student] < _ATTEMPTS:
            self.waiting.append(task.student)
        elif task.student:
            self._failures[task.student] = reason
