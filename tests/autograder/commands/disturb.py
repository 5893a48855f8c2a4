"""Runs `geograder grade lab` in copies of a course, disturbed at one step each, and then once more.

    python disturb.py COURSE kill|full POINTS

A step is a change to a file or a statement that writes to the gradebook, in any of the grader's processes.
Each run is a fork of this process, which spares it the imports.
"""

import errno
import itertools
import multiprocessing
import os
import shutil
import signal
import sqlite3
import sys
from pathlib import Path

from sqlalchemy import Engine, event

import autograder.commands.grade  # noqa: F401
from autograder import cli

_EVENTS = {"os.rename", "os.remove", "os.mkdir", "shutil.rmtree", "shutil.copyfile"}


def grade(folder, how=None, at=None):
    steps = multiprocessing.RawValue("i", 0)
    if pid := os.fork():
        os.waitpid(pid, 0)
        return steps.value
    grader = os.getpid()

    def step(error):
        steps.value += 1
        if at is not None and steps.value >= at:
            if how == "full":
                raise error
            os.kill(grader, signal.SIGKILL)

    def on_audit(name, arguments):
        is_write = name == "open" and isinstance(arguments[0], str | Path) and arguments[2] & os.O_CREAT
        if is_write or (name in _EVENTS and (how == "kill" or name in ("os.mkdir", "shutil.copyfile"))):
            step(OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))

    def on_statement(connection, cursor=None, statement="COMMIT", *details):
        if not statement.startswith(("SELECT", "PRAGMA")):
            step(sqlite3.OperationalError("database or disk is full"))

    try:
        event.listen(Engine, "before_cursor_execute", on_statement)
        event.listen(Engine, "commit", on_statement)
        sys.addaudithook(on_audit)
        sys.argv = ["geograder", "grade", "lab", "--course", str(folder)]
        cli.main()
    finally:
        os._exit(0)


def main(course, how, points):
    def copy(name):
        return shutil.copytree(course, course.with_name(name))

    total = grade(copy(f"{how}-undisturbed"), how)
    for at in itertools.islice(range(total, 0, -max(1, total // points)), points):
        grade(folder := copy(f"{how}-at-{at}"), how, at)
        grade(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
