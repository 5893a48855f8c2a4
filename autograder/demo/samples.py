"""The demo's class. Every sample is synthetic: the model answers, with these ones swapped in."""

from pathlib import Path

import nbformat

from autograder.course import Course

_MISTAKES = {
    "softmax": """\
def softmax(scores):
    return np.exp(scores) / np.exp(scores).sum()""",
    "knn_graph": """\
def knn_graph(points, k):
    distances = cdist(points, points)
    graph = nx.empty_graph(len(points))
    for i, row in enumerate(distances):
        graph.add_weighted_edges_from((i, j, row[j]) for j in row.argsort()[:k] if j != i)
    return graph""",
    "isomap": """\
def isomap(graph, dimension):
    return classical_scaling(nx.to_numpy_array(graph), dimension)""",
    "GCN": """\
class GCN(torch.nn.Module):
    def __init__(self, n_in, n_hidden, n_out):
        super().__init__()
        self.first = torch.nn.Linear(n_in, n_hidden, bias=False)
        self.second = torch.nn.Linear(n_hidden, n_out, bias=False)

    def forward(self, adjacency, features):
        return self.second(torch.relu(adjacency @ self.first(features)))""",
    "disk_log": """\
def disk_log(z, w):
    return w - z""",
    "energy_distance": """\
def energy_distance(x, y):
    def mean_distance(a, b):
        return ((a[:, None] - b) ** 2).sum(2).sqrt().mean()

    return 2 * mean_distance(x, y) - mean_distance(x, x) - mean_distance(y, y)""",
    "transport_cost": """\
def transport_cost(a, b, cost):
    return a @ cost @ b""",
    "covering_number": """\
def covering_number(d, side):
    return np.ceil(1 / side).astype(int) ** d""",
    "gini_gain": """\
def gini_gain(left, right):
    return gini(left + right) - (gini(left) + gini(right)) / 2""",
    "poincare_distance": """\
def poincare_distance(z, w):
    moved = (z - w) / (1 - w * z)  # send w to the centre
    return 2 * np.arctanh(abs(moved))""",
    "fisher_rao_gaussian": """\
def fisher_rao_gaussian(mu1, sigma1, mu2, sigma2):
    gap = (mu1 - mu2) ** 2 + (sigma1 - sigma2) ** 2
    return math.sqrt(2) * math.acosh(1 + gap / (2 * sigma1 * sigma2))""",
    "wasserstein_1d": """\
def wasserstein_1d(x, y):
    return np.sqrt(np.mean((x - y) ** 2))""",
    "graph_kernel": """\
def graph_kernel(graph, nu, kappa):
    laplacian = nx.laplacian_matrix(graph).toarray()
    kernel = np.exp(-(kappa**2) * laplacian / 2)
    return kernel / kernel.diagonal().mean()""",
    "scale_curve": """\
def scale_curve(points, sizes):
    return [estimate_dimension(points)] * len(sizes)""",
    "tiled_lse": """\
def tiled_lse(x, y, b, tile=512):
    return torch.logsumexp(b - torch.cdist(x, y) ** 2 / 2, dim=1)""",
}

_ACCIDENTS = {
    "shell_fraction": """\
def shell_fraction(d, eps):
    print(1 - (1 - eps) ** d)""",
    "gini_gain": """\
def gini_gain(left, right):
    share = left.sum() / total
    return gini(left + right) - share * gini(left) - (1 - share) * gini(right)""",
    "merge_lse": """\
def merge_lse(first, second):
    (m1, s1), (m2, s2) = first, second
    while m1 < m2:  # meant to swap the two blocks
        m1, s1 = first
    return m1, s1 + s2 * math.exp(m2 - m1)""",
}

SAMPLES = {
    "sample-right": {},
    "sample-mistakes": _MISTAKES,
    "sample-accidents": _ACCIDENTS,
    "sample-blank": None,
}


def submit(course: Course, assignment: str, student: str, answers: dict[str, str] | None) -> Path:
    """Hands in the released notebook with the model answers, except for `answers`; untouched if None."""
    file = f"{assignment}.ipynb"
    notebook, source = (
        nbformat.read(course.folder(step, assignment) / file, 4) for step in ("release", "source")
    )
    models = {cell.id: cell.source for cell in source.cells}
    for cell in notebook.cells:
        if answers is not None and cell.metadata.get("nbgrader", {}).get("solution"):
            lines = models[cell.id].partition("=== BEGIN MARK SCHEME")[0].strip().splitlines()
            model = "\n".join(line for line in lines if "### " not in line)
            cell.source = answers.get(cell.metadata.nbgrader.grade_id, model)
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell("*A synthetic sample, not a student's work.*"))
    path = course.folder("submitted", assignment, student) / file
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)
    return path
