"""The logistic function and sums across lanes, each in one fixed order of operations."""

import math

from illusory_lib.models.networks.kernel.compiling import inlined
from illusory_lib.models.networks.kernel.lanes import (
    Pointer,
    Vector,
    add_to_exponent,
    maximum,
    minimum,
    pair_sums,
    splat,
)

LN2 = math.log(2)
# Adding this to a float32 rounds it to a whole number, and leaves that in the lowest bits.
ROUNDER = 1.5 * 2**23


@inlined
def logistic(net: Vector) -> Vector:
    """1 / (1 + exp(−net)), to float32 accuracy. The system's exp differs between machines."""
    # Never quite 0 or 1, or velocities would decay into slow denormal numbers.
    power = minimum(maximum(net, splat(-30)), splat(16)) * splat(-1 / LN2)
    whole = power + splat(ROUNDER)
    part = power - (whole - splat(ROUNDER))
    # Padé's approximation: 2**part is (even + odd) / (even - odd), to 6e-9.
    square = part * part
    even = splat(120 / LN2**3) + splat(12 / LN2) * square
    odd = part * (splat(60 / LN2**2) + square)
    below = even - odd
    return below / (below + add_to_exponent(even + odd, whole))


@inlined
def two_totals(a: Vector, b: Vector) -> Vector:
    """The total of `a` in the even lanes, and of `b` in the odd ones."""
    sums = pair_sums(a, b)
    for _ in range(3):
        sums = pair_sums(sums, sums)
    return sums


@inlined
def _quarter_totals(rows: Pointer, first: int) -> Vector:
    return pair_sums(
        pair_sums(rows[first], rows[first + 1]), pair_sums(rows[first + 2], rows[first + 3])
    )


@inlined
def sixteen_totals(rows: Pointer, first: int) -> Vector:
    """The total of `rows[first + i]` in each lane i."""
    return pair_sums(
        pair_sums(_quarter_totals(rows, first), _quarter_totals(rows, first + 4)),
        pair_sums(_quarter_totals(rows, first + 8), _quarter_totals(rows, first + 12)),
    )
