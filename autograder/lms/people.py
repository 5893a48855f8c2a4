"""The people in a roster, a Moodle grading worksheet or a Canvas gradebook."""

import re
from dataclasses import dataclass
from pathlib import Path

from autograder.errors import UserError
from autograder.lms.sheet import Sheet, label

# Headings in English and French, as `label` spells them; of several, the first counts.
_HEADINGS = {
    "id": "id studentid username nomdutilisateur login sisloginid identifier identifiant idnumber "
    "numerodidentification studentnumber numeroetudiant sid",
    "first_name": "firstname givenname prenom",
    "last_name": "lastname surname familyname nomdefamille nom",
    "name": "fullname nomcomplet name student studentname etudiant",
    "email": "email emailaddress mail courriel adressedecourriel adresseemail adressemail",
    "lms_id": "lmsuserid canvasuserid canvasid",
    "group": "group groupe groupname groups groupes team equipe",
}
MOODLE_GRADE = "grade", "note"


@dataclass
class Person:
    id: str = ""
    first_name: str = ""
    last_name: str = ""
    name: str = ""
    email: str = ""
    lms_id: str = ""  # Canvas's user id, the same in every assignment
    group: str = ""
    participant: str = ""  # Moodle's number, for one assignment only
    row: int = 0


@dataclass
class People:
    sheet: Sheet
    lms: str  # "moodle", "canvas" or empty
    people: list[Person]


def read_people(path: Path) -> People:
    known = {heading for headings in _HEADINGS.values() for heading in headings.split()}

    def is_header(labels: list[str]) -> bool:
        return len(known.intersection(labels)) > 1 or labels[0] in (
            "identifier",
            "identifiant",
            "id",
            "email",
            "username",
        )

    sheet = Sheet(path, is_header, "columns such as id, name or email")
    columns = {field: sheet.column(*headings.split()) for field, headings in _HEADINGS.items()}
    participant, lms = sheet.column("identifier", "identifiant"), ""
    if participant is not None and sheet.column(*MOODLE_GRADE) is not None:
        lms, columns["id"] = (
            "moodle",
            sheet.column("username", "nomdutilisateur", "idnumber", "numerodidentification"),
        )
    elif None not in (sheet.column("id"), sheet.column("sisloginid"), sheet.column("section")):
        lms, columns["lms_id"], columns["id"] = "canvas", sheet.column("id"), sheet.column("sisloginid")
    people = [
        Person(**{field: sheet.get(row, column) for field, column in columns.items()}, row=row)
        for row in sheet.rows()
    ]
    for person in people:
        if lms == "moodle":
            person.participant = "".join(re.findall(r"\d", sheet.get(person.row, participant)))
        _complete(person)
    if lms:  # Canvas has rows of points and policies above the students
        people = [person for person in people if person.participant or person.lms_id]
    else:
        people = [person for person in people if person.id or person.email or person.lms_id or person.name]
    _require_distinct(path, people)
    return People(sheet, lms, people)


def _complete(person: Person) -> None:
    person.id, person.lms_id = (re.sub(r"^(\d+)[.,]0+$", r"\1", text) for text in (person.id, person.lms_id))
    if "@" in person.id and not person.email:
        person.email = person.id
    if person.name and not (person.first_name and person.last_name):
        last, comma, first = person.name.partition(",")
        person.first_name, person.last_name = (first.strip(), last.strip()) if comma else ("", person.name)
    person.name = f"{person.first_name} {person.last_name}".strip()
    person.group = person.group if label(person.group) else ""


def _require_distinct(path: Path, people: list[Person]) -> None:
    for field in "id", "email", "lms_id", "participant":
        seen: dict[str, Person] = {}
        for person in (person for person in people if getattr(person, field)):
            first = seen.setdefault(getattr(person, field).casefold(), person)
            if first.name != person.name:
                rows = f"rows {first.row + 1} and {person.row + 1}"
                raise UserError(f"In {path.name}, {rows} give {getattr(person, field)!r} to two people.")
