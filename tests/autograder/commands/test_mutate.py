from autograder.release.mutants import mutants
from tests.support import Course, cell


def test_mutants_change_one_thing_each():
    bodies = {
        mutant.source.split("return ")[1] for mutant in mutants("def f(a, b):\n    return min(a, 2) - b")
    }
    assert {
        "min(a, 2) + b",
        "min(a, 2)",
        "max(a, 2) - b",
        "min(a, 3) - b",
        "min(b, 2) - b",
        "b - min(a, 2)",
    } <= bodies
    assert "min(a, 2) - b" not in bodies


def test_verify_lists_survivors_and_fails_on_those_that_new_cases_catch(tmp_path):
    declarations = """
        from hypothesis import strategies as st
        from autograder.declare import Exercise, agrees

        def twice(x):
            return 2 * x

        blunt = Exercise(twice, agrees("Two", st.tuples(st.just(2)), public=[(0,)], hint=""), rtol=0)
    """
    answer = "def twice(x):\n    ### BEGIN SOLUTION\n    return x + abs(x)\n    ### END SOLUTION"
    cells = [cell(answer, "twice", answer=True), cell('check("twice")', "twice-check", points=1)]
    course = Course.declared(tmp_path, declarations, cells)
    printed = course.geograder("verify", "--mutate").stdout
    assert "twice: 3 of 5 mutants lose points" in printed
    assert "is it right?  line 3: x + abs(x) -> x * abs(x)" in printed

    # The stored inputs stay while the domain widens, as if the draw had been unlucky.
    path = tmp_path / "declared/lab.py"
    (tmp_path / "domain.py").write_text("LARGEST = 2")
    path.write_text(
        "from domain import LARGEST\n" + path.read_text().replace("st.just(2)", "st.integers(2, LARGEST)")
    )
    course.geograder("release")
    (tmp_path / "domain.py").write_text("LARGEST = 1000")
    result = course.geograder("verify", "--mutate", check=False)
    assert result.returncode == 1
    assert "x * abs(x): keeps full marks, but fails on new cases" in result.stdout
