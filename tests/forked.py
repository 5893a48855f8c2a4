"""Runs `geograder` in a fork of a process that has done its imports, which saves a second a command."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(
    [f"autograder.commands.{name}" for name in ("collect", "export", "feedback", "grade", "verify")]
)


def _command(arguments, cwd, variables, folder):
    from autograder.cli import main

    os.chdir(cwd)
    os.environ.update(variables)
    tempfile.tempdir, sys.argv = None, arguments
    for descriptor in 1, 2:
        os.dup2(os.open(Path(folder, str(descriptor)), os.O_WRONLY | os.O_CREAT), descriptor)
    main()


def run_forked(arguments, cwd, variables):
    with tempfile.TemporaryDirectory() as folder:
        process = _SERVER.Process(target=_command, args=(arguments, cwd, variables, folder))
        process.start()
        process.join(300)
        process.kill()
        return subprocess.CompletedProcess(
            arguments, process.exitcode, *(Path(folder, name).read_text() for name in "12")
        )
