import asyncio
import contextlib
import getpass
import secrets

from tornado import httpserver, netutil

from autograder.commands.console import say
from autograder.course import Course
from autograder.errors import UserError
from autograder.limits import MB
from autograder.marking.server import Office, application


def mark(course: Course, assignment: str | None, port: int, marker: str | None) -> None:
    with course.gradebook() as gradebook, contextlib.suppress(KeyboardInterrupt):
        office = Office(course, gradebook, marker or getpass.getuser())
        if not office.assignments:
            raise UserError("There is nothing to mark yet. Run `geograder grade NAME` first.")
        office.assignments.sort(key=lambda name: name != assignment)
        office.desk(assignment or office.assignments[0])
        asyncio.run(_serve(office, port))


async def _serve(office: Office, port: int) -> None:
    token, sockets = secrets.token_urlsafe(24), netutil.bind_sockets(port, "127.0.0.1")
    httpserver.HTTPServer(application(office, token), max_body_size=MB).add_sockets(sockets)
    say(f"Open http://127.0.0.1:{sockets[0].getsockname()[1]}/#{token}", "bold")
    say("Marks are saved as you go. Stop with Ctrl-C, then run `geograder feedback`.")
    await asyncio.Event().wait()
