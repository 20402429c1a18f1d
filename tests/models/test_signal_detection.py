from statistics import NormalDist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from illusory_lib import Contingency
from illusory_lib.models.indices import Undefined
from illusory_lib.models.signal_detection import signal_detection


@given(st.builds(Contingency, *[st.integers(1, 500)] * 4))
def test_the_two_normal_curves_give_back_the_table(table):
    found = signal_detection(table)
    signal, noise = NormalDist(found.d_prime / 2), NormalDist(-found.d_prime / 2)
    assert 1 - signal.cdf(found.criterion) == pytest.approx(table.a / table.with_cue)
    assert 1 - noise.cdf(found.criterion) == pytest.approx(table.c / table.without_cue)
    assert found.beta == pytest.approx(signal.pdf(found.criterion) / noise.pdf(found.criterion))


def test_an_empty_cell_needs_the_correction():
    table = Contingency(4, 0, 1, 3)
    with pytest.raises(Undefined, match="correction"):
        signal_detection(table)
    assert signal_detection(table, correction=0.5) == signal_detection(Contingency(9, 1, 3, 7))
