"""Reads a kit, then submissions, on its input, and writes their records. It ends when its input does."""

import contextlib
import os
import pickle
import select
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.jobs.parcels import unpack
from autograder.judge.freshness import engine_digest
from autograder.judge.submission import judge_submission
from autograder.run.session import NoSandbox, Sandbox, Session
from autograder.run.zygote import Zygote

_IDLE_SECONDS = 120  # in case the grader was killed, and so never dismissed us


def main() -> None:
    """The first reply is why this machine may not grade, or nothing."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a declaration may print

    def reply(message: Any) -> None:
        pickle.dump(message, replies)
        replies.flush()

    with contextlib.suppress(EOFError, BrokenPipeError):
        digest, kit = pickle.load(sys.stdin.buffer)
        if digest != engine_digest():
            return reply("it has another version of geograder")
        try:
            _serve(kit, reply)
        except NoSandbox as error:
            reply(f"it has no sandbox ({error.reason})")
        except UserError as error:
            reply(str(error))


def _serve(kit: bytes, reply: Callable[[Any], None]) -> None:
    with Zygote() as zygote:
        course = zygote.folder / "course"  # which the zygote clears, even if we are killed
        course.mkdir()
        sys.path.insert(0, str(course))
        plan = pickle.loads(kit).plan_in(course)
        plan.prepare(zygote, sandbox=True)
        with Sandbox(zygote) as sandbox:
            Session(sandbox, {}).close()
            reply("")
            while select.select([sys.stdin], [], [], _IDLE_SECONDS)[0]:
                student, parcel = pickle.load(sys.stdin.buffer)
                with tempfile.TemporaryDirectory(dir=course) as folder:
                    reply(judge_submission(plan, sandbox, student, unpack(parcel, Path(folder))))


if __name__ == "__main__":
    main()
