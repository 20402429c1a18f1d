"""The hidden layer of network `n` of a group, on one trial. `now` counts the trials gone by.

Only three inputs are ever on: the bias, a cue unit and a context. The weights from an idle
input have no gradient and just coast on their momentum, so they are left alone until they are
next needed.
"""

from illusory_lib.models.networks.kernel.arithmetic import logistic
from illusory_lib.models.networks.kernel.compiling import inlined
from illusory_lib.models.networks.kernel.group import BIAS, Group
from illusory_lib.models.networks.kernel.lanes import numbers, splat, vectors
from illusory_lib.models.networks.kernel.weights import coasted, descend


@inlined
def forward(group: Group, n: int, cue: int, context: int, now: int) -> None:
    weights, updated = vectors(group.input_weights, n), numbers(group.updated, n)
    cue_coasting = numbers(group.coasting, now - updated[cue])
    context_coasting = numbers(group.coasting, now - updated[context])
    width = group.hidden_vectors
    for v in range(width):
        net = (
            weights[2 * (BIAS * width + v)]
            + coasted(weights, cue * width + v, cue_coasting)
            + coasted(weights, context * width + v, context_coasting)
        )
        real, bias = vectors(group.hidden_mask, 0)[v], vectors(group.bias_mask, 0)[v]
        vectors(group.activity, n)[v] = logistic(net) * real + bias


@inlined
def backward(group: Group, n: int, cue: int, context: int, now: int) -> None:
    weights, updated = vectors(group.input_weights, n), numbers(group.updated, n)
    cue_coasting = numbers(group.coasting, now - updated[cue])
    context_coasting = numbers(group.coasting, now - updated[context])
    updated[cue] = updated[context] = now + 1
    width = group.hidden_vectors
    for v in range(width):
        activity, blame = vectors(group.activity, n)[v], vectors(group.blame, n)[v]
        step = blame * (splat(group.rate) * activity * (splat(1) - activity))
        at = BIAS * width + v
        descend(weights, at, weights[2 * at], group.momentum, step)
        at = cue * width + v
        descend(weights, at, coasted(weights, at, cue_coasting), cue_coasting[1], step)
        at = context * width + v
        descend(weights, at, coasted(weights, at, context_coasting), context_coasting[1], step)
