from pathlib import Path

from matplotlib.figure import Figure

from autograder.commands.console import say
from autograder.commands.key import show_figures
from autograder.course import Course
from autograder.declare.discovery import declared_value
from autograder.errors import UserError


def reproduce(course: Course, assignment: str, output: Path) -> None:
    """A declaration's `STUDY` is a module whose `study(figure)` draws, and returns its results by name."""
    course.require_assignment(assignment)
    if not (module := declared_value(course.declarations, assignment, "STUDY")):
        raise UserError(f"{assignment} declares no STUDY. The projects do.")
    figure = Figure(figsize=(10, 3.4), dpi=100, layout="constrained")
    if output.suffix[1:] not in figure.canvas.get_supported_filetypes() or not output.parent.is_dir():
        raise UserError("Give --output an image's name, such as figure.png, in a folder that exists.")
    say(f"Running {assignment} at full size, which may take some minutes.")
    show_figures(assignment, module.study(figure))
    figure.savefig(output)
    say(f"Wrote {output}")
