"""Chapter 11: Simulation 2 of Musca et al."""

from collections.abc import Iterator

from illusory_lib.analysis.significance import t_test
from illusory_lib.analysis.simulations import density_effect, run_simulation
from illusory_lib.claims.printed_tests import p_findings
from illusory_lib.claims.rules import Case, Claim, Finding
from illusory_lib.data import musca
from illusory_lib.models.networks import Training

WHERE = "Simulation 2"


def findings(run: Training | None = None, first_run: Training | None = None) -> Iterator[Finding]:
    run, first_run = run or run_simulation(2), first_run or run_simulation(1)
    yield from p_findings("s2", WHERE, musca.SIMULATION_2)

    high, low = run.complete()
    gaps = high - low
    above, below, growth = (
        t_test(high[:, -1]),
        t_test(-low[:, -1]),
        t_test(gaps[:, -1] - gaps[:, 0]),
    )
    statement = "A network that also encodes its input has an effect of both signs, which grows"
    yield Claim("M-N-sim2", WHERE, statement).by_cases(
        Case(above.positive, f"in {above.n} pairs, high density ends above zero by {above}"),
        Case(below.positive, f"low density ends below zero by {below}"),
        Case(growth.positive, f"the difference grows by {growth}"),
    )

    first_high, first_low = first_run.first(run.replications).complete()
    extra = t_test((gaps - (first_high - first_low))[:, -1])
    without = density_effect(first_run).difference[-1]
    yield Claim("M-N-necessary", WHERE, "Encoding the input is necessary for the effect").by_cases(
        Case(extra.positive, f"as a cause of it, since encoding adds {extra}"),
        Case(False if without.positive else None, f"for any effect: without it there is {without}"),
    )
