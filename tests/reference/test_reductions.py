"""Every back end, forward and backward, against the whole matrix in float64."""

import math
import os
import subprocess
import sys

import numpy as np
import pytest
import torch

import reference
from reference.reductions import pairs

HAS_GPU = torch.cuda.is_available()
TOLERANCES = {torch.float32: 1e-5, torch.float64: 1e-11}


@pytest.fixture(
    params=[
        "dense",
        "cpu",
        pytest.param(
            "interpreted",
            marks=[
                pytest.mark.skipif(HAS_GPU, reason="the kernels run on the GPU"),
                pytest.mark.filterwarnings("ignore::RuntimeWarning:triton"),
            ],
        ),
        pytest.param("gpu", marks=pytest.mark.skipif(not HAS_GPU, reason="needs a CUDA GPU")),
    ]
)
def device(request, monkeypatch):
    """Sends even small inputs to one back end."""
    monkeypatch.setattr(pairs, "_backend_name", lambda x, y: request.param.replace("interpreted", "gpu"))
    return "cuda" if request.param == "gpu" else "cpu"


def distances(x, y):
    return torch.cdist(x, y, compute_mode="donot_use_mm_for_euclid_dist")


def whole_matrix(name, x, y, weights, sigma=1.0):
    if name == "tiled_lse":
        return (weights - distances(x, y) ** 2 / 2).logsumexp(1)
    scaled = distances(x, y) / sigma
    return (-(scaled**2) / 2 if name == "gaussian_kernel_sum" else -scaled).exp() @ weights


def assert_accurate(name, inputs, *options, dtype=torch.float32, device="cpu"):
    ours = [tensor.to(device, dtype).detach().requires_grad_() for tensor in inputs]
    exact = [tensor.detach().double().requires_grad_() for tensor in ours]
    got, wanted = getattr(reference, name)(*ours, *options), whole_matrix(name, *exact, *options)
    assert got.dtype == dtype
    upstream = torch.randn(got.shape, generator=torch.Generator().manual_seed(0)).to(got)
    results = got, *torch.autograd.grad(got, ours, upstream)
    for result, target in zip(
        results, (wanted, *torch.autograd.grad(wanted, exact, upstream.double())), strict=True
    ):
        torch.testing.assert_close(result.double(), target, rtol=TOLERANCES[dtype], atol=TOLERANCES[dtype])


def clouds(rows, columns, dimension, *outputs):
    generator = torch.Generator().manual_seed(rows + columns + dimension)
    shapes = (rows, dimension), (columns, dimension), (columns, *outputs)
    return [torch.randn(shape, generator=generator) for shape in shapes]


def cancelling(x, y, b):
    """As in Sinkhorn's algorithm: large weights that make up for large distances."""
    return x * 0.01, y + 20, b + ((y + 20) ** 2).sum(1) / 2


HARD = {
    "far from the origin": lambda x, y, b: (x + 1e4, y + 1e4, b),
    "two distant clusters": lambda x, y, b: (x + 300 * x[:, :1].sign(), y + 300 * y[:, :1].sign(), b),
    "rows far from every point": lambda x, y, b: (x * torch.logspace(0, 2, len(x))[:, None], y, b),
    "widely spread": lambda x, y, b: (30 * x, 30 * y, b),
    "huge weights": lambda x, y, b: (x, y, 300 * b),
    "cancelling weights": cancelling,
    "absent points": lambda x, y, b: (x, y, torch.where(torch.arange(len(b)) < 520, -math.inf, b)),
    "not contiguous": lambda x, y, b: (x.T.contiguous().T, y.repeat(1, 2)[:, ::2], b[:1].expand(len(b))),
}


@pytest.mark.parametrize("dtype", TOLERANCES)
@pytest.mark.parametrize("shape", [(1, 1, 1), (130, 37, 2), (3, 1030, 3), (9, 70, 7), (20, 50, 19)])
def test_tiled_lse_on_ragged_sizes(device, shape, dtype):
    assert_accurate("tiled_lse", clouds(*shape), dtype=dtype, device=device)


@pytest.mark.parametrize("kind", HARD)
def test_tiled_lse_on_hard_inputs(device, kind):
    assert_accurate("tiled_lse", HARD[kind](*clouds(40, 530, 3)), device=device)


