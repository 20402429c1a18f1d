"""The compiled trainer. It uses only correctly rounded operations, in a fixed order."""

from illusory_lib.models.networks.kernel.epochs import groups, train_briefly
from illusory_lib.models.networks.kernel.group import weight_matrices

__all__ = ["groups", "train_briefly", "weight_matrices"]
