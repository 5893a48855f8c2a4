from typing import Any

import numpy as np

from reference.datasets.manifolds import KINDS, manifold_samples
from reference.projects.dimension import estimate_dimension, noise_onset, scale_curve

DIMENSIONS = np.array([2, 3, 5, 8, 10])


def study(figure: Any, count: int = 20_000) -> dict[str, Any]:
    rng, results = np.random.default_rng(0), dict[str, Any]()
    clean, noisy = figure.subplots(1, 2)
    for kind in KINDS:
        estimates = np.array(
            [estimate_dimension(manifold_samples(rng, kind, d, count, ambient=20)) for d in DIMENSIONS]
        )
        results[f"Estimates for dimensions {DIMENSIONS}: {kind}"] = estimates.round(2)
        clean.plot(DIMENSIONS, estimates / DIMENSIONS, "o-", label=kind)
    clean.axhspan(0.9, 1.1, color="0.92")
    clean.set(xlabel="dimension", ylabel="estimate / dimension")
    sizes = np.geomspace(32, count, 12).astype(int)
    for noise in 0.003, 0.01, 0.03:
        curve = scale_curve(manifold_samples(rng, "sphere", 2, count, noise), sizes)
        results[f"Size at which the 2-sphere seems of dimension 4: noise {noise}"] = round(
            noise_onset(sizes, curve, 2)
        )
        noisy.semilogx(sizes, curve, "o-", label=f"noise {noise}")
    noisy.axhline(2, color="gray", linestyle="--")
    noisy.set(xlabel="subset size", ylabel="estimate on the 2-sphere")
    clean.legend(), noisy.legend()
    return results
