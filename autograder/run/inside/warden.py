"""Starts one judge's sessions, one at a time, and leaves no process or file behind them."""

import contextlib
import ctypes
import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.run.inside import worker
from autograder.run.inside.shell import Shell
from autograder.run.messages import Done, Setup, frame

if TYPE_CHECKING:  # importing them fails where the system has no means of confinement
    from autograder.run.inside.files import FileRules
    from autograder.run.inside.syscalls import SyscallRules

_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER = 1, 4, 36
_MOST_OPEN_FILES = 1024


def fork(task: Callable[[], None], closing: list[socket.socket]) -> int:
    if pid := os.fork():
        return pid
    try:
        for channel in closing:
            channel.close()
        task()
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


class Warden:
    def __init__(self, judge: socket.socket, folder: Path, setup: Setup, shell: Shell) -> None:
        self._judge, self._setup, self._shell = judge, setup, shell
        self._scratch = Path(tempfile.mkdtemp(dir=folder))

    def serve(self) -> None:
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)  # orphans stay countable, and ours to bury
        with contextlib.suppress(ConnectionError):
            self._judge.sendall(frame([self._prepare_rules(), str(self._scratch), os.getpid()]))
            while (request := socket.recv_fds(self._judge, 1, 3))[1]:
                self._run_session(request[1], gpu=bool(request[0][0]))

    def _prepare_rules(self) -> str:
        """Returns the reason why nothing can be confined here, if there is one."""
        if not self._setup.sandbox:
            return ""
        try:
            self._usual_rules = self._rules(gpu=False)
        except Exception as error:
            return _reason(error)
        return ""

    def _rules(self, gpu: bool) -> tuple["FileRules", "SyscallRules"]:
        from autograder.run.inside.files import FileRules
        from autograder.run.inside.syscalls import SyscallRules

        return FileRules(self._scratch, self._setup.private, self._setup.home, gpu), SyscallRules(gpu)

    def _run_session(self, descriptors: list[int], gpu: bool) -> None:
        pid = fork(lambda: self._become_session(gpu, *descriptors), closing=[self._judge])
        try:
            os.setpgid(pid, pid)
            for descriptor in descriptors:
                os.close(descriptor)
            self._judge.sendall(frame(pid))
            self._judge.recv(1)  # returns as well if the judge dies
        finally:
            os.killpg(pid, signal.SIGKILL)
            exit_codes = _bury(pid)
            for entry in self._scratch.iterdir():
                self.remove(entry)
        self._judge.sendall(frame(exit_codes))

    def _become_session(self, gpu: bool, descriptor: int, stdout: int, stderr: int) -> None:
        os.setpgid(0, 0)
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        channel = socket.socket(fileno=descriptor)
        os.dup2(stdout, 1)
        os.dup2(stderr, 2)
        os.chdir(self._scratch / "work")
        os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = str(self._scratch / "home")
        open_files = min(_MOST_OPEN_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
        resource.setrlimit(resource.RLIMIT_NOFILE, (open_files, open_files))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")  # if memory runs out, not the grader
        listener = []
        try:
            if self._setup.sandbox:
                files, syscalls = self._rules(gpu) if gpu else self._usual_rules
                files.apply()
                listener.append(syscalls.apply())
            elif self._setup.user is not None:
                self._become(self._setup.user)
        except Exception as error:
            socket.send_fds(channel, [b"."], [])
            channel.sendall(frame(Done(refusal=_reason(error))))
            return
        socket.send_fds(channel, [b"."], listener)
        # The rule set and the listener must be out of reach before any student code runs.
        os.closerange(3, descriptor)
        os.closerange(descriptor + 1, _MOST_OPEN_FILES)
        channel.sendall(frame(Done()))
        sys.path.insert(0, "")
        worker.serve(channel, self._shell)

    def _become(self, user: int) -> None:
        self._scratch.parent.chmod(0o711)
        for path in self._scratch, *self._scratch.rglob("*"):
            os.chown(path, user, user, follow_symlinks=False)
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
        ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, 1)  # or its own /proc entries would be root's

    @staticmethod
    def remove(path: Path) -> None:
        try:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        except (OSError, RecursionError):  # folders made unreadable, or nested thousands deep
            subprocess.run(["chmod", "-R", "u+rwx", path], check=False)
            subprocess.run(["rm", "-rf", path], check=True)


def _bury(group: int) -> list[int]:
    """The exit codes of the processes that ended before we killed them."""
    codes = []
    with contextlib.suppress(ChildProcessError):
        while True:
            codes.append(os.waitstatus_to_exitcode(os.waitpid(-group, 0)[1]))
    return [code for code in codes if code != -signal.SIGKILL]


def _reason(error: Exception) -> str:
    return str(getattr(error, "reason", None) or error).splitlines()[0]
