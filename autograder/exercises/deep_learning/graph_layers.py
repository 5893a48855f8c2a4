"""Graph convolutions, and over-smoothing."""

from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, agrees, backward, forward, obeys
from autograder.declare.laws import equivariance, keep, relabel, reorder
from autograder.exercises.strategies import Rng, connected_graph, graph_of, normal, seeded
from reference import networks


@seeded
def graphs(rng: Rng, nodes: int, extra_edges: int, weighted: bool, channels: int = 0) -> Any:
    graph = connected_graph(rng, nodes, extra_edges, weighted)
    return (graph, normal(rng, nodes, channels)) if channels else (graph,)


_PATH, _WEIGHTED = graph_of((0, 2), (2, 1)), graph_of((0, 1, 4), (1, 2, 0.5), (1, 3, 2), (2, 3, 1))

normalised_adjacency = Exercise(
    reference.normalised_adjacency,
    agrees(
        "Graphs without weights",
        graphs(range(2, 9), range(4), False),
        public=[(_PATH,)],
        hint="Add the identity first, and take the degrees afterwards.",
        weight=2,
        cases=15,
    ),
    agrees(
        "Weights are ignored",
        graphs(range(3, 9), range(4), True),
        public=[(_WEIGHTED,)],
        hint="Pass `weight=None` to NetworkX.",
        cases=10,
    ),
    rtol=1e-4,
    atol=1e-5,
)


def _normalised(matrix: Any, degrees: Any) -> Any:
    return matrix / np.sqrt(np.outer(degrees, degrees))


@normalised_adjacency.mistake
def no_loops(graph: Any) -> Any:
    """Without the identity, a node forgets its own features. Add it before normalising."""
    return _normalised(graph > 0, (graph > 0).sum(1))


@normalised_adjacency.mistake
def degrees_before_loops(graph: Any) -> Any:
    """Your degrees are those of A. They should count the loops too."""
    return _normalised((graph > 0) + np.eye(len(graph)), (graph > 0).sum(1))


@normalised_adjacency.mistake
def random_walk(graph: Any) -> Any:
    """This is the random walk, whose rows sum to 1. Share the normalisation between the two sides."""
    return ((graph > 0) + np.eye(len(graph))) / ((graph > 0).sum(1, keepdims=True) + 1)


@normalised_adjacency.mistake
def uses_weights(graph: Any) -> Any:
    """NetworkX fills the matrix with the edges' weights unless you pass `weight=None`."""
    return _normalised(graph + np.eye(len(graph)), graph.sum(1) + 1)


@seeded
def convolutions(rng: Rng, nodes: int, n_in: int, n_hidden: int, n_out: int) -> Any:
    adjacency = reference.normalised_adjacency(connected_graph(rng, nodes, 2)).round(2)
    return (n_in, n_hidden, n_out), adjacency, normal(rng, nodes, n_in)


CONVOLUTIONS = convolutions(range(3, 8), range(1, 4), range(2, 6), range(1, 4))
_CONVOLUTION = (
    (2, 3, 2),
    reference.normalised_adjacency(_PATH).round(2),
    np.array([[1.0, 0], [-2, 1], [0.5, -1]]),
)

gcn = Exercise(
    networks.GCN,
    agrees(
        "The forward pass",
        CONVOLUTIONS,
        public=[_CONVOLUTION],
        through=forward,
        hint="Each of the two layers multiplies by the adjacency. The ReLU comes between them, and nothing "
        "comes after.",
        weight=2,
        cases=12,
    ),
    agrees(
        "Gradients reach every weight",
        CONVOLUTIONS,
        public=[_CONVOLUTION],
        through=backward,
        hint="Stay in torch from the input to the output: `.detach()`, `.numpy()` and `torch.tensor(...)` "
        "cut the gradient.",
        after="The forward pass",
        cases=4,
    ),
    obeys(
        "The numbering of the nodes does not matter",
        CONVOLUTIONS,
        equivariance(
            "Renumbering the nodes must renumber the rows of the result.",
            keep,
            relabel,
            reorder,
            result=reorder,
        ),
        through=forward,
        after="The forward pass",
        cases=4,
    ),
    rtol=1e-4,
    atol=1e-4,
)


