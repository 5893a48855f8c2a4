from collections.abc import Mapping, Sequence
from typing import Any

from autograder.collect.written import written_questions
from autograder.commands.console import say, table
from autograder.course import Course
from autograder.declare.checks import prose
from autograder.declare.discovery import declared_quiz, declaring_modules
from autograder.plain.answers import answer_text
from autograder.plain.panel import show_points
from autograder.plain.show import show_value
from autograder.plain.values import decode, encode
from autograder.quiz.notebook import PRACTICE, fill, with_student
from autograder.quiz.scoring import solved


def key(course: Course, assignments: Sequence[str]) -> None:
    """Each function in a declaration's `ANSWER_KEY` works out some figures; its docstring is their title."""
    for assignment in assignments:
        course.require_assignment(assignment)
        say(f"{assignment}\n", "bold underline")
        for module in declaring_modules(course.declarations, assignment):
            for figures in getattr(module, "ANSWER_KEY", []):
                show_figures(prose(figures), figures())
        quiz = declared_quiz(course.declarations, assignment)
        numbers = solved(quiz, with_student(quiz.practice, PRACTICE)) if quiz else {}
        for question in written_questions(course, assignment):
            say(f"{question.grade_id} ({show_points(question.points)} points)", "bold")
            model = fill(question.model or question.statement, numbers)
            say(
                f"{answer_text(model)} = {numbers[question.grade_id]:.6g}"
                if question.grade_id in numbers
                else model
            )
            for points, text in question.scheme:
                say(f"  [{show_points(points)}] {text}")
            say("")


def show_figures(title: str, figures: Mapping[str, Any]) -> None:
    table([title, ""], [(name, show_value(decode(encode(value)))) for name, value in figures.items()])
    say("")