@pytest.mark.parametrize(
    ("dimension", "kind"), [(16, "two distant clusters"), (40, "far from the origin"), (512, None)]
)
def test_tiled_lse_with_many_coordinates(device, dimension, kind):
    x, y, b = (tensor.to(device) for tensor in HARD.get(kind, lambda *same: same)(*clouds(20, 60, dimension)))
    wanted = whole_matrix("tiled_lse", x.double(), y.double(), b.double())
    torch.testing.assert_close(reference.tiled_lse(x, y, b).double(), wanted, rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize("name", ["gaussian_kernel_sum", "laplace_kernel_sum"])
@pytest.mark.parametrize(
    ("shape", "sigma", "dtype"),
    [
        ((33, 70, 3), 1.0, torch.float32),
        ((5, 520, 2, 3), 0.01, torch.float32),
        ((9, 40, 5, 2), 2.0, torch.float64),
    ],
)
def test_kernel_sums(device, name, shape, sigma, dtype):
    x, y, weights = clouds(*shape)
    y[:3], y[3:5] = x[:3], x[3:5] + sigma  # equal points, and points a kernel's width apart
    assert_accurate(name, (x + 100, y + 100, 50 * weights), sigma, dtype=dtype, device=device)


def test_energy_distance_and_its_gradient(device):
    x, y = (cloud.to(device, torch.float64).requires_grad_() for cloud in clouds(20, 30, 2)[:2])
    wanted = 2 * distances(x, y).mean() - distances(x, x).mean() - distances(y, y).mean()
    got = reference.energy_distance(x, y)
    torch.testing.assert_close(
        (got, *torch.autograd.grad(got, (x, y))), (wanted, *torch.autograd.grad(wanted, (x, y)))
    )


@pytest.mark.parametrize("name", ["tiled_lse", "gaussian_kernel_sum", "laplace_kernel_sum"])
@pytest.mark.parametrize("shape", [(3000, 2500, 3), (40, 100_000, 2), (100_000, 40, 2), (600, 700, 64)])
def test_large_inputs_through_the_usual_choice_of_back_end(name, shape):
    assert_accurate(name, clouds(*shape), device="cuda" if HAS_GPU else "cpu")


def test_nothing_to_sum():
    x, y, b = (tensor.requires_grad_() for tensor in clouds(3, 4, 2))
    assert reference.tiled_lse(x[:0], y, b).shape == (0,)
    assert reference.gaussian_kernel_sum(x, y[:0], torch.ones(0, 5)).tolist() == [[0] * 5] * 3
    for result in reference.tiled_lse(x, y[:0], b[:0]), reference.tiled_lse(x, y, b - math.inf):
        assert result.tolist() == [-math.inf] * 3
        assert not torch.autograd.grad(result.sum(), x)[0].any()


@pytest.mark.parametrize("tile", [1, 7, 10**6])
def test_the_tile_size_does_not_matter_and_numpy_gets_numpy(tile, monkeypatch):
    x, y, b = (tensor.numpy() for tensor in clouds(50, 45, 3))
    wanted = reference.tiled_lse(x, y, b)
    monkeypatch.setattr(pairs, "_COMPILE_FROM", 0)
    np.testing.assert_allclose(reference.tiled_lse(x, y, b, tile), wanted, rtol=1e-5, atol=1e-5, strict=True)
    assert wanted.dtype == np.float32


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x, y, b: reference.tiled_lse(x, y, b[:2]), r"b must have shape \(4,\)"),
        (lambda x, y, b: reference.tiled_lse(x[0], y, b), "one row per point"),
        (lambda x, y, b: reference.tiled_lse(x, y.to("meta"), b), "one device, not cpu and meta"),
        (lambda x, y, b: reference.tiled_lse(x, y, b * math.nan), "finite or -inf"),
        (lambda x, y, b: reference.laplace_kernel_sum(x, y, x), "weights must have shape"),
        (lambda x, y, b: reference.gaussian_kernel_sum(x, y, b, 0), "sigma must be positive"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call(*clouds(3, 4, 2))


def python(code):
    environment = {name: value for name, value in os.environ.items() if name != "TRITON_INTERPRET"}
    result = subprocess.run([sys.executable, code], env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-3000:]
    return result.stdout


def test_small_inputs_load_no_compiler(tmp_path):
    (tmp_path / "script.py").write_text("""
import sys, reference
reference.sinkhorn_divergence([[0.0], [1.0]], [[2.0]], 0.1), reference.tiled_lse([[0.0]], [[1.0]], [0.0])
print(sorted({"nbgrader", "numba", "torch", "triton"} & set(sys.modules)))""")
    assert python(tmp_path / "script.py") == "[]\n"


def test_memory_is_linear_in_both_directions(tmp_path):
    (tmp_path / "script.py").write_text("""
import torch, reference
for size in 2000, 20_000:  # the first loads the kernels; the second's matrix would take 1600 MB
    x, y, b = (torch.randn(shape, requires_grad=True) for shape in ((size, 3), (size, 3), (size,)))
    (reference.tiled_lse(x, y, b) + reference.laplace_kernel_sum(x, y, b)).sum().backward()
    print(next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line))""")
    before, after = map(int, python(tmp_path / "script.py").split())
    assert after - before < 100_000  # kB


def test_the_triton_kernels_compile_for_sm_90(tmp_path):
    (tmp_path / "script.py").write_text("""
import triton
from triton.backends.compiler import GPUTarget
from reference.reductions import gpu, triton_kernels as kernels

variants = [(kernels.log_sums, "fp32", gpu.log_sums_options(d, d >= 16)) for d in (1, 3, 12, 64)]
variants += [(kernels.log_sums, "fp64", gpu.log_sums_options(d, False)) for d in (3, 512)]
variants += [(kernels.sums, "fp32", gpu.sums_options(*o)) for o in ((0, 3, 2, 3), (1, 3, 2, 0), (0, 256, 5, 256))]
variants += [(kernels.sums, "fp64", gpu.sums_options(kind, 3, 1, 3)) for kind in range(3)]
for kernel, real, options in variants:
    launch = {"num_warps": options.pop("num_warps", 4)}
    kinds = {"M": "i32", "N": "i32", "share": "i32", "OUT": "*fp64"} | dict.fromkeys(options, "constexpr")
    signature = {name: kinds.get(name, f"*{real}") for name in kernel.arg_names}
    compiled = triton.compile(triton.compiler.ASTSource(kernel, signature, options), target=GPUTarget("cuda", 90, 32), options=launch)
    assert compiled.asm["cubin"] and ("mma" in compiled.asm["ptx"]) == options.get("GRAM", False)
    print("compiled")""")
    assert python(tmp_path / "script.py").count("compiled") == 12
