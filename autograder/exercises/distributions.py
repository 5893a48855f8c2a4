"""06-distributions: Fisher-Rao distances, transport on the line, and the entropic bias."""

from autograder.exercises.fisher_rao import fisher_rao_categorical, fisher_rao_gaussian
from autograder.exercises.transport import entropic_cost, sinkhorn_divergence, wasserstein_1d

__all__ = [
    "entropic_cost",
    "fisher_rao_categorical",
    "fisher_rao_gaussian",
    "sinkhorn_divergence",
    "wasserstein_1d",
]
