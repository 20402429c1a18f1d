"""A fingerprint of the kernel's arithmetic and random streams. Run it to print one."""

from hashlib import sha256

from illusory_lib import Contingency
from illusory_lib.models.networks import ARCHITECTURES, Method, train_networks

DESIGNS = Contingency(48, 32, 12, 8), Contingency(3, 9, 0, 5)
METHODS = (
    Method(),
    Method(hidden=20, rate=0.3, momentum=0.9, order="fixed", at_epochs=(0, 1, 30)),
    Method(hidden=5, order="dcba", reproduce="cue", rmse_over="outcomes", criteria=(0.05,)),
)


def digest():
    fingerprint = sha256()
    for architecture in ARCHITECTURES:
        for method in METHODS:
            run = train_networks(DESIGNS, architecture, replications=3, seed=1, method=method)
            for array in run.complete(), run.epochs.data, run.rmse.data:
                fingerprint.update(array.astype("<f8").tobytes())
    return fingerprint.hexdigest()[:16]


if __name__ == "__main__":
    print(digest())
