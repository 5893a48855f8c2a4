import tracemalloc
from functools import partial
from typing import Any

import numpy as np

from reference.datasets.clouds import reduction_inputs
from reference.linear import pairwise_distances
from reference.projects.reductions import kernel_sum, online_lse
from reference.roofline import arithmetic_intensity, roofline_bound
from reference.timing import best_time, ceilings

TILED: dict[str, Any] = {
    "gaussian": partial(kernel_sum, kernel="gaussian"),
    "laplace": partial(kernel_sum, kernel="laplace"),
    "log-sum-exp": online_lse,
}
_OPERATIONS, _ROWS_A_BLOCK, _MOST_DENSE = 13, 256, 4000  # 3 D + 4 operations a pair


def dense(name: str, x: Any, y: Any, b: Any) -> Any:
    distances = pairwise_distances(x, y)
    scores = -distances if name == "laplace" else -(distances**2) / 2
    return (scores + b).logsumexp(1) if name == "log-sum-exp" else scores.exp() @ b


def study(figure: Any, count: int = 300_000) -> dict[str, Any]:
    import torch

    rng, results = np.random.default_rng(0), dict[str, Any]()
    sizes, (peak, bandwidth) = np.geomspace(count / 100, count, 3).astype(int), ceilings("cpu")
    memory, roof = figure.subplots(1, 2)
    intensities = np.geomspace(0.5, 1000, 200)
    roof.loglog(intensities, roofline_bound(intensities, peak, bandwidth) / 1e9, color="gray")
    small = [torch.tensor(part).float() for part in reduction_inputs(rng, *[min(count, _MOST_DENSE)] * 2)]
    for name, tiled in TILED.items():
        peaks = []
        for size in sizes:
            inputs = [part.astype(np.float32) for part in reduction_inputs(rng, size, size)]
            rate = _OPERATIONS * size**2 / best_time(partial(tiled, *inputs), "cpu", runs=1) / 1e9
            peaks.append(_peak_megabytes(partial(tiled, *inputs)))
        (line,) = memory.loglog(sizes, peaks, "o-", label=name)
        roof.plot(arithmetic_intensity(count, count, 3, _ROWS_A_BLOCK), rate, "o", color=line.get_color())
        slow = _OPERATIONS * len(small[0]) ** 2 / best_time(partial(dense, name, *small), "cpu") / 1e9
        roof.plot(arithmetic_intensity(count, count, 3, None), slow, "x", color=line.get_color())
        results[f"Largest error, gradients included: {name}"] = float(f"{_error(name, small):.1g}")
        results[f"Megabytes for {sizes} points: {name}"] = np.round(peaks, 1)
        results[f"GFLOP/s, tiled and dense: {name}"] = np.round([rate, slow], 1)
    memory.loglog(sizes, 4e-6 * sizes**2, "--", color="gray", label="the whole matrix")
    memory.set(xlabel="M = N", ylabel="peak memory (MB)")
    memory.legend()
    roof.set(xlabel="operations per byte; crosses are dense, dots tiled", ylabel="GFLOP/s")
    return results


def _peak_megabytes(task: Any) -> float:
    tracemalloc.start()
    task()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def _error(name: str, inputs: list[Any]) -> float:
    """Of float32 tiles against the float64 matrix, relative to 1 + |value|."""
    import torch

    found = []
    for function, dtype in (TILED[name], torch.float32), (partial(dense, name), torch.float64):
        tracked = [part.to(dtype, copy=True).requires_grad_() for part in inputs]
        values = function(*tracked)
        found.append(
            torch.cat(
                [part.flatten() for part in (values.detach(), *torch.autograd.grad(values.sum(), tracked))]
            )
        )
    return float((abs(found[0] - found[1]) / (1 + abs(found[1]))).max())
