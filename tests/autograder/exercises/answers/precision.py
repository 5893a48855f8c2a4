import numpy as np
import torch

f32 = np.float32


def narrowed(value):
    if torch.is_tensor(value):
        return value.float() if value.is_floating_point() else value
    kinds = {"f": np.float32, "c": np.complex64}
    return (
        np.asarray(value, kinds[kind])[()]
        if isinstance(value, np.ndarray | float | complex) and (kind := np.asarray(value).dtype.kind) in kinds
        else value
    )


def in_float32(function):
    return lambda *arguments: function(*map(narrowed, arguments))
