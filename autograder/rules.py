"""An assignment's deadline, extensions, late policy, groups and adjustments, from the configuration."""

import math
import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
from nbgrader.preprocessors import AssignLatePenalties
from traitlets import TraitError

from autograder.course import Course
from autograder.errors import UserError
from autograder.lms.identity import Directory, group_id
from autograder.lms.manifest import load_manifest
from autograder.lms.people import read_people

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
_MOMENT = re.compile(r"^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(:\d\d)?)?(?: +(\S+))?$")


class LatePolicy(msgspec.Struct, forbid_unknown_fields=True):
    """Shares of the maximum score."""

    per_day: Share
    grace_minutes: Annotated[float, msgspec.Meta(ge=0)] = 0
    most: Share = 1

    def share(self, seconds_late: float) -> float:
        days = math.ceil((seconds_late - 60 * self.grace_minutes) / 86400)
        return min(self.most, max(0, days) * self.per_day)


class _Terms(msgspec.Struct, forbid_unknown_fields=True):
    due: str = ""
    extensions: dict[str, str] = {}
    groups: dict[str, list[str]] | str = {}
    late_policy: LatePolicy | None = None
    adjustments: dict[str, Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]] = {}


class Rules:
    """Times are in UTC and carry no zone, as in the gradebook."""

    def __init__(self, course: Course, assignment: str) -> None:
        self._course, self._assignment, settings = course, assignment, course.settings
        for name in settings.assignments.keys() - set(course.assignments()):
            raise UserError(f"c.Geograder.assignments names {name}, which is not in source/.")
        try:
            given = {"late_policy": settings.late_policy or None} | settings.assignments.get(assignment, {})
            terms = msgspec.convert(given, _Terms)
        except (msgspec.ValidationError, TypeError) as error:
            raise UserError(
                f"In c.Geograder.assignments or late_policy, for {assignment}: {error}."
            ) from None
        self.zone = _zone(settings.timezone) if settings.timezone else None
        self.due = self._moment(terms.due) if terms.due else None
        self.extensions = {student: self._moment(until) for student, until in terms.extensions.items()}
        self.adjustments = terms.adjustments
        self._policy, penalties = terms.late_policy, AssignLatePenalties(config=course.config)
        self._plugin = penalties.plugin_class(parent=penalties)
        own = _read_groups(course, terms.groups) if isinstance(terms.groups, str) else terms.groups
        self.groups = own or load_manifest(course, assignment).groups
        self._group_of: dict[str, str] = {}
        for group, members in self.groups.items():
            for member in group, *members:
                if (other := self._group_of.setdefault(member, group)) != group:
                    raise UserError(f"For {assignment}, {member} is in both {other} and {group}.")

    def _moment(self, text: str) -> datetime:
        """The last second of the day or the minute that is named."""
        try:
            ((day, minute, second, zone),) = _MOMENT.findall(text.strip())
            local = datetime.fromisoformat(f"{day} {minute or '23:59'}{second or ':59'}")
        except ValueError:
            raise UserError(f'Write the date {text!r} as in "2027-02-01 23:59 Europe/Paris".') from None
        if not (zone or self.zone):
            raise UserError(f"Name the time zone of {text!r}, or set c.Geograder.timezone.")
        return in_utc(local.replace(tzinfo=_zone(zone) if zone else self.zone, fold=1))

    def seconds_late(
        self, student: str, handed_in: datetime | None, due: datetime | None, granted: timedelta | None
    ) -> float:
        """`due` and `granted` are the gradebook's. Of several deadlines, in a group too, the latest holds."""
        if not (handed_in and (due := self.due or due)):
            return 0.0
        people = [student, self.group_of(student), *self.members_of(student)]
        deadline = max(
            [due + (granted or timedelta()), *(self.extensions[p] for p in people if p in self.extensions)]
        )
        return max(0.0, (handed_in - deadline).total_seconds())

    def penalty(self, student: str, score: float, maximum: float, seconds_late: float) -> float:
        if seconds_late <= 0:
            return 0.0
        if self._policy:
            return round(min(max(score, 0), self._policy.share(seconds_late) * maximum), 6)
        return float(
            min(max(self._plugin.late_submission_penalty(student, score, seconds_late) or 0, 0), score)
        )

    def group_of(self, student: str) -> str:
        return self._group_of.get(student, "")

    def members_of(self, student: str) -> list[str]:
        return self.groups.get(self.group_of(student), [student])

    def submitters(self, folders: Iterable[str]) -> dict[str, list[str]]:
        """Whose folder is graded, with the other folders of the same group. The latest one counts."""
        rivals: dict[str, list[str]] = {}
        for student in sorted(folders):
            rivals.setdefault(self.group_of(student) or student, []).append(student)
        chosen = {
            max(names, key=self._handed_in) if names[1:] else names[0]: names for names in rivals.values()
        }
        return {student: [name for name in chosen[student] if name != student] for student in sorted(chosen)}

    def _handed_in(self, student: str) -> datetime:
        folder = self._course.folder("submitted", self._assignment, student)
        try:
            return self._course.directory.get_existing_timestamp(str(folder)) or datetime.min
        except (ValueError, TraitError):
            return datetime.min


def in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None)


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise UserError(f"{name} is not a time zone. Name one such as Europe/Paris or UTC.") from None


def _read_groups(course: Course, file: str) -> dict[str, list[str]]:
    people = read_people(course.root / file).people
    if not any(person.group for person in people):
        raise UserError(f"{file} has no group column.")
    groups: dict[str, list[str]] = {}
    with course.gradebook() as gradebook:
        for person, student in zip(people, Directory(gradebook).enrol(people), strict=True):
            if person.group:
                groups.setdefault(group_id(person.group), []).append(student)
        gradebook.db.commit()
    return groups
