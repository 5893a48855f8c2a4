"""Molecular surfaces, their curvatures, and three networks on them."""

import math
from functools import partial
from typing import Any

import numpy as np

import reference
from autograder.declare import Exercise, Figure, Figures, Limits, achieves, agrees, shaped
from autograder.declare.laws import Function
from autograder.exercises.strategies import Rng, normal, seeded
from reference.datasets import molecules
from reference.projects import surfaces as solution
from reference.studies import surfaces as study

DATA, STUDY = molecules, study


_PASS_MARKS = {"point": 0.65, "neighbours": 0.86, "frames": 0.86}
_MOLECULES = 16


@seeded
def places(rng: Rng, n: int, atoms: int) -> Any:
    centres, points = molecules.molecule(rng, atoms)[0].round(2), normal(rng, n, 3, scale=1.5)
    is_outside = (reference.smooth_distance(points, centres, molecules.SIGMA) > 0.7).all()
    return (
        (points, centres)
        if is_outside and abs(solution.surface_geometry(points, centres)).max() < 5
        else None
    )


surface_geometry = Exercise(
    solution.surface_geometry,
    agrees(
        "Normals and curvatures",
        places(range(1, 4), range(2, 6)),
        public=[
            (np.array([[0.0, 0, 2]]), np.zeros((1, 3))),
            (np.array([[0.5, 1, 0.5]]), np.array([[0.0, 0, 0], [1.5, 0, 0]])),
        ],
        hint="Differentiate the unit normal, not the gradient, whose length varies.",
        cases=12,
    ),
    rtol=1e-3,
    atol=2e-3,
)


@surface_geometry.mistake
def total_curvature(points: Any, atoms: Any) -> Any:
    """The mean curvature is half the sum of the principal ones."""
    return solution.surface_geometry(points, atoms) * [1, 1, 1, 2, 1]


@surface_geometry.mistake
def inward(points: Any, atoms: Any) -> Any:
    """Your normals point inwards. The smooth distance grows outwards."""
    return solution.surface_geometry(points, atoms) * [-1, -1, -1, -1, 1]


@surface_geometry.mistake
def whole_determinant(points: Any, atoms: Any) -> Any:
    """The 3 by 3 derivative of the normal has determinant 0. Multiply its two other eigenvalues."""
    return solution.surface_geometry(points, atoms) * [1, 1, 1, 1, 0]


def covers_the_surface(sample: Function, rng: Rng, count: int = 500) -> Figures:
    atoms, _ = molecules.molecule(rng)
    points = shaped(sample(atoms, count), count, 3)
    heights = reference.smooth_distance(points, atoms, molecules.SIGMA) - molecules.LEVEL
    gaps = reference.pairwise_distances(solution.sample_surface(atoms, 4 * count), points).min(1)
    yield Figure("Largest error in the smooth distance", abs(heights).max(), at_most=0.01)
    yield Figure("Share of the surface within 0.6 of a sample", np.mean(gaps < 0.6), at_least=0.9)


sample_surface = Exercise(
    solution.sample_surface,
    achieves(
        "On the surface, and all over it",
        covers_the_surface,
        hint="Start around every atom, and drop the points that have not converged.",
        shown_as="show_molecule()",
    ),
    rtol=1e-6,
    limits=Limits(seconds=10),
)


def finds_the_sites(predict: Function, rng: Rng, network: str, count: int = 250) -> Figures:
    upright, rotated, change = solution.site_scores(
        lambda *data: shaped(predict(network, *data), 2 * _MOLECULES, count), rng, _MOLECULES, count
    )
    has_frames = network == "frames"
    yield Figure("ROC-AUC", upright, at_least=_PASS_MARKS[network])
    yield Figure("Its drop under rotation", upright - rotated, at_most=0.005 if has_frames else math.inf)
    yield Figure("Mean change in a score, in deviations", change, at_most=0.02 if has_frames else math.inf)


predict_sites = Exercise(
    solution.predict_sites,
    *(
        achieves(
            f"The {network} network",
            partial(finds_the_sites, network=network),
            hint=hint,
            shown_as=f'scores("{network}")',
            weight=weight,
        )
        for network, weight, hint in [
            (
                "point",
                1,
                "The label depends on the type and the shape together, so the network needs a hidden layer.",
            ),
            (
                "neighbours",
                2,
                "Curvature shows in how the normal changes: give each message both differences.",
            ),
            (
                "frames",
                2,
                "The frame's tangent axes must turn with the molecule. Build them from the neighbours, not "
                "from a fixed axis.",
            ),
        ]
    ),
    rtol=1e-6,
    limits=Limits(seconds=30, total_seconds=90),
)
