"""Formgrader's templates escape nothing, so students' names and ids are escaped on their way in."""

import html
import re
from typing import Any
from urllib.parse import quote

from nbconvert.preprocessors import Preprocessor
from nbgrader.server_extensions.formgrader.base import BaseHandler

_render = BaseHandler.render


def _render_escaped(handler: Any, name: str, **values: Any) -> Any:
    if "student_id" in values:  # it lands in HTML, in a script's string, and from there in URLs
        values["student_id"] = re.sub(r'[<>"\\\n\r]', lambda match: quote(match[0]), values["student_id"])
    return _render(handler, name, **values)


class EscapeNames(Preprocessor):
    """For the marking page. Formgrader's other pages have no such hook, so this mends them too."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        BaseHandler.render = _render_escaped

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        for key in "student", "first_name", "last_name", "notebook_path":
            if resources.get(key):
                resources[key] = html.escape(resources[key])
        return nb, resources
