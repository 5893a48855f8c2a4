"""Molecular surfaces, and three networks that find their binding sites."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from reference._arrays import Array, as_points, require
from reference.datasets.molecules import LEVEL, SIGMA, binding_sites, molecule, nearest_types
from reference.layers import smooth_distance

NETWORKS = ("point", "neighbours", "frames")


def _height(points: Tensor, atoms: Array) -> tuple[Tensor, Tensor]:
    """The smooth distance less the surface's level, and its gradient."""
    height = smooth_distance(points, torch.tensor(as_points(atoms)), SIGMA) - LEVEL
    return height, torch.autograd.grad(height.sum(), points, create_graph=True)[0]


@torch.enable_grad()
def surface_geometry(points: Array, atoms: Array) -> Array:
    """For the level set through each point: the outward normal, then the mean and the Gaussian curvature."""
    tracked = torch.tensor(as_points(points), requires_grad=True)
    normals = nn.functional.normalize(_height(tracked, atoms)[1])
    rows = (torch.autograd.grad(column.sum(), tracked, retain_graph=True)[0] for column in normals.T)
    shape = np.stack([*rows], 1)  # its eigenvalues are the two principal curvatures, and 0
    first, second = (np.trace(matrix, axis1=1, axis2=2) for matrix in (shape, shape @ shape))
    return np.c_[normals.detach().numpy(), first / 2, (first**2 - second) / 2]


@torch.enable_grad()
def sample_surface(atoms: Array, count: int) -> Array:
    """Newton's method brings many points to the surface; the farthest from those kept is kept next."""
    rng = np.random.default_rng(0)
    points = rng.choice(as_points(atoms), 8 * count) + rng.normal(size=(8 * count, 3))
    for _ in range(8):
        height, slope = (
            part.detach().numpy() for part in _height(torch.tensor(points, requires_grad=True), atoms)
        )
        points -= slope * (height / (slope**2).sum(1)).clip(-1, 1)[:, None]
    points, kept = points[abs(height) < 1e-4], []
    gaps = np.full(len(points), np.inf)
    for _ in range(count):
        kept.append(points[gaps.argmax()])
        gaps = np.minimum(gaps, ((points - kept[-1]) ** 2).sum(1))
    return np.array(kept)


def labelled_surfaces(rng: np.random.Generator, count: int, points: int) -> tuple[Array, Array]:
    """For each point of each molecule: its position, normal and atom type; and whether it is a site."""
    surfaces, sites = [], []
    for atoms, types in (molecule(rng) for _ in range(count)):
        places = rng.permutation(sample_surface(atoms, points))
        geometry, local_types = surface_geometry(places, atoms), nearest_types(places, atoms, types)
        surfaces.append(np.c_[places, geometry[:, :3], local_types])
        sites.append(binding_sites(geometry[:, 3], local_types))
    return np.array(surfaces), np.array(sites)


def _messages(network: str, surfaces: Tensor, k: int = 8) -> Tensor:
    """What each point hears: of itself alone, or of each neighbour, in the lab's axes or in its own frame."""
    if network == "point":
        return surfaces[:, :, None]
    places, normals, types = surfaces.split(3, dim=-1)
    nearest = torch.cdist(places, places).topk(k + 1, largest=False).indices[..., 1:]
    around = surfaces[torch.arange(len(surfaces))[:, None, None], nearest]
    vectors = [around[..., :3] - places[:, :, None], around[..., 3:6] - normals[:, :, None]]
    if network == "frames":
        first = nn.functional.normalize(torch.linalg.cross(normals, vectors[0][:, :, 0]), dim=-1)
        frames = torch.stack([first, torch.linalg.cross(normals, first), normals], -1)
        vectors = [vector @ frames for vector in vectors]
    return torch.cat([*vectors, types[:, :, None].expand(-1, -1, k, -1)], -1)


class SiteNetwork(nn.Module):
    def __init__(self, width: int = 32) -> None:
        super().__init__()
        self.filter = nn.Sequential(nn.Linear(7, width), nn.ReLU())
        self.head = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 1))

    def forward(self, messages: Tensor) -> Any:
        return self.head(self.filter(messages).mean(-2))[..., 0]


@torch.enable_grad()
def predict_sites(network: str, train: Array, sites: Array, test: Array, *, steps: int = 600) -> Array:
    """Trains on surfaces of shape (molecules, points, 7), and scores each point of the test molecules."""
    require(network in NETWORKS, f"network must be one of {NETWORKS}, not {network!r}")
    known, new = (_messages(network, torch.as_tensor(part).double()).float() for part in (train, test))
    known, labels = known.flatten(0, 1), torch.as_tensor(sites).flatten().float()
    with torch.random.fork_rng([]):
        torch.default_generator.manual_seed(0)
        model = SiteNetwork()
        optimiser = torch.optim.Adam(model.parameters(), lr=0.01)
        for batch in torch.randint(len(known), (steps, 256)):
            optimiser.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(model(known[batch]), labels[batch]).backward()
            optimiser.step()
    return model(new).detach().numpy()


def site_scores(
    predict: Callable[[Array, Array, Array], Array], rng: np.random.Generator, molecules: int, points: int
) -> tuple[float, float, float]:
    """ROC-AUC on new molecules; on the same ones turned; and how far turning moves a score, in deviations."""
    from scipy.stats import special_ortho_group
    from sklearn.metrics import roc_auc_score

    (train, sites), (test, truth) = (labelled_surfaces(rng, molecules, points) for _ in range(2))
    turns = special_ortho_group(3).rvs(molecules, rng)
    turned = np.concatenate([test[..., :3] @ turns, test[..., 3:6] @ turns, test[..., 6:]], -1)
    before, after = predict(train, sites, np.r_[test, turned]).reshape(2, -1)
    upright, rotated = (roc_auc_score(truth.ravel(), scores) for scores in (before, after))
    return upright, rotated, abs(after - before).mean() / max(before.std(), 1e-300)
