"""Synthetic molecules, and the rule that marks their binding sites.

The surface is where the smooth distance -SIGMA log sum_k exp(-|x - atom_k| / SIGMA) equals LEVEL.
"""

from typing import Any

import numpy as np

SIGMA, LEVEL = 0.35, 1.0


def molecule(rng: np.random.Generator, count: int = 16) -> tuple[Any, Any]:
    """The atoms, centred and aligned on their principal axes, and their types, +1 or -1."""
    atoms = np.zeros((1, 3))
    while len(atoms) < count:
        step = rng.normal(size=3) * [1, 0.7, 0.4]
        atom = rng.choice(atoms) + 1.5 * step / np.linalg.norm(step)
        if np.linalg.norm(atoms - atom, axis=1).min() > 1.4:
            atoms = np.vstack([atoms, atom])
    atoms -= atoms.mean(0)
    return atoms @ np.linalg.svd(atoms)[2].T, rng.choice([-1.0, 1.0], count)


def nearest_types(points: Any, atoms: Any, types: Any) -> Any:
    return types[np.linalg.norm(points[:, None] - atoms, axis=2).argmin(1)]


def binding_sites(mean_curvatures: Any, local_types: Any) -> Any:
    """The hollows near atoms of type +1, and the bumps near those of type -1."""
    return (mean_curvatures < np.median(mean_curvatures)) == (local_types > 0)
