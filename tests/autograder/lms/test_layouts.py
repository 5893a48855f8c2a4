"""All names here are invented."""

from pathlib import PurePosixPath

import pytest

from autograder.lms.layouts import recognise

UUID = "0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f"


def sorted_out(*names):
    download = recognise(dict.fromkeys(map(PurePosixPath, names)), "lab", ["lab.ipynb"])
    return download.lms, [(u.entry.name, u.entry.number, sorted(map(str, u.files))) for u in download.uploads]


@pytest.mark.parametrize(
    ("name", "lms", "owner", "number", "files"),
    [
        ("Zoé Martin_4711_assignsubmission_file/lab.ipynb", "moodle", "Zoé Martin", "4711", "lab.ipynb"),
        ("Zoé Martin_4711_assignsubmission_file_/a/b.py", "moodle", "Zoé Martin", "4711", "a/b.py"),
        (
            "Zoé Martin_4711_assignsubmission_file_my_lab.ipynb",
            "moodle",
            "Zoé Martin",
            "4711",
            "my_lab.ipynb",
        ),
        (
            "GDA-lab-9/Participant_4711_assignsubmission_file/lab.ipynb",
            "moodle",
            "Participant",
            "4711",
            "lab.ipynb",
        ),
        (
            "zm2_Zoé Martin_4711_assignsubmission_file/lab.ipynb",
            "moodle",
            "zm2 Zoé Martin",
            "4711",
            "lab.ipynb",
        ),
        (
            "Team 3_12_assignsubmission_onlinetext/onlinetext.html",
            "moodle",
            "Team 3",
            "12",
            "onlinetext.html",
        ),
        ("Default group_assignsubmission_file/lab.ipynb", "moodle", "Default group", "", "lab.ipynb"),
        ("Default group__assignsubmission_file/lab.ipynb", "moodle", "Default group", "", "lab.ipynb"),
        ("martinzoé_LATE_123_98765_lab-2.ipynb", "canvas", "martinzoé", "123", "lab.ipynb"),
        (f"de_la_tour_late_123_98765_lab-{UUID}.ipynb", "canvas", "de_la_tour", "123", "lab.ipynb"),
        ("martinzoé_123_98765_2027_01_notes.ipynb", "canvas", "martinzoé", "123", "2027_01_notes.ipynb"),
        ("martinzoé_123_98765_helper-1.py", "canvas", "martinzoé", "123", "helper-1.py helper.py"),
        ("LATE_anon_x7Qz2_98765_lab.ipynb", "canvas", "anon-x7Qz2", "", "lab.ipynb"),
        ("martinzoé_123_text.html", "canvas", "martinzoé", "123", "text.html"),
        ("zoe/lab.ipynb", "", "zoe", "", "lab.ipynb"),
        ("submitted/zoe/lab/lab.ipynb", "", "zoe", "", "lab.ipynb"),
        ("zoe.ipynb", "", "zoe", "", "zoe.ipynb"),
    ],
)
def test_each_layout(name, lms, owner, number, files):
    assert sorted_out(name) == (lms, [(owner, number, files.split())])


def test_dates_in_names_are_not_canvas_ids():
    assert sorted_out("ada_2027_01_lab.ipynb", "bo_2027_01_lab.ipynb")[0] == ""


def test_a_zipped_folder_of_students_loses_its_own_name():
    assert [name for name, *_ in sorted_out("class/ada/lab.ipynb", "class/bo/lab.ipynb")[1]] == ["ada", "bo"]
    assert [name for name, *_ in sorted_out("ada/lab.ipynb", "ada/old.ipynb")[1]] == ["ada"]
