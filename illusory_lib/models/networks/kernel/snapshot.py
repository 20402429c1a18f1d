"""A look inside the kernel, so that another trainer can be given the same start and order."""

from dataclasses import replace

from illusory_lib.data.contingency import Contingency
from illusory_lib.models.networks.kernel.epochs import train_briefly
from illusory_lib.models.networks.kernel.group import (
    BIAS,
    FIRST_CONTEXT,
    MOVED,
    Floats,
    Integers,
    allocate,
)
from illusory_lib.models.networks.kernel.layout import as_matrices
from illusory_lib.models.networks.method import Method


def snapshot(
    design: Contingency, architecture: str, method: Method, epoch: int, replication: int = 0
) -> tuple[tuple[Floats, Floats], Integers]:
    """At seed 1, a network's layers as in `reference.Network`, and its latest order of trials."""
    method = replace(method, at_epochs=(epoch,))
    group = allocate(design, architecture, method, 1, range(replication, replication + 1))
    while train_briefly(group):
        pass
    weights, velocities = as_matrices(group.input_weights[0, : FIRST_CONTEXT + group.trials])
    idle = group.updated[0, BIAS] - group.updated[0, : len(weights)]
    lower = weights + velocities * group.coasting[idle, MOVED, None]
    upper, _ = as_matrices(group.output_weights[0])
    upper = upper if group.is_wide else upper.T
    return (lower[:, 1 : group.hidden], upper[: group.hidden, : group.outputs]), group.order[0]
