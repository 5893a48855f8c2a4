"""The practice paper, whose figures are those of the course notes."""

import pytest

from autograder.declare import Quiz
from autograder.errors import UserError
from autograder.exercises.exam import quiz
from autograder.quiz.scoring import score
from autograder.quiz.variants import draw


def shares(**answers):
    verdicts = score(quiz, quiz.practice, answers)
    return [verdicts[name].share for name in answers]


def test_the_notes_answers_earn_everything():
    answers = {
        "shell": "63.4 %",
        "cubes": "9.77e6",
        "disk": "2,944",
        "fisher_rao": "0.980",
        "w2_squared": "3",
        "w2": "1.732",
    }
    assert (
        shares(**answers, storage="4 TB", intensity="(3D+4)/8", dense_time="4", tiled_time="650 ms")
        == [1] * 10
    )


@pytest.mark.parametrize(
    ("part", "text", "share"),
    [
        ("disk", "2.94", 1),
        ("disk", "ln 19 = 2.944", 1),
        ("disk", "1.472", 0.5),
        ("fisher_rao", "1.9605", 0.5),
        ("intensity", "3d/4 + 1", 0.5),
        ("disk", "3.5", 0),
        ("disk", "", 0),
        ("intensity", "13/8", 0),
        ("storage", "4 GB", 0),
        ("disk", "2.9", None),
        ("disk", "ln 19 = 3.5", None),
        ("disk", "about three", None),
        ("disk", "9^9^9", None),
        ("shell", "63.4", None),
        ("storage", "4e12", None),
    ],
)
def test_right_known_slip_wrong_or_for_a_marker(part, text, share):
    assert shares(**{part: text}) == [share]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"w2_squared": "9", "w2": "3"}, [0.5, 1]),
        ({"w2_squared": "7", "w2": "2.65"}, [0, 1]),
        ({"w2_squared": "7", "w2": "√3"}, [0, 1]),
        ({"w2_squared": "7", "w2": "5"}, [0, 0]),
        ({"w2_squared": "1", "w2": "1"}, [0, 0]),
        ({"w2_squared": "0", "w2": "0"}, [0, 0]),
        ({"w2_squared": "seven", "w2": "2.65"}, [None, None]),
        ({"storage": "10", "dense_time": "5 s"}, [0, 0.5]),
    ],
)
def test_an_error_is_charged_once_unless_it_makes_the_next_part_trivial(answers, expected):
    assert shares(**answers) == expected


def test_variants_depend_on_the_secret_and_the_student_alone():
    papers = [repr(draw(quiz, secret, "exam", f"s{n}")) for secret in "aab" for n in range(30)]
    assert papers[:30] == papers[30:60]
    assert len(set(papers)) == 60


def test_a_quiz_whose_mistake_never_shows_is_refused():
    blunt = Quiz(lambda rng: {"n": 2}, practice={"n": 3})

    @blunt.part()
    def square(n):
        return n * n

    @square.mistake()
    def doubles(n):
        """That is twice n."""
        return 2 * n

    with pytest.raises(UserError, match="doubles is too close to the reference"):
        draw(blunt, "secret", "quiz", "ada")
    with pytest.raises(UserError, match="may take only: n, square"):
        blunt.part()(lambda m: m)
