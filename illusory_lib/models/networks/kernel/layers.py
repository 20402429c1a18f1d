"""One trial for network `n` of a group: forward through each layer, then back.

Only three inputs are ever on: the bias, a cue unit and a context. The weights from an idle
input have no gradient and just coast on their momentum, so they are left alone until they are
next needed. `now` counts the trials gone by.
"""

import numpy as np

from illusory_lib.models.networks.kernel.arithmetic import logistic, sixteen_totals, two_totals
from illusory_lib.models.networks.kernel.compiling import inlined
from illusory_lib.models.networks.kernel.group import BIAS, Group
from illusory_lib.models.networks.kernel.lanes import (
    LANES,
    Pointer,
    Vector,
    numbers,
    one_hot,
    splat,
    vectors,
)


@inlined
def _coasted(weights: Pointer, at: int, coasting: Pointer) -> Vector:
    return weights[2 * at] + weights[2 * at + 1] * splat(coasting[0])


@inlined
def _descend(weights: Pointer, at: int, weight: Vector, decay: np.float32, step: Vector) -> None:
    velocity = weights[2 * at + 1] * splat(decay) - step
    weights[2 * at + 1] = velocity
    weights[2 * at] = weight + velocity


@inlined
def forward_hidden(group: Group, n: int, cue: int, context: int, now: int) -> None:
    weights, updated = vectors(group.input_weights, n), numbers(group.updated, n)
    cue_coasting = numbers(group.coasting, now - updated[cue])
    context_coasting = numbers(group.coasting, now - updated[context])
    width = group.hidden_vectors
    for v in range(width):
        net = (
            weights[2 * (BIAS * width + v)]
            + _coasted(weights, cue * width + v, cue_coasting)
            + _coasted(weights, context * width + v, context_coasting)
        )
        real, bias = vectors(group.hidden_mask, 0)[v], vectors(group.bias_mask, 0)[v]
        vectors(group.activity, n)[v] = logistic(net) * real + bias


@inlined
def forward_outcomes(group: Group, n: int, outcome: int) -> None:
    weights, activity = vectors(group.outcome_weights, n), vectors(group.activity, n)
    width = group.hidden_vectors
    yes, no = weights[0] * activity[0], weights[2 * width] * activity[0]
    for v in range(1, width):
        yes = yes + weights[2 * v] * activity[v]
        no = no + weights[2 * (width + v)] * activity[v]
    vectors(group.outcome_error, n)[0] = logistic(two_totals(yes, no)) - one_hot(outcome)


@inlined
def forward_auto(group: Group, n: int, cue: int, context: int) -> None:
    weights, activity = vectors(group.auto_weights, n), numbers(group.activity, n)
    error, width = vectors(group.auto_error, n), group.reproduced_vectors
    for v in range(width):
        net = weights[2 * v]
        for unit in range(1, group.hidden):
            net = net + weights[2 * (unit * width + v)] * splat(activity[unit])
        error[v] = net
    for v in range(width):
        error[v] = logistic(error[v]) * vectors(group.reproduced_mask, 0)[v]
    for target in (cue - 1, context - 1):
        if target < group.reproduced:
            error[target // LANES] = error[target // LANES] - one_hot(target % LANES)


@inlined
def backward_auto(group: Group, n: int) -> None:
    weights, activity = vectors(group.auto_weights, n), numbers(group.activity, n)
    error, width = vectors(group.auto_error, n), group.reproduced_vectors
    terms = vectors(group.blame_terms, n)
    for unit in range(group.hidden):
        blame, rate = splat(0), splat(group.rate * activity[unit])
        for v in range(width):
            at = unit * width + v
            weight, wrong = weights[2 * at], error[v]
            blame = blame + weight * wrong
            _descend(weights, at, weight, group.momentum, rate * wrong)
        terms[unit] = blame
    for v in range(group.hidden_vectors):
        vectors(group.blame, n)[v] = sixteen_totals(terms, v * LANES)


@inlined
def backward_outcomes_and_hidden(group: Group, n: int, cue: int, context: int, now: int) -> None:
    outcome_weights, error = vectors(group.outcome_weights, n), numbers(group.outcome_error, n)
    weights, updated = vectors(group.input_weights, n), numbers(group.updated, n)
    cue_coasting = numbers(group.coasting, now - updated[cue])
    context_coasting = numbers(group.coasting, now - updated[context])
    updated[cue] = updated[context] = now + 1
    width = group.hidden_vectors
    for v in range(width):
        activity, blame = vectors(group.activity, n)[v], vectors(group.blame, n)[v]
        rate = splat(group.rate) * activity
        for unit in range(2):
            at = unit * width + v
            weight, wrong = outcome_weights[2 * at], splat(error[unit])
            blame = blame + weight * wrong
            _descend(outcome_weights, at, weight, group.momentum, rate * wrong)
        step = blame * (rate * (splat(1) - activity))
        at = BIAS * width + v
        _descend(weights, at, weights[2 * at], group.momentum, step)
        at = cue * width + v
        _descend(weights, at, _coasted(weights, at, cue_coasting), cue_coasting[1], step)
        at = context * width + v
        _descend(weights, at, _coasted(weights, at, context_coasting), context_coasting[1], step)
