"""The released bundle, as a student uses it: in a notebook's namespace, without this package."""

import subprocess
import sys

from tests.support import ROOT


def self_check(assignment, exercise, answer):
    bundle = f"check_{assignment.replace('-', '_')}"
    code = "import sys; sys.modules.update(dict.fromkeys(['autograder', 'reference', 'msgspec']))\n"
    code += "import IPython.display; IPython.display.display = lambda data, raw: print(data['text/plain'])\n"
    code += f"import numpy as np\nfrom {bundle} import check\n{answer}\ncheck({exercise!r})"
    folder = ROOT / "release" / assignment
    return subprocess.run(
        [sys.executable, "-Bc", code], cwd=folder, capture_output=True, text=True, check=True
    )


def test_a_right_answer_passes_quietly_and_is_told_of_hidden_checks():
    answer = "def merge_lse(a, b): return np.logaddexp(*(m + np.log(s) for m, s in (a, b))), 1"
    result = self_check("07-gpu", "merge_lse", answer)
    assert result.stdout.count("✓") == 2
    assert "Hidden checks remain" in result.stdout
    assert result.stderr == ""  # not even NumPy's warning, which Validate would read as a failure


def test_a_known_mistake_shows_input_got_expected_and_its_hint():
    answer = "def poincare_distance(z, w): return 2 * np.arctanh(abs((z - w) / (1 - z * w)))"
    result = self_check("05-geodesics", "poincare_distance", answer)
    for text in (
        "✓ Points on",
        "Input: poincare_distance(0.3+0.4j, -0.2+0.6j)",
        "Got: ",
        "Expected: ",
        "conjugate",
    ):
        assert text in result.stdout
    assert "2 of 3 public checks" in result.stderr


def test_an_error_and_a_missing_answer_are_told_apart():
    assert "ZeroDivisionError" in self_check("02-flat-spaces", "gini", "gini = lambda counts: 1 / 0").stdout
    assert "unanswered" in self_check("02-flat-spaces", "gini", "").stdout


def test_a_function_that_always_raises_is_one_failure():
    printed = self_check("05-geodesics", "poincare_distance", "poincare_distance = lambda z, w: d").stdout
    assert (printed.count("NameError"), printed.count("Hint")) == (1, 0)


def test_a_witness_is_verified_and_a_graph_arrives_in_networkx():
    assert (
        "✓ A witness"
        in self_check(
            "00-review",
            "negative_direction",
            "negative_direction = lambda a: -3 * np.linalg.eigh(a)[1][:, 0]",
        ).stdout
    )
    assert (
        "up to their order" in self_check("01-why-geometry", "style_twin", "style_twin = lambda f: f").stdout
    )
    printed = self_check(
        "03-graphs", "isomap", "isomap = lambda graph, k: np.ones((graph.number_of_nodes(), k))"
    ).stdout
    assert "isomap(\n    nx.from_numpy_array(" in printed or "isomap(nx.from_numpy_array(" in printed
    assert "Any translation, rotation or reflection" in printed
