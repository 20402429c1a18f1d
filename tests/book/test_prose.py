import pytest

from tests.book.prose import loose_numbers, quotes


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("a gap of 0.012<!--=x-->.", 1 / 84, 0.0126),
        ("$f = −0.80$<!--=x-->", -0.8, 0.8),
        ("**57%<!--=x-->**", 0.5736, 0.576),
        ("of 1,771<!--=x--> samples", 1771, 771),
        ("exactly 1/84<!--=x-->", 1 / 84, 0.0119),
        ("larger.<!--true: x-->", 1, 0),
    ],
)
def test_a_quote_matches_only_its_value(text, right, wrong):
    (quote,) = quotes(text)
    assert quote.matches(right)
    assert not quote.matches(wrong)


def test_a_comment_that_lost_its_number_is_an_error():
    with pytest.raises(ValueError, match="does not follow a number"):
        quotes("a gap of about a hundredth<!--=gap-->")


def test_only_results_with_no_expression_are_loose():
    text = "In Tables 11 and 12 (2019), f = 0.8 over 10,000 draws gives 0.35<!--=x-->, 0.37 or 57%."
    assert loose_numbers(text, "simulate(0.8, draws=10_000)") == ["0.37", "57%"]
