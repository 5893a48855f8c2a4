"""An exponential and a maximum that Numba's loops can vectorise, which the usual ones prevent."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.polynomial import Chebyshev, Polynomial

# Bits of mantissa, exponent bias, and the degree of a polynomial that fits 2^u on [-1/2, 1/2].
_FORMATS = {32: (23, 127, 6), 64: (52, 1023, 11)}
_HEADROOM = 26  # results that small become 0, as products with them would be slow subnormals


@intrinsic
def exp2(typing_context: Any, exponent: Any) -> Any:
    """2^t in the precision of t, for t below that precision's largest exponent."""
    mantissa_bits, bias, degree = _FORMATS[exponent.bitwidth]
    fitted = Chebyshev.interpolate(np.exp2, degree, domain=[-0.5, 0.5]).convert(kind=Polynomial)
    coefficients = [*map(float, fitted.coef[:0:-1]), 1.0]  # highest first

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (t,) = arguments
        real, bits = t.type, ir.IntType(exponent.bitwidth)
        whole = _call(builder, "llvm.rint", t)
        fraction, series = builder.fsub(t, whole), real(coefficients[0])
        for coefficient in coefficients[1:]:
            series = _call(builder, "llvm.fmuladd", series, fraction, real(coefficient))
        # Adding to the exponent's bits multiplies by a power of two.
        power = builder.shl(builder.sext(builder.fptosi(whole, ir.IntType(32)), bits), bits(mantissa_bits))
        value = builder.bitcast(builder.add(builder.bitcast(series, bits), power), real)
        return builder.select(builder.fcmp_ordered(">", t, real(_HEADROOM - bias)), value, real(0))

    return exponent(exponent), generate


@intrinsic
def maximum(typing_context: Any, first: Any, second: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "llvm.maxnum", *arguments)

    return first(first, first), generate


def _call(builder: Any, name: str, *arguments: Any) -> Any:
    real = arguments[0].type
    function = builder.module.declare_intrinsic(name, [real], ir.FunctionType(real, [real] * len(arguments)))
    return builder.call(function, arguments, fastmath=("nnan", "nsz"))
