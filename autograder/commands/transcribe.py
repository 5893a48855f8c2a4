"""`geograder collect` for a quiz that was sat on paper."""

import shutil
from pathlib import Path

import nbformat

from autograder.collect.filing import file_submission
from autograder.collect.written import written_questions
from autograder.commands.console import counted, say
from autograder.course import Course
from autograder.declare.discovery import declared_quiz
from autograder.errors import UserError
from autograder.quiz.judge import NOT_ENTERED
from autograder.quiz.notebook import as_variant, source_file, with_student
from autograder.quiz.transcript import read_transcripts
from autograder.quiz.variants import issued, save
from autograder.storage import write_atomically


def transcribe(course: Course, assignment: str, sheet: Path) -> None:
    """Each row becomes the notebook that the student would have handed in, so the same grading follows."""
    if not (quiz := declared_quiz(course.declarations, assignment)):
        raise UserError(f"{assignment} is not a quiz. Give the zip or the folder of its submissions.")
    questions, path = written_questions(course, assignment), source_file(course, assignment)
    if not (released := course.folder("release", assignment) / path.name).exists():
        raise UserError(f"Run `geograder release {assignment}` first.")
    transcripts, staged = (
        read_transcripts(sheet, quiz, questions),
        course.collected_folder(assignment) / "staging",
    )
    source, practice = nbformat.read(path, 4), nbformat.read(released, 4)
    with course.locked(assignment):
        variants = issued(course, assignment)
        if strangers := sorted(transcripts.keys() - variants.keys()):
            raise UserError(
                f"No paper was issued to {', '.join(map(repr, strangers))}. Check the ids in {sheet.name}."
            )
        for student, transcript in transcripts.items():
            variants[student].on_paper, variants[student].marks = True, transcript.marks
            notebook = as_variant(practice, source, quiz, with_student(variants[student].numbers, student))
            for cell in (
                cell for cell in notebook.cells if cell.metadata.get("nbgrader", {}).get("solution")
            ):
                name = cell.metadata.nbgrader.grade_id
                is_typed = name in transcript.answers or (name in quiz.parts and name not in transcript.marks)
                cell.source = (
                    cell.source + transcript.answers.get(name, NOT_ENTERED)
                    if is_typed
                    else "Answered on paper."
                )
            shutil.rmtree(staged, ignore_errors=True)
            write_atomically(staged / path.name, nbformat.writes(notebook).encode())
            file_submission(course, assignment, student, staged)
        save(course, assignment, variants)
    others = len(variants) - len(transcripts)
    say(f"Collected {counted(len(transcripts), 'paper')} of {assignment}; {others} have nothing entered.")
