import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.plain.answers import answer_text, read_answer
from autograder.plain.formulas import Unreadable, evaluate


def values(text, unit="", **variables):
    *_, last = read_answer(answer_text(text), unit, variables)
    return [evaluate(tree, variables) * (last.scale or 1) for tree in last.trees]


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        (
            math.log(19),
            r"log(19) ; ln 19 ; LN(19) ; ln19 ; $\ln 19$ ; np.log(19) ; \log\left(\frac{1.9}{0.1}\right) ; 2 artanh(0,9) ; 2\operatorname{artanh} 0.9 ; d(0, 0.9) = ln 19",
        ),
        (
            2**0.5 * math.log(2),
            r"sqrt(2)*log(2) ; √2 ln 2 ; \sqrt{2}\,\ln{2} ; \sqrt2 \cdot \log 2 ; 2^0.5 × ln(2) ; sqrt 2 arcosh(5/4)",
        ),
        (
            3**0.5,
            r"√3 ; \sqrt{3} ; sqrt(3). ; 3**(1/2) ; 3^{\frac12} ; W_2 = √(9/3) ; `√3` ; √3  # by sorting",
        ),
        (
            0.634,
            r"63.4 % ; 63,4% ; 63.4\,\% ; .634 ; 0,634 ; 0{,}634 ; 6.34e-1 ; 6.34 × 10⁻¹ ; ≈ 0.634 ; ~0.634 ; 1 − 0.366",
        ),
        (
            5**10,
            "5^10 ; 5¹⁰ ; 5^{10} ; 9 765 625 ; 9\u202f765\u202f625 ; 9,765,625 ; 9.765.625 ; 9.765625E6 ; 9.765625 x 10^6 ; (1/0.2)**10",
        ),
        (1234.5, "1,234.5 ; 1.234,5 ; 1 234,5"),
        (-4, "-2^2 ; −4 ; -log2(16) ; -log_2 16 ; -2(1+1) ; -(2)(2)"),
        (0.5, r"½ ; \dfrac{1}{2} ; \frac{\frac{3}{2}}{3} ; e^0/2 ; sin(π/6) ; 2^-1"),
    ],
)
def test_numbers_as_people_write_them(expected, spellings):
    for text in spellings.split(" ; "):
        assert values(text) == [pytest.approx(expected)], text


def test_a_comma_before_three_digits_has_both_readings():
    assert values("2,944") == [2.944, 2944]


@pytest.mark.parametrize(
    "text", ["4", "4 TB", "4TB", "4 To", "4000 GB", "4e12 bytes", r"4\,\text{TB}", "3.63798 TiB"]
)
def test_units(text):
    assert values(text, "TB") == [pytest.approx(4, rel=1e-5)]


@pytest.mark.parametrize("text", ["(3d+4)/8", "3*D/8 + 1/2", r"\frac{3 d + 4}{8}", "0.375d + 0.5"])
def test_formulas(text):
    assert values(text, d=4.0) == [2]


@pytest.mark.parametrize(
    "text",
    [
        "1/2pi",
        "ln 2^3",
        "ln 2pi",
        "2 3",
        "1½",
        "2 or 3",
        "(1",
        "1 +",
        "ln",
        "4 s",
        "1,2,3",
        r"\sqrt[3]{8}",
        "()",
        "1" * 400,
        "__import__('os')",
        "1; 2",
    ],
)
def test_what_is_ambiguous_or_not_a_number_is_not_guessed_at(text):
    with pytest.raises(Unreadable):
        values(text, "TB")


@pytest.mark.parametrize("text", ["9^9^9", "9^9^9^9^9", "exp(exp(99))", "1/0", "sqrt(-1)", "(-8)^0.5"])
def test_what_has_no_value_is_not_computed(text):
    assert math.isnan(values(text)[0])


PIECES = [
    *"0123456789.,+-*/^(){}[]%=√ \\",
    "ln",
    "frac",
    "sqrt",
    "log2",
    "e",
    "pi",
    "d",
    "TB",
    "²",
    "_",
    "\n",
    "٣",
    "'",
    "@",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        assert all(isinstance(value, float) for value in values(text, "TB", d=2.0))
    except Unreadable as reason:
        assert str(reason)  # noqa: PT017
