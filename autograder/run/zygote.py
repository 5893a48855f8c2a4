"""The grader's handle on the zygote process."""

import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from autograder.errors import UserError
from autograder.run.messages import OUR_PACKAGES, Preload, Setup, frame

# Libraries that can be imported before a fork: they start no threads and touch no GPU.
_SAFE_TO_PRELOAD = {
    "matplotlib",
    "networkx",
    "numpy",
    "pandas",
    "PIL",
    "scipy",
    "seaborn",
    "sklearn",
    "sympy",
}
_SAFE_TO_PRELOAD |= {"torch", "unittest"}

# One thread each: the cores go to other students, and sums add up in the same order on every run.
_ONE_THREAD = ("MKL_NUM_THREADS", "NUMBA_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")
_PASSED_ON = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "PYTHONPATH", "TZ")


class Zygote:
    """Starts at once, so that it warms up while the grader loads nbgrader. Ends when all its users have."""

    def __init__(self) -> None:
        if sys.platform != "linux":
            raise UserError("Grading needs Linux; on another system, run it in a Linux container or WSL 2.")
        self._control, remote = socket.socketpair()
        folder = tempfile.mkdtemp(prefix="geograder-")
        self.folder, self._is_preloading = Path(folder), False
        with remote:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "autograder.run.inside.zygote", str(remote.fileno()), folder],
                pass_fds=[remote.fileno()],
                env=_environment(folder),
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                start_new_session=True,  # it must outlive a killed grader to clean up
            )

    def preload(self, imports: Iterable[str]) -> None:
        """`prepare` does this too. Called earlier, it lets the zygote work while the grader does."""
        if not self._is_preloading:
            safe = sorted(name for name in imports if name.partition(".")[0] in _SAFE_TO_PRELOAD)
            self._control.sendall(frame(Preload(safe, str(Path.home()))))
            self._is_preloading = True

    def prepare(
        self, *, imports: Iterable[str], sandbox: bool, private: Iterable[Path], user: int | None = None
    ) -> None:
        self.preload(imports)
        installed_in = Path(__file__).parents[2]
        is_checkout = (installed_in / "nbgrader_config.py").exists()  # which holds the model answers too
        ours = [installed_in] if is_checkout else [installed_in / package for package in OUR_PACKAGES]
        self._control.sendall(frame(Setup(sandbox, [*map(str, [*private, *ours])], str(Path.home()), user)))

    def connect(self) -> socket.socket:
        """A line to a new warden."""
        line, remote = socket.socketpair()
        with remote:
            socket.send_fds(self._control, [b"."], [remote.fileno()])
        return line

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._control.close()
        self._process.wait()


def _environment(folder: str) -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **dict.fromkeys(_ONE_THREAD, "1"),
        "HOME": folder,
        "TMPDIR": folder,
        "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin",
        "SHELL": "/bin/bash",
        "LANG": "C.UTF-8",
        "USER": "student",
        "PYTHONHASHSEED": "0",
        "PYTHONUSERBASE": os.environ.get("PYTHONUSERBASE", str(Path.home() / ".local")),
        "MPLBACKEND": "module://matplotlib_inline.backend_inline",
        "MALLOC_MMAP_THRESHOLD_": str(2**25),  # a freed array's pages are reused, not asked for again
        "MALLOC_TRIM_THRESHOLD_": str(2**26),
        "MALLOC_ARENA_MAX": "1",
        "JOBLIB_MULTIPROCESSING": "0",
        "PIP_NO_INDEX": "1",  # `!pip install` returns at once, rather than retrying the network
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    }
