"""The four sets of trials in Musca et al., checked against what the text says of them."""

from illusory_lib.claims.rules import Claim, Finding, listed, same
from illusory_lib.data.musca import DESIGNS
from illusory_lib.models.indices import delta_p


def design_finding(name: str, where: str) -> Finding:
    table, trials, density = DESIGNS[name]
    statement = f"The counts {listed(*table, places=0)} have no contingency"
    return Claim(f"M-D-{name}", where, statement).by_test(
        table.total == trials and same(table.outcome_density, density) and same(delta_p(table), 0),
        f"{table.total} trials, ΔP = {listed(delta_p(table))}, outcome density "
        f"{table.outcome_density}, cue density {table.cue_density}",
        printed=f"{trials} trials, outcome density {density}",
    )
