"""Right answers written unlike the model's, and wrong ones that are not among the declared mistakes."""

from tests.autograder.exercises.answers import curved, distances, graphs, kernels, layers, vectors

RIGHT, SUBTLY_WRONG = {}, {}
for _module in curved, distances, graphs, kernels, layers, vectors:
    RIGHT |= _module.RIGHT
    SUBTLY_WRONG |= _module.SUBTLY_WRONG
