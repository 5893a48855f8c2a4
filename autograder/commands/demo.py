import os
from pathlib import Path

from autograder.commands.console import say, table
from autograder.commands.feedback import feedback
from autograder.commands.grade import grade
from autograder.commands.init import init
from autograder.commands.paper import paper
from autograder.commands.release import release
from autograder.commands.report import report
from autograder.course import Course
from autograder.declare.discovery import declared_quiz
from autograder.demo import crowd
from autograder.demo.exam import submit_quiz
from autograder.demo.project import PROJECT, submit_project
from autograder.demo.samples import SAMPLES, submit
from autograder.errors import UserError
from autograder.plain.panel import show_points
from autograder.run.session import NoSandbox
from autograder.run.zygote import Zygote
from autograder.standings import Standings

_MARKER = ".geograder-demo"


def demo(folder: Path) -> None:
    if not (folder / _MARKER).exists():
        init(folder)
        with (folder / "nbgrader_config.py").open("a") as config:
            config.write(crowd.SETTINGS)
        (folder / _MARKER).touch()
    os.chdir(folder)
    course, pages, scores = Course.here(), [], []
    for assignment in course.assignments():
        if assignment.startswith("project-") and assignment != PROJECT:  # a student does only one
            continue
        if set(course.students(assignment)) - {*SAMPLES, *crowd.STUDENTS}:
            raise UserError(f"{course.root} now holds other submissions. Run the demo in a new folder.")
        release(course, assignment)
        if quiz := declared_quiz(course.declarations, assignment):
            submit_quiz(course, assignment, quiz)
            paper(course, assignment)
        else:
            for student, answers in SAMPLES.items():
                submit(course, assignment, student, answers)
        if assignment == crowd.LAB:
            crowd.submit_crowd(course)
        if assignment == PROJECT:
            submit_project(course, "sample-right")
        _grade_samples(course, assignment)
        pages += feedback(course, assignment)
        standings = Standings(course, assignment).students
        scores.append([assignment, *(show_points(standings[student].earned) for student in SAMPLES)])
        say("")
    table(["Synthetic class", *SAMPLES], scores)
    say("\nOpen these feedback pages; the other samples' pages are in the folders beside them:", "bold")
    for page in pages:
        if "sample-mistakes" in page.parts:
            say(f"  {page}")
    say(f"\nThe report on a class of {len(crowd.STUDENTS)} more samples:", "bold")
    report(course, crowd.LAB)
    say(f"\nTo mark their written answers: geograder mark {crowd.LAB} --course {course.root}", "bold")


def _grade_samples(course: Course, assignment: str) -> None:
    try:
        with Zygote() as zygote:
            grade(course, zygote, assignment, jobs=None, sandbox=True)
    except NoSandbox:
        say("This machine has no sandbox. The samples are our own, so they run without one.", "yellow")
        with Zygote() as zygote:
            grade(course, zygote, assignment, jobs=None, sandbox=False)
