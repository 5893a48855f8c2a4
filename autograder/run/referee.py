"""Answers the kernel when a confined process wants to start another one or to send a signal."""

import contextlib
import ctypes
import errno
import fcntl
import functools
import os
import struct
from collections.abc import Callable

SPAWNS = ("clone", "fork", "vfork")
SIGNALS = ("kill", "tkill", "tgkill")

# From linux/seccomp.h and linux/sched.h. pyseccomp can only answer in the process that loaded the filter.
_RECEIVE, _SEND, _CONTINUE = 0xC0502100, 0xC0182101, 1
_QUESTION, _ANSWER = struct.Struct("=QIIiIQ6Q"), struct.Struct("=QqiI")
_CLONE_THREAD, _CLONE_NAMESPACES = 0x10000, 0x7E020000


def answer(listener: int, group: int, admit: Callable[[bool], None]) -> None:
    """Settles one question. `admit(is_thread)` raises if the session has no room for one more."""
    question = bytearray(_QUESTION.size)
    with contextlib.suppress(FileNotFoundError):  # the process that asked has died
        fcntl.ioctl(listener, _RECEIVE, question)
        identifier, _, _, number, _, _, argument, *_ = _QUESTION.unpack(question)
        name = _syscall_name(number)
        if name in SIGNALS:
            allowed = _is_in_group(ctypes.c_int(argument).value, group)
        else:
            flags = argument if name == "clone" else 0
            allowed = not flags & _CLONE_NAMESPACES
            admit(bool(flags & _CLONE_THREAD))
        verdict = (0, _CONTINUE) if allowed else (-errno.EPERM, 0)
        fcntl.ioctl(listener, _SEND, _ANSWER.pack(identifier, 0, *verdict))


def _is_in_group(target: int, group: int) -> bool:
    try:
        return target in (0, -group) or (target > 0 and os.getpgid(target) == group)
    except ProcessLookupError:
        return False


@functools.cache
def _syscall_name(number: int) -> str:
    import pyseccomp

    native = pyseccomp.Arch.NATIVE
    return next(name for name in SPAWNS + SIGNALS if pyseccomp.resolve_syscall(native, name) == number)
