"""Dense against tiled, and the depth of a reduction."""

import math
from typing import Any

from hypothesis import strategies as st

import reference
from autograder.declare import Exercise, agrees
from autograder.exercises.gpu.roofline import roofline_bound

sizes = st.integers(1, 3000) | st.sampled_from([10**5, 10**6])
blocks = st.sampled_from([16, 64, 100, 256, 1024])


def kernel_sums(
    block: st.SearchStrategy[int | None], *machine: st.SearchStrategy[float]
) -> st.SearchStrategy[Any]:
    return st.tuples(sizes, sizes, st.integers(1, 64), block, *machine)


arithmetic_intensity = Exercise(
    reference.arithmetic_intensity,
    agrees(
        "Dense",
        kernel_sums(st.none()),
        public=[(1000, 2000, 3, None), (5, 5, 10, None)],
        hint="Each entry of the matrix is 4 bytes, and moves twice.",
        cases=15,
    ),
    agrees(
        "Tiled",
        kernel_sums(blocks),
        public=[(10**6, 10**6, 3, 256), (300, 50, 2, 256)],
        hint="Count the floats: `x` once, `y` and its weights once for each block (the last may be short), "
        "and the results.",
        weight=2,
    ),
    rtol=1e-5,
)


@arithmetic_intensity.mistake
def per_float(m: int, n: int, d: int, block: int | None) -> Any:
    """You count floats. Each is 4 bytes."""
    return 4 * reference.arithmetic_intensity(m, n, d, block)


@arithmetic_intensity.mistake
def matrix_moves_once(m: int, n: int, d: int, block: int | None) -> Any:
    """The dense matrix is written, and then read back: 8 bytes an entry."""
    return reference.arithmetic_intensity(m, n, d, block) * (1 if block else 2)


@arithmetic_intensity.mistake
def fractional_blocks(m: int, n: int, d: int, block: int | None) -> Any:
    """A short last block still reads all of `y`. Round the number of blocks up."""
    return (3 * d + 4) / (4 * (d + 1) * (1 / n + 1 / block) if block else 8)


kernel_sum_time = Exercise(
    reference.kernel_sum_time,
    agrees(
        "Any machine",
        kernel_sums(
            st.none() | blocks,
            st.integers(1, 90).map(lambda n: n * 1e12),
            st.integers(1, 40).map(lambda n: n * 1e11),
        ),
        public=[(10**6, 10**6, 3, block, 20e12, 2e12) for block in (None, 256)],
        hint="Divide the number of operations by the throughput that the roofline allows at this intensity.",
    ),
    uses=[roofline_bound, arithmetic_intensity],
    rtol=1e-5,
)


@kernel_sum_time.mistake
def always_at_peak(m: int, n: int, d: int, block: int | None, peak: float, bandwidth: float) -> Any:
    """You assume the peak, which a memory-bound kernel does not reach."""
    return m * n * (3 * d + 4) / peak


@kernel_sum_time.mistake
def memory_only(m: int, n: int, d: int, block: int | None, peak: float, bandwidth: float) -> Any:
    """This is the time to move the bytes. Past the ridge, the arithmetic takes longer."""
    return reference.kernel_sum_time(m, n, d, block, math.inf, bandwidth)


@kernel_sum_time.mistake
def one_after_the_other(*problem: Any) -> Any:
    """You add the times for memory and for arithmetic. They overlap, so the longer one counts."""
    return always_at_peak(*problem) + memory_only(*problem)


reduction_depth = Exercise(
    reference.reduction_depth,
    agrees(
        "Any number of blocks",
        st.tuples(
            st.integers(1, 10**6)
            | st.builds(lambda power, offset: 2**power + offset, st.integers(1, 19), st.integers(-1, 1))
        ),
        public=[(1,), (8,), (9,), (1000,)],
        hint="Each round halves the number of blocks; one that is left without a partner waits for the next.",
    ),
    rtol=0,
)


@reduction_depth.mistake
def rounds_down(blocks: int) -> int:
    """A block without a partner needs one more round. Round up."""
    return blocks.bit_length() - 1


@reduction_depth.mistake
def one_too_many(blocks: int) -> int:
    """For a power of two you count one round too many."""
    return blocks.bit_length()


@reduction_depth.mistake
def counts_merges(blocks: int) -> int:
    """This is the number of merges. Many of them run in the same round."""
    return blocks - 1
