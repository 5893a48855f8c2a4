"""Versioned files that are either whole or absent."""

import os
from pathlib import Path
from typing import TypeVar

import msgspec

from autograder.errors import UserError

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    version: int


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.draft")
    draft.write_bytes(content)
    draft.replace(path)


def read_versioned(path: Path, kind: type[T], version: int) -> T:
    content = path.read_bytes()
    try:
        if (found := msgspec.json.decode(content, type=_Versioned).version) != version:
            raise UserError(f"{path} has format version {found}; upgrade geograder to read it.")
        return msgspec.json.decode(content, type=kind)
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged ({error}); restore it from a backup or delete it.") from None
