"""The answer key against the figures of the course notes, as corrected in docs/corrections.md."""

import math

import numpy as np
import pytest

from reference import answers

# Each figure holds to half a unit of its last digit. A dash marks one that the notes do not give.
FIGURES = {
    1: "0.096 0.634 0.99996 9765625 7.9e69",
    3: "-0.9526 -0.0861 -0.0474 -0.0043 -1.000000 0.000000",
    4: "-1.0000 0.0000 2.0000 2.0000  0.0000 0.0000 1.0000 1.0000  0.0000 1.0000 1.4142 1.0000",
    5: "1.0000 4.0000 0.6667 4.0000 0.3333 4.0000",
    6: "1.099 2.197 1.681 2.197 0.310",
    7: "1.000 inf 1.9778 6.000 3.000 0.067 6.000",
    8: "10.00 0.17 3.25 1.625 207.9 4.00 0.65 4.00",
    9: "1.980770 - 4.265689 - 6.676375 - 8.282736 - 9.229525 -",
    10: "0.000000 1.000000",
    12: "0.443 0.181 2.4",
    15: "2.062828  2.333 2.062 0.601  2.139 2.062 0.163  2.076 2.063 0.027",
    16: "-0.420110 0.896142 1.000000 0.00000",
    18: "25.8432 3.46436 1.209235 1.105867 1.072071 inf 0.4 1872.866 700.438 700.438 239.873",
    "complements": "1.83 1.77 1.24 1.11 0.99982 5507",
}


def figures(number):
    return list(getattr(answers, f"exercise_{number}" if isinstance(number, int) else number)().values())


@pytest.mark.parametrize("number", FIGURES)
def test_the_printed_figures(number):
    found = np.concatenate([np.ravel(np.array(value, float)) for value in figures(number)])
    for value, printed in zip(found, FIGURES[number].split(), strict=True):
        digits, _, exponent = printed.partition("e")
        half_unit = 10.0 ** (int(exponent or 0) - len(digits.partition(".")[2])) / 2
        assert printed == "-" or value == pytest.approx(float(printed), abs=half_unit)


def test_split_a_wins_whatever_the_units():
    parent, children, gains, better, changes = figures(2)
    assert [parent, *children, *gains] == pytest.approx([4 / 9, 2 / 9, 7 / 18, 2 / 9, 1 / 18])
    assert (better, changes) == ("A", False)


def test_subsampling_brings_the_dimension_down():
    assert all(few < many for many, few in figures(9)[1:4])


def test_the_companions_of_the_proofs():
    (first, second), style, gaussian = figures(11)
    assert sorted(first) != sorted(second)
    assert (style, gaussian) == pytest.approx((0, (1 - math.exp(-2)) / 2))
    without, with_positions, biases = figures(13)
    assert without == 0 < 0.01 < with_positions
    assert biases[0] == pytest.approx(biases[1])
    one_way, another, rounds = figures(14)
    assert one_way == pytest.approx(another)
    assert rounds == [10, 10, 11]


def test_each_network_beats_chance():
    assert min(accuracy for (accuracy,) in answers.exercise_17(sizes=(60,), points=32).values()) > 0.5
