"""The feedback folder of one student."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from autograder.collect.template import Template

FOR_THE_EXCHANGE = "timestamp.txt", "submission_secret.txt"


def remove_pages(folder: Path, templates: Iterable[Template]) -> None:
    """The folder goes too, unless someone has put files of their own in it."""
    for name in *(f"{template.name}.html" for template in templates), *FOR_THE_EXCHANGE:
        (folder / name).unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        folder.rmdir()
