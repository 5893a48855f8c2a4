"""From a download to what is uploaded, through the commands. All names here are invented."""

import csv
import io
import shutil
import zipfile

import pytest

from tests.support import run, toy_course, write_zip

HEADER = "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission)"
ON_TIME, LATE = "Monday, 1 February 2027, 11:59 PM", "Tuesday, 2 February 2027, 12:30 AM"
RULES = """
c.Geograder.timezone = "Europe/Paris"
c.Geograder.late_policy = {"per_day": 0.25, "grace_minutes": 15}
c.Geograder.assignments = {"lab": {"due": "2027-02-01 23:59"}}
"""
HALF_RIGHT = {"triple": "triple = abs", "why": "YOUR ANSWER HERE"}  # 8 points of 14
UNWRITTEN = {"why": "YOUR ANSWER HERE"}  # 12 points


@pytest.fixture
def course(tmp_path):
    return toy_course(tmp_path, RULES)


def worksheet(course, *rows):
    lines = [
        f'Participant {n},{name},{email},Submitted,{group},,28.00,Yes,"{when}"'
        for n, name, email, group, when in rows
    ]
    (course.root / "sheet.csv").write_text("\n".join([HEADER, *lines]))
    return "--worksheet", "sheet.csv"


def uploaded(course, key="Identifier", column="Grade"):
    course.output = course.geograder("export", "--worksheet", "sheet.csv", "--output", "out.csv").stdout
    return {
        row[key].removeprefix("Participant "): row[column]
        for row in csv.DictReader(io.StringIO((course.root / "out.csv").read_text()))
    }


