"""Figures printed in Costello and Watts (2019), Psychological Review, doi:10.1037/rev0000130.

They are from the authors' manuscript; the journal's version may differ. The counts and the
participants' values in Tables 1 and 5 are the paper's summary of Hamilton and Gifford (1976),
and those in Tables 2 and 6 of Van Rooy, Vanhoomissen and Van Overwalle (2013).
"""

from dataclasses import dataclass
from typing import NamedTuple

from illusory_lib.data.contingency import Contingency


class Column(NamedTuple):
    """A printed column: the frequent feature, the rare one and, in some tables, regression."""

    frequent: float
    rare: float
    regression: float | None = None  # the rare feature's value minus its share


@dataclass(frozen=True)
class Group:
    """One group in an experiment: its counts, and the columns printed for it."""

    name: str
    frequent: int
    rare: int
    people: Column
    printed_rule: Column
    printed_recall: Column
    forgetting: float  # the rate behind `printed_recall`

    @property
    def size(self) -> int:
        return self.frequent + self.rare

    @property
    def share(self) -> float:
        """The rare feature's share of the sample."""
        return self.rare / self.size


CYCLES = 10_000  # of both algorithms
TABLE_5_FORGETTING, TABLE_6_FORGETTING = 0.8, 0.6

# Tables 1 and 5. The columns are people, the rule, and the rule after forgetting.
HAMILTON_GIFFORD = MAJORITY, MINORITY = tuple(
    Group(name, frequent, rare, Column(*people), Column(*rule), Column(*recall), TABLE_5_FORGETTING)
    for name, frequent, rare, people, rule, recall in [
        ("Majority", 18, 8, (0.66, 0.34), (0.68, 0.32), (0.64, 0.36)),
        ("Minority", 9, 4, (0.56, 0.44), (0.67, 0.33), (0.60, 0.40)),
    ]
)
TABLE_1 = Contingency(MAJORITY.frequent, MAJORITY.rare, MINORITY.frequent, MINORITY.rare)
TABLE_1_SHARES = Column(0.69, 0.31)
TABLE_1_TOTALS = (26, 13)
OBSERVED_GAP = MINORITY.people.rare - MAJORITY.people.rare

# Tables 2 and 6, with the same columns.
VAN_ROOY = tuple(
    Group(name, frequent, rare, Column(*people), Column(*rule), Column(*recall), TABLE_6_FORGETTING)
    for name, frequent, rare, people, rule, recall in [
        ("A", 16, 8, (0.62, 0.38, 0.05), (0.65, 0.35, 0.02), (0.63, 0.37, 0.04)),
        ("B", 8, 4, (0.53, 0.47, 0.14), (0.64, 0.36, 0.03), (0.60, 0.40, 0.07)),
        ("C", 4, 2, (0.53, 0.47, 0.14), (0.63, 0.37, 0.04), (0.58, 0.42, 0.09)),
        ("D", 2, 0, (0.62, 0.38, 0.38), (0.75, 0.25, 0.25), (0.61, 0.39, 0.39)),
    ]
)
TABLE_2_SHARES = Column(0.67, 0.33)
TABLE_2_SIZES = (24, 12)  # of A and B, in the text
ALL_GROUPS = HAMILTON_GIFFORD + VAN_ROOY

# The counts and people's values as Tables 5 and 6 print them again, to check that they agree.
REPEATED_INPUTS = {
    "Majority": (18, 8, Column(0.66, 0.34)),
    "Minority": (9, 4, Column(0.56, 0.44)),
    "A": (16, 8, Column(0.62, 0.38, 0.05)),
    "B": (8, 4, Column(0.53, 0.47, 0.14)),
    "C": (4, 2, Column(0.53, 0.47, 0.14)),
    "D": (2, 0, Column(0.62, 0.38, 0.38)),
}

# Algorithm 1's mean generating probability, by N and then K.
TABLE_3 = {
    16: {0: 0.06, 4: 0.28, 8: 0.50, 12: 0.72, 16: 0.94},
    8: {0: 0.10, 2: 0.30, 4: 0.50, 6: 0.70, 8: 0.90},
    4: {0: 0.17, 1: 0.33, 2: 0.50, 3: 0.67, 4: 0.83},
}
TABLE_3_SHARES = (0.00, 0.25, 0.50, 0.75, 1.00)

TABLE_4 = Contingency(12, 4, 3, 1)
TABLE_4_POPULATION = {"minority": 0.2, "rare": 0.25}
TABLE_4_RULE = {"Majority": Column(0.72, 0.28), "Minority": Column(0.67, 0.33)}

# Worked examples in the text.
EMPTY_SAMPLE_RATE = 0.25
EMPTY_SAMPLE_CHANCE = {2: 0.56, 20: 0.003}  # by sample size
TYPICAL_NOISE = 0.1
OPTIMAL_SIZE = 8
WORKED_RULE = {(2, 8): 0.3, (8, 32): 0.26}  # by K and N
WORKED_NOISY_MEAN = 0.3
MAGICAL_NUMBER = (5, 9)
CONTACT_STUDIES, CONTACT_SHARE = 515, 0.94
