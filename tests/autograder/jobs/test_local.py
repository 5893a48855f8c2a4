from tests.support import TOY_FULL_MARKS, toy_course


def test_slow_submissions_go_last_and_keep_their_scores(tmp_path):
    course = toy_course(tmp_path, 'c.Geograder.cell_limits = {"seconds": 9}')
    for student in "a-slow", "b-slow":
        course.submit(student, double="import time; time.sleep(3.1)\ndef double(x): return 2 * x")
    for number in range(6):
        course.submit(f"quick-{number}")
    course.geograder("grade", "--jobs", 1)
    order = sorted(course.root.glob("autograded/*/lab"), key=lambda folder: folder.stat().st_mtime_ns)
    assert [folder.parent.name for folder in order[-2:]] == ["a-slow", "b-slow"]
    assert course.scores("a-slow") == TOY_FULL_MARKS
