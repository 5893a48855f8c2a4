"""The reference against values computed in exact rationals or at 80 digits."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch

import reference

CASES = json.loads(
    Path(__file__).with_name("values.json").read_text(),
    object_hook=lambda item: complex(item["re"], item["im"]) if "re" in item else item,
)


@pytest.mark.parametrize("convert", [lambda v: v, np.array, lambda v: torch.from_numpy(np.array(v))])
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['function']}-{case['tier']}")
def test_meets_the_high_precision_value(case, convert):
    got = getattr(reference, case["function"])(*map(convert, case["args"]))
    if case["rtol"] == 0:
        assert type(got) is int
        assert got == case["expected"]
    else:
        expected = np.array(case["expected"])
        atol = 0 if expected.all() else case["rtol"]
        np.testing.assert_allclose(np.asarray(got), expected, rtol=case["rtol"], atol=atol, strict=True)
