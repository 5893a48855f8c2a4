"""`verify --mutate`: are the checks sharp enough to catch small slips in the model answers?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from autograder.collect.restore import restore
from autograder.commands.console import say, track
from autograder.judge.exercise import AnswerKey, Judgement
from autograder.judge.plan import Plan
from autograder.release.cases import build
from autograder.release.mutants import Mutant, mutants
from autograder.run.notebook import NotebookRun, Step
from autograder.run.session import Sandbox

_SECOND_OPINIONS = 5


def audit_mutants(plan: Plan, sandbox: Sandbox) -> Iterator[str]:
    """Lists every mutant that keeps full marks, and yields those that other cases show to be wrong."""
    for template in plan.templates:
        placed, _ = restore(template, template.model)
        steps = plan.steps(placed)
        answers = {item.slot.grade_id: index for index, item in enumerate(placed) if item.slot}
        for index, item in enumerate(placed):
            if (key := plan.key_for(item.slot)) and key.exercise.is_open_ended:
                say(f"    {key.exercise.name}: not mutated, since many different answers are right")
            elif key:
                yield from _audit_exercise(plan, sandbox, key, steps[: index + 1], answers[key.exercise.name])


def _audit_exercise(
    plan: Plan, sandbox: Sandbox, key: AnswerKey, steps: list[Step], answer: int
) -> Iterator[str]:
    def passing(candidates: Sequence[Mutant], keys: Sequence[AnswerKey]) -> list[Mutant]:
        """In one session: each mutant redefines the function, and is followed by the test cell."""
        trials = [
            step
            for mutant in candidates
            for step in (replace(steps[answer], source=mutant.source), steps[-1])
        ]
        with NotebookRun(sandbox, plan.support, steps + trials) as run:
            return [
                mutant
                for number, mutant in enumerate(track(candidates, name, len(candidates)))
                if all(_is_passed(run, len(steps) + 2 * number + 1, other) for other in keys)
            ]

    name, candidates = key.exercise.name, mutants(steps[answer].source or "")
    survivors = passing(candidates, [key])
    say(f"    {name}: {len(candidates) - len(survivors)} of {len(candidates)} mutants lose points")
    draws = (
        build({name: key.exercise}, f"second opinion {n}")
        for n in range(_SECOND_OPINIONS if survivors else 0)
    )
    lasting = passing(survivors, [AnswerKey(key.exercise, draw.exercises[name]) for draw in draws])
    for mutant in survivors:
        if mutant in lasting:
            say(f"      keeps full marks on new cases too; is it right?  {mutant.change}", "dim")
        else:
            yield f"{name}, {mutant.change}: keeps full marks, but fails on new cases"


def _is_passed(run: NotebookRun, index: int, key: AnswerKey) -> bool:
    judgement = Judgement(key, points=1.0)
    judgement.score(run.functions_at(index))
    return judgement.is_perfect
