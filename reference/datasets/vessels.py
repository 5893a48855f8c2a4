"""Synthetic vessel trees, about one unit across, and smooth deformations of them."""

from typing import Any

import numpy as np

_BRANCHES = 60


def vessel_pair(rng: np.random.Generator, count: int, complete: bool = False) -> tuple[Any, Any, Any, Any]:
    """The source, the target, where each source point truly goes, and whether the target has its branch.

    The target is sampled afresh, from the deformed tree less a tenth of its branches unless `complete`.
    """
    curves = _grow(rng)
    centres, pushes = rng.uniform(-0.5, 0.5, (60, 3)), rng.normal(size=(60, 3))
    source, branch = _sample(rng, curves, count)

    def field(points: Any) -> Any:
        return np.exp(-((points[:, None] - centres) ** 2).sum(-1) / (2 * 0.2**2)) @ pushes

    # Without its affine part, so that no rigid or linear alignment helps.
    affine = np.linalg.lstsq(np.c_[source, np.ones(count)], field(source))[0]

    def bend(points: Any) -> Any:
        return field(points) - points @ affine[:3] - affine[3]

    scale = 0.04 / np.linalg.norm(bend(source), axis=1).mean()
    parent = rng.integers(4, 12)  # loses its 2 children and 4 grandchildren
    lost = [] if complete else [2 * parent + 4, 2 * parent + 5, *range(4 * parent + 12, 4 * parent + 16)]
    target, _ = _sample(rng, np.delete(curves, lost, axis=0), count)
    return source, target + scale * bend(target), source + scale * bend(source), ~np.isin(branch, lost)


def _grow(rng: np.random.Generator) -> Any:
    """Each branch as the start, control point and end of a parabola. Branch i leaves the end of i // 2 -
    2."""
    curves = np.zeros((_BRANCHES, 3, 3))
    headings = [*np.array([[1.0, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]])]
    for branch in range(_BRANCHES):
        start = curves[branch // 2 - 2, 2] if branch >= 4 else np.zeros(3)
        heading = headings[branch] / np.linalg.norm(headings[branch])
        end = start + rng.uniform(0.11, 0.19) * heading
        curves[branch] = start, (start + end) / 2 + 0.02 * rng.normal(size=3), end
        sideways = np.cross(heading, rng.normal(size=3))
        headings += [heading + sign * 0.9 * sideways / np.linalg.norm(sideways) for sign in (1, -1)]
    return curves


def _sample(rng: np.random.Generator, curves: Any, count: int) -> tuple[Any, Any]:
    """Evenly along the branches, with some jitter, in a random order."""
    place = rng.permutation((np.arange(count) + rng.random(count)) * len(curves) / count)
    branch, t = place.astype(int), place[:, None] % 1
    start, control, end = curves[branch].transpose(1, 0, 2)
    points = (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end
    return points + 0.002 * rng.normal(size=points.shape), branch
