"""Which system calls a session may make, enforced by seccomp. Anything not listed fails."""

import ctypes
import errno
import fcntl
import os
import socket
import termios

import pyseccomp as seccomp
from pyseccomp import EQ, MASKED_EQ, Arg

from autograder.run.referee import SIGNALS, SPAWNS

_ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile copy_file_range
    close close_range dup dup2 dup3 pipe pipe2 eventfd eventfd2 flock fsync fdatasync ftruncate fadvise64
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir umask creat mkdir mkdirat rmdir unlink unlinkat
    rename renameat renameat2 link linkat
    mmap munmap mremap mprotect madvise msync mincore brk membarrier get_mempolicy
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    recvfrom recvmsg sendto sendmsg shutdown getsockname getpeername getsockopt setsockopt
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield restart_syscall
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack pause
    alarm setitimer getitimer timer_create timer_settime timer_gettime timer_delete
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
    execve wait4 waitid exit exit_group
    getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid getgroups
    getrlimit getrusage getpriority getrandom getcpu uname sysinfo capget
    sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min
""".split()  # noqa: SIM905

# Landlock does not cover a file's attributes, and the judge relies on there being one process group.
# Copying a file or starting a program makes these calls, so they do nothing rather than fail.
_IGNORED = ("chmod", "fchmod", "fchmodat", "utime", "utimes", "utimensat", "setsid", "setpgid")
_FORBIDDEN = ("connect", "truncate", "ptrace", "setrlimit", "chown", "fchown", "fchownat")
_FOR_CUDA = ("bind", "listen", "memfd_create", "mbind", "set_mempolicy")

_PR_SET_PDEATHSIG, _PR_SET_NAME, _PR_GET_NAME, _PR_CAPBSET_READ = 1, 15, 16, 23
_COMMANDS = {
    # Left out are those that send signals to a chosen process or change a file's attributes.
    ("fcntl", 1): (
        *(fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL),
        *(fcntl.F_GETLK, fcntl.F_SETLK, fcntl.F_SETLKW),
    ),
    ("ioctl", 1): (termios.TCGETS, termios.FIONREAD, termios.FIONBIO, termios.FIOCLEX, termios.FIONCLEX),
    ("prctl", 0): (_PR_SET_PDEATHSIG, _PR_SET_NAME, _PR_GET_NAME, _PR_CAPBSET_READ),
    ("sched_setaffinity", 0): (0,),  # its own only
    ("prlimit64", 2): (0,),  # reading only
}


class SyscallRules:
    """Built once by a warden, and applied by each of its sessions."""

    def __init__(self, gpu: bool) -> None:
        self._filter = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))  # so that libc tries older calls
        for names, action in (
            (_ALLOWED, seccomp.ALLOW),
            (("listxattr", "llistxattr", "flistxattr"), seccomp.ERRNO(errno.ENOTSUP)),  # `shutil` asks
            (_IGNORED, seccomp.ERRNO(0)),
            (_FORBIDDEN, seccomp.ERRNO(errno.EACCES)),
            (_FOR_CUDA, seccomp.ALLOW) if gpu else (("socket", "bind"), seccomp.ERRNO(errno.EACCES)),
            ((*SPAWNS, *SIGNALS), seccomp.NOTIFY),
        ):
            for name in names:
                self._add(action, name)
        for (name, position), commands in _COMMANDS.items():
            for command in commands:
                self._add(seccomp.ALLOW, name, Arg(position, EQ, command))
        # A datagram socket could be pointed at any address.
        stream = Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM)
        self._add(seccomp.ALLOW, "socketpair", Arg(0, EQ, socket.AF_UNIX), stream)
        # Before Linux 6.2, Landlock lets a read-only open truncate the file.
        for name, position in ("open", 1), ("openat", 2):
            for mask, flags in (os.O_TRUNC, 0), (os.O_ACCMODE, os.O_WRONLY), (os.O_ACCMODE, os.O_RDWR):
                self._add(seccomp.ALLOW, name, Arg(position, MASKED_EQ, mask, flags))
        if gpu:
            # The driver listens on a local socket. This kind cannot send without `connect`.
            packets = Arg(1, MASKED_EQ, 0xF, socket.SOCK_SEQPACKET)
            self._add(seccomp.ALLOW, "socket", Arg(0, EQ, socket.AF_UNIX), packets)
            # Its requests are of type "F", or bare numbers for unified memory.
            for mask, request in (0xFF00, ord("F") << 8), (0xCFFFF800, 0):
                self._add(seccomp.ALLOW, "ioctl", Arg(1, MASKED_EQ, mask, request))

    def _add(self, action: int, name: str, *conditions: Arg) -> None:
        if (number := seccomp.resolve_syscall(seccomp.Arch.NATIVE, name)) >= 0:  # exists on this processor
            self._filter.add_rule(action, number, *conditions)

    def apply(self) -> int:
        """Returns the descriptor on which the kernel asks the judge about new processes and signals."""
        _drop_capabilities()
        listener = os.dup(0)  # the lowest free number, which loading the filter will take
        os.close(listener)
        self._filter.load()
        return listener


def _drop_capabilities() -> None:
    version_3, nothing = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    if ctypes.CDLL(None, use_errno=True).capset(version_3, nothing):
        raise OSError(ctypes.get_errno(), "cannot drop capabilities")
