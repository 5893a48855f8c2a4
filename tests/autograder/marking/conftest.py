import contextlib
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

from tests.support import PROGRAMS, environment


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)


@pytest.fixture(scope="module")
def serve():
    """Starts `geograder mark`, and returns its address."""
    with contextlib.ExitStack() as servers:

        def start(course, marker):
            command = [PROGRAMS / "geograder", "mark", "--as", marker]
            server = servers.enter_context(
                subprocess.Popen(
                    command, cwd=course.root, env=environment(), stdout=subprocess.PIPE, text=True
                )
            )
            servers.callback(server.terminate)
            return re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0]

        yield start
