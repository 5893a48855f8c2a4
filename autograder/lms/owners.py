"""Whose is each upload of a download?"""

from dataclasses import dataclass, field

from autograder.errors import UserError
from autograder.lms.identity import Directory, group_id, is_placeholder
from autograder.lms.layouts import Download, Upload
from autograder.lms.manifest import Manifest
from autograder.lms.people import People, Person
from autograder.lms.sheet import label


@dataclass
class Owned:
    upload: Upload
    owner: str = ""
    earlier: str = ""  # its owner's id in an earlier download
    rows: list[Person] = field(default_factory=list)  # of the worksheet


def find_owners(
    download: Download, worksheet: People | None, manifest: Manifest, directory: Directory
) -> list[Owned]:
    """Also notes the worksheet's groups in the manifest."""
    people = worksheet.people if worksheet else []
    if worksheet and worksheet.lms != download.lms and worksheet.lms:
        raise UserError(
            f"{worksheet.sheet.name} is from {worksheet.lms.title()}, and these submissions are not."
        )
    ids = dict(zip((person.row for person in people), directory.enrol(people), strict=True))
    by_number = {person.participant or person.lms_id: person for person in people}
    teams: dict[str, list[Person]] = {}
    for person in (person for person in people if person.group and download.lms == "moodle"):
        teams.setdefault(group_id(person.group), []).append(person)
    if teams:
        manifest.groups = {group: [ids[person.row] for person in members] for group, members in teams.items()}
    earlier = {
        key: owner
        for owner, entry in manifest.entries.items()
        for key in entry.keys
        if manifest.lms == download.lms
    }
    found = [
        Owned(upload, earlier=next(filter(None, map(earlier.get, upload.entry.keys)), ""))
        for upload in download.uploads
    ]
    for item in found:
        entry = item.upload.entry
        if group_id(entry.name) in teams:  # before the number, which a participant may share
            item.owner, item.rows = group_id(entry.name), teams[group_id(entry.name)]
            entry.prefixes = entry.prefixes or [
                f"Participant_{p.participant}_assignsubmission_file_" for p in item.rows
            ]
        elif entry.number and entry.number in by_number:
            item.owner, item.rows = ids[by_number[entry.number].row], [by_number[entry.number]]
        if is_placeholder(item.owner or "participant-") and item.owner not in teams:
            # Never back from a known student to a number; but Canvas names those whom it first hid.
            is_revealed = download.lms == "canvas" and entry.number and is_placeholder(item.earlier)
            item.owner = "" if is_revealed else item.earlier or item.owner
    if worksheet and worksheet.lms == "moodle" and not any(item.rows for item in found):
        raise UserError(f"{worksheet.sheet.name} has none of these participants. Is it another assignment's?")
    unknown = [item for item in found if not item.owner]
    for item, student in zip(
        unknown, directory.enrol([_person(download.lms, item.upload) for item in unknown]), strict=True
    ):
        item.owner = student
    _require_one_each(found)
    return found


def _person(lms: str, upload: Upload) -> Person:
    name, number = upload.entry.name, upload.entry.number
    if lms == "moodle" and not number:
        return Person(id=group_id(name))
    if lms == "moodle":
        name = "" if label(name) == "participant" else name
        return Person(name=name, last_name=name, participant=number)
    if lms == "canvas":
        return Person(name=name, last_name=name, lms_id=number) if number else Person(participant=name)
    return Person(id=name, email=name if "@" in name else "")


def _require_one_each(found: list[Owned]) -> None:
    first: dict[str, Owned] = {}
    for item in found:
        if (other := first.setdefault(item.owner, item)) is not item:
            names = " and ".join(
                repr(f"{each.upload.entry.name} {each.upload.entry.number}".strip()) for each in (other, item)
            )
            raise UserError(f"{names} would both be the student {item.owner}. Rename or remove one.")
