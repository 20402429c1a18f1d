from collections import Counter

from illusory_lib.analysis.class_data.sources import read_ratings
from illusory_lib.data.zero_contingency import FILE, published_conditions


def test_the_data_are_as_described():
    conditions = published_conditions()
    assert conditions == read_ratings(FILE).conditions
    assert [c.n for c in conditions] == [1] * 51
    assert all(c.table.a * c.table.d == c.table.b * c.table.c for c in conditions)
    studies = Counter(c.study for c in conditions)
    assert len(studies) == 5
    assert studies["White (2004)"] == 26
