"""Chapter 12: the results of Simulation 1 that need an unstated order of trials."""

from collections.abc import Iterator
from math import sqrt

from illusory_lib.analysis.significance import TTest, t_test
from illusory_lib.analysis.simulations import density_effect, run_simulation
from illusory_lib.claims.rules import Case, Claim, Finding
from illusory_lib.data import musca
from illusory_lib.models.networks import Method, Training

WHERE = "Simulation 1"
BLOCKED_PAIRS = 200


def _as_large_as(printed_t: float, ours: TTest) -> bool | None:
    """False if our interval lies below the paper's effect size; else whether it is above 0."""
    printed_dz = printed_t / sqrt(musca.REPLICATIONS)
    return False if ours.interval[1] / ours.sd < printed_dz else ours.positive


def _both_positive(run: Training, when: str) -> Case:
    effect = density_effect(run)
    tests = {"high-early": effect.high[0], "low-early": effect.low[0]}
    outcomes = [_as_large_as(musca.SIMULATION_1[key].statistic, t) for key, t in tests.items()]
    holds = False if False in outcomes else None if None in outcomes else True
    return Case(holds, f"{when}, high is {effect.high[0]} and low {effect.low[0]}")


def _rises(run: Training, when: str) -> Case:
    both = run.complete().mean(axis=0)
    rise = t_test(both[:, 2] - both[:, 1])
    printed_t = sqrt(musca.SIMULATION_1["training"].statistic)
    return Case(_as_large_as(printed_t, rise), f"{when}, the change is {rise}")


def findings(shuffled: Training | None = None) -> Iterator[Finding]:
    shuffled = shuffled or run_simulation(1)
    forward, backward = (
        run_simulation(1, BLOCKED_PAIRS, method=Method(order=order)) for order in ("abcd", "dcba")
    )
    statement = "Early in training, both densities give a positive contingency"
    yield Claim("M-N-sim1-early", WHERE, statement).by_cases(
        _both_positive(backward, "with trials in blocks d, c, b, a"),
        _both_positive(shuffled, "with shuffled trials"),
        printed=" and ".join(
            f"t = {musca.SIMULATION_1[key].statistic:.3f}" for key in ("high-early", "low-early")
        ),
    )
    statement = "Averaged over densities, perceived contingency rises late in training"
    yield Claim("M-N-sim1-training", WHERE, statement).by_cases(
        _rises(forward, "with trials in blocks a, b, c, d"),
        _rises(shuffled, "with shuffled trials"),
        printed=f"F = {musca.SIMULATION_1['training'].statistic}",
    )
