"""Each kind of mistake, made in a real page, is caught."""

import pytest

from tests.book.links import unlinked_chapters, wrong_links
from tests.book.markdown import wrong_in_markdown
from tests.book.pages import ROOT, text_of
from tests.book.quotes import loose_formulas, loose_numbers


def complaints(text, page):
    links = wrong_links(text, page) + unlinked_chapters(text, page)
    return links + wrong_in_markdown(text) + loose_numbers(text) + loose_formulas(text)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("glossary", "(K+1)/(N+2)", "(K+1)/(N+1)"),
        ("glossary", "c/(c+d)", "c/(a+c)"),
        ("glossary", "is not recalled.", "is not recalled, $1 - K/N$."),
        ("tasks", "had twice", "had three"),
        ("tasks", "Today’s question", "Today’s 12th of 40 questions"),
        ("tasks", "had twice<", "had half<"),
        ("tasks", "[forgetting](05-forgetting", "[forgetting](06-noise"),
        ("tasks", "(teachers.md)", "(glossary.md)"),
        ("rerun", "Python 3.11", "Python 3.10"),
        ("rerun", "install illusory_lib-0", "install illusory_lib-9"),
        ("teachers", "[Chapter 8](08-priors", "[Chapter 8](06-noise"),
        ("teachers", "[7](07-", "[6](07-"),
        ("teachers", "(rerun.md)", "(tasks.md)"),
        ("teachers", "(rerun.md)", "(run.md)"),
        ("teachers", "(rerun.md)", "(rerun.md#on-my-computer)"),
        ("teachers", "(ledger.ipynb)", "(library.ipynb)"),
        ("teachers", "[Chapter 3](03-succession.ipynb)", "Chapter 6"),
        ("teachers", "| 9–16 |", "| 10–16 |"),
        ("teachers", "| 4–8 |", "| 4–9 |"),
        ("teachers", "#figure-cell-17", "#figure-cell-19"),
        ("teachers", "Compare (20", "Compare (30"),
    ],
)
def test_a_mistake_in_a_markdown_page(name, right, wrong):
    page = ROOT / "chapters" / f"{name}.md"
    text = text_of(page)
    assert complaints(text, page) == []
    assert complaints(text.replace(right, wrong, 1), page)


@pytest.mark.parametrize(
    ("words", "right", "wrong"),
    [
        ("next chapter", "06-noise.ipynb", "07-sample-size.ipynb"),
        ("Part II", "09-standard-accounts.ipynb", "14-cue-density.ipynb"),
        ("Chapter 3", "03-succession.ipynb#exercises", "03-succession.ipynb#problems"),
        ("two posteriors", "08-priors.ipynb#figure-cell-11", "08-priors.ipynb#figure-cell-7"),
        ("two posteriors", "08-priors.ipynb#figure-cell-11", "08-priors.ipynb#figure-cell-12"),
    ],
)
def test_a_wrong_link_in_a_notebook(words, right, wrong):
    page = ROOT / "chapters" / "05-forgetting.ipynb"
    assert wrong_links(f"[{words}]({right})", page) == []
    assert wrong_links(f"[{words}]({wrong})", page)


def test_a_headline_must_be_the_timing_that_was_measured(tmp_path):
    timings = tmp_path / "speed.md"
    timings.write_text("| hetero | **21.1<!--measured: ratio-->** |")
    assert wrong_in_markdown("21<!--=measured.ratio--> times", timings) == []
    assert wrong_in_markdown("25<!--=measured.ratio--> times", timings)


def test_an_example_runs_unless_it_says_why_not():
    example = "```python\nimport no_such_module\n```\n"
    assert wrong_in_markdown(f"<!--not run: it needs a cluster-->\n{example}") == []
    with pytest.raises(ModuleNotFoundError):
        wrong_in_markdown(example)
