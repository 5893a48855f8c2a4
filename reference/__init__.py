"""The mathematics of the course. Functions take Python, NumPy or torch values and answer in kind."""

from reference.dimension import covering_number, shell_fraction
from reference.hyperbolic import poincare_distance
from reference.information import fisher_rao_categorical, fisher_rao_gaussian
from reference.reductions import merge_lse, tiled_lse
from reference.roofline import roofline_bound
from reference.transport import entropic_cost, sinkhorn_divergence, wasserstein_1d
from reference.trees import gini, gini_gain

__all__ = [
    "covering_number",
    "entropic_cost",
    "fisher_rao_categorical",
    "fisher_rao_gaussian",
    "gini",
    "gini_gain",
    "merge_lse",
    "poincare_distance",
    "roofline_bound",
    "shell_fraction",
    "sinkhorn_divergence",
    "tiled_lse",
    "wasserstein_1d",
]