def feedback_files(course):
    course.geograder("feedback", "--zip")
    with zipfile.ZipFile(course.root / "feedback/lab.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_moodle_with_namesakes_lateness_and_a_second_assignment(course):
    files = {
        "Zoé Martin_1_assignsubmission_file/lab.ipynb": course.notebook(UNWRITTEN),
        "Zoé Martin_2_assignsubmission_file/lab (1).ipynb": course.notebook(HALF_RIGHT),
        "Zoé Martin_2_assignsubmission_file/timestamp.txt": "2020-01-01",
        "李明_3_assignsubmission_file/lab.ipynb": course.notebook(),
    }
    rows = [
        (1, "Zoé Martin", "z1@example.org", "", ON_TIME),
        (2, "Zoé Martin", "z2@example.org", "", LATE),
        (3, "李明", "li@example.org", "", ON_TIME),
        (4, "Bo Absent", "bo@example.org", "", "-"),
    ]
    course.geograder("collect", write_zip(course.root / "in.zip", files), *worksheet(course, *rows))
    course.geograder("grade")
    assert uploaded(course) == {"1": "24.00", "2": "9.00", "3": "", "4": ""}
    assert all(
        text in course.output
        for text in ("why not marked", "missing", "late by 0.5 h, penalty 3.5", "scaled from 14 to 28")
    )

    course.mark("li", "why", 2)
    course.configure('c.Geograder.assignments["lab"]["extensions"] = {"z2": "2027-02-02 08:00 Asia/Kolkata"}')
    assert uploaded(course) == {"1": "24.00", "2": "16.00", "3": "28.00", "4": ""}
    pages = feedback_files(course)
    assert "<b>8</b> / 14" in pages["Zoé Martin_2_assignsubmission_file_feedback-lab.html"]
    assert len(pages) == 3

    (course.root / "source/next").mkdir()
    again = write_zip(course.root / "in.zip", {"Zoé Martin_1_assignsubmission_file_next.ipynb": "{}"})
    run(
        "geograder",
        "collect",
        "next",
        again,
        *worksheet(course, (1, "Zoé Martin", "z2@example.org", "", ON_TIME)),
        cwd=course.root,
    )
    assert (course.root / "submitted/z2/next/next.ipynb").exists()


def test_anonymous_marks_follow_the_student_once_revealed(course):
    download = write_zip(
        course.root / "in.zip", {"Participant_9_assignsubmission_file_lab.ipynb": course.notebook()}
    )
    course.geograder("collect", download, *worksheet(course, (9, "", "", "", ON_TIME)))
    course.geograder("grade")
    course.mark("participant-9", "why", 1, "Nearly.")
    assert uploaded(course) == {"9": "26.00"}
    course.geograder(
        "collect", download, *worksheet(course, (9, "Ada Byron", "ada@example.org", "", ON_TIME))
    )
    assert {student: row["score"] for student, row in course.exported().items()} == {"ada": "13.0"}
    assert "Nearly." in feedback_files(course)["Participant_9_assignsubmission_file_feedback-lab.html"]


def test_a_moodle_group_is_graded_once_and_its_number_is_not_a_participants(course):
    files = {
        "Team A_3_assignsubmission_file/lab.ipynb": course.notebook(HALF_RIGHT),
        "Default group_assignsubmission_file/lab.ipynb": course.notebook(UNWRITTEN),
    }
    teams = ["Team A", "Team A", "Team B", "Default group"]
    rows = [(n, f"Sample {n}", f"s{n}@example.org", team, ON_TIME) for n, team in enumerate(teams, 1)]
    course.geograder("collect", write_zip(course.root / "in.zip", files), *worksheet(course, *rows))
    assert "Graded 2 submissions" in course.geograder("grade").stdout
    assert uploaded(course) == {"1": "16.00", "2": "16.00", "3": "", "4": "24.00"}
    assert [name.split("_")[1] for name in feedback_files(course)] == ["4", "3"]
    assert "Feedback for Sample 2" in course.page("s2")


def test_canvas_with_a_roster_of_groups_and_a_resubmission(course):
    (course.root / "roster.csv").write_text(
        "id;name;Canvas user id;group\nada;Ada Byron;11;Blue\nbo;Bo Lind;12;Blue\ncy;Cy Roy;;\ndi;=Di;14;\n"
    )
    run("geograder", "roster", "roster.csv", cwd=course.root)
    course.configure('c.Geograder.assignments["lab"]["groups"] = "roster.csv"')
    students = "".join(
        f'"{name}",{number},{login},A,{mark}\n'
        for name, number, login, mark in [
            ("Byron, Ada", 11, "ada", ""),
            ("Lind, Bo", 12, "bo", ""),
            ("Roy, Cy", 13, "cy", "1.00"),
            ("=Di", 14, "di", "EX"),
        ]
    )
    (course.root / "sheet.csv").write_text(
        "Student,ID,SIS Login ID,Section,Lab (5)\n    Points Possible,,,,14.00\n" + students
    )
    files = {
        "blue_12_500_lab.ipynb": course.notebook(UNWRITTEN),
        "roycy_LATE_13_501_lab-1.ipynb": course.notebook(HALF_RIGHT),
    }
    assert "late, says Canvas" in course.geograder("collect", write_zip(course.root / "in.zip", files)).stdout
    course.geograder("grade")
    assert uploaded(course, "ID", "Lab (5)") == {
        "": "14.00",
        "11": "12.00",
        "12": "12.00",
        "13": "8.00",
        "14": "EX",
    }
    assert set(feedback_files(course)) == {
        "blue_12_500_feedback-lab.html",
        "roycy_LATE_13_501_feedback-lab.html",
    }

    first = course.path("submitted", "cy").read_bytes()
    assert (
        "1 replaced"
        in course.geograder(
            "collect", write_zip(course.root / "in.zip", {"roycy_13_502_lab-2.ipynb": "{"})
        ).stdout
    )
    assert (course.root / ".geograder/collected/lab/replaced/cy/1/lab.ipynb").read_bytes() == first
    assert uploaded(course, "ID", "Lab (5)")["13"] == ""
    rows = course.exported()
    assert (rows["ada"]["triple"], rows["cy"]["triple"], rows["di"]["last_name"]) == ("4.0", "", "'=Di")


def test_plain_folders_reach_the_exchange_with_the_latest_marks(course):
    for name in "ada", "bo":
        (folder := course.root / "inbox" / name).mkdir(parents=True)
        course.submit("draft").rename(folder / "lab.ipynb")
    shutil.rmtree(course.root / "submitted")
    (course.root / "exchange").mkdir(mode=0o777)
    course.configure(f"c.Exchange.root = {str(course.root / 'exchange')!r}")
    course.geograder("collect", "inbox")
    course.geograder("grade")
    course.geograder("feedback")
    course.mark("ada", "why", 2, "Added after the pages were written.")
    course.nbgrader("release_feedback")
    pages = [path.read_text() for path in (course.root / "exchange").rglob("*.html")]
    assert sorted("Added after" in page for page in pages) == [False, True]


def test_a_refused_download_changes_nothing(course):
    sheet = worksheet(course, (77, "Ada Byron", "ada@example.org", "", ON_TIME))
    for files, advice in (
        ({"A_1_assignsubmission_file/lab.ipynb": "{}"}, "another assignment"),
        ({"../x": ""}, "unsafe"),
    ):
        result = course.geograder("collect", write_zip(course.root / "in.zip", files), *sheet, check=False)
        assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
        assert advice in result.stderr
    assert not (course.root / "submitted").exists()
    assert not course.query("SELECT * FROM student")
