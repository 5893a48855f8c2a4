"""Gives each person one id for the whole course, whichever file names them."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from nbgrader import api

from autograder.lms.people import Person
from autograder.lms.sheet import label

_PLACEHOLDERS = "group-", "participant-"


def group_id(name: str) -> str:
    return f"group-{_slug(name).removeprefix('group-')}"


def participant_id(number: str) -> str:
    """For someone whom this assignment alone knows."""
    return f"participant-{_safe(number)}"


def is_placeholder(student: str) -> bool:
    return student.startswith(_PLACEHOLDERS)


class Directory:
    """Changes the gradebook's students, and leaves it to the caller to commit."""

    def __init__(self, gradebook: api.Gradebook) -> None:
        self._db = gradebook.db
        self._by_key: dict[tuple[str, str], Any] = {}
        self._by_name: dict[str, dict[str, Any]] = {}
        for student in self._db.query(api.Student):
            self._index(student)

    def enrol(self, people: Sequence[Person]) -> list[str]:
        """Their ids, in order. Those who are new are added."""
        names = Counter(label(person.name) for person in people)
        known = [self._by_an_id(person) for person in people]
        taken, ids = {student.id for student in known if student}, []
        for person, student in zip(people, known, strict=True):
            namesakes = self._by_name.get(label(person.name), {}).values()
            alike = [other for other in namesakes if other.id not in taken and _could_be(other, person)]
            is_unique = bool(label(person.name)) and names[label(person.name)] == 1 and len(alike) <= 1
            student = (
                student
                or self._by_an_id(person)
                or (alike[0] if is_unique and alike else self._add(person, is_unique))
            )
            if person.first_name or not (student.first_name or student.last_name):
                student.first_name, student.last_name = person.first_name or None, person.last_name or None
            student.email, student.lms_user_id = (
                person.email or student.email,
                person.lms_id or student.lms_user_id,
            )
            self._index(student)
            taken.add(student.id)
            ids.append(student.id)
        return ids

    def _by_an_id(self, person: Person) -> Any:
        keys = ("lms", person.lms_id), ("email", person.email.casefold()), ("id", _safe(person.id).casefold())
        return next((self._by_key[key] for key in keys if key[1] and key in self._by_key), None)

    def _add(self, person: Person, is_unique: bool) -> Any:
        if person.participant and not (person.id or person.email or is_unique):
            wanted = participant_id(person.participant)
            if known := self._by_key.get(("id", wanted.casefold())):
                return known
        else:
            wanted = (
                _safe(person.id) or _slug(person.email.partition("@")[0]) or _slug(person.name) or "student"
            )
        candidates = (
            f"{wanted}-{number}" if number > 1 else wanted for number in range(1, len(self._by_key) + 2)
        )
        student = api.Student(
            id=next(name for name in candidates if ("id", name.casefold()) not in self._by_key)
        )
        self._db.add(student)
        return student

    def _index(self, student: Any) -> None:
        for kind, value in ("id", student.id), ("email", student.email), ("lms", student.lms_user_id):
            self._by_key[kind, (value or "").casefold()] = student
        for spelling in _spellings(student) if not is_placeholder(student.id) else ():
            self._by_name.setdefault(spelling, {})[student.id] = student


def _spellings(student: Any) -> set[str]:
    """With the family name first or last, wherever it begins."""
    words = [label(word) for word in f"{student.first_name or ''} {student.last_name or ''}".split()]
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def _could_be(student: Any, person: Person) -> bool:
    """A shared name joins two mentions only if no id sets them apart."""
    has_own_id = label(student.id) not in _spellings(student)
    return not (
        (person.email and student.email)
        or (person.lms_id and student.lms_user_id)
        or (person.id and has_own_id and not person.lms_id)
    )


def _slug(text: str) -> str:
    return re.sub(r"[^\w.]+", "-", text.lower()).strip("-.")[:60]


def _safe(text: str) -> str:
    """Fit to be a folder's name."""
    return re.sub(r"[/\\\x00-\x1f]", "-", text).strip(". ")[:60]
