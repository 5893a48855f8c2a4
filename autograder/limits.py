import os
from dataclasses import dataclass, fields

from autograder.errors import UserError

MB = 2**20


@dataclass(frozen=True, kw_only=True)
class Limits:
    """What student code may use. Time is CPU time plus sleep, so a busy machine costs no student points."""

    seconds: float = 5  # one call, or one cell
    total_seconds: float = 40  # all the calls of an exercise
    memory_mb: float = 2048  # beyond the preloaded libraries, the notebook's own data included
    output_mb: float = 4  # what one cell shows, or one check's calls return
    files_mb: float = 256
    processes: int = 32 + (os.cpu_count() or 1)  # leaves room for a pool with one worker per core

    def at_least(self, other: "Limits") -> "Limits":
        return Limits(**{name: max(value, getattr(other, name)) for name, value in vars(self).items()})

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if not isinstance(value, int | float) or not (
                value > 0 or (field.name, value) == ("processes", 0)
            ):
                raise UserError(f"The limit {field.name} must be a positive number, not {value!r}.")
