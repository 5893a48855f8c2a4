"""Torch modules. `import reference` leaves this module out, since torch is slow to load."""

from typing import Any

import torch
from torch import Tensor, nn

from reference._arrays import Array, require

CLOUD_NETWORKS = ("fixed", "dynamic", "attention")


class GCN(nn.Module):
    """Two rounds of message passing, given the normalised adjacency."""

    def __init__(self, n_in: int, n_hidden: int, n_out: int) -> None:
        super().__init__()
        self.first, self.second = (
            nn.Linear(n_in, n_hidden, bias=False),
            nn.Linear(n_hidden, n_out, bias=False),
        )

    def forward(self, adjacency: Tensor, features: Tensor) -> Any:
        return self.second(adjacency @ self.first(adjacency @ features).relu())


class EquivariantLayer(nn.Module):
    """x_i + mean_j phi(|x_i - x_j|^2) (x_i - x_j), which commutes with rigid motions and reflections."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.phi = nn.Sequential(nn.Linear(1, width), nn.Tanh(), nn.Linear(width, 1))

    def forward(self, points: Tensor) -> Any:
        weights = self.phi(torch.cdist(points, points).square()[..., None])[..., 0]
        return points + (weights.sum(-1, keepdim=True) * points - weights @ points) / points.shape[-2]


class CloudNetwork(nn.Module):
    """Messages pass on the k-NN graph in space ("fixed") or in feature space ("dynamic"), or by attention."""

    def __init__(self, kind: str, classes: int, width: int = 16, k: int = 8) -> None:
        super().__init__()
        require(kind in CLOUD_NETWORKS, f"kind must be one of {CLOUD_NETWORKS}, not {kind!r}")
        self.kind, self.k = kind, k
        self.embed, self.head = nn.Linear(4, width), nn.Linear(width, classes)
        self.mixers = nn.ModuleList(nn.Linear(width, 3 * width) for _ in range(2))

    def forward(self, clouds: Tensor) -> Any:
        clouds = clouds - clouds.mean(1, keepdim=True)
        radii = clouds.norm(dim=-1, keepdim=True)
        inputs = torch.cat([clouds, radii], -1) / radii.mean(1, keepdim=True)
        features = self.embed(inputs).relu()
        for mixer in self.mixers:
            own, keys, values = mixer(features).chunk(3, dim=-1)
            if self.kind == "attention":
                features = features + nn.functional.scaled_dot_product_attention(own, keys, values).relu()
            else:
                space = clouds if self.kind == "fixed" else features.detach()
                nearest = torch.cdist(space, space).topk(min(self.k, space.shape[1]), largest=False).indices
                heard = values[torch.arange(len(values))[:, None, None], nearest].mean(2)
                features = features + (own + heard).relu()
        return self.head(features.mean(1))


def classify_clouds(kind: str, train: Array, labels: Array, test: Array, *, steps: int = 150) -> Tensor:
    """Trains a `CloudNetwork` on clouds of shape (count, points, 3), and scores each test cloud by class."""
    train, test = (torch.as_tensor(clouds).float() for clouds in (train, test))
    labels = torch.as_tensor(labels)
    require(
        train.ndim == test.ndim == 3 and len(train) == len(labels),
        "there must be one label per training cloud",
    )
    with torch.random.fork_rng([]), torch.enable_grad():
        torch.default_generator.manual_seed(0)
        network = CloudNetwork(kind, classes=int(labels.max()) + 1)
        optimiser = torch.optim.Adam(network.parameters(), lr=0.01)
        for batch in torch.randint(len(train), (steps, 12)):
            optimiser.zero_grad()
            nn.functional.cross_entropy(network(train[batch]), labels[batch]).backward()
            optimiser.step()
    with torch.no_grad():
        return torch.cat([network(part) for part in test.split(64)])
