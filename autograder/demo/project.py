"""Makes one synthetic sample a whole project: a notebook that imports its own module, and a report."""

import typst

from autograder.course import Course
from autograder.demo.samples import submit

PROJECT = "project-dimension"
_MODULE = """\
import numpy as np
from scipy.spatial import KDTree


def likeliest_dimension(points):
    first, second = KDTree(points).query(points, k=[2, 3])[0].T
    return 1 / np.log(second / first).mean()
"""
_REPORT = b"""
= Intrinsic dimension
_A synthetic sample, not a student's work._

We estimate the dimension by maximum likelihood, as $d = n \\/ sum_i log mu_i$.
"""


def submit_project(course: Course, student: str) -> None:
    answers = {"estimate_dimension": "from twonn import likeliest_dimension as estimate_dimension"}
    folder = submit(course, PROJECT, student, answers).parent
    (folder / "twonn.py").write_text(_MODULE)
    (folder / "report.pdf").write_bytes(typst.compile(_REPORT))
