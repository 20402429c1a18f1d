"""What a worker is given, and what it gives back."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from illusory_lib.data.contingency import Contingency
from illusory_lib.models.networks.kernel.group import Group, allocate
from illusory_lib.models.networks.method import CUE_UNITS, OUTCOME_UNITS, Method

READING = np.dtype(
    [("probes", np.float32, (CUE_UNITS, OUTCOME_UNITS)), ("epochs", np.int64), ("rmse", np.float64)]
)
Readings = NDArray[np.void]  # [replication, reading]


@dataclass(frozen=True)
class Task:
    """Some replications of one design."""

    design: Contingency
    architecture: str
    method: Method
    seed: int
    replications: range

    def allocate(self) -> Group:
        return allocate(self.design, self.architecture, self.method, self.seed, self.replications)


def readings_of(group: Group) -> Readings:
    """All that is worth keeping of a group that has finished."""
    readings = np.empty(group.rmse.shape, READING)
    for name in READING.names or ():
        readings[name] = getattr(group, name)
    return readings
