"""Three networks on point clouds: open-ended, so graded on what any sound one does."""

from functools import partial

import numpy as np
from hypothesis import strategies as st

from autograder.declare import Exercise, Figure, Figures, Limits, achieves, equal, obeys, shaped
from autograder.declare.laws import Claims, Function
from autograder.exercises.strategies import Rng, seeds
from reference import networks
from reference.surfaces import surface_clouds

_POINTS, _TRAINING_CLOUDS, _TEST_CLOUDS = 64, 90, 180
_PASS_MARK = 0.5  # guessing gives 1/3, with a standard deviation of 0.035


def beats_chance(classify: Function, rng: Rng, kind: str) -> Figures:
    (train, labels), (test, truth) = (
        surface_clouds(rng, n, _POINTS) for n in (_TRAINING_CLOUDS, _TEST_CLOUDS)
    )
    scores = shaped(classify(kind, train, labels, test), _TEST_CLOUDS, 3)
    yield Figure("Accuracy on new clouds", np.mean(scores.argmax(1) == truth), at_least=_PASS_MARK)


def ignores_the_order(classify: Function, seed: int) -> Claims:
    """A cloud and a copy with its points in another order must get the same scores. Pool with a sum, a mean
    or a maximum, and switch dropout off."""
    rng = np.random.default_rng(seed)
    clouds, labels = surface_clouds(rng, 3, _POINTS)
    for kind in networks.CLOUD_NETWORKS:
        scores = classify(kind, clouds, labels, np.r_[clouds, rng.permutation(clouds, axis=1)])
        yield equal(scores[3:], scores[:3])


classify_clouds = Exercise(
    networks.classify_clouds,
    *(
        achieves(
            f"The {kind} network beats chance",
            partial(beats_chance, kind=kind),
            hint="Guessing is right one time in three. Normalise each cloud, pool over its points, and "
            "check that the training loss falls.",
            shown_as=f'accuracy("{kind}")',
        )
        for kind in networks.CLOUD_NETWORKS
    ),
    obeys(
        "The order of the points does not matter",
        st.tuples(seeds),
        ignores_the_order,
        after="The fixed network beats chance",
        cases=1,
        shown_as="clouds, labels = make_clouds(3)\n"
        'for kind in "fixed", "dynamic", "attention":\n'
        "    print(classify_clouds(kind, clouds, labels, torch.cat([clouds, clouds.flip(1)])))",
    ),
    rtol=3e-3,
    atol=1e-3,
    tensors=True,
    limits=Limits(seconds=60, total_seconds=400),
)
