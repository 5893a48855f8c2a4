"""Which files a session may touch, enforced by Landlock: libraries to read, one folder to write."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from landlock import FSAccess, Ruleset

from autograder.run.messages import OUR_PACKAGES

_PREFIXES = ("/", "/usr", "/usr/local", sys.prefix, sys.base_prefix)
_UNDER_PREFIX = ("bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg", "share")
_SYSTEM = (
    *("/etc/fonts", "/etc/ld.so.cache", "/etc/localtime", "/etc/mime.types", "/etc/os-release"),
    *("/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu", "/sys/fs/cgroup"),
    *("/dev/random", "/dev/urandom", "/dev/zero", "/var/cache/fontconfig"),
)
_FOR_CUDA = (
    "/proc/devices",
    "/proc/driver",
    "/proc/modules",
    "/proc/sys/vm",
    "/sys/bus",
    "/sys/devices",
    "/sys/module",
)
_READ_FILE = FSAccess.READ_FILE | FSAccess.EXECUTE
_READ = _READ_FILE | FSAccess.READ_DIR
# With no links or special files in the scratch folder, the judge can copy from it safely.
_SPECIAL_FILES = (
    FSAccess.MAKE_SYM | FSAccess.MAKE_FIFO | FSAccess.MAKE_SOCK | FSAccess.MAKE_CHAR | FSAccess.MAKE_BLOCK
)


class FileRules:
    """Built once by a warden, and applied by each of its sessions."""

    def __init__(self, scratch: Path, private: list[str], home: str, gpu: bool) -> None:
        self._gpu = gpu
        self._private = {Path(folder).resolve() for folder in private} | set(_installed_copies())
        self._hidden = self._private | {Path(home).resolve()}
        self._ruleset = Ruleset()
        self._ruleset.allow(scratch, rules=FSAccess.all() & ~_SPECIAL_FILES)
        self._ruleset.allow(os.devnull, rules=FSAccess.all_file())
        for root in self._library_roots():
            self._allow_around(root)
        if gpu:
            devices = filter(Path.is_char_device, Path("/dev").glob("nvidia*"))
            self._ruleset.allow(*devices, rules=FSAccess.all_file())
            for path in _FOR_CUDA:
                self._allow_around(Path(path))

    def apply(self) -> None:
        self._ruleset.allow("/proc/self", rules=_READ)
        if self._gpu:  # the driver names its threads there, and gives up if it cannot
            self._ruleset.allow("/proc/self/task", rules=FSAccess.all_file())
        self._ruleset.apply()

    def _library_roots(self) -> set[Path]:
        roots = {Path(prefix, name).resolve() for prefix in _PREFIXES for name in _UNDER_PREFIX}
        roots |= {Path(entry).resolve() for entry in _SYSTEM}
        on_path = {Path(entry).resolve() for entry in sys.path}
        # An editable install puts a whole checkout on the path, and ours holds the model answers.
        return roots | {path for path in on_path if path.name == "site-packages" or self._is_apart(path)}

    def _allow_around(self, path: Path) -> None:
        """Landlock can only grant, so a folder that holds a hidden one is granted entry by entry."""
        if path in self._hidden or not os.path.exists(path):
            return
        if not self._holds_hidden(path):
            self._ruleset.allow(path, rules=_READ if path.is_dir() else _READ_FILE)
            return
        self._ruleset.allow(path, rules=FSAccess.READ_DIR)
        for entry in path.iterdir():
            if not entry.is_symlink():
                self._allow_around(entry)
            elif self._is_apart(target := Path(os.path.realpath(entry))):
                self._allow_around(target)

    def _holds_hidden(self, path: Path) -> bool:
        return any(hidden.parts[: len(path.parts)] == path.parts for hidden in self._hidden)

    def _is_apart(self, path: Path) -> bool:
        """Libraries may live inside the home folder, but not inside the course or our packages."""
        return not self._holds_hidden(path) and not any(map(path.is_relative_to, self._private))


def _installed_copies() -> Iterator[Path]:
    """Our packages, in this environment and in any other Python that a session could read."""
    folders = [Path(entry) for entry in sys.path]
    for prefix in _PREFIXES:
        folders += Path(prefix).glob("lib*/python*/*-packages")
    copies = (folder / package for folder in folders for package in OUR_PACKAGES)
    return (copy.resolve() for copy in copies if os.path.exists(copy))
