from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from illusory_lib import recall_pull
from illusory_lib.models.sampling import Population, lean, likeliest_samples

rates = st.integers(0, 20).map(lambda twentieths: twentieths / 20)


@settings(max_examples=40)
@given(rates, rates, rates, st.integers(1, 7))
def test_enumeration_matches_the_multinomial(w, p, q, n):
    tables = [cells for cells in product(range(n + 1), repeat=4) if sum(cells) == n]
    chances = stats.multinomial.pmf(tables, n, [(1 - w) * (1 - p), (1 - w) * p, w * (1 - q), w * q])
    gaps = [Fraction(d + 1, c + d + 2) - Fraction(b + 1, a + b + 2) for a, b, c, d in tables]
    population = Population(w, p, q)

    found = lean(population, n)
    assert found.toward_minority == pytest.approx(chances @ [gap > 0 for gap in gaps])
    assert found.tie == pytest.approx(chances @ [gap == 0 for gap in gaps])
    assert found.toward_majority == pytest.approx(chances @ [gap < 0 for gap in gaps])
    assert found.mean_gap == pytest.approx(chances @ [float(gap) for gap in gaps])

    top = likeliest_samples(population, n, top=3)
    assert top.possible == len(tables)
    assert top.probabilities == pytest.approx([c for c in sorted(chances)[::-1][:3] if c > 1e-14])
    assert top.probabilities[0] == pytest.approx(chances[tables.index(tuple(top.samples[0]))])


def test_five_hundred_items_match_the_closed_form_for_the_mean_gap():
    found = lean(Population(0.2, 0.25), 500)
    assert found.toward_minority + found.tie + found.toward_majority == pytest.approx(1)
    assert found.mean_gap == pytest.approx(0.5 * (recall_pull(500, 0.8) - recall_pull(500, 0.2)))


def test_raw_shares_are_unbiased():
    assert lean(Population(0.2, 0.25), 20, estimate="share").mean_gap == pytest.approx(0)


def test_tied_modes_come_in_a_fixed_order():
    top = likeliest_samples(Population(0.5, 0.5), 1, top=4)
    assert list(map(str, top.samples)) == ["1,0,0,0", "0,1,0,0", "0,0,1,0", "0,0,0,1"]
