import copy
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from autograder.declare.checks import Arguments, Check, Workload
from autograder.errors import UserError
from autograder.limits import Limits
from autograder.plain.compare import Comparison
from autograder.plain.probes import Callee

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Picture:
    draw: Callable[..., None]
    showcase: Arguments


class Exercise:
    """How the student's function of the same name as `reference` is graded.

    The reference and the mistakes get NumPy arrays; with `tensors`, the student gets torch tensors.
    `compare_by` maps a result, and the arguments if it takes them, to what the mathematics determines of
    it: a value, or a dict of values by the sentence to show when one differs. Students receive its source,
    so it may use `np` and `math` only. `timed_on` gives, for a device, a workload on which a right answer
    is placed on the roofline; that carries no points, and without a GPU it needs `timed_anywhere`.
    `uses` lists earlier exercises that an answer may
    call, and whose errors must not cost twice.
    """

    def __init__(
        self,
        reference: Callable[..., Any],
        *checks: Check,
        rtol: float,
        atol: float = 0.0,
        compare_by: Callable[..., Any] | None = None,
        tensors: bool = False,
        uses: Sequence["Exercise"] = (),
        limits: Limits | None = None,
        timed_on: Callable[[str], Workload] | None = None,
        timed_anywhere: bool = False,
    ) -> None:
        self.name = getattr(reference, "__name__", "")
        if not self.name.isidentifier():
            raise UserError(
                "Give Exercise the reference first: a `def` with the name of the student's function."
            )
        self.declared_in = {Path(sys._getframe(1).f_code.co_filename)}
        self.reference, self.checks, self.tensors = reference, checks, tensors
        self.comparison = Comparison(rtol, atol, compare_by)
        self.limits, self.timed_on, self.timed_anywhere = limits or Limits(), timed_on, timed_anywhere
        self.mistakes: dict[str, Callable[..., Any]] = {}
        self.uses = uses
        self.drawing: Picture | None = None
        if any(used.name == self.name for used in uses):
            raise UserError(f"Remove {self.name} from its own `uses`: it would be answered for the student.")
        self._check_order()

    def _check_order(self) -> None:
        checks, earlier = self.checks, list[str]()
        for check in checks:
            if not isinstance(check, Check):
                raise UserError(
                    f"After its reference, {self.name} takes checks such as agrees(...), not {check!r}."
                )
            if check.title in earlier:
                raise UserError(f'{self.name} has two checks called "{check.title}"; rename one.')
            if check.after is not None and check.after not in earlier:
                raise UserError(
                    f'In {self.name}, after="{check.after}" must be one of the earlier {earlier}.'
                )
            earlier.append(check.title)
        self.is_open_ended = not any(check.compares for check in checks)
        if not any(check.public or check.goal for check in checks):
            raise UserError(f"Give {self.name} an agrees(..., public=[...]) check for students to try.")

    def adjusted(
        self,
        *checks: Check,
        without: Sequence[str] = (),
        rtol: float | None = None,
        atol: float | None = None,
        limits: Limits | None = None,
    ) -> "Exercise":
        """A copy. Each check replaces the one with its title, or is added. `without` lists titles to drop."""
        titled = {check.title: check for check in (*self.checks, *checks)}
        for title in set(without) - titled.keys():
            raise UserError(f'{self.name} has no check "{title}". It has: {list(titled)}.')
        changed = copy.copy(self)
        changed.checks = tuple(check for title, check in titled.items() if title not in without)
        tolerances: dict[str, Any] = {"rtol": rtol, "atol": atol}
        changed.comparison = replace(
            self.comparison, **{k: v for k, v in tolerances.items() if v is not None}
        )
        changed.limits, changed.mistakes = limits or self.limits, dict(self.mistakes)
        changed.declared_in = self.declared_in | {Path(sys._getframe(1).f_code.co_filename)}
        changed._check_order()
        return changed

    def callee(self, check: Check) -> Callee:
        return Callee(self.name, self.tensors, check.through.__name__ if check.through else "")

    def picture(self, *showcase: Any) -> Callable[[Function], Function]:
        """Declares `draw(axes, result, *arguments)`. Feedback on a wrong answer shows the student's result
        beside the reference's, for `showcase` if they differ there, or else for the counterexample."""

        def declare(draw: Function) -> Function:
            self.drawing = Picture(draw, showcase)
            return draw

        return declare

    def mistake(self, function: Function) -> Function:
        """Declares a known wrong answer. It must lose points, and its docstring is the hint."""
        if not function.__doc__:
            raise UserError(
                f"Give the mistake {function.__name__} of {self.name} a docstring: it is the hint."
            )
        if function.__name__ in self.mistakes:
            raise UserError(f"{self.name} has two mistakes called {function.__name__}; rename one.")
        self.mistakes[function.__name__] = function
        return function
