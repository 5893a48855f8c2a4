"""The files of a zip archive or a folder, once it is known to be safe to copy them."""

import contextlib
import functools
import io
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from autograder.errors import UserError
from autograder.limits import MB

Opener = Callable[[], IO[bytes]]

_MOST_ENTRIES = 100_000
_MOST_LEVELS = 32
_MOST_EXPANSION = 200  # notebooks shrink some ten times; a zip bomb, a thousand
_HARMLESS_BYTES = 256 * MB
_LITTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".ipynb_checkpoints", "__pycache__"}


class BadArchive(UserError):
    pass


@contextlib.contextmanager
def opened(source: Path, most_bytes: int) -> Iterator[dict[PurePosixPath, Opener]]:
    """By relative path, without the litter of operating systems. Nothing is read before all is checked."""
    if source.is_dir():
        found = ((path.relative_to(source).as_posix(), path, path.lstat()) for path in source.rglob("*"))
        yield _checked(
            source,
            ((name, s.st_mode, s.st_size, functools.partial(io.FileIO, path)) for name, path, s in found),
            most_bytes,
        )
        return
    try:
        with zipfile.ZipFile(source) as archive:
            most_bytes = min(most_bytes, max(_HARMLESS_BYTES, _MOST_EXPANSION * source.stat().st_size))
            if any(entry.flag_bits & 1 for entry in archive.infolist()):
                raise BadArchive(f"{source.name} needs a password")
            entries = (
                (e.filename, e.external_attr >> 16, e.file_size, functools.partial(archive.open, e))
                for e in archive.infolist()
            )
            yield _checked(source, entries, most_bytes)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError) as error:
        raise BadArchive(f"{source.name} is cut off, or is not a zip archive ({error})") from None


def _checked(
    source: Path, entries: Iterator[tuple[str, int, int, Opener]], most_bytes: int
) -> dict[PurePosixPath, Opener]:
    files, total = {}, 0
    for count, (name, mode, size, opener) in enumerate(entries, 1):
        path, total = PurePosixPath(unicodedata.normalize("NFC", name.replace("\\", "/"))), total + size
        is_folder = stat.S_ISDIR(mode) or name.endswith(("/", "\\"))
        if path.is_absolute() or PureWindowsPath(name).is_absolute() or ".." in path.parts:
            raise BadArchive(f"{source.name} holds an unsafe path, {name!r}")
        if not (is_folder or stat.S_IFMT(mode) in (0, stat.S_IFREG)):
            raise BadArchive(f"{source.name} holds a link or a special file, {name!r}")
        if count > _MOST_ENTRIES or len(path.parts) > _MOST_LEVELS:
            raise BadArchive(
                f"{source.name} has over {_MOST_ENTRIES} entries, or over {_MOST_LEVELS} levels of folders"
            )
        if total > most_bytes:
            raise BadArchive(f"{source.name} would unpack to more than {most_bytes // MB} MB")
        if not is_folder and path.parts and _LITTER.isdisjoint(path.parts) and not path.name.startswith("._"):
            if path in files:
                raise BadArchive(f"{source.name} holds {name!r} twice")
            files[path] = opener
    return files


def unpack(files: Mapping[PurePosixPath, Opener], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path, opener in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with opener() as packed, (folder / path).open("wb") as copy:
            shutil.copyfileobj(packed, copy)
