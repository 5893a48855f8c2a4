import subprocess

from tests.support import LANDLOCK, PROGRAMS, lacking, run


def test_it_tries_the_sandbox_and_lists_the_libraries(tmp_path):
    printed = run("geograder", "doctor", cwd=tmp_path).stdout
    assert printed.count("denied") == 3
    assert all(word in printed for word in ("Landlock", "GPU", "nbgrader"))


def test_it_fails_without_a_sandbox():
    result = subprocess.run(
        [*lacking(LANDLOCK), PROGRAMS / "geograder", "doctor"], capture_output=True, text=True
    )
    assert result.returncode == 1
    assert "cannot be confined" in result.stderr
    assert "denied" not in result.stdout
