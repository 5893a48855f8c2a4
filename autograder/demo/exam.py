"""The demo's samples for a quiz. They are synthetic, and made from the model answers."""

import nbformat

from autograder.course import Course
from autograder.declare.quiz import Quiz
from autograder.plain.answers import answer_text
from autograder.quiz.notebook import fill, source_file
from autograder.quiz.scoring import solved, values_of
from autograder.quiz.variants import issued


def submit_quiz(course: Course, assignment: str, quiz: Quiz) -> None:
    """One is right, one makes each part's first known mistake, one has a classmate's answers, one is
    blank."""
    path, variants = source_file(course, assignment), issued(course, assignment)
    models = {cell.id: cell.source.partition("=== BEGIN MARK")[0] for cell in nbformat.read(path, 4).cells}
    for student in "sample-right", "sample-mistakes", "sample-accidents", "sample-blank":
        notebook = nbformat.read(course.root / "papers" / assignment / "students" / student / path.name, 4)
        numbers = variants["sample-right" if student == "sample-accidents" else student].numbers
        for cell in (cell for cell in notebook.cells if cell.metadata.get("nbgrader", {}).get("solution")):
            part, model = quiz.parts.get(cell.metadata.nbgrader.grade_id), fill(models[cell.id], numbers)
            if part and part.mistakes and not part.variables and student == "sample-mistakes":
                mistake, _ = next(iter(part.mistakes.values()))
                model = f"{values_of(part, mistake, solved(quiz, numbers)).item():.4g}"
            if student != "sample-blank":
                cell.source = cell.source + answer_text(model) if part else model
        (folder := course.folder("submitted", assignment, student)).mkdir(parents=True, exist_ok=True)
        notebook.cells.insert(0, nbformat.v4.new_markdown_cell("*A synthetic sample, not a student's work.*"))
        nbformat.write(notebook, folder / path.name)
