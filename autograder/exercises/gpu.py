"""07-gpu: the roofline, and log-sum-exps in tiles."""

from autograder.exercises.log_sum_exp import merge_lse, tiled_lse
from autograder.exercises.roofline import roofline_bound

__all__ = ["merge_lse", "roofline_bound", "tiled_lse"]
