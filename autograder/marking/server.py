"""Serves the marking page on loopback.

The page and its script hold no data. Every request for data must carry the token in a header, which no other
site can make a browser send; no cookie is used.
"""

import hmac
import re
from importlib.resources import files
from typing import Annotated, Any

import msgspec
from nbgrader import api
from tornado import web

from autograder.course import Course
from autograder.errors import UserError
from autograder.marking.desk import Desk, Question
from autograder.marking.ledger import Conflict, Item, Mark

_FILES = {
    "": ("autograder.marking", "page/mark.html", "text/html"),
    "mark.js": ("autograder.marking", "page/mark.js", "text/javascript"),
    "mark.css": ("autograder.marking", "page/mark.css", "text/css"),
    "base.css": ("autograder.report", "templates/base.css", "text/css"),
}
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; frame-src blob:; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'; form-action 'none'; base-uri 'none'"
)


class _Request(msgspec.Struct):
    assignment: str = ""
    question: str = ""
    answer: str = ""
    move: str = ""
    shows_names: bool = False
    marker: Annotated[str, msgspec.Meta(max_length=80)] = ""
    version: str = ""
    mark: Mark = Mark()
    whole_group: bool = False
    before: Item | None = None
    after: Item | None = None
    file: str = ""


class Office:
    """What the routes do."""

    def __init__(self, course: Course, gradebook: api.Gradebook, marker: str) -> None:
        self._course, self._gradebook, self._marker = course, gradebook, marker
        self._desks: dict[str, Desk] = {}
        self.assignments = [
            name for name in course.assignments() if any(course.records_folder(name).glob("*.json"))
        ]

    def handle(self, action: str, request: _Request) -> dict[str, Any]:
        try:
            desk = self.desk(request.assignment or self.assignments[0])
            if action == "questions":
                return {
                    "assignments": self.assignments,
                    "assignment": desk.assignment,
                    "questions": desk.progress(),
                    "marker": self._marker,
                }
            if action == "file":
                return {"content": desk.file(request.answer, request.file)}  # sent in base64
            if request.question not in desk.questions:
                raise UserError("This question is no longer in the assignment. Reload the page.")
            question = desk.questions[request.question]
            try:
                outcome = {"note": self._change(desk, question, action, request)}
            except Conflict as conflict:
                outcome = {"conflict": str(conflict)}
            return desk.view(question, request.answer, request.move, request.shows_names) | outcome
        finally:
            self._gradebook.db.rollback()  # so that the next request sees what others have written

    def desk(self, assignment: str) -> Desk:
        if assignment not in self.assignments:
            raise UserError(f"{assignment} has no results yet. Run `geograder grade {assignment}` first.")
        if assignment not in self._desks or self._desks[assignment].is_outdated():
            self._desks[assignment] = Desk(self._course, self._gradebook, assignment)
        return self._desks[assignment]

    def _change(self, desk: Desk, question: Question, action: str, request: _Request) -> str:
        marker = request.marker.strip() or self._marker
        if action == "mark":
            return desk.mark(
                question, marker, request.answer, request.version, request.mark, request.whole_group
            )
        if action == "item" and (request.before or request.after):
            return desk.change_item(question, marker, request.before, request.after)
        return ""


class _Guarded(web.RequestHandler):
    def prepare(self) -> None:
        # Another name that resolves to loopback would make another site's script same-origin.
        if self.request.host_name not in ("127.0.0.1", "localhost"):
            raise web.HTTPError(403)
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-store")


class _File(_Guarded):
    def get(self, name: str) -> None:
        package, path, kind = _FILES[name]
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.write(files(package).joinpath(path).read_bytes())


class _Action(_Guarded):
    def post(self, action: str) -> None:
        given = self.request.headers.get("Authorization", "").encode()
        if not hmac.compare_digest(given, f"token {self.settings['token']}".encode()):
            raise web.HTTPError(403)
        try:
            reply = self.settings["office"].handle(
                action, msgspec.json.decode(self.request.body, type=_Request)
            )
        except (UserError, msgspec.DecodeError) as error:
            self.set_status(400)
            reply = {"error": str(error)}
        self.set_header("Content-Type", "application/json")
        self.write(msgspec.json.encode(reply, enc_hook=str.__str__))


def application(office: Office, token: str) -> web.Application:
    routes = [
        (f"/({'|'.join(map(re.escape, _FILES))})", _File),
        ("/api/(questions|view|mark|item|file)", _Action),
    ]
    return web.Application(routes, office=office, token=token, log_function=lambda handler: None)
