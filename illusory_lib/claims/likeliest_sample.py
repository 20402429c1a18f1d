"""Chapter 4: Table 4, and all the other samples."""

from collections.abc import Iterator

from illusory_lib.claims.rules import Case, Claim, Finding, listed, same
from illusory_lib.data import costello_watts as paper
from illusory_lib.models.priors import bayes_factor
from illusory_lib.models.sampling import Population, binomial_triangle, lean, likeliest_samples
from illusory_lib.models.succession import rule_of_succession, succession_contrast

POPULATION = Population(**paper.TABLE_4_POPULATION)
SAMPLE = paper.TABLE_4


def _table_4() -> Iterator[Finding]:
    a, b, c, d = SAMPLE
    for group, frequent, rare in [("Majority", a, b), ("Minority", c, d)]:
        for feature, k in [("frequent", frequent), ("rare", rare)]:
            id = f"T4-{group[:3].lower()}-{feature[:4]}"
            yield Claim(id, "Table 4", f"The rule: {group.lower()}, {feature} feature").by_value(
                getattr(paper.TABLE_4_RULE[group], feature), rule_of_succession(k, frequent + rare)
            )
    expected = [
        SAMPLE.total * group * feature
        for group in (1 - POPULATION.minority, POPULATION.minority)
        for feature in (1 - POPULATION.rare, POPULATION.rare)
    ]
    yield Claim("T4-counts", "Table 4", "The counts are size times probability").by_test(
        all(map(same, expected, SAMPLE)),
        listed(*expected, places=1),
        printed=listed(*SAMPLE, places=0),
    )


def _binomial_mode(n: int) -> Case:
    mode, product = binomial_triangle(n, POPULATION.minority)[n].argmax(), n * POPULATION.minority
    return Case(same(mode, product), f"in {n} draws the product is {product:.1f}, the mode {mode}")


def _mostly_leans(population: Population, which: str) -> Case:
    found = lean(population, SAMPLE.total)
    return Case(
        found.toward_minority > 0.5,
        f"{which}, {found.toward_minority:.0%} of samples lean toward the minority and "
        f"{found.toward_majority:.0%} the other way",
    )


def findings() -> Iterator[Finding]:
    yield from _table_4()

    top = likeliest_samples(POPULATION, SAMPLE.total, top=2)
    first, second = top.probabilities
    yield Claim(
        "T4-mode", "Table 4", "The most likely sample of 20 is the one that suggests a correlation"
    ).by_test(
        top.samples[0] == SAMPLE and first > second,
        f"The likeliest of {top.possible:,} samples is {listed(*top.samples[0], places=0)}, "
        f"with probability {first:.4f}; the next has {second:.4f}",
        printed=listed(*SAMPLE, places=0),
    )
    statement = "The most likely count is size times probability"
    yield Claim("T4-binomial-mode", "Table 4", statement).by_cases(
        _binomial_mode(SAMPLE.total), _binomial_mode(13)
    )
    statement = "Random samples from any such population often give the effect"
    yield Claim("T4-frequent", "Table 4", statement).by_cases(
        _mostly_leans(POPULATION, "in Table 4's population"),
        _mostly_leans(Population(POPULATION.minority, 0.5), "with a feature as common as not"),
    )
    gap, factor = succession_contrast(SAMPLE), bayes_factor(SAMPLE)
    statement = "A rational reasoner infers an association from this sample"
    yield Claim("T4-infer", "Table 4", statement).by_cases(
        Case(gap > 0, f"as a difference between best estimates, the gap is {gap:.3f}"),
        Case(factor < 1, f"as evidence, the sample favours one common rate by {factor:.2f} to 1"),
    )
