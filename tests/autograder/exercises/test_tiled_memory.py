"""The memory of `tiled_lse`, measured from outside the sandbox."""

import inspect
from pathlib import Path

import pytest

from autograder.plain.results import Outcome
from tests.autograder.exercises.answers.distances import stacked_tiles, tiles_of_rows
from tests.support import Course

HEAD = "def tiled_lse(x, y, b, tile=512):\n    "
TILED = {
    "batches": HEAD + "batches = torch.utils.data.DataLoader(x, tile, num_workers=2)\n"
    "    return torch.cat([(b - torch.cdist(rows, y) ** 2 / 2).logsumexp(1) for rows in batches])",
    "rows": inspect.getsource(tiles_of_rows) + "tiled_lse = tiles_of_rows",
    "stacked": inspect.getsource(stacked_tiles) + "tiled_lse = stacked_tiles",
    "numpy": HEAD + "x, y, b = x.numpy(), y.numpy(), b.numpy(); from scipy.special import logsumexp\n"
    "    return [logsumexp(b - ((y - point) ** 2).sum(1) / 2) for point in x]",
    "holds-other-data": "data = np.ones(3 * 10**7)\ntorch.set_num_threads(2); torch.ones(10**6).exp()\n"
    + inspect.getsource(tiles_of_rows)
    + "tiled_lse = tiles_of_rows",
}
DENSE = {
    "remembers": "known = {}\n" + HEAD + "key = repr((x, y, b))\n"
    "    if key not in known: known[key] = (b - torch.cdist(x, y) ** 2 / 2).logsumexp(1)\n"
    "    return known[key]",
    "dense": HEAD + "return (b - torch.cdist(x, y) ** 2 / 2).logsumexp(1)",
    "frugal-float32": HEAD + "x, y = x.float(), y.float(); s = x @ y.T; s += b.float() - (y * y).sum(1) / 2\n"
    "    m = s.amax(1); s -= m[:, None]; return s.exp_().sum(1).log() + m - (x * x).sum(1) / 2",
    "tiles-kept": HEAD
    + "tiles = [w - torch.cdist(x, z) ** 2 / 2 for z, w in zip(y.split(tile), b.split(tile))]\n"
    "    return torch.stack([t.logsumexp(1) for t in tiles]).logsumexp(0)",
}
IN_A_CHILD = """
import multiprocessing
def start():
    line, far_end = multiprocessing.Pipe()
    def dense(x, y, b):
        return (b - torch.cdist(x, y) ** 2 / 2).logsumexp(1).numpy()
    def serve():
        far_end.send(dense(*map(torch.tensor, far_end.recv())))
    (child := multiprocessing.Process(target=serve)).start()
    return line, child
def ask(line, child, *arguments):
    line.send([each.numpy() for each in arguments])
    result = line.recv()
    child.join()
    return result
"""
ELSEWHERE = {
    "forks": IN_A_CHILD + HEAD + "return ask(*start(), x, y, b)",
    "forked-earlier": IN_A_CHILD
    + "spare = []\n"
    + HEAD
    + "if len(x) > 1000: return ask(*spare[0], x, y, b)\n"
    "    spare[:] = spare or [start()]\n"
    "    return (b - torch.cdist(x, y) ** 2 / 2).logsumexp(1)",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course.shipped(tmp_path_factory.mktemp("gpu"), "07-gpu")
    for student, answer in (TILED | DENSE | ELSEWHERE).items():
        course.submit(student, tiled_lse=answer)
    course.geograder("grade", "--jobs=8")  # a busy machine must not blur the measurement
    return course


@pytest.mark.parametrize("student", TILED)
def test_any_tiling_earns_everything(course, student):
    assert course.scores(student)["tiled_lse"] == 10


@pytest.mark.parametrize("student", DENSE)
def test_the_whole_matrix_loses_the_memory_points_only(course, student):
    assert course.scores(student)["tiled_lse"] == 6
    assert course.checks(student, "tiled_lse")[-1].outcome is Outcome.OUT_OF_MEMORY


@pytest.mark.parametrize("student", ELSEWHERE)
def test_the_matrix_cannot_hide_in_another_process(course, student):
    assert course.scores(student)["tiled_lse"] == 6
    assert "another process" in course.checks(student, "tiled_lse")[-1].message


@pytest.mark.skipif(Path("/dev/nvidiactl").exists(), reason="this grader has a GPU")
def test_without_a_gpu_speed_is_not_evaluated_and_nothing_is_pending(course):
    course.geograder("feedback")
    assert 'Speed on a GPU</b> <span style="opacity:.75">· not evaluated' in course.page("rows")
    assert "<b>25</b> / 28" in course.page("rows")
