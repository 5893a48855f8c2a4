"""The `geograder` command. Each command imports what it needs, so that `--help` is instant."""

import atexit
import gc
import os
import sqlite3
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autograder.errors import UserError

if TYPE_CHECKING:
    from autograder.course import Course

app = typer.Typer(
    help="Release, grade and give feedback on nbgrader assignments.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Name = Annotated[str, typer.Argument(help="The assignment: a folder under source/.")]
AnyName = Annotated[str | None, typer.Argument(help="The assignment; all of them by default.")]
Root = Annotated[Path, typer.Option("--course", metavar="DIR", help="The course's root.")]
Output = Annotated[Path, typer.Option(metavar="FILE", resolve_path=True, help="The file to write.")]
Worksheet = Annotated[
    Path | None,
    typer.Option(metavar="CSV", resolve_path=True, help="Moodle's grading worksheet, or Canvas's gradebook."),
]
NoSandbox = Annotated[
    bool, typer.Option("--no-sandbox", help="Run unconfined. Only for code that you trust.")
]


@app.command()
def demo(folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("demo")) -> None:
    """Release the course, grade a synthetic class, and print the feedback pages to open."""
    from autograder.commands.demo import demo

    demo(folder)


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a working copy of the course."""
    from autograder.commands.init import init

    init(folder)
    print(f"The course is in {folder}. From there, run `geograder release NAME` for a folder of source/.")


@app.command()
def doctor() -> None:
    """Say which confinement, GPU and libraries this machine has."""
    from autograder.commands.doctor import doctor

    doctor()


@app.command()
def release(name: Name, course: Root = Path()) -> None:
    """Write the student version and its self-check bundle, and store the hidden cases."""
    from autograder.commands.release import release

    release(_open(course), name)


@app.command()
def verify(
    name: AnyName = None,
    course: Root = Path(),
    mutate: Annotated[
        bool, typer.Option("--mutate", help="Also try small slips in each model answer.")
    ] = False,
    no_sandbox: NoSandbox = False,
) -> None:
    """Check that model answers earn all, a blank nothing, each mistake is caught, and nothing leaks."""
    from autograder.commands.verify import verify

    opened = _open(course)
    verify(opened, [name] if name else opened.assignments(), sandbox=not no_sandbox, mutate=mutate)


@app.command()
def key(name: AnyName = None, course: Root = Path()) -> None:
    """Print the answer key: the reference's figures, model proofs and marking schemes."""
    from autograder.commands.key import key

    opened = _open(course)
    key(opened, [name] if name else opened.assignments())


@app.command()
def reproduce(name: Name, output: Output, course: Root = Path()) -> None:
    """Run a project's reference solution at full size, print its results and draw its figure."""
    from autograder.commands.reproduce import reproduce

    reproduce(_open(course), name, output)


@app.command()
def paper(name: Name, course: Root = Path()) -> None:
    """Write a quiz as a PDF for each student, with its key and a sheet for entering the answers."""
    from autograder.commands.paper import paper

    paper(_open(course), name)


@app.command()
def roster(
    file: Annotated[Path, typer.Argument(metavar="CSV", resolve_path=True)], course: Root = Path()
) -> None:
    """Add or update students from a CSV file with columns such as id, name and email."""
    from autograder.commands.roster import roster

    roster(_open(course), file)


@app.command()
def collect(
    name: Name,
    source: Annotated[Path, typer.Argument(metavar="ZIP_OR_DIR", resolve_path=True)],
    worksheet: Worksheet = None,
    course: Root = Path(),
) -> None:
    """File a download from Moodle or Canvas, a folder for each student, or a CSV of paper answers."""
    from autograder.commands.collect import collect

    collect(_open(course), name, source, worksheet)


@app.command()
def grade(
    name: Name,
    course: Root = Path(),
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Submissions at a time; one per core by default.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Grade again what has not changed.")] = False,
    no_sandbox: NoSandbox = False,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Grade on this Dask scheduler's workers.")
    ] = None,
) -> None:
    """Grade what is new or changed in submitted/, into autograded/ and gradebook.db."""
    from autograder.run.zygote import Zygote

    with Zygote() as zygote:
        from autograder.commands.grade import grade

        grade(_open(course), zygote, name, jobs, sandbox=not no_sandbox, force=force, scheduler=scheduler)


@app.command()
def report(name: Name, course: Root = Path()) -> None:
    """Write a page on how the class did: scores, misconceptions, and who needs a look."""
    from autograder.commands.report import report

    report(_open(course), name)


@app.command()
def mark(
    name: Annotated[str | None, typer.Argument(help="The assignment to open first.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="Any free one by default.")] = 0,
    marker: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help="Your name in the history.")
    ] = None,
    course: Root = Path(),
) -> None:
    """Serve the page for marking one question at a time."""
    from autograder.commands.mark import mark

    mark(_open(course), name, port, marker)


@app.command()
def feedback(
    name: Name,
    zipped: Annotated[
        bool, typer.Option("--zip", help="Also make the archive that the LMS takes back.")
    ] = False,
    course: Root = Path(),
) -> None:
    """Write a page for each graded notebook under feedback/."""
    from autograder.commands.feedback import feedback

    feedback(_open(course), name, zipped)


@app.command()
def export(
    output: Output,
    name: Annotated[str | None, typer.Argument(help="The assignment; the final grade by default.")] = None,
    worksheet: Worksheet = None,
    column: Annotated[
        str | None, typer.Option(help="Canvas's title for the assignment, if it differs.")
    ] = None,
    course: Root = Path(),
) -> None:
    """Fill in the LMS's own sheet, or write a CSV with a column for each exercise."""
    from autograder.commands.export import export, export_final

    if name:
        export(_open(course), name, output, worksheet, column)
    else:
        export_final(_open(course), output, worksheet, column)


@app.command()
def gradescope(name: Name, output: Output, course: Root = Path()) -> None:
    """Build the zip that Gradescope takes as an autograder."""
    from autograder.commands.gradescope import gradescope

    gradescope(_open(course), name, output)


def _open(root: Path) -> "Course":
    from autograder.course import Course

    os.chdir(root)  # nbgrader_config.py may hold relative paths
    return Course.here()


def _skip_teardown(statuses: list[object]) -> None:
    """After a success, and after all other exit handlers. Taking torch apart would take most of a second."""
    if statuses == [0]:
        print(end="", flush=True)
        os._exit(0)


def main() -> None:
    statuses: list[object] = []
    atexit.register(_skip_teardown, statuses)
    # jsonschema would spend most of a second building this optional grammar, which notebooks never need.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    gc.set_threshold(50_000)  # at the usual 700, collections take a third of the time of our imports
    try:
        app()
    except SystemExit as end:
        statuses.append(end.code)
        raise
    except (UserError, OSError) as error:
        sys.exit(f"geograder: {error}")
    except Exception as error:
        if not isinstance(cause := getattr(error, "orig", None), sqlite3.OperationalError):
            raise
        sys.exit(f"geograder: the gradebook cannot be used ({cause}). Nothing was half written; try again.")