@gcn.mistake
class NoActivation(networks.GCN):
    """Without a ReLU between them, two linear layers are one."""

    def forward(self, adjacency: Any, features: Any) -> Any:
        return adjacency @ adjacency @ self.second(self.first(features))


@gcn.mistake
class OneRound(networks.GCN):
    """Only your first layer passes messages. The second multiplies by the adjacency too."""

    def forward(self, adjacency: Any, features: Any) -> Any:
        return self.second(self.first(adjacency @ features).relu())


@gcn.mistake
class ActivatesEarly(networks.GCN):
    """Your ReLU comes before the first round of messages. It belongs after."""

    def forward(self, adjacency: Any, features: Any) -> Any:
        return adjacency @ adjacency @ self.second(self.first(features).relu())


@gcn.mistake
class Probabilities(networks.GCN):
    """Return the scores as they are: the loss applies the softmax itself."""

    def forward(self, adjacency: Any, features: Any) -> Any:
        return super().forward(adjacency, features).softmax(1)


@seeded
def predictions(rng: Rng, nodes: int, known: int) -> Any:
    return rng.integers(0, 3, nodes), rng.integers(0, 3, nodes), rng.choice(nodes, known, replace=False)


unlabelled_accuracy = Exercise(
    reference.unlabelled_accuracy,
    agrees(
        "Any labelled nodes",
        predictions(range(5, 15), range(1, 5)),
        public=[
            (np.array([0, 1, 0, 1, 1]), np.array([0, 0, 0, 0, 1]), np.array([0, 4])),
            (np.array([1, 1, 0]), np.array([1, 1, 1]), np.array([2])),
        ],
        hint="`labelled` holds node numbers. Leave exactly those nodes out of both the count and the total.",
    ),
    rtol=1e-5,
    atol=1e-6,
)


@unlabelled_accuracy.mistake
def all_nodes(predictions: Any, labels: Any, labelled: Any) -> Any:
    """You also score the nodes that the network was trained on."""
    return np.mean(predictions == labels)


@unlabelled_accuracy.mistake
def drops_the_first(predictions: Any, labels: Any, labelled: Any) -> Any:
    """You leave out the first nodes, but the labelled ones may be anywhere."""
    return np.mean((predictions == labels)[len(labelled) :])


@unlabelled_accuracy.mistake
def labelled_only(predictions: Any, labels: Any, labelled: Any) -> Any:
    """This is the accuracy on the labelled nodes. Score the others."""
    return np.mean((predictions == labels)[labelled])


smoothing_limit = Exercise(
    reference.smoothing_limit,
    agrees(
        "Connected graphs",
        graphs(range(3, 10), range(4), [False, True], range(1, 4)),
        public=[
            (_PATH, np.array([[1.0], [0], [0]])),
            (_WEIGHTED, np.array([[1.0, 2], [0, 1], [-1, 0], [3, 0]])),
        ],
        hint="Project the features on the top eigenvector, which must have norm 1. Weights are still "
        "ignored.",
        cases=20,
    ),
    uses=[normalised_adjacency],
    rtol=1e-4,
    atol=1e-4,
)


@smoothing_limit.mistake
def plain_mean(graph: Any, features: Any) -> Any:
    """All your rows are the plain mean, as on a regular graph. The top eigenvector depends on the degrees."""
    return np.ones_like(features) * features.mean(0)


@smoothing_limit.mistake
def no_square_root(graph: Any, features: Any) -> Any:
    """Your eigenvector is made of the degrees. It should be made of their square roots."""
    degrees = (graph > 0).sum(1) + 1
    return np.outer(degrees, degrees @ features) / (degrees @ degrees)


@smoothing_limit.mistake
def not_a_unit_vector(graph: Any, features: Any) -> Any:
    """Your limit is too large by the sum of the degrees. Normalise the eigenvector."""
    return reference.smoothing_limit(graph, features) * ((graph > 0).sum() + len(graph))
