"""Times the reference's reductions beside their peers, in float32, on the GPU if there is one.

An error is the largest |value - exact| / (1 + |exact|) over 128 rows, the exact value being dense float64.
"""

import argparse
import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import torch
from geomloss import SamplesLoss
from pykeops.torch import LazyTensor
from torch import Tensor

import reference
from reference.timing import best_time, ceilings

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


@dataclass(frozen=True)
class Case:
    rows: int
    columns: int
    dimension: int
    target: float | None  # how many times faster than the faster peer
    spread: float = 1
    backward: bool = False

    def __str__(self) -> str:
        extras = f", spread {self.spread}" * (self.spread != 1) + ", with backward" * self.backward
        return f"{self.rows} x {self.columns}, D = {self.dimension}{extras}"


CASES = {
    "cpu": [
        *(Case(10_000, 10_000, d, 15) for d in range(2, 9)),
        *(Case(50_000, 50_000, d, 15) for d in (2, 8)),
        *(Case(10_000, 10_000, d, 10, spread) for d in (2, 8) for spread in (5, 100)),
        Case(50_000, 50_000, 3, 10, spread=30),
        Case(500_000, 200, 3, None),
        Case(200, 500_000, 3, None),
        Case(10_000, 10_000, 64, None),
        Case(10_000, 10_000, 3, None, backward=True),
        Case(300, 300, 3, None),
    ],
    "cuda": [
        *(Case(size, size, 3, 2) for size in (10**4, 10**5, 10**6)),
        *(Case(10**5, 10**5, d, 2) for d in (16, 64, 256)),
        Case(10**7, 10**3, 3, 2),
        Case(10**3, 10**7, 3, 2),
        Case(10**5, 10**5, 3, 2, backward=True),
    ],
}
SINKHORN_POINTS, SINKHORN_TARGET = {"cpu": (3000, None), "cuda": (10**5, 2)}[DEVICE]


def tile_loop(x: Tensor, y: Tensor, b: Tensor) -> Tensor:
    """The course's method: torch operations on 512 columns at a time, with a running maximum."""
    top, total = torch.full_like(x[:, 0], -math.inf), torch.zeros_like(x[:, 0])
    for points, weights in zip(y.split(512), b.split(512), strict=True):
        scores = weights - torch.cdist(x, points) ** 2 / 2
        higher = torch.maximum(top, scores.amax(1))
        top, total = higher, total * (top - higher).exp() + (scores - higher[:, None]).exp().sum(1)
    return top + total.log()


def keops(x: Tensor, y: Tensor, b: Tensor) -> Tensor:
    squared = ((LazyTensor(x[:, None]) - LazyTensor(y[None])) ** 2).sum(-1)
    return (LazyTensor(b[None, :, None]) - squared / 2).logsumexp(1)[:, 0]


def flash_sinkhorn(x: Tensor, y: Tensor, b: Tensor) -> Tensor:
    from flash_sinkhorn.kernels.sinkhorn_flashstyle_sqeuclid import flashsinkhorn_lse

    softmin = flashsinkhorn_lse(x, y, b - (y * y).sum(1) / 2, 1.0, cost_scale=0.5, allow_tf32=False)
    return -softmin - (x * x).sum(1) / 2


def contenders(case: Case) -> dict[str, Callable[..., Tensor]]:
    """Only KeOps has a backward pass in linear memory."""
    other = {"tile loop": tile_loop} if DEVICE == "cpu" else {"flash-sinkhorn": flash_sinkhorn}
    return {"reference": reference.tiled_lse, "KeOps": keops} | ({} if case.backward else other)


