"""Measures a device and the reference on it. Runs in a process of its own, as a judge must stay forkable."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Baseline:
    device: str
    peak: float  # operations per second, in a float32 matrix product
    bandwidth: float  # bytes per second, in a large copy
    seconds: float
    expected: Any


def measure(reference: Callable[..., Any], arguments: tuple[Any, ...], device: str) -> Baseline:
    import torch

    torch.set_num_threads(1)  # as in a session
    tensors = [torch.from_numpy(argument).to(device, torch.float32) for argument in arguments]
    name = torch.cuda.get_device_name() if device == "cuda" else "the grader's CPU"
    seconds = best_time(lambda: reference(*tensors), device)
    return Baseline(name, *ceilings(device), seconds, reference(*tensors).numpy(force=True))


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
