"""Timing for the roofline: on a GPU where there is one, and through the same code on the CPU."""

import json

import pytest
import torch

from autograder.limits import Limits
from autograder.plain.results import Outcome
from autograder.run.notebook import NotebookRun, Step
from autograder.run.session import Sandbox
from autograder.run.zygote import Zygote
from tests.support import Course

TILED = "torch.cat([(b - torch.cdist(rows, y) ** 2 / 2).logsumexp(1) for rows in x.split(tile)])"
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_gpu)])
def test_a_right_answer_is_placed_on_the_roofline_and_no_points_depend_on_it(tmp_path, device):
    course = Course.shipped(tmp_path, "07-gpu")
    with (course.root / "nbgrader_config.py").open("a") as config:
        config.write(f"c.Geograder.timing_device = {device!r}\n")
    course.submit("model")
    head = "def tiled_lse(x, y, b, tile=512):\n    "
    course.submit("float64-only", tiled_lse=f"{head}y = y.double()\n    return {TILED}")
    course.submit("wrong", tiled_lse=f"{head}return b[:1]")
    course.geograder("grade")
    course.geograder("feedback")
    model, picky, wrong = (
        list(course.record(s).graded_cells())[-1] for s in ("model", "float64-only", "wrong")
    )
    assert (model.speed.outcome, picky.speed.outcome) == (Outcome.PASSED, Outcome.RAISED)
    assert wrong.speed.outcome is Outcome.NOT_EVALUATED
    assert (model.score, picky.score, wrong.score) == (10, 10, 0)
    assert 0 < model.roofline.student < model.roofline.reference
    assert "Roofline plot" in course.page("model")


def test_the_rules_for_a_gpu_still_confine(tmp_path):
    (tmp_path / "secret").touch()
    code = f"""
import json, socket
def denied(action):
    try: action()
    except OSError: return True
    return False
local = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
print(json.dumps([
    denied(lambda: open({str(tmp_path / "secret")!r})),
    denied(lambda: socket.socket()),
    denied(lambda: socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)),
    denied(lambda: local.bind({str(tmp_path / "socket")!r})),
    denied(lambda: open("/proc/thread-self/comm", "w")),
]))"""
    with Zygote() as zygote:
        zygote.prepare(imports=[], sandbox=True, private=[tmp_path])
        with Sandbox(zygote) as sandbox, NotebookRun(sandbox, {}, [Step(code, Limits())], gpu=True) as run:
            run.play()
    assert json.loads(run.cells[0].reply.outputs[0].data["text/plain"]) == [True, True, True, True, False]
