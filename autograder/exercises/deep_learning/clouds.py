"""Three networks on point clouds: open-ended, so graded on what any sound one does."""

import numpy as np
from hypothesis import strategies as st

from autograder.declare import (
    Exercise,
    Limits,
    achieves,
    at_least,
    equal,
    obeys,
)
from autograder.declare.laws import (
    Claims,
    Function,
)
from autograder.exercises.strategies import (
    seeds,
)
from reference import networks
from reference.surfaces import surface_clouds

_POINTS, _TRAINING_CLOUDS, _TEST_CLOUDS = 64, 90, 180
_PASS_MARK = 0.5  # guessing gives 1/3, with a standard deviation of 0.035


def beats_chance(classify: Function, kind: str, seed: int) -> Claims:
    """Guessing is right one time in three. Normalise each cloud, pool over its points, and check that the
    training loss falls."""
    rng = np.random.default_rng(seed)
    (train, labels), (test, truth) = (
        surface_clouds(rng, n, _POINTS) for n in (_TRAINING_CLOUDS, _TEST_CLOUDS)
    )
    scores = classify(kind, train, labels, test)
    yield equal(np.shape(scores), (_TEST_CLOUDS, 3))
    yield at_least(np.mean(scores.argmax(1) == truth), _PASS_MARK, what="The accuracy on new clouds")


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
            st.tuples(st.just(kind), seeds),
            beats_chance,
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
