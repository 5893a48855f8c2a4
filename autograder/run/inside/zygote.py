"""Imports a notebook's libraries once, then forks a warden for each judge that asks."""

import contextlib
import gc
import importlib
import os
import socket
import sys
from pathlib import Path

from autograder.run.inside.shell import Shell
from autograder.run.inside.warden import Warden, fork
from autograder.run.messages import Preload, Setup, receive


def main() -> None:
    control, folder = socket.socket(fileno=int(sys.argv[1])), Path(sys.argv[2])
    gc.disable()  # imports leave little garbage, and looking for it takes a fifth of their time
    shell = Shell.headless()
    with contextlib.suppress(EOFError):
        _preload(receive(control, Preload))
        setup = receive(control, Setup)
        gc.freeze()  # a collection would otherwise touch, and so copy, every page in each session
        gc.enable()
        while descriptors := socket.recv_fds(control, 1, 1)[1]:
            with socket.socket(fileno=descriptors[0]) as judge:
                fork(lambda: Warden(judge, folder, setup, shell).serve(), closing=[control])
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    Warden.remove(folder)
    os._exit(0)  # shutting torch down politely takes a second


def _preload(request: Preload) -> None:
    if uses_figures := any(name.startswith(("matplotlib", "seaborn")) for name in request.modules):
        # Keeps the font list between runs, and the grader's own style settings out.
        os.environ["MPLCONFIGDIR"] = os.path.join(request.home, ".cache", "geograder", "matplotlib")
    for name in ["numpy.random", *request.modules]:
        with contextlib.suppress(Exception):  # the cell that imports it will show the error
            importlib.import_module(name)
    if uses_figures:
        from autograder.run.inside import figures

        figures.prepare()
        del os.environ["MPLCONFIGDIR"]


if __name__ == "__main__":
    main()
