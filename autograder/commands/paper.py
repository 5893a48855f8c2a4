"""What is handed out for a quiz, on screen and on paper. All of it goes under papers/."""

import shutil
from pathlib import Path

import nbformat
from nbgrader import api

from autograder.collect.written import written_questions
from autograder.commands.console import counted, say, track
from autograder.course import Course
from autograder.declare.discovery import declared_quiz
from autograder.declare.quiz import Quiz
from autograder.errors import UserError
from autograder.lms.identity import is_placeholder
from autograder.lms.sheet import safe_csv
from autograder.quiz.notebook import PRACTICE, as_variant, source_file, with_student
from autograder.quiz.paper import Papers
from autograder.quiz.transcript import headings
from autograder.quiz.variants import issue
from autograder.storage import write_atomically

_PILE = 50  # papers in a file to print: Typst needs 4 MB of memory for each


def issue_notebooks(course: Course, assignment: str, quiz: Quiz) -> None:
    names, path = _roster(course), source_file(course, assignment)
    if not names:
        say("That is the practice paper. For a variant each, run `geograder roster`, then release again.")
        return
    variants, released = issue(course, assignment, quiz, names), course.folder("release", assignment)
    source, practice = (nbformat.read(folder / path.name, 4) for folder in (path.parent, released))
    for student in names:
        folder = shutil.copytree(
            released, _folder(course, assignment) / "students" / student, dirs_exist_ok=True
        )
        nbformat.write(
            as_variant(practice, source, quiz, with_student(variants[student].numbers, student)),
            folder / path.name,
        )
    say(f"That is the practice paper. Issued {counted(len(names), 'variant')} in {folder.parent}")


def paper(course: Course, assignment: str) -> None:
    course.require_assignment(assignment)
    if not (quiz := declared_quiz(course.declarations, assignment)):
        raise UserError(f"{assignment} is not a quiz, so it has no papers.")
    names, path, folder = _roster(course), source_file(course, assignment), _folder(course, assignment)
    with course.locked(assignment):
        variants = issue(course, assignment, quiz, names)
    questions = written_questions(course, assignment)
    papers = Papers(quiz, nbformat.read(path, 4), questions, path.parent)
    everyone = [(student, name, variants[student].numbers) for student, name in names.items()]
    for old in folder.glob("to-print-*.pdf"):
        old.unlink()
    for number, each in enumerate(
        track([(PRACTICE, PRACTICE, quiz.practice), *everyone], "Typesetting", 1 + len(everyone))
    ):
        own = f"students/{each[0]}/{assignment}.pdf" if number else f"{PRACTICE}.pdf"
        write_atomically(folder / own, papers.pdf([each]))
        write_atomically(folder / "keys" / f"{each[0]}.pdf", papers.pdf([each], is_key=True))
        if number % _PILE == 1:
            pile = papers.pdf(everyone[number - 1 : number - 1 + _PILE])
            write_atomically(folder / f"to-print-{1 + number // _PILE}.pdf", pile)
    if everyone and not (folder / "answers.csv").exists():  # it may have been filled in
        rows = [["id", "name", *headings(quiz, questions)], *names.items()]
        write_atomically(folder / "answers.csv", safe_csv(rows).encode("utf-8-sig"))
    say(f"Wrote {counted(len(everyone), 'paper')} and the practice one, with their keys, in {folder}")


def _folder(course: Course, assignment: str) -> Path:
    write_atomically(course.root / "papers/.gitignore", b"*\n")
    return course.root / "papers" / assignment


def _roster(course: Course) -> dict[str, str]:
    with course.gradebook() as gradebook:
        rows = gradebook.db.query(api.Student.id, api.Student.first_name, api.Student.last_name).order_by(
            api.Student.id
        )
        return {
            student: f"{first or ''} {last or ''}".strip() or student
            for student, first, last in rows
            if not is_placeholder(student)
        }
