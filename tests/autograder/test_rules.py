from datetime import datetime, timedelta

import pytest
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from autograder.course import Course
from autograder.errors import UserError
from autograder.rules import Rules

NOON = datetime(2027, 7, 1, 12)


def rules(root, terms, **sections):
    (root / "source/lab").mkdir(parents=True, exist_ok=True)
    config = Config({"Geograder": {"assignments": {"lab": terms}}, **sections})
    return Rules(Course(config, CourseDirectory(root=str(root))), "lab")


@pytest.mark.parametrize(
    ("due", "utc"),
    [
        ("2027-01-15 23:59 Europe/Paris", "2027-01-15 22:59:59"),
        ("2027-07-15 23:59 Europe/Paris", "2027-07-15 21:59:59"),
        ("2027-10-31 02:30:00 Europe/Paris", "2027-10-31 01:30:00"),  # the later of the two
        ("2027-01-15 America/New_York", "2027-01-16 04:59:59"),
    ],
)
def test_a_deadline_is_read_in_its_zone(tmp_path, due, utc):
    assert str(rules(tmp_path, {"due": due}).due) == utc


def test_each_started_day_costs_its_share_up_to_the_cap_and_the_score(tmp_path):
    policy = rules(tmp_path, {"late_policy": {"per_day": 0.1, "grace_minutes": 10, "most": 0.3}})
    assert [policy.penalty("ada", 15, 20, 60 * minutes) for minutes in (0, 10, 11, 1450, 1451, 10**5)] == [
        0,
        0,
        2,
        2,
        4,
        6,
    ]
    assert policy.penalty("ada", 1, 20, 10**5) == 1
    assert (
        rules(tmp_path, {}, LateSubmissionPlugin={"penalty_method": "zero"}).penalty("ada", 15, 20, 1) == 15
    )


def test_the_latest_deadline_in_a_group_holds_and_its_latest_work_counts(tmp_path):
    group = rules(
        tmp_path, {"groups": {"blue": ["ada", "bo"]}, "extensions": {"bo": "2027-07-01 11:00:00 UTC"}}
    )
    due = NOON - timedelta(hours=5)
    assert [group.seconds_late(student, NOON, due, None) / 3600 for student in ("ada", "cy")] == [1, 5]
    assert group.seconds_late("cy", NOON, due, timedelta(hours=2)) == 3 * 3600
    for student, day in ("ada", 1), ("bo", 2):
        (tmp_path / "submitted" / student / "lab").mkdir(parents=True)
        (tmp_path / "submitted" / student / "lab/timestamp.txt").write_text(f"2027-07-0{day} 10:00:00 UTC")
    assert group.submitters(["ada", "bo", "cy"]) == {"bo": ["ada"], "cy": []}


@pytest.mark.parametrize(
    ("terms", "advice"),
    [
        ({"due": "2027-02-01 23:59"}, "Name the time zone"),
        ({"due": "01/02/2027 UTC"}, "Write the date"),
        ({"due": "2027-02-01 Paris"}, "not a time zone"),
        ({"deadline": ""}, "unknown field `deadline`"),
        ({"late_policy": {"per_day": 10}}, "per_day"),
        ({"groups": {"a": ["ada"], "b": ["ada"]}}, "ada is in both"),
    ],
)
def test_a_faulty_rule_says_what_to_change(tmp_path, terms, advice):
    with pytest.raises(UserError, match=advice):
        rules(tmp_path, terms)
