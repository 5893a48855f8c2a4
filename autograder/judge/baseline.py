"""Measures a device and the reference on it. Runs in a process of its own, as a judge must stay forkable."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from reference.timing import best_time, ceilings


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
