"""The PDF that `make pdf` prints."""

import re
import shutil
import subprocess

import pytest
from bs4 import BeautifulSoup

from tests.web.building import PAGES, saved_html
from web import pdf


def test_the_printed_document_has_every_page_and_figure_and_its_links_work(book):
    document = BeautifulSoup(pdf.document(book), "html.parser")
    assert {page["id"] for page in document.select(".page")} == {f"{n}.html" for n in PAGES}
    assert len(document.select("figure.plot img")) == "".join(map(saved_html, PAGES)).count(
        "<figure"
    )
    ids = {element["id"] for element in document.select("[id]")}
    assert {link["href"][1:] for link in document.select("a[href^='#']")} - ids == set()


def test_the_pdf_has_captions_and_solutions_and_no_raw_tex(browser, book, tmp_path):
    reader = shutil.which("pdftotext") or pytest.skip("pdftotext (poppler-utils) is not installed.")
    pdf.print_book(browser, book, tmp_path / "book.pdf")
    text = subprocess.check_output([reader, tmp_path / "book.pdf", "-"], encoding="utf-8")
    assert re.search(r"\(Forgetting\s+rate:\s+[\d.]+\)", text)
    assert "The rule on 5 cards: 0.1429" in text
    assert re.findall(r"\\frac|\\text|\\\(", text) == []
