"""Times work on a device, and measures the two ceilings of its roofline."""

import time
from collections.abc import Callable
from typing import Any


def ceilings(device: str) -> tuple[float, float]:
    import torch

    size = 8192 if device == "cuda" else 1536
    matrix, (source, target) = torch.rand(size, size, device=device), torch.rand(2, 2**25, device=device)
    peak = 2 * size**3 / best_time(lambda: matrix @ matrix, device)
    return peak, 2 * source.nbytes / best_time(lambda: target.copy_(source), device)


def best_time(task: Callable[[], Any], device: str, runs: int = 3) -> float:
    """In seconds, after one run that warms up."""
    import torch

    times = []
    for _ in range(1 + runs):
        start = time.perf_counter()
        task()
        if device == "cuda":
            torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    return min(times[1:])
