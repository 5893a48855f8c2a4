"""Makes honest code behave in a session as it does in Jupyter, and the same on every run."""

import _multiprocessing
import ctypes
import mmap
import random
import sys

import numpy as np


def make_reproducible() -> None:
    random.seed(0)
    np.random.seed(0)
    # Where an unseeded `default_rng()` gets its entropy.
    vars(sys.modules["numpy.random.bit_generator"])["randbits"] = random.Random(0).getrandbits
    if "torch" in sys.modules:
        sys.modules["torch"].default_generator.manual_seed(0)


def provide_locks() -> None:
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
