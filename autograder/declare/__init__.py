"""What an instructor imports to declare an exercise. `laws` and `up_to` hold the reusable ones."""

from autograder.declare.checks import (
    Claim,
    Workload,
    achieves,
    agrees,
    at_least,
    at_most,
    equal,
    fits_in_memory,
    obeys,
)
from autograder.declare.exercise import Exercise
from autograder.declare.goals import Figure, Figures, shaped
from autograder.declare.quiz import Quiz
from autograder.limits import Limits
from autograder.plain.probes import backward, forward, gradient, gradients
from autograder.plain.values import Graph

__all__ = [
    "Claim",
    "Exercise",
    "Figure",
    "Figures",
    "Graph",
    "Limits",
    "Quiz",
    "Workload",
    "achieves",
    "agrees",
    "at_least",
    "at_most",
    "backward",
    "equal",
    "fits_in_memory",
    "forward",
    "gradient",
    "gradients",
    "obeys",
    "shaped",
]
