import pytest

from illusory_lib.table import Table, rounded


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [
        (0.625, 2, "0.63"),
        (0.6249999999999999, 2, "0.63"),
        (-0.375, 2, "-0.38"),
        (-1e-17, 3, "0.000"),
        (1e-8, 8, "0.00000001"),
        (float("nan"), 2, "n/a"),
    ],
)
def test_rounding_does_not_depend_on_the_last_bit(value, places, text):
    assert rounded(value, places) == text


def test_text_stays_text_in_html():
    html = Table(["<b>"], [["<script>"]], title="<i>")._repr_html_()
    assert not any(tag in html for tag in ("<b>", "<script>", "<i>"))
    assert "&lt;script&gt;" in html


def test_numbers_align_right_and_words_left():
    assert repr(Table(["Name", "Count"], [("a", 1200), ("b", None)])).splitlines() == [
        "Name  Count",
        "a     1,200",
        "b       n/a",
    ]
