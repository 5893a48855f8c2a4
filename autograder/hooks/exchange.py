import hashlib
from pathlib import Path

from nbgrader.exchange.default import ExchangeReleaseFeedback, ExchangeSubmit

from autograder.commands.feedback import feedback
from autograder.course import Course


class FreshFeedback(ExchangeReleaseFeedback):
    """`nbgrader release_feedback`, after writing the pages again with the latest marks."""

    def init_src(self) -> None:
        course, assignment = Course(self.config, self.coursedir), self.coursedir.assignment_id
        if any(course.records_folder(assignment).glob("*.json")):
            feedback(course, assignment)
        super().init_src()


class SubmitWithReceipt(ExchangeSubmit):
    def do_copy(self, src: str, dest: str, log: object = None) -> None:
        super().do_copy(src, dest, log)
        for notebook in sorted(Path(dest).glob("*.ipynb")) if dest.startswith(self.cache_path) else []:
            self.log.info(
                "Receipt: %s has the SHA-256 %s",
                notebook.name,
                hashlib.sha256(notebook.read_bytes()).hexdigest(),
            )
