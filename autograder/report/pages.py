"""The feedback folder of one student."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from autograder.collect.filing import FROM_THE_EXCHANGE
from autograder.collect.template import Template


def remove_pages(folder: Path, templates: Iterable[Template]) -> None:
    """The folder goes too, unless someone has put files of their own in it."""
    for name in *(f"{template.name}.html" for template in templates), *FROM_THE_EXCHANGE:
        (folder / name).unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        folder.rmdir()
