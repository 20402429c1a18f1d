"""The output layer of network `n` of a group, on one trial.

Two outcome units would leave a vector almost empty, so a layer with only those is *narrow*: its
lanes are hidden units. In a *wide* layer, which also reproduces inputs, they are output units.
"""

from illusory_lib.models.networks.kernel.arithmetic import logistic, sixteen_totals, two_totals
from illusory_lib.models.networks.kernel.compiling import inlined
from illusory_lib.models.networks.kernel.group import COPY, Group
from illusory_lib.models.networks.kernel.lanes import (
    LANES,
    Vector,
    numbers,
    one_hot,
    splat,
    vectors,
)
from illusory_lib.models.networks.kernel.weights import learn


@inlined
def forward(group: Group, n: int, cue: int, context: int, outcome: int) -> None:
    """Set each output's error. With an `outcome` of −1, that of an outcome unit is its output."""
    if group.is_wide:
        _forward_wide(group, n, cue, context)
    else:
        _forward_narrow(group, n)
    error = vectors(group.error, n)
    error[0] = error[0] - one_hot(outcome)


@inlined
def backward(group: Group, n: int) -> None:
    """Update the weights, and set each hidden unit's blame."""
    if group.is_wide:
        _backward_wide(group, n)
    else:
        _backward_narrow(group, n)


@inlined
def _forward_narrow(group: Group, n: int) -> None:
    weights, activity = vectors(group.output_weights, n), vectors(group.activity, n)
    width = group.hidden_vectors
    yes, no = weights[0] * activity[0], weights[2 * width] * activity[0]
    for v in range(1, width):
        yes = yes + weights[2 * v] * activity[v]
        no = no + weights[2 * (width + v)] * activity[v]
    vectors(group.error, n)[0] = logistic(two_totals(yes, no))


@inlined
def _backward_narrow(group: Group, n: int) -> None:
    weights, error = vectors(group.output_weights, n), numbers(group.error, n)
    width, momentum = group.hidden_vectors, group.momentum
    for v in range(width):
        rate = splat(group.rate) * vectors(group.activity, n)[v]
        yes = learn(weights, v, momentum, rate, splat(error[0]))
        no = learn(weights, width + v, momentum, rate, splat(error[1]))
        vectors(group.blame, n)[v] = yes + no


@inlined
def net_input(group: Group, n: int, v: int) -> Vector:
    """The net input to vector `v` of a wide layer."""
    weights, activity = vectors(group.output_weights, n), numbers(group.activity, n)
    net = weights[2 * v]
    for unit in range(1, group.hidden):
        net = net + weights[2 * (unit * group.output_vectors + v)] * splat(activity[unit])
    return net


@inlined
def _seven_net_inputs(group: Group, n: int, v: int) -> None:
    """The same for as many vectors as AVX2 has registers for. Their sums proceed together."""
    weights, activity = vectors(group.output_weights, n), numbers(group.activity, n)
    a, b, c, d = weights[2 * v], weights[2 * v + 2], weights[2 * v + 4], weights[2 * v + 6]
    e, f, g = weights[2 * v + 8], weights[2 * v + 10], weights[2 * v + 12]
    for unit in range(1, group.hidden):
        at, level = 2 * (unit * group.output_vectors + v), splat(activity[unit])
        a, b = a + weights[at] * level, b + weights[at + 2] * level
        c, d = c + weights[at + 4] * level, d + weights[at + 6] * level
        e, f = e + weights[at + 8] * level, f + weights[at + 10] * level
        g = g + weights[at + 12] * level
    net = vectors(group.error, n)
    net[v], net[v + 1], net[v + 2], net[v + 3] = a, b, c, d
    net[v + 4], net[v + 5], net[v + 6] = e, f, g


@inlined
def _forward_wide(group: Group, n: int, cue: int, context: int) -> None:
    error, width = vectors(group.error, n), group.output_vectors
    for v in range(0, width - 6, 7):
        _seven_net_inputs(group, n, v)
    for v in range(width - width % 7, width):
        error[v] = net_input(group, n, v)
    for v in range(0, width - 1, 2):
        error[v], error[v + 1] = logistic(error[v]), logistic(error[v + 1])
    if width % 2:
        error[width - 1] = logistic(error[width - 1])
    error[width - 1] = error[width - 1] * vectors(group.output_mask, 0)[width - 1]
    for target in (cue + COPY, context + COPY):
        if target < group.outputs:
            error[target // LANES] = error[target // LANES] - one_hot(target % LANES)


@inlined
def _backward_wide(group: Group, n: int) -> None:
    weights, activity = vectors(group.output_weights, n), numbers(group.activity, n)
    error, terms = vectors(group.error, n), vectors(group.blame_terms, n)
    width, momentum = group.output_vectors, group.momentum
    # Hidden units go in pairs, which share each load. An odd one out is the bias, with no blame.
    odd = group.hidden % 2
    for v in range(odd * width):
        learn(weights, v, momentum, splat(group.rate), error[v])
    for unit in range(odd, group.hidden, 2):
        rates = splat(group.rate * activity[unit]), splat(group.rate * activity[unit + 1])
        first = second = splat(0)
        for v in range(width):
            at, wrong = unit * width + v, error[v]
            first = first + learn(weights, at, momentum, rates[0], wrong)
            second = second + learn(weights, at + width, momentum, rates[1], wrong)
        terms[unit], terms[unit + 1] = first, second
    for v in range(group.hidden_vectors):
        vectors(group.blame, n)[v] = sixteen_totals(terms, v * LANES)
