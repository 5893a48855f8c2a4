"""Gradients are reductions too, so the backward pass keeps no more than the inputs and the result."""

import math
from typing import Any

import torch
from torch import Tensor
from torch.autograd.function import once_differentiable

from reference.reductions import pairs
from reference.reductions.kernel import Kernel

Gradients = tuple[Tensor | None, ...]

_SOFTMAX_TOLERANCE = 2e-6


class LogSumExp(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, kernel: Kernel, x: Tensor, y: Tensor, b: Tensor) -> Tensor:
        result: Tensor = pairs.log_sums(kernel, x.detach(), y.detach(), b.detach())
        context.kernel = kernel
        context.save_for_backward(x, y, b, result)
        return result

    @staticmethod
    @once_differentiable
    def backward(context: Any, upstream: Tensor) -> Gradients:
        x, y, b, result = (tensor.detach() for tensor in context.saved_tensors)
        if not (result > -math.inf).any():
            return None, torch.zeros_like(x), torch.zeros_like(y), torch.zeros_like(b)
        top = b.max().double()
        below_top, depth = b - top.reshape(1), top - result
        # The softmax needs the result to a small absolute error, where the caller had a relative one.
        if x.dtype == torch.float32 and (deep := depth * pairs.rounding(x) > _SOFTMAX_TOLERANCE).any():
            depth[deep] = -pairs.log_sums(context.kernel, x[deep].double(), y.double(), below_top)
        upstream, ones = upstream[:, None], y.new_ones(len(y), 1)
        in_x = in_y = in_b = None
        if context.needs_input_grad[1]:
            _, in_x = pairs.sums(context.kernel, x, y, ones, upstream, (depth, below_top))
        if any(context.needs_input_grad[2:]):
            wanted = ones if context.needs_input_grad[2] else None
            in_b, in_y = pairs.sums(context.kernel, y, x, upstream, wanted, (below_top, depth))
        return None, in_x, in_y, None if in_b is None else in_b[:, 0]


class KernelSum(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, kernel: Kernel, x: Tensor, y: Tensor, weights: Tensor) -> Tensor:
        context.kernel = kernel
        context.save_for_backward(x, y, weights)
        result: Tensor = pairs.sums(kernel, x.detach(), y.detach(), weights.detach())[0]
        return result

    @staticmethod
    @once_differentiable
    def backward(context: Any, upstream: Tensor) -> Gradients:
        x, y, weights = (tensor.detach() for tensor in context.saved_tensors)
        in_x = in_y = in_weights = None
        if context.needs_input_grad[1]:
            _, in_x = pairs.sums(context.kernel, x, y, weights, upstream)
        if any(context.needs_input_grad[2:]):
            wanted = weights if context.needs_input_grad[2] else None
            in_weights, in_y = pairs.sums(context.kernel, y, x, upstream, wanted)
        return None, in_x, in_y, in_weights
