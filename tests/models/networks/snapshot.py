"""A look inside the kernel, so that another trainer can be given the same start and order."""

from dataclasses import replace

from illusory_lib.models.networks import kernel


def snapshot(design, architecture, method, epoch, *, seed=1, replication=0):
    """One network's weight matrices after `epoch` epochs, and the trial order of the last."""
    method = replace(method, at_epochs=(epoch,))
    (group,) = kernel.groups(
        design, architecture, method, seed, range(replication, replication + 1)
    )
    while kernel.train_briefly(group):
        pass
    return kernel.weight_matrices(group, 0), group.order[0]
