"""Times the class report, and the step to the next answer in Chromium, for a large class.

The demo's synthetic class is graded, then copied up to the full size with each copy's answers made different.
"""

import contextlib
import io
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from autograder.commands.grade import grade
from autograder.commands.init import init
from autograder.commands.release import release
from autograder.course import Course
from autograder.demo.crowd import LAB, submit_crowd
from autograder.record.gradebook import GradebookWriter, Graded
from autograder.record.result import load_record
from autograder.rules import Rules
from autograder.run.zygote import Zygote

STUDENTS = 2000
REPORT_SECONDS, NEXT_SECONDS = 10, 0.1
GEOGRADER = Path(sys.executable).with_name("geograder")
TIME_A_STEP = """async () => {
    const start = performance.now(), position = document.getElementById("position");
    const changed = new Promise((done) => new MutationObserver(done).observe(position, { childList: true }));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await changed;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return (performance.now() - start) / 1000;
}"""


def make_class(folder: Path) -> None:
    init(folder)
    os.chdir(folder)
    course = Course.here()
    release(course, LAB)
    submit_crowd(course)
    with Zygote() as zygote:
        grade(course, zygote, LAB, jobs=None, sandbox=True)
    originals, rng = course.students(LAB), random.Random(0)
    with course.gradebook() as gradebook:
        writer = GradebookWriter(gradebook, LAB, Rules(course, LAB))
        for number in range(STUDENTS - len(originals)):
            record = load_record(course.record_file(LAB, original := rng.choice(originals)))
            record.student = f"copy-{number}"
            for cell in (cell for cell in record.notebooks[0].cells if cell.nbgrader.get("solution")):
                cell.graded.source += "\n" + " + ".join(str(rng.randrange(1000)) for _ in range(10))
            record.save(course.record_file(LAB, record.student))
            shutil.copytree(*(course.folder("submitted", LAB, name) for name in (original, record.student)))
            writer.write([Graded(record)])


def step_times() -> list[float]:
    with (
        subprocess.Popen([GEOGRADER, "mark"], stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        quiet = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet).new_page()
        page.goto(re.search(r"http\S+", server.stdout.readline())[0])
        times = []
        for question in "losses-reasoning", "gini_gain":
            page.click(f"#questions button:has-text('{question}')")
            page.wait_for_selector(f"#title:text-is('{question}')")
            times += [page.evaluate(TIME_A_STEP) for _ in range(100)]
        server.terminate()
    return sorted(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with contextlib.redirect_stdout(io.StringIO()):
            make_class(Path(folder))
        start = time.perf_counter()
        subprocess.run([GEOGRADER, "report", LAB], check=True, capture_output=True)
        report, steps = time.perf_counter() - start, step_times()
    print(f"report on {STUDENTS} students: {report:.1f} s, target {REPORT_SECONDS} s")
    print(f"next answer: median {1000 * statistics.median(steps):.0f} ms, slowest {1000 * steps[-1]:.0f} ms")
    sys.exit(0 if report < REPORT_SECONDS and steps[-1] < NEXT_SECONDS else "A target was missed.")


if __name__ == "__main__":
    main()
