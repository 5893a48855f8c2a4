"""Fills in the marks of a sheet that Moodle or Canvas made."""

import re
from dataclasses import dataclass

from autograder.errors import UserError
from autograder.lms.people import MOODLE_GRADE, People, Person
from autograder.lms.sheet import label

_CANVAS_ASSIGNMENT = re.compile(r"(.*?) *\(\d+\)")
_NUMBER = re.compile(r"\d+([.,]\d*)?")


@dataclass
class MarkColumn:
    worksheet: People
    column: int

    @classmethod
    def find(cls, worksheet: People, title: str) -> "MarkColumn":
        sheet = worksheet.sheet
        if worksheet.lms == "moodle":
            return cls(worksheet, sheet.column(*MOODLE_GRADE) or 0)
        if worksheet.lms != "canvas":
            raise UserError(f"{sheet.name} is neither a Moodle grading worksheet nor a Canvas gradebook.")
        titles = {
            i: found[1]
            for i, heading in enumerate(sheet.headings)
            if (found := _CANVAS_ASSIGNMENT.fullmatch(heading))
        }
        exact = [
            i
            for i, heading in enumerate(sheet.headings)
            if label(title) in (label(heading), label(titles.get(i, "")))
        ]
        if len(matches := exact or [i for i in titles if label(title) in label(titles[i])]) != 1:
            choices = "; ".join(sheet.headings[i] for i in matches or titles)
            raise UserError(f"Which column of {sheet.name} is {title}? Pass --column with one of: {choices}.")
        return cls(worksheet, matches[0])

    def obstacle(self, person: Person) -> str:
        """Why this row must stay as it is."""
        sheet = self.worksheet.sheet
        if label(sheet.get(person.row, sheet.column("gradecanbechanged", "lanotepeutetremodifiee"))) in (
            "no",
            "non",
        ):
            return "locked in Moodle"
        return {"ex": "excused in Canvas", "na": "not assigned in Canvas"}.get(
            label(sheet.get(person.row, self.column)), ""
        )

    def maximum(self, person: Person) -> float:
        return float(self._maximum_text(person).replace(",", "."))

    def put(self, person: Person, mark: float | None) -> None:
        sheet, shown = self.worksheet.sheet, self._maximum_text(person)
        is_continental = sheet.separator == ";" or sheet.column("note") is not None
        point = "," if "," in shown or ("." not in shown and is_continental) else "."
        sheet.put(person.row, self.column, "" if mark is None else f"{mark:.2f}".replace(".", point))

    def _maximum_text(self, person: Person) -> str:
        sheet = self.worksheet.sheet
        if self.worksheet.lms == "moodle":
            cells = [sheet.get(person.row, sheet.column("maximumgrade", "notemaximale"))]
        else:  # the row of points is the last one above the students
            above = range(self.worksheet.people[0].row - 1, sheet.header_row, -1)
            cells = [sheet.get(row, self.column) for row in above]
        if (text := next(filter(_NUMBER.fullmatch, cells), "")) and float(text.replace(",", ".")) > 0:
            return text
        raise UserError(
            f"In {sheet.name}, the maximum grade must be a positive number, not {''.join(cells[:1])!r}."
        )
