"""Listing files, and versioned files that are either whole or absent."""

import fnmatch
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from autograder.errors import UserError

T = TypeVar("T")


class DamagedFile(UserError):
    pass


class _Versioned(msgspec.Struct):
    version: int


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_versioned(path: Path, kind: type[T], version: int) -> T:
    content = path.read_bytes()
    try:
        if (found := msgspec.json.decode(content, type=_Versioned).version) != version:
            raise UserError(f"{path} has format version {found}; upgrade geograder to read it.")
        return msgspec.json.decode(content, type=kind)
    except msgspec.DecodeError as error:
        raise DamagedFile(f"{path} is damaged ({error}); restore it from a backup or delete it.") from None


def regular_files(folder: Path, ignore: Sequence[str], follow_links: bool = False) -> dict[str, Path]:
    """By relative path. A student's links are left out: one could point at the solutions."""
    files = {}
    for parent, folders, names in os.walk(folder):
        for entries in folders, names:
            entries[:] = sorted(name for name in entries if not any(fnmatch.fnmatch(name, p) for p in ignore))
        for path in (Path(parent, name) for name in names):
            if path.is_file() and (follow_links or not path.is_symlink()):
                files[str(path.relative_to(folder))] = path
    return files
