"""What the README, the docs and the book's pages quote, run and link to."""

import re
import shlex
from itertools import takewhile

import pytest

from illusory_lib.cli import parse
from tests.book.links import LINK, unlinked_chapters, wrong_links
from tests.book.markdown import TIMINGS, wrong_in_markdown
from tests.book.pages import MARKDOWN, NOTEBOOKS, ROOT, name, text_of
from tests.book.quotes import loose_formulas, loose_numbers, without_examples

REFERENCES = ROOT / "chapters" / "references.md"  # its numbers are volumes and pages
GLOSSARY = ROOT / "chapters" / "glossary.md"

every_page = pytest.mark.parametrize("page", MARKDOWN + NOTEBOOKS, ids=name)
every_markdown_page = pytest.mark.parametrize("page", MARKDOWN, ids=name)


@every_markdown_page
def test_the_examples_run_and_the_quotes_hold(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert wrong_in_markdown(text_of(page)) == []


@pytest.mark.parametrize("page", [page for page in MARKDOWN if page != REFERENCES], ids=name)
def test_every_result_and_formula_is_tied_to_an_expression(page):
    assert loose_numbers(text_of(page)) + loose_formulas(text_of(page)) == []


def test_timings_are_on_one_page():
    pages = [*MARKDOWN, *NOTEBOOKS]
    assert {p for p in pages if "<!--measured" in without_examples(text_of(p))} <= {TIMINGS}


@every_page
def test_links_lead_where_they_say(page):
    assert wrong_links(text_of(page), page) == []


@every_page
def test_a_chapter_is_named_by_a_link(page):
    assert unlinked_chapters(text_of(page), page) == []


def test_the_commands_in_the_examples_exist():
    examples = re.findall("```console\n(.*?)```", "".join(map(text_of, MARKDOWN)), re.DOTALL)
    lines = [shlex.split(line, comments=True) for line in "".join(examples).splitlines() if line]
    commands = [line[1:] for line in lines if line[:1] == ["illusory"]]
    assert commands
    for command in commands:
        assert parse(list(takewhile(lambda word: word not in (">", "|"), command))).run
    targets = re.findall(r"^(\w+):", text_of(ROOT / "Makefile"), re.MULTILINE)
    named = re.findall(r"(?:^|`)make (\w+)", "\n".join(map(text_of, MARKDOWN)), re.MULTILINE)
    assert set(named) - set(targets) == set()


def test_a_term_in_the_glossary_is_in_a_chapter_that_it_links_to():
    entries = re.findall(r"^(.+)\n: (.+)", text_of(GLOSSARY), re.MULTILINE)
    assert entries
    missing = []
    for term, meaning in entries:
        pages = [GLOSSARY.with_name(address) for _, address in re.findall(LINK, meaning)]
        text = " ".join(map(text_of, pages)).lower()
        if not all(word in text for word in re.findall(r"\w{4,}", term.lower().split(",")[0])):
            missing.append(term)
    assert missing == []
