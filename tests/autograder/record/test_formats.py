"""Files that version 1 stored, for the toy course and a synthetic submission, must always open."""

import shutil
from pathlib import Path

from tests.support import TOY_FULL_MARKS, toy_course

STORED = Path(__file__).with_name("version-1")


def test_stored_cases_still_grade_and_a_stored_result_still_makes_its_page(tmp_path):
    course = toy_course(tmp_path)
    shutil.copy(STORED / "cases.json", tmp_path / ".geograder/cases/lab.json")
    course.submit("synthetic")
    course.geograder("grade")
    assert course.scores("synthetic") == TOY_FULL_MARKS
    shutil.copy(STORED / "result.json", tmp_path / ".geograder/results/lab/synthetic.json")
    course.geograder("feedback")
    assert "You added where you should multiply." in course.page("synthetic")
