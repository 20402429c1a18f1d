import pytest

from tests.book.quotes import loose_numbers, quotes, wrong_quotes


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("a gap of 0.012<!--=x-->.", 1 / 84, 0.0126),
        ("$f = −0.80$<!--=x-->", -0.8, 0.8),
        ("**57%<!--=x-->**", 0.5736, 0.576),
        ("of 1,771<!--=x--> samples", 1771, 771),
        ("exactly 1/84<!--=x-->", 1 / 84, 0.0119),
        ("**57%**<!--=x-->", 0.5736, 0.576),
        ("up to 10⁹<!--=x-->", 10**9, 10**8),
        ("Five<!--=x--> studies", 5, 6),
        ("`shuffled`<!--=x-->", "shuffled", "fixed"),
        ("larger.<!--true: x-->", 1, 0),
    ],
)
def test_a_quote_matches_only_its_value(text, right, wrong):
    (quote,) = quotes(text)
    assert quote.matches(right)
    assert not quote.matches(wrong)


def test_a_comment_that_lost_its_number_is_an_error():
    with pytest.raises(ValueError, match="does not follow"):
        quotes("a gap of about a hundredth<!--=gap-->")


def test_only_results_with_no_expression_are_loose():
    text = "In Tables 11 and 12 (2019), f = 0.8 over 10,000 draws gives 0.35<!--=x-->, 0.37 or 57%."
    assert loose_numbers(text, "simulate(0.8, draws=10_000)") == ["0.37", "57%"]


@pytest.mark.parametrize("comment", ["<!--ture: x-->", "<!-- true: x-->", "<!--formula: x-->"])
def test_a_misspelt_check_is_an_error(comment):
    with pytest.raises(ValueError, match="misspelt"):
        quotes(f"It grows.{comment}")


def test_a_check_that_is_shown_as_an_example_checks_nothing():
    assert quotes("Write `0.012<!--=gap-->`.") == []


def test_a_mark_covers_one_number_or_one_block():
    text = (
        "12<!--measured--> or 13\n\n<!--measured-->\n| 14 |\n| 15 |\n\n<p id='a16'>17 and 10⁹</p>"
    )
    assert loose_numbers(text) == ["13", "17", "10⁹"]


@pytest.mark.parametrize(
    ("formula", "python"),
    [
        (r"$$\hat p = \frac{K + 1}{N + 2}.$$", "(K + 1) / (N + 2)"),
        (r"$2\left[KN - 1\right]^{2}$", "2 * (K * N - 1) ** 2"),
        (r"$\frac{\frac{1}{K}}{N}$", "1 / K / N"),
        (r"$1/\frac{K}{N}$", "N / K"),
        (r"$\frac{K}{N}^2$", "(K / N) ** 2"),
        ("`(K − 1) / N × 2`", "2 * (K - 1) / N"),
    ],
)
def test_a_formula_is_read_as_it_is_printed(formula, python):
    def wrong(expression):
        return wrong_quotes(f"{formula}<!--formula: {expression} for K, N in [(3, 7)]-->", eval)

    assert wrong(python) == []
    assert wrong(f"{python} + 1e-6")