def run_case(case: Case) -> dict[str, float]:
    torch.manual_seed(case.rows + case.dimension)
    x, y = (
        case.spread * torch.randn(size, case.dimension, device=DEVICE) for size in (case.rows, case.columns)
    )
    inputs = [x, y, torch.randn(case.columns, device=DEVICE)]
    rows = ((inputs[2] - (row.double() - y).square().sum(1) / 2).logsumexp(0) for row in x[:128])
    exact, seconds, report = torch.stack(list(rows)), {}, []

    def task(function: Callable[..., Tensor], results: list[Tensor]) -> None:
        tensors = [tensor.detach().requires_grad_(case.backward) for tensor in inputs]
        results[:] = [function(*tensors)]
        if case.backward:
            torch.autograd.grad(results[0].sum(), tensors)

    for name, function in contenders(case).items():
        results: list[Tensor] = []
        runs = 1 if DEVICE == "cpu" and case.rows * case.columns > 10**9 else 3
        seconds[name] = best_time(partial(task, function, results), DEVICE, runs)
        error = ((results[0][:128].detach() - exact).abs() / (1 + exact.abs())).max()
        report.append(f"{name} {1000 * seconds[name]:.2f} ms (error {error:.0e})")
    print(f"{case}: {', '.join(report)}: {speed_up(seconds):.1f}x, target {case.target}", flush=True)
    return seconds


def speed_up(seconds: dict[str, float]) -> float:
    return min(time for name, time in seconds.items() if name != "reference") / seconds["reference"]


def run_sinkhorn(eps: float = 0.05**2, accuracy: float = 1e-2) -> float:
    """Each solver gets its cheapest setting whose value is within `accuracy` of the converged one."""
    torch.manual_seed(0)
    x, y = torch.rand(2, SINKHORN_POINTS, 3, device=DEVICE)
    y = y**2 + 0.2
    exact = reference.sinkhorn_divergence(x.double(), y.double(), eps)
    ours = (partial(reference.sinkhorn_divergence, eps=eps, tolerance=t) for t in (0.1, 0.03, 0.01, 1e-3))
    theirs = (
        SamplesLoss("sinkhorn", blur=eps**0.5, scaling=s, backend="online")
        for s in (0.5, 0.7, 0.8, 0.9, 0.95, 0.97, 0.98, 0.99)
    )
    seconds, report = {}, []
    for name, solvers in ("reference", ours), ("GeomLoss", theirs):
        errors = ((solver, abs(solver(x, y) / exact - 1)) for solver in solvers)
        solver, error = next((solver, error) for solver, error in errors if error < accuracy)
        seconds[name] = best_time(partial(solver, x, y), DEVICE, runs=1)
        report.append(f"{name} {1000 * seconds[name]:.2f} ms (error {error:.0e})")
    print(f"Sinkhorn divergence, {len(x)} points: {', '.join(report)}: {speed_up(seconds):.1f}x")
    return speed_up(seconds)


def draw_roofline(timings: dict[Case, dict[str, float]], path: Path) -> None:
    """Operations are 3 D + 4 a pair. The tile loop writes and reads each score; the others move
    only points."""
    peak, bandwidth = ceilings(DEVICE)
    print(f"Ceilings: {peak / 1e9:.0f} GFLOP/s in a matrix product, {bandwidth / 1e9:.0f} GB/s in a copy")
    cases = [case for case in timings if case.target and case.spread == 1 and not case.backward]
    _, ax = plt.subplots(figsize=(6.5, 3.8), layout="constrained")
    intensities = np.geomspace(0.5, 1000, 200)
    ax.loglog(intensities, reference.roofline_bound(intensities, peak, bandwidth) / 1e9, color="gray")
    for name in contenders(cases[0]):
        operations = np.array([3 * case.dimension + 4 for case in cases])
        moved = [8 if name == "tile loop" else 4 * (case.dimension + 1) / 256 for case in cases]
        pairs = [case.rows * case.columns / timings[case][name] for case in cases]
        ax.plot(operations / moved, operations * pairs / 1e9, "o", markersize=4, label=name)
    ax.set(xlabel="operations per byte", ylabel="GFLOP/s", title=f"Tiled log-sum-exp on the {DEVICE.upper()}")
    ax.legend(loc="lower center")
    plt.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", type=Path, help="where to save a roofline plot")
    options = parser.parse_args()
    timings = {case: run_case(case) for case in CASES[DEVICE]}
    missed = [str(case) for case, seconds in timings.items() if speed_up(seconds) < (case.target or 0)]
    missed += ["Sinkhorn"] * (run_sinkhorn() < (SINKHORN_TARGET or 0))
    if options.plot:
        draw_roofline(timings, options.plot)
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
