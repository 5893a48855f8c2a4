"""`verify --mutate`: are the checks sharp enough to catch small slips in the model answers?"""

from collections.abc import Iterator
from dataclasses import replace

from autograder.collect.restore import restore
from autograder.commands.console import say, track
from autograder.judge.exercise import AnswerKey, Judgement
from autograder.judge.plan import Plan
from autograder.release.cases import build
from autograder.release.mutants import mutants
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
            if key := plan.key_for(item.slot):
                yield from _audit_exercise(plan, sandbox, key, steps[: index + 1], answers[key.exercise.name])


def _audit_exercise(
    plan: Plan, sandbox: Sandbox, key: AnswerKey, steps: list[Step], answer: int
) -> Iterator[str]:
    def passes(source: str, *keys: AnswerKey) -> bool:
        changed = [replace(step, source=source) if i == answer else step for i, step in enumerate(steps)]
        with NotebookRun(sandbox, plan.support, changed) as run:
            for other in keys:
                judgement = Judgement(other, points=1.0)
                judgement.score(run.functions_at(len(steps) - 1))
                if not judgement.is_perfect:
                    return False
        return True

    name, candidates = key.exercise.name, mutants(steps[answer].source or "")
    survivors = [mutant for mutant in track(candidates, name, len(candidates)) if passes(mutant.source, key)]
    say(f"    {name}: {len(candidates) - len(survivors)} of {len(candidates)} mutants lose points")
    draws = (
        build({name: key.exercise}, f"second opinion {n}")
        for n in range(_SECOND_OPINIONS if survivors else 0)
    )
    others = [AnswerKey(key.exercise, draw.exercises[name]) for draw in draws]
    for mutant in survivors:
        if passes(mutant.source, *others):
            say(f"      keeps full marks on new cases too; is it right?  {mutant.change}", "dim")
        else:
            yield f"{name}, {mutant.change}: keeps full marks, but fails on new cases"
