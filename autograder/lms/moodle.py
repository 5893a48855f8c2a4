"""What a Moodle grading worksheet says of each submission."""

import re
from datetime import datetime

from dateutil import parser

from autograder.lms.people import People, Person
from autograder.lms.sheet import label


class _EnglishAndFrench(parser.parserinfo):
    def __init__(self) -> None:
        months = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
        days = "lundi mardi mercredi jeudi vendredi samedi dimanche"
        for table, french in ("MONTHS", months), ("WEEKDAYS", days):
            pairs = zip(getattr(self, table), french.split(), strict=True)
            setattr(self, table, [(*names, name) for names, name in pairs])
        self.JUMP = [*self.JUMP, "à", "er"]
        super().__init__()


def handed_in(worksheet: People, person: Person) -> datetime | None:
    """In the time zone of whoever downloaded the sheet. Raises ValueError rather than guess."""
    column = worksheet.sheet.column("lastmodifiedsubmission", "dernieremodificationtravailremis")
    text = worksheet.sheet.get(person.row, column)
    if not label(text):
        return None
    try:
        orders = [False] if re.match(r"\d{4}", text) else [False, True]
        readings = {
            parser.parse(text, _EnglishAndFrench(), dayfirst=day_first, default=default)
            for day_first in orders
            for default in (
                datetime(2001, 1, 1),
                datetime(2004, 3, 3, 1),
            )  # they differ if a part is left out
        }
    except (ValueError, OverflowError):
        raise ValueError(f"{text!r} is not a date") from None
    if len(readings) > 1:
        raise ValueError(f"{text!r} could mean several times")
    return readings.pop()


def is_draft(worksheet: People, person: Person) -> bool:
    status = worksheet.sheet.get(person.row, worksheet.sheet.column("status", "statut"))
    return label(status).startswith(("draft", "brouillon"))
