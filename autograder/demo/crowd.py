"""A larger synthetic class for one lab, so that the report and the marking page have something to show."""

import random

import nbformat

from autograder.course import Course
from autograder.demo.samples import submit

LAB = "02-flat-spaces"
STUDENTS = [f"sample-{number:02}" for number in range(1, 21)]
SETTINGS = f"""
# For the demo's late sample.
c.Geograder.late_policy = {{"per_day": 0.1}}
c.Geograder.assignments = {{"{LAB}": {{"due": "2027-01-18 23:59 Europe/Paris"}}}}
"""

# Weaker answers to each question; stronger students get the model's.
_SLIPS = {
    "gini": ["def gini(counts):\n    p = counts[0] / counts.sum()\n    return 2 * p * (1 - p)"],
    "gini_gain": [
        "def gini_gain(left, right):\n    return gini(left + right) - (gini(left) + gini(right)) / 2",
        "def gini_gain(left, right):\n    children = 0.5 * gini(left) + 0.5 * gini(right)\n    return "
        "gini(left + right) - children",
        "def gini_gain(left, right):\n    return gini(left + right) - gini(left) - gini(right)",
    ],
    "best_split": ["def best_split(feature, labels):\n    return np.median(feature)"],
    "kernel_distances": [
        "def kernel_distances(gram):\n    return np.sqrt(2 - 2 * gram)",
        "def kernel_distances(gram):\n    norms = np.diag(gram)\n    return np.sqrt(norms[:, None] + norms "
        "- gram)",
        "def kernel_distances(gram):\n    d = gram.diagonal()\n    return (np.add.outer(d, d) - gram) ** 0.5",
    ],
    "loss_gradients": [
        "def loss_gradients(z, y):\n    p = 1 / (1 + np.exp(-z))\n    return p - y, 2 * (p - y)"
    ],
    "losses-reasoning": [
        "At $z = -3$ I get $-0.953$ and $-0.086$. The cross-entropy's gradient is larger, so it learns "
        "faster.",
        "As $z \\to -\\infty$, $p \\to 0$, so $p - 1 \\to -1$ while $2 p (1 - p)^2 \\to 0$. I would use the "
        "cross-entropy.",
        "YOUR ANSWER HERE",
    ],
    "logarithm-reasoning": [
        "A gains $\\frac29$ and B gains $\\frac1{18}$, so A is better. Trees do not care about units.",
        "B is better, as its children are balanced. Since $\\log$ is increasing, $x \\le t \\iff \\log x "
        "\\le \\log t$.",
    ],
}
_SHARED = """\
def knn_predict(points, labels, queries, k):
    {out} = []
    for {i} in range(0, queries.shape[0], 1):
        {near} = []
        for j in range(len(points)):
            {near}.append((float(np.sum((points[j] - queries[{i}]) ** 2)), int(labels[j])))
        {near}.sort(key=lambda item: item[0])
        votes = {{}}
        for _, label in {near}[:k]:
            votes[label] = votes.get(label, 0) + 1
        {out}.append(sorted(votes.items(), key=lambda item: -item[1])[0][0])
    return np.array({out})"""


def submit_crowd(course: Course) -> None:
    """With one copied answer, one late, one renamed and stripped, one cut off, and one student missing."""
    paths = []
    for number, student in enumerate(STUDENTS[:-1]):
        rng = random.Random(number)
        weakness = rng.random()
        answers = {name: rng.choice(slips) for name, slips in _SLIPS.items() if rng.random() < weakness}
        if number in (4, 11):
            names = ("result", "q", "pairs") if number == 4 else ("predictions", "index", "neighbours")
            answers["knn_predict"] = _SHARED.format(out=names[0], i=names[1], near=names[2])
        paths.append(submit(course, LAB, student, answers))
    paths[2].with_name("timestamp.txt").write_text("2027-01-19 08:30:00 UTC")
    stripped = nbformat.read(paths[6], 4)
    for cell in stripped.cells:
        cell.metadata = {}
    nbformat.write(stripped, paths[6].with_stem(f"{LAB} (1)"))
    paths[6].unlink()
    paths[8].write_bytes(paths[8].read_bytes()[:5000])
    with course.gradebook() as gradebook:
        gradebook.update_or_create_student(STUDENTS[-1])
