"""The mathematics of the course. Functions take Python, NumPy or torch values and answer in kind."""

from reference.dimension import covering_number, shell_fraction
from reference.entropic import Transport, entropic_cost, sinkhorn, sinkhorn_divergence
from reference.hyperbolic import poincare_distance
from reference.information import fisher_rao_categorical, fisher_rao_gaussian
from reference.kernel_norms import energy_distance, squared_kernel_norm
from reference.reductions import gaussian_kernel_sum, laplace_kernel_sum, merge_lse, tiled_lse
from reference.roofline import roofline_bound
from reference.transport import wasserstein_1d
from reference.trees import gini, gini_gain

__all__ = [
    "Transport",
    "covering_number",
    "energy_distance",
    "entropic_cost",
    "fisher_rao_categorical",
    "fisher_rao_gaussian",
    "gaussian_kernel_sum",
    "gini",
    "gini_gain",
    "laplace_kernel_sum",
    "merge_lse",
    "poincare_distance",
    "roofline_bound",
    "shell_fraction",
    "sinkhorn",
    "sinkhorn_divergence",
    "squared_kernel_norm",
    "tiled_lse",
    "wasserstein_1d",
]
