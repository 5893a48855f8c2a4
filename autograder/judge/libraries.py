"""Which libraries an assignment's notebooks will load, going by the instructor's own code."""

from collections.abc import Sequence

from autograder.collect.reading import modules_imported
from autograder.collect.template import Template
from autograder.course import Course
from autograder.judge.freshness import support_files


def instructors_code(course: Course, assignment: str, templates: Sequence[Template]) -> list[str]:
    cells = [cell.source for template in templates for cell in template.model if cell.cell_type == "code"]
    files = support_files(course, assignment).items()
    return cells + [path.read_text(errors="replace") for name, path in files if name.endswith(".py")]


def libraries_used(code: Sequence[str]) -> set[str]:
    imports = {module for source in code for module in modules_imported(source)}
    if "torch" in imports and any("optim" in source for source in code):
        imports.add("torch._dynamo")  # which the first optimiser takes a second to load
    return imports
