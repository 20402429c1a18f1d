"""One number from a network for any table, to set beside the other models."""

from illusory_lib.data.contingency import Contingency
from illusory_lib.models.indices import Undefined, require_both_rows
from illusory_lib.models.networks import Method, train_networks

# A thousand networks on a larger table, or stuck for longer, would take many minutes.
MAX_TRIALS, MAX_EPOCHS = 400, 2000


def network_mean(
    table: Contingency, *, architecture: str, replications: int, rmse: float, seed: int
) -> float:
    """The mean perceived contingency of networks trained until their error falls to `rmse`.

    If any network never gets there the mean is undefined, since the rest are a biased sample.
    """
    require_both_rows(table)
    if table.total > MAX_TRIALS:
        raise Undefined(f"the networks' mean is computed for at most {MAX_TRIALS} trials")
    method = Method(criteria=(rmse,), max_epochs=MAX_EPOCHS)
    run = train_networks([table], architecture, replications=replications, seed=seed, method=method)
    if missed := int((~run.reached).sum()):
        raise Undefined(
            f"{missed} of {replications} networks did not reach RMSE {rmse:g} "
            f"in {method.max_epochs:,} epochs"
        )
    return float(run.perceived.mean())
