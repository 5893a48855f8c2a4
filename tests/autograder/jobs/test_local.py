from tests.support import TOY_FULL_MARKS, toy_course


def test_a_slow_submission_goes_last_and_keeps_its_score(tmp_path):
    course = toy_course(tmp_path, 'c.Geograder.cell_limits = {"seconds": 9}')
    course.submit("a-slow", double="import time; time.sleep(3.1)\ndef double(x): return 2 * x")
    for number in range(6):
        course.submit(f"quick-{number}")
    course.geograder("grade", "--jobs", 1)
    order = sorted(course.root.glob("autograded/*/lab"), key=lambda folder: folder.stat().st_mtime_ns)
    assert order[-1].parent.name == "a-slow"
    assert course.scores("a-slow") == TOY_FULL_MARKS
