from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from illusory_lib import Contingency
from illusory_lib.models.recall import recall_by_cue


def over_every_memory(yes, no, forgetting):
    def chance(kept, seen):
        return comb(seen, kept) * (1 - forgetting) ** kept * forgetting ** (seen - kept)

    return sum(
        chance(i, yes) * chance(j, no) * (i + 1) / (i + j + 2)
        for i in range(yes + 1)
        for j in range(no + 1)
    )


@given(st.tuples(*[st.integers(0, 15)] * 4).filter(any), st.floats(0, 1), st.floats(0, 1))
def test_against_enumeration(counts, with_cue, without_cue):
    a, b, c, d = counts
    expected = over_every_memory(a, b, with_cue) - over_every_memory(c, d, without_cue)
    found = recall_by_cue(Contingency(*counts), with_cue, without_cue)
    assert found == pytest.approx(expected, abs=1e-12)
