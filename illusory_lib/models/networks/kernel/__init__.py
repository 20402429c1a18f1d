"""The compiled trainer. It uses only correctly rounded operations, in a fixed order."""

from illusory_lib.models.networks.kernel.epochs import train_briefly
from illusory_lib.models.networks.kernel.group import allocate, group_size

__all__ = ["allocate", "group_size", "train_briefly"]
