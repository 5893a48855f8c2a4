"""The primitives on CUDA tensors: lays points out by coordinate, padded to whole tiles, and launches."""

import math

import torch
from torch import Tensor

from reference.reductions import triton_kernels
from reference.reductions.kernel import LOG2_E, Kernel

_CHUNK: int = triton_kernels.CHUNK.value
_PROGRAMS = 2048  # enough for several waves on the largest cards
_MATRIX_UNITS_FROM = 16  # coordinates


def hidden_depth(kernel: Kernel, x: Tensor, y: Tensor) -> Tensor | float:
    """The size of the terms that cancel when a squared distance is made from inner products."""
    if not _uses_matrix_units(x):
        return 0.0
    x_norms, y_norms = (cloud.square().sum(1) for cloud in _centred(x, y))
    return kernel.rate * (x_norms + y_norms.max())


def log_sums_options(dimension: int, uses_matrix_units: bool) -> dict[str, int]:
    """With few coordinates each thread keeps its own rows, so the inner loop exchanges nothing."""
    rows, columns = (128, 64) if uses_matrix_units else (512, 4) if dimension <= 8 else (128, 16)
    return {
        "D": dimension,
        "ROWS": rows,
        "COLUMNS": columns,
        "GRAM": uses_matrix_units,
        "num_warps": 8 if uses_matrix_units else 4,
    }


def sums_options(kind: int, dimension: int, outputs: int, pulls: int) -> dict[str, int]:
    return {"KIND": kind, "D": dimension, "E": outputs, "PULLS": pulls, "ROWS": 128, "COLUMNS": 32}


def log_sums(kernel: Kernel, x: Tensor, y: Tensor, b: Tensor) -> Tensor:
    rate, row_terms, b = kernel.rate * LOG2_E, torch.zeros((), device=x.device), b * LOG2_E
    if gram := _uses_matrix_units(x):
        x, y = _centred(x, y)
        row_terms, b = -rate * x.double().square().sum(1), (b - rate * y.double().square().sum(1)).float()
        x, y = (torch.nn.functional.pad(cloud, (0, -cloud.shape[1] % 16)) for cloud in (x, y))
    options = log_sums_options(x.shape[1], gram)
    xt, (yt, bt) = _by_coordinate(x, options["ROWS"]), _columns(y, b)
    grid, share = _grid(xt, yt, options["ROWS"])
    partial = torch.empty(grid[1], xt.shape[1], dtype=torch.float64, device=x.device)
    with torch.cuda.device_of(x):
        triton_kernels.log_sums[grid](
            xt,
            yt,
            bt,
            x.new_full((), rate),
            partial,
            xt.shape[1],
            yt.shape[1],
            share,
            enable_fp_fusion=True,
            **options,
        )
    return (partial[:, : len(x)] / LOG2_E).logsumexp(0) + row_terms / LOG2_E


def sums(
    kernel: Kernel, x: Tensor, y: Tensor, a: Tensor, b: Tensor, v: Tensor, u: Tensor | None
) -> tuple[Tensor, Tensor]:
    outputs = v.shape[1]
    options = sums_options(kernel.kind, x.shape[1], outputs, 0 if u is None else x.shape[1])
    xt, at, ut = (
        _by_coordinate(rows, options["ROWS"]) for rows in (x, a[:, None] * LOG2_E, x if u is None else u)
    )
    (yt, bt), vt = _columns(y, b * LOG2_E), _by_coordinate(v, _CHUNK)
    grid, share = _grid(xt, yt, options["ROWS"], outputs + options["PULLS"])
    partial = torch.zeros(
        grid[1], outputs + options["PULLS"], xt.shape[1], dtype=torch.float64, device=x.device
    )
    rate = x.new_full((), kernel.rate * LOG2_E)  # as a scalar argument it would be rounded to float32
    with torch.cuda.device_of(x):
        triton_kernels.sums[grid](
            xt,
            at,
            ut,
            yt,
            bt,
            vt,
            rate,
            partial,
            xt.shape[1],
            yt.shape[1],
            share,
            enable_fp_fusion=True,
            **options,
        )
    both = partial.sum(0).T[: len(x)]
    return both[:, :outputs], both[:, outputs:]


def _uses_matrix_units(x: Tensor) -> bool:
    return x.dtype == torch.float32 and x.shape[1] >= _MATRIX_UNITS_FROM


def _centred(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    centre = y.mean(0)
    return x - centre, y - centre


def _by_coordinate(points: Tensor, multiple: int, padding: float = 0.0) -> Tensor:
    return torch.nn.functional.pad(points.T, (0, -len(points) % multiple), value=padding).contiguous()


def _columns(y: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    return _by_coordinate(y, _CHUNK), _by_coordinate(b[:, None], _CHUNK, -math.inf)


def _grid(xt: Tensor, yt: Tensor, rows: int, results: int = 1) -> tuple[tuple[int, int], int]:
    """The programs, and each one's share of the columns. Shares let few rows fill the card."""
    blocks, chunks = xt.shape[1] // rows, yt.shape[1] // _CHUNK
    share = math.ceil(chunks / math.ceil(_PROGRAMS / blocks / math.ceil(results / 16)))
    return (blocks, math.ceil(chunks / share)), share * _CHUNK
