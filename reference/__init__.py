"""The mathematics of the course. Functions take Python, NumPy or torch values and answer in kind."""

from reference.affinities import tsne_affinities, umap_affinities
from reference.curvature import angle_defects, gromov_delta, ollivier_ricci
from reference.dimension import covering_number, distance_contrast, shell_fraction, two_nn
from reference.embeddings import classical_scaling, distortion, isomap, laplacian_eigenmaps, scaling_spectrum
from reference.entropic import Transport, entropic_cost, sinkhorn, sinkhorn_divergence
from reference.entropic.contraction import contraction_rate, sinkhorn_step
from reference.flows import dirac_distances, particle_flow
from reference.gp.compact import rotation_kernel, sphere_kernel, tangent_kernel, torus_kernel
from reference.gp.discrete import graph_kernel
from reference.gp.euclidean import matern_kernel
from reference.gp.hypercube import (
    class_kernel,
    hamming_witness,
    hypercube_heat_kernel,
    hypercube_matern_kernel,
    sampled_class_kernel,
)
from reference.gp.laplacians import (
    cotangent_laplacian,
    edge_kernel,
    metric_graph_covariance,
    sampled_spectrum,
)
from reference.gp.noncompact import hyperbolic_features, spd_features
from reference.gp.regression import gp_posterior, log_marginal_likelihood, upper_bounds
from reference.hyperbolic import (
    disk_exp,
    disk_log,
    disk_mean,
    embed_tree,
    mobius,
    poincare_distance,
    star_distortion,
)
from reference.information import (
    fisher_rao_categorical,
    fisher_rao_gaussian,
    gaussian_kl,
    kl_divergence,
    natural_gradient,
    total_variation,
)
from reference.invariances import surviving_models
from reference.kernel_matrices import graph_laplacian, kernel_distances, read_matrix
from reference.kernel_norms import energy_distance, squared_kernel_norm
from reference.layers import (
    attention,
    kernel_bias,
    normalised_adjacency,
    smooth_distance,
    smoothing_limit,
    swap_error,
    unlabelled_accuracy,
)
from reference.linear import (
    is_psd,
    negative_direction,
    pairwise_distances,
    principal_subspace,
    squared_distances,
)
from reference.neighbours import knn_graph, knn_predict, trustworthiness
from reference.paths import fast_marching, grid_stretch, varadhan_estimate
from reference.reductions import gaussian_kernel_sum, laplace_kernel_sum, merge_lse, tiled_lse
from reference.roofline import arithmetic_intensity, kernel_sum_time, reduction_depth, roofline_bound
from reference.scores import cross_entropy, log_sum_exp, loss_gradients, softmax
from reference.shapes import kendall_distance, kendall_point
from reference.sphere import slerp, sphere_exp, sphere_log, sphere_mean
from reference.style import style_gram, style_twin
from reference.transport import transport_cost, wasserstein_1d
from reference.trees import best_split, gini, gini_gain

__all__ = [
    "Transport",
    "angle_defects",
    "arithmetic_intensity",
    "attention",
    "best_split",
    "class_kernel",
    "classical_scaling",
    "contraction_rate",
    "cotangent_laplacian",
    "covering_number",
    "cross_entropy",
    "dirac_distances",
    "disk_exp",
    "disk_log",
    "disk_mean",
    "distance_contrast",
    "distortion",
    "edge_kernel",
    "embed_tree",
    "energy_distance",
    "entropic_cost",
    "fast_marching",
    "fisher_rao_categorical",
    "fisher_rao_gaussian",
    "gaussian_kernel_sum",
    "gaussian_kl",
    "gini",
    "gini_gain",
    "gp_posterior",
    "graph_kernel",
    "graph_laplacian",
    "grid_stretch",
    "gromov_delta",
    "hamming_witness",
    "hyperbolic_features",
    "hypercube_heat_kernel",
    "hypercube_matern_kernel",
    "is_psd",
    "isomap",
    "kendall_distance",
    "kendall_point",
    "kernel_bias",
    "kernel_distances",
    "kernel_sum_time",
    "kl_divergence",
    "knn_graph",
    "knn_predict",
    "laplace_kernel_sum",
    "laplacian_eigenmaps",
    "log_marginal_likelihood",
    "log_sum_exp",
    "loss_gradients",
    "matern_kernel",
    "merge_lse",
    "metric_graph_covariance",
    "mobius",
    "natural_gradient",
    "negative_direction",
    "normalised_adjacency",
    "ollivier_ricci",
    "pairwise_distances",
    "particle_flow",
    "poincare_distance",
    "principal_subspace",
    "read_matrix",
    "reduction_depth",
    "roofline_bound",
    "rotation_kernel",
    "sampled_class_kernel",
    "sampled_spectrum",
    "scaling_spectrum",
    "shell_fraction",
    "sinkhorn",
    "sinkhorn_divergence",
    "sinkhorn_step",
    "slerp",
    "smooth_distance",
    "smoothing_limit",
    "softmax",
    "spd_features",
    "sphere_exp",
    "sphere_kernel",
    "sphere_log",
    "sphere_mean",
    "squared_distances",
    "squared_kernel_norm",
    "star_distortion",
    "style_gram",
    "style_twin",
    "surviving_models",
    "swap_error",
    "tangent_kernel",
    "tiled_lse",
    "torus_kernel",
    "total_variation",
    "transport_cost",
    "trustworthiness",
    "tsne_affinities",
    "two_nn",
    "umap_affinities",
    "unlabelled_accuracy",
    "upper_bounds",
    "varadhan_estimate",
    "wasserstein_1d",
]
