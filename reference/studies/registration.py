from typing import Any

import numpy as np

from reference.datasets.vessels import vessel_pair
from reference.projects.registration import DATA_TERMS, register, remaining_error


def study(figure: Any, count: int = 10_000) -> dict[str, Any]:
    results = {}
    for axes, term in zip(figure.subplots(1, len(DATA_TERMS)), DATA_TERMS, strict=True):
        errors = []
        for complete in True, False:
            source, target, truth, shared = vessel_pair(np.random.default_rng(0), count, complete)
            moved = register(source, target, term)
            errors.append(round(remaining_error(moved, source, truth, shared), 2))
        results[f"Remaining error, complete and with missing branches: {term}"] = errors
        for cloud, colour in (target, "silver"), (moved[shared], "C0"), (moved[~shared], "C3"):
            axes.scatter(*cloud.T[:2], s=0.2, color=colour)
        axes.set(title=f"{term}: {errors[1]:.0%} remains", aspect="equal", xticks=[], yticks=[])
    figure.supxlabel(
        "grey: the target; blue: the registered source; red: its branches that the target lacks", size=10
    )
    return results
