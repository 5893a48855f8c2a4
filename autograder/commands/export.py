from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from autograder.commands.console import counted, needs_a_look, say
from autograder.course import Course
from autograder.errors import UserError
from autograder.final import final_standings
from autograder.lms.identity import group_id
from autograder.lms.manifest import load_manifest
from autograder.lms.marksheet import MarkColumn
from autograder.lms.people import Person, read_people
from autograder.lms.sheet import label, safe_csv
from autograder.standings import MISSING, Standing, Standings
from autograder.storage import write_atomically


def export(course: Course, assignment: str, output: Path, worksheet: Path | None, column: str | None) -> None:
    standings = Standings(course, assignment)
    everyone = [*standings.students.values()]
    if worksheet:
        fill_in(
            worksheet, column or assignment, output, standings.maximum, _finder(course, standings), everyone
        )
    else:
        _write(output, _by_exercise(standings), everyone)


def export_final(course: Course, output: Path, worksheet: Path | None, column: str | None) -> None:
    finals, weights = final_standings(course), course.settings.weights
    if worksheet:
        fill_in(worksheet, column or "final", output, sum(weights.values()), identifier(finals), finals)
        return
    rows: list[list[Any]] = [
        [
            "student_id",
            "last_name",
            "first_name",
            "email",
            *(f"{part} (/{weight:g})" for part, weight in weights.items()),
            "score",
            "max_score",
            "status",
        ]
    ]
    for s in finals:
        marks = (None if mark is None else round(mark, 2) for mark in (*s.parts.values(), s.score))
        rows.append(
            [
                s.student,
                s.last_name,
                s.first_name,
                s.email,
                *marks,
                sum(weights.values()),
                "; ".join(_remarks(s)),
            ]
        )
    _write(output, rows, finals)


def _write(output: Path, rows: Iterable[list[Any]], everyone: Sequence[Standing]) -> None:
    write_atomically(output, safe_csv(rows).encode("utf-8-sig"))
    marked = sum(standing.score is not None for standing in everyone)
    say(f"Wrote {counted(marked, 'mark')} to {output}, for {counted(len(everyone), 'student')}.")
    needs_a_look({standing.student: _remarks(standing) for standing in everyone})


def fill_in(
    worksheet: Path,
    title: str,
    output: Path,
    maximum: float,
    find: Callable[[Person], Standing | None],
    everyone: Sequence[Standing],
) -> None:
    people = read_people(worksheet)
    marks, lines, served, scales = MarkColumn.find(people, title), {}, set(), []
    for person in people.people:
        standing = find(person) or Standing("")
        served.add(standing.submitter)
        remarks = lines[f"{person.name or 'participant'} ({person.participant or person.lms_id})"] = _remarks(
            standing
        )
        if obstacle := marks.obstacle(person):
            remarks[:] = [f"{obstacle}, so left as it was"]
        elif standing.score is not None:
            scales.append(top := marks.maximum(person))
            mark = standing.score / maximum * top if maximum else 0.0
            if people.lms == "moodle" and round(mark, 2) > top:
                remarks.append("capped at the maximum, above which Moodle skips a mark")
                mark = top
            marks.put(person, mark)
        elif standing.problem != MISSING:
            marks.put(person, None)  # an earlier attempt's mark must not pass for this one's
    left_out = [standing for standing in everyone if standing.submitter and standing.submitter not in served]
    if left_out and not any(served):
        raise UserError(f"{worksheet.name} has none of those who handed in. Is it another assignment's?")
    write_atomically(output, people.sheet.content())
    scaling = f", scaled from {maximum:g} to {scales[0]:g} points" if scales and scales[0] != maximum else ""
    say(f"Wrote {counted(len(scales), 'mark')} to {output}{scaling}.")
    needs_a_look(lines | {standing.student: ["handed in, but is not in the sheet"] for standing in left_out})


def _finder(course: Course, standings: Standings) -> Callable[[Person], Standing | None]:
    """By the numbers of the download if there was one, since Moodle's are this assignment's own."""
    manifest = load_manifest(course, standings.assignment)
    by_owner = standings.work | standings.students
    entries = [(entry, by_owner[owner]) for owner, entry in manifest.entries.items() if owner in by_owner]
    teams = {group_id(entry.name): standing for entry, standing in entries if manifest.lms == "moodle"}
    numbers = {entry.number: standing for entry, standing in entries if entry.number}
    names = {entry.number: label(entry.name) for entry, _ in entries}
    by_identity = identifier([*standings.students.values()])

    def find(person: Person) -> Standing | None:
        if person.group and group_id(person.group) in teams:
            team, own = teams[group_id(person.group)], by_identity(person)
            if own and own.submitter == team.submitter:
                return own
            if standings.rules.adjustments.keys() & set(standings.rules.members_of(team.submitter)):
                raise UserError(
                    f"{person.group} has adjusted marks, and the sheet does not say who is who in it."
                )
            return team
        # In group work the number may be a group's, and so another person's.
        is_own = not person.group or label(person.name) in names.get(person.participant, "")
        number = person.participant if manifest.lms == "moodle" else person.lms_id
        found, own = numbers.get(number) if is_own else None, by_identity(person)
        return own if not found or (own and own.submitter == found.submitter) else found

    return find


def identifier(everyone: Sequence[Standing]) -> Callable[[Person], Standing | None]:
    known = {
        key: s
        for s in everyone
        for key in enumerate([s.lms_id, s.email.casefold(), s.student.casefold()])
        if key[1]
    }
    return lambda p: next(
        (known[key] for key in enumerate([p.lms_id, p.email.casefold(), p.id.casefold()]) if key in known),
        None,
    )


def _remarks(standing: Standing) -> list[str]:
    return [standing.problem] * bool(standing.problem) + standing.notes


def _by_exercise(standings: Standings) -> Iterator[list[Any]]:
    cells = [
        (t.name, slot.grade_id) for t in standings.templates for slot in t.slots if slot.points is not None
    ]
    titles = [
        f"{notebook}/" * (len(standings.templates) > 1) + name.removesuffix("-check")
        for notebook, name in cells
    ]
    yield [
        "student_id",
        "last_name",
        "first_name",
        "email",
        "group",
        *titles,
        "late_penalty",
        "score",
        "max_score",
        "status",
    ]
    for s in standings.students.values():
        scores = [s.marks[notebook].scores.get(name) if s.marks else None for notebook, name in cells]
        totals = [None if s.problem else s.penalty, s.score, standings.maximum]
        yield [
            s.student,
            s.last_name,
            s.first_name,
            s.email,
            s.group,
            *scores,
            *totals,
            "; ".join(_remarks(s)),
        ]
