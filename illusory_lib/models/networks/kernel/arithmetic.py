"""The logistic function and sums across lanes, each in one fixed order of operations."""

import math

from illusory_lib.models.networks.kernel.compiling import inlined
from illusory_lib.models.networks.kernel.lanes import (
    Pointer,
    Vector,
    add_to_exponent,
    fold_1,
    fold_2,
    fold_4,
    fold_8,
    maximum,
    minimum,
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
    twos = fold_1(a, b)
    fours = fold_2(twos, twos)
    eights = fold_4(fours, fours)
    return fold_8(eights, eights)


@inlined
def _four_rows(rows: Pointer, first: int) -> Vector:
    return fold_4(fold_8(rows[first], rows[first + 8]), fold_8(rows[first + 4], rows[first + 12]))


@inlined
def sixteen_totals(rows: Pointer, first: int) -> Vector:
    """The total of `rows[first + i]` in each lane i. The widest folds are cheapest, so go first."""
    return fold_1(
        fold_2(_four_rows(rows, first), _four_rows(rows, first + 2)),
        fold_2(_four_rows(rows, first + 1), _four_rows(rows, first + 3)),
    )
