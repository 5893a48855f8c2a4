"""All names here are invented."""

from datetime import datetime

import pytest
from nbgrader.api import Gradebook

import autograder.course  # noqa: F401  (makes a new gradebook quick to create)
from autograder.errors import UserError
from autograder.lms import moodle
from autograder.lms.identity import Directory
from autograder.lms.marksheet import MarkColumn
from autograder.lms.people import Person, read_people

ENGLISH = 'Identifier,"Full name",Grade,"Maximum grade",Notes\r\n"Participant 7","Zoé Martin",{},20.00,"a ""b"",\nc"\r\n'
FRENCH = 'Identifiant,"Nom complet",Note,"Note maximale"\nParticipant7,"Zoé Martin",{},"20,00"'
SAVED_AGAIN = "Notes du TP;;;\r\n\r\nIDENTIFIANT;Nom complet;Note;Note maximale\r\n;;;\r\nParticipant7;Zoé Martin;{};20\r\n"
CANVAS = 'Student,ID,SIS Login ID,Section,Quiz (8),Lab (9),Final Score\n,,,,,Manual Posting,\n    Points Possible,,,,5.00,20.00,(read only)\n"Martin, Zoé",7,zm,A,3.00,{},\n'


def people(tmp_path, text, encoding="utf-8"):
    (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
    return read_people(tmp_path / "sheet.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "mark"),
    [
        (ENGLISH, "12.50"),
        (FRENCH, '"12,50"'),
        (SAVED_AGAIN, "12,50"),
        (CANVAS, "12.50"),
        (CANVAS.replace(",", "\t").replace("\t Z", ", Z"), "12.50"),
    ],
)
def test_only_the_mark_changes(tmp_path, text, mark, encoding):
    worksheet = people(tmp_path, text.format(""), encoding)
    (person,), column = worksheet.people, MarkColumn.find(worksheet, "lab")
    assert (person.name, person.participant or person.lms_id, column.maximum(person)) == (
        "Zoé Martin",
        "7",
        20,
    )
    column.put(person, 12.5)
    assert worksheet.sheet.content() == text.format(mark).encode(encoding)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("a,b\n1,2", "no header row"),
        ("id,name\n1,Ada\n1,Bo", "rows 2 and 3"),
        (CANVAS.replace("Lab", "TP"), "--column with one of: Quiz"),
        (ENGLISH.replace("Maximum grade", "Scale"), "maximum grade must be"),
        ("id,name\n1,Ada", "neither a Moodle"),
    ],
)
def test_an_unusable_sheet_says_why(tmp_path, text, advice):
    def fill():
        worksheet = people(tmp_path, text)
        MarkColumn.find(worksheet, "lab").put(worksheet.people[0], 1)

    with pytest.raises(UserError, match=advice):
        fill()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Monday, 1 February 2027, 11:05 PM", datetime(2027, 2, 1, 23, 5)),
        ("lundi 1 février 2027, 23:05", datetime(2027, 2, 1, 23, 5)),
        ("2027-02-01 23:05", datetime(2027, 2, 1, 23, 5)),
        ("13/02/2027 23:05", datetime(2027, 2, 13, 23, 5)),
        ("-", None),
        ("01/02/2027 23:05", ValueError),
        ("1 February", ValueError),
    ],
)
def test_a_date_is_read_or_refused_but_never_guessed(tmp_path, text, expected):
    worksheet = people(tmp_path, f'Identifier,Grade,Last modified (submission)\nParticipant 7,,"{text}"')
    if expected is ValueError:
        with pytest.raises(ValueError, match="several times"):
            moodle.handed_in(worksheet, worksheet.people[0])
    else:
        assert moodle.handed_in(worksheet, worksheet.people[0]) == expected


def test_people_are_joined_on_ids_and_on_a_name_only_if_it_is_unique(tmp_path):
    roster = people(
        tmp_path,
        "Prénom;Nom;Login;E-mail\nZoé;Martin;zm1;z1@example.org\nZoé;Martin;zm2;z2@example.org\n明;李;ml;\nAda;Byron;ab;",
    )
    with Gradebook(f"sqlite:///{tmp_path}/gradebook.db") as gradebook:

        def enrol(**details):
            return Directory(gradebook).enrol([Person(**details)])[0]

        assert Directory(gradebook).enrol(roster.people) == ["zm1", "zm2", "ml", "ab"]
        assert enrol(name="Zoé Martin", email="Z2@example.org", participant="5") == "zm2"
        assert enrol(name="Zoé Martin", participant="5") == "participant-5"
        assert enrol(name="李明", participant="6") == "ml"
        assert enrol(name="byronada", lms_id="77") == enrol(name="lovelaceada", lms_id="77") == "ab"
        assert enrol(name="byronada", lms_id="78") == "byronada"
        assert enrol(id="../up") == "-up"
