"""Drawings shared by several assignments."""

from typing import Any

import numpy as np


def draw_matrix(axes: Any, matrix: Any, *arguments: Any) -> None:
    axes.imshow(matrix, cmap="Blues")
    axes.text(
        0.5,
        0,
        f"from {matrix.min():.3g} to {matrix.max():.3g}",
        ha="center",
        va="bottom",
        fontsize=8,
        transform=axes.transAxes,
    )


def draw_graph(axes: Any, places: Any, weights: Any) -> None:
    """Nodes are coloured by their number. One coordinate is drawn against that number."""
    numbers = np.arange(len(places))
    x, y = places.T[:2] if places.shape[1] > 1 else (numbers, places[:, 0])
    first, second = np.nonzero(weights)
    gaps = np.full(len(first), np.nan)
    axes.plot(*(np.c_[c[first], c[second], gaps].ravel() for c in (x, y)), color="silver", linewidth=0.8)
    axes.scatter(x, y, c=numbers, s=22, zorder=3)
    axes.set_aspect("equal" if places.shape[1] > 1 else "auto", "datalim")


def draw_in_disk(axes: Any, path: Any, marks: Any) -> None:
    rim = np.exp(2j * np.pi * np.linspace(0, 1, 100))
    axes.plot(rim.real, rim.imag, color="gray", linewidth=1)
    axes.plot(np.real(path), np.imag(path))
    axes.plot(np.real(marks), np.imag(marks), "k.", markersize=5)
    axes.set_aspect("equal")
