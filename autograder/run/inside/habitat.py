"""Makes honest code behave in a session as it does in Jupyter, and the same on every run."""

import _multiprocessing
import ctypes
import functools
import mmap
import random
import sys
from typing import Any

import numpy as np


def prepare() -> None:
    _make_reproducible()
    _provide_locks()
    _load_batches_in_process()
    _forget_our_modules()


def _make_reproducible() -> None:
    random.seed(0)
    np.random.seed(0)
    # Where an unseeded `default_rng()` gets its entropy.
    vars(sys.modules["numpy.random.bit_generator"])["randbits"] = random.Random(0).getrandbits
    if "torch" in sys.modules:
        sys.modules["torch"].default_generator.manual_seed(0)


def _provide_locks() -> None:
    """`multiprocessing` keeps its locks in /dev/shm, which all students would share. These need no file."""
    named = _multiprocessing.SemLock
    pages = []

    class AnonymousLock:
        SEM_VALUE_MAX = named.SEM_VALUE_MAX

        def __new__(cls, kind: int, value: int, most: int, name: str, unlink: bool) -> object:  # type: ignore[misc]
            pages.append(page := mmap.mmap(-1, mmap.PAGESIZE))
            address = ctypes.addressof(ctypes.c_char.from_buffer(page))
            ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
            return named._rebuild(address, kind, most, None)

    vars(_multiprocessing)["SemLock"] = AnonymousLock


def _load_batches_in_process() -> None:
    """torch's loader processes need /dev/shm and sockets. Without them, the batches are the same."""
    if "torch" not in sys.modules:
        return
    loader = sys.modules["torch"].utils.data.DataLoader
    initialise = loader.__init__

    @functools.wraps(initialise)
    def without_workers(self: Any, *args: Any, **kwargs: Any) -> None:
        initialise(self, *args, **kwargs)
        self.num_workers = self.timeout = 0

    loader.__init__ = without_workers


def _forget_our_modules() -> None:
    """Their files are unreadable here, which `%autoreload` would complain about."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "autograder"]:
        del sys.modules[name]
