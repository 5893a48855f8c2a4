from typing import Any

import numpy as np

from reference.datasets.images import shape_pair
from reference.projects.sinkhorn import (
    LOSSES,
    divergence_curve,
    divergence_limits,
    flow,
    flow_errors,
    flow_velocity,
)

BLUR = 0.05


def study(figure: Any, count: int = 1000) -> dict[str, Any]:
    x, y = shape_pair(np.random.default_rng(2), count)
    epsilons, limits = np.geomspace(1e-3, 10, 17), divergence_limits(x, y)
    curve = divergence_curve(x, y, epsilons)
    panels = figure.subplot_mosaic(
        [["curve", "curve", *names] for names in np.reshape([*LOSSES], (2, 2)).tolist()]
    )
    panels["curve"].semilogx(epsilons, curve, "o-", label="Sinkhorn divergence")
    for limit, name, style in zip(limits, ["Exact transport", "Kernel norm"], ["--", ":"], strict=True):
        panels["curve"].axhline(limit, color="gray", linestyle=style, label=name)
    panels["curve"].set_xlabel("ε")
    panels["curve"].legend()
    results = {"Divergence over its limit, at eps = 0.001 and 10": (curve[[0, -1]] / limits).round(4)}
    for loss in LOSSES:
        moved = flow(flow_velocity, x, y, loss, BLUR)
        for cloud, colour in (y, "silver"), (moved, "C3"):
            panels[loss].scatter(*cloud.T, s=2, color=colour)
        panels[loss].set(title=loss, aspect="equal", xticks=[], yticks=[])
        results[f"Farthest point and W2, in blurs: {loss}"] = (np.array(flow_errors(moved, y)) / BLUR).round(
            2
        )
    return results
