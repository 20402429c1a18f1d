"""Mean causal ratings from 51 published conditions in which ΔP = 0 (Chapter 15)."""

from pathlib import Path

from illusory_lib.data.ratings import Condition
from illusory_lib.data.ratings_file import read_ratings

FILE = Path(__file__).with_suffix(".csv")

CREDIT = (
    "These are all the conditions with ΔP = 0 and a two-way scale in the table of Meder, Osman, "
    "Stephan and Waldmann (2026), Causal strength under structure uncertainty, PsyArXiv vuf57."
)

LIMITS = (
    "The figures were checked against that table, but not against the primary papers, whose "
    "procedures differ. There are only five studies, and White (2004) supplies 26 of the 51 "
    "conditions. All are ratings of causes; none is about stereotypes."
)

STUDIES = {
    "Buehner et al. (2003)": (
        "Buehner, Cheng & Clifford (2003). From covariation to causation: A test of the assumption "
        "of causal power. JEP: Learning, Memory, and Cognition, 29, 1119–1140."
    ),
    "Perales & Shanks (2003)": (
        "Perales & Shanks (2003). Normative and descriptive accounts of the influence of power and "
        "contingency on causal judgement. QJEP, 56A, 977–1007."
    ),
    "Vallée-Tourangeau et al. (1998)": (
        "Vallée-Tourangeau, Murphy, Drew & Baker (1998). Judging the importance of constant and "
        "variable candidate causes: A test of the power PC theory. QJEP, 51A, 65–84."
    ),
    "Wasserman et al. (1996)": (
        "Wasserman, Kao, Van Hamme, Katagiri & Young (1996). Causation and association. "
        "The Psychology of Learning and Motivation, 34, 207–264."
    ),
    "White (2004)": (
        "White (2004). Causal judgment from contingency information: A systematic test of the pCI "
        "rule. Memory & Cognition, 32(3), 353–368."
    ),
}


def published_conditions() -> tuple[Condition, ...]:
    """One condition for each published mean. A negative rating says that the cue prevents.

    >>> len(published_conditions())
    51
    """
    return read_ratings(FILE).conditions
