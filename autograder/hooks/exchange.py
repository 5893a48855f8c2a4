from nbgrader.exchange.default import ExchangeReleaseFeedback

from autograder.commands.feedback import feedback
from autograder.course import Course


class FreshFeedback(ExchangeReleaseFeedback):
    """`nbgrader release_feedback`, after writing the pages again with the latest marks."""

    def init_src(self) -> None:
        course, assignment = Course(self.config, self.coursedir), self.coursedir.assignment_id
        if any(course.records_folder(assignment).glob("*.json")):
            feedback(course, assignment)
        super().init_src()
