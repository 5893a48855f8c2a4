"""Inputs shared by several assignments. Numbers have few decimals, so that counterexamples read well."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

seeds = st.integers(0, 2**20)


def decimals(low: float, high: float, places: int = 2) -> st.SearchStrategy[float]:
    scale = 10**places
    return st.integers(round(low * scale), round(high * scale)).map(lambda n: float(n / scale))


def normal_points(seed: int, *shape: int) -> Any:
    """Hypothesis's own arrays are mostly one repeated value, so clouds come from a drawn seed."""
    return np.random.default_rng([seed, *shape]).normal(size=shape).round(2)


def uniform_points(seed: int, *shape: int) -> Any:
    return np.random.default_rng([seed, *shape]).random(shape).round(2)
