from functools import partial
from typing import Any

import numpy as np

from reference.projects.surfaces import NETWORKS, labelled_surfaces, predict_sites, site_scores


def study(figure: Any, count: int = 1000) -> dict[str, Any]:
    (surface,), (sites,) = labelled_surfaces(np.random.default_rng(0), 1, 5 * count)
    x, y, _, *_, facing, _ = surface[order := surface[:, 2].argsort()].T
    molecule, bars = figure.subplots(1, 2)
    shades = np.where(sites[order, None], [0.95, 0.45, 0.3], [0.8, 0.85, 0.95]) * (
        0.7 + 0.3 * facing[:, None]
    )
    molecule.scatter(x, y, c=shades, s=40)
    molecule.set(title="a molecule and its sites", aspect="equal", xticks=[], yticks=[])
    scores = np.array(
        [
            site_scores(partial(predict_sites, name, steps=3000), np.random.default_rng(1), 50, count)
            for name in NETWORKS
        ]
    )
    for shift, label, values in zip((-0.2, 0.2), ("as given", "rotated"), scores.T, strict=False):
        bars.bar_label(bars.bar(np.arange(len(NETWORKS)) + shift, values, 0.4, label=label), fmt="%.3f")
    bars.set(xticks=range(len(NETWORKS)), xticklabels=NETWORKS, ylabel="ROC-AUC", ylim=(0.5, 1.05))
    bars.legend(loc="upper left")
    return {
        f"ROC-AUC, rotated, and change in the scores: {name}": row.round(3)
        for name, row in zip(NETWORKS, scores, strict=True)
    }
