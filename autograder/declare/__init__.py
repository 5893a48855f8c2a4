"""What an instructor imports to declare an exercise."""

from autograder.declare.checks import Claim, Workload, agrees, at_most, equal, fits_in_memory, obeys
from autograder.declare.exercise import Exercise
from autograder.limits import Limits

__all__ = ["Claim", "Exercise", "Limits", "Workload", "agrees", "at_most", "equal", "fits_in_memory", "obeys"]
