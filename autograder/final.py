"""The final grade: each weighted assignment's share of its points."""

import fnmatch
import math
from dataclasses import dataclass, field

from autograder.course import Course
from autograder.errors import UserError
from autograder.standings import MISSING, Standing, Standings


@dataclass
class FinalStanding(Standing):
    parts: dict[str, float | None] = field(default_factory=dict)

    @property
    def earned(self) -> float:
        return math.fsum(filter(None, self.parts.values()))


def final_standings(course: Course) -> list[FinalStanding]:
    weights = course.settings.weights
    if not weights or not all(isinstance(weight, int | float) and weight > 0 for weight in weights.values()):
        raise UserError('Give c.Geograder.weights positive points, as in {"project-*": 15, "exam": 5}.')
    with course.gradebook() as gradebook:
        released = [assignment.name for assignment in gradebook.assignments if assignment.notebooks]
    options = {part: [Standings(course, name) for name in fnmatch.filter(released, part)] for part in weights}
    people = {
        name: s for each in options.values() for standings in each for name, s in standings.students.items()
    }
    if not people:
        raise UserError(
            f"Nobody has a part of the final grade ({', '.join(weights)}). See c.Geograder.weights."
        )
    finals = []
    for name, person in sorted(people.items()):
        final, problems = (
            FinalStanding(name, person.first_name, person.last_name, person.email, person.lms_id),
            [],
        )
        for part, weight in weights.items():
            work = [
                (each, own)
                for each in options[part]
                if (own := each.students.get(name)) and own.problem != MISSING
            ]
            waiting = (
                [f"{each.assignment}: {own.problem}" for each, own in work if own.problem]
                if work
                else [f"{part}: {MISSING}"]
            )
            final.parts[part] = (
                None
                if waiting
                else round(max(weight * (own.score or 0) / each.maximum for each, own in work), 6)
            )
            final.notes += [f"{each.assignment}: {note}" for each, own in work for note in own.notes]
            final.submitter = final.submitter or (name if work else "")
            problems += waiting
        final.problem = "; ".join(problems) if final.submitter else MISSING
        finals.append(final)
    return finals
