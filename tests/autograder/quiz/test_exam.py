"""The exam through the commands, on screen and on paper. All names here are invented."""

import csv
import hashlib
import json
import shutil
import subprocess
import sys

import nbformat
import pytest
from pypdf import PdfReader

from autograder.exercises.exam import quiz
from autograder.quiz.scoring import solved
from tests.support import Course, cell, new_course, run, write_notebook

PROOFS = "digits", "equivariance", "gaussian", "online-lse"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course(new_course(tmp_path_factory.mktemp("exam")), "exam")
    (course.root / "roster.csv").write_text(
        "id,name\nada,Ada Byron\nbo,Bo Lind\ncy,Cy #strike[Roy]\ndi,Di Faye\ned,Ed Absent\n"
    )
    run("geograder", "roster", "roster.csv", cwd=course.root)
    course.geograder("release")
    course.geograder("paper")
    for student, paper in ("ada", "ada"), ("bo", "ada"), ("stranger", "ada"):
        course.submit(student, sat(course, paper))
    right = {name: str(value) for name, value in key(course, "cy").items()}
    rows = [
        {
            "id": "cy",
            **{name: right.get(name, "(3d+4)/8") for name in quiz.parts},
            "disk": "-",
            **{f"{name} mark": "1,5" for name in PROOFS},
        },
        {"id": "di", "cubes": "1"},
        {"id": "ed"},
    ]
    with (course.root / "answers.csv").open("w") as file:
        headings = (course.root / "papers/exam/answers.csv").read_text("utf-8-sig").splitlines()[0].split(",")
        writer = csv.DictWriter(file, headings, delimiter=";")
        writer.writeheader()
        writer.writerows(rows)
    course.geograder("collect", "answers.csv")
    course.output = course.geograder("grade").stdout
    return course


def key(course, student):
    return solved(
        quiz,
        json.loads((course.root / ".geograder/variants/exam.json").read_text())["variants"][student][
            "numbers"
        ],
    )


def sat(course, student):
    notebook = nbformat.read(course.root / "papers/exam/students" / student / "exam.ipynb", 4)
    for item in notebook.cells:
        if (name := item.metadata.get("nbgrader", {}).get("grade_id")) in quiz.parts:
            item.source += str(key(course, student).get(name, "(3d+4)/8"))
        elif name in PROOFS:
            item.source = "A proof."
    return notebook


def test_each_is_graded_against_the_variant_issued_to_them(course):
    assert sum(filter(None, course.scores("ada").values())) == 12
    assert sum(filter(None, course.scores("bo").values())) < 6
    notes = " ".join(course.record("bo").attention())
    assert "not those issued" in notes
    assert "right for the variant of ada" in notes
    assert course.record("ada").attention() == []
    assert set(course.scores("stranger").values()) == {None}


def test_answers_and_marks_from_paper_get_the_same_grading(course):
    rows = course.exported()
    assert [rows[student]["score"] for student in ("cy", "di", "ed")] == ["16.0", "", ""]
    assert (rows["di"]["cubes"], rows["di"]["shell"], rows["ed"]["status"]) == ("0.0", "", "missing")
    (course.root / "bad.csv").write_text("id,digits mark\ncy,7")
    assert (
        "row 2, the mark for digits must be from 0 to 2"
        in course.geograder("collect", "bad.csv", check=False).stderr
    )


def test_the_pdf_has_the_students_numbers_and_only_the_key_has_answers(course):
    paper, answers = (
        " ".join(page.extract_text() for page in PdfReader(course.root / "papers/exam" / name).pages)
        for name in ("students/cy/exam.pdf", "keys/cy.pdf")
    )
    numbers = key(course, "cy")
    assert all(text in paper for text in ("Cy #strike[Roy]", str(numbers["radius"])))
    for text in f"{numbers['disk']:.4g}", "Digits do not":
        assert (text in paper, text in answers) == (False, True)
    assert "On screen" not in paper


def test_the_files_to_print_hold_each_paper_once(course, tmp_path):
    copy = Course(shutil.copytree(course.root, tmp_path / "copy"), "exam")
    (copy.root / "roster.csv").write_text("id\n" + "".join(f"sample-{n:02}\n" for n in range(45)))
    run("geograder", "roster", "roster.csv", cwd=copy.root)
    copy.geograder("paper")
    first, second = (PdfReader(path).pages for path in sorted(copy.root.glob("papers/exam/to-print-*.pdf")))
    assert "Ada Byron" in first[0].extract_text()
    assert "sample-44" in first[-len(second)].extract_text()
    assert "stranger" in second[0].extract_text()


def test_the_self_check_tells_only_what_is_readable_and_the_receipt_matches(course, tmp_path):
    shutil.copytree(course.root / "papers/exam/students/ada", tmp_path, dirs_exist_ok=True)
    shutil.copy(course.path("submitted", "ada"), tmp_path)
    cells = [
        "%load_ext check_exam",
        *(f"%%answer disk\n{text}" for text in (key(course, "ada")["disk"], "77", "1/2pi")),
        sat(course, "ada").cells[-1].source,
    ]
    code = f"import sys, IPython; sys.modules['autograder'] = None\nfor c in {cells!r}: IPython.InteractiveShell.instance().run_cell(c)"
    lines = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    assert lines[0] == lines[1] == "This answer: readable."
    assert "use brackets" in lines[2]
    receipt = hashlib.sha256((tmp_path / "hand-in/exam.ipynb").read_bytes()).hexdigest()
    course.geograder("feedback")
    assert receipt in lines[-1]
    assert receipt in course.page("ada")


def test_the_final_grade_has_its_parts_and_waits_for_them(course):
    answer = cell("### BEGIN SOLUTION\nx = 1\n### END SOLUTION", "x", answer=True)
    write_notebook(
        course.root / "source/project-toy/project-toy.ipynb",
        [answer, cell("assert x", "a", points=4), cell("assert x == 1", "b", points=1)],
    )
    project = Course(course.root, "project-toy")
    project.geograder("release")
    for student in "ada", "cy":
        project.submit(student, x="x = 2")
    project.geograder("grade")
    run("geograder", "export", "--output", "final.csv", cwd=course.root)
    rows = {
        row[0]: row[4:] for row in csv.reader((course.root / "final.csv").read_text("utf-8-sig").splitlines())
    }
    assert rows["student_id"][:2] == ["project-* (/15)", "exam (/5)"]
    assert rows["cy"] == ["12.0", "4.0", "16.0", "20", ""]
    assert rows["ada"][:3] == ["12.0", "", ""]
    assert "not marked" in rows["ada"][-1]


def test_verify_finds_a_wrong_model_and_a_filled_in_handout(course, tmp_path):
    copy = Course(shutil.copytree(course.root, tmp_path / "copy"), "exam")
    copy.path("source").write_text(
        copy.path("source").read_text().replace("4 * <<millions>>^2", "5 * <<millions>>^2")
    )
    shutil.copy(copy.path("submitted", "ada"), copy.root / "papers/exam/students/ada")
    printed = copy.geograder("verify", check=False).stdout
    assert all(
        text in printed for text in ("storage: 5 * 1^2 TB is wrong", "disk is not blank", "✓ in 505 variants")
    )
