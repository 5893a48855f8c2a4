from typing import Any

import numpy as np

from reference.datasets.hierarchies import hierarchy
from reference.projects.poincare import DISTANCES, embed_hierarchy, reconstruction

DIMENSIONS = (2, 5, 10)


def study(figure: Any, count: int = 10_000) -> dict[str, Any]:
    rng, results = np.random.default_rng(0), {}
    trees = {
        f"balanced, {count // 10} nodes": hierarchy(rng, count // 10, 3),
        f"random, {count} nodes": hierarchy(rng, count),
    }
    disk, *panels = figure.subplots(1, 3)
    for axes, (name, pairs) in zip(panels, trees.items(), strict=True):
        for geometry in DISTANCES:
            embeddings = [embed_hierarchy(pairs, dimension, geometry) for dimension in DIMENSIONS]
            ranks, precisions = np.transpose(
                [reconstruction(points, pairs, geometry) for points in embeddings]
            )
            results[f"Mean rank: {name}, {geometry}"] = ranks.round(1)
            results[f"Mean average precision: {name}, {geometry}"] = precisions.round(2)
            axes.plot(DIMENSIONS, precisions, "o-", label=geometry)
            if not disk.lines:
                _draw_tree(disk, embeddings[0], pairs)
        axes.set(
            title=name, xlabel="dimension", ylabel="mean average precision", ylim=(0, 1), xticks=DIMENSIONS
        )
        axes.legend()
    return results


def _draw_tree(axes: Any, points: Any, pairs: Any) -> None:
    depths = np.bincount(pairs[:, 0], minlength=len(points))
    edges = pairs[depths[pairs[:, 0]] == depths[pairs[:, 1]] + 1]
    axes.plot(*points[edges].T, color="silver", linewidth=0.5)
    axes.scatter(*points.T, c=depths, s=6, zorder=3)
    axes.set(
        title="in the disk, by depth",
        aspect="equal",
        xlim=(-1.05, 1.05),
        ylim=(-1.05, 1.05),
        xticks=[],
        yticks=[],
    )
