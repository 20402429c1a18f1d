"""Running cells in the page, on the real wheel."""

import contextlib
import io
import json
import math
import re

import pytest
from playwright.sync_api import expect

from tests.web.building import NOTEBOOKS
from web.cells import printed

CHAPTER = "05-forgetting"


def cells_tagged(name, wanted):
    shown = (c for c in NOTEBOOKS[name]["cells"] if c["cell_type"] == "code")
    return [c for c in shown if {"needs-install", "remove-input"} & tags(c) == wanted]


def tags(cell):
    return set(cell["metadata"].get("tags", []))


class Cell:
    """One runnable cell, as a reader uses it."""

    def __init__(self, page, index):
        self.box = page.locator(".cell:has([data-printed])").nth(index)
        self.status = self.box.get_by_role("status")
        self.output = self.box.locator(".live")

    def button(self, name):
        return self.box.get_by_role("button", name=name, exact=True)

    def type(self, source):
        if self.button("Edit").is_visible():
            self.button("Edit").click()
        self.box.get_by_role("textbox").fill(source)

    def finished(self):
        self.box.locator("[data-state]:not([data-state=busy])").wait_for()
        return self.status.text_content()

    def run(self, source=None):
        if source:
            self.type(source)
        self.button("Run").click()
        return self.finished()


@pytest.fixture(scope="module")
def runtime(book):
    if not json.loads((book / "python" / "wheels.json").read_text()):
        pytest.skip("The book was built without Pyodide, which needs npm and a network.")


@pytest.fixture(scope="module")
def shared_page(open_page, book_url, runtime):
    """One page for many tests, because Python takes seconds to start."""
    with open_page() as page:
        page.goto(f"{book_url}/chapters/{CHAPTER}.html")
        yield page


@pytest.fixture
def first(shared_page):
    return Cell(shared_page, 0)


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if cells_tagged(name, set())])
def test_every_runnable_cell_gives_the_saved_output(page, book_url, runtime, name):
    page.goto(f"{book_url}/chapters/{name}.html")
    for solution in page.locator(".cell > details > summary").all():
        solution.dispatch_event("click")
    for index, saved in enumerate(cells_tagged(name, set())):
        cell = Cell(page, index)
        cell.button("Run").dispatch_event("click")
        verdict = "Matches the book." if printed(saved) else "Done. It prints nothing."
        assert cell.finished() == verdict, (saved["source"], cell.output.text_content())
    notes = page.locator("[data-needs-install] a")
    expect(notes).to_have_count(len(cells_tagged(name, {"needs-install"})))


@pytest.mark.parametrize("file", ["chapters/rerun.html", "_static/cells.js"])
def test_the_first_download_is_as_large_as_the_reader_is_told(book, runtime, file):
    megabytes = sum(each.stat().st_size for each in (book / "python").iterdir()) / 1e6
    assert f"up to {math.ceil(megabytes)} MB" in (book / file).read_text(encoding="utf-8")


def test_an_edit_carries_forward_and_reset_undoes_all_of_it(page, book_url, runtime):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(f"{book_url}/chapters/{CHAPTER}.html")
    assert not [url for url in requests if re.search("/python/|worker", url)]

    first, second = Cell(page, 0), Cell(page, 1)
    first.type(
        "import builtins\n"
        "from illusory_lib import rule_of_succession\n"
        "builtins.sum = max\n"
        "chance_of_recalling = {0: 0.5, 2: 0.5}"
    )
    assert second.run() == "Differs from the book."
    expect(second.output).to_have_text("0.2500")
    assert any("/python/" in url for url in requests)

    first.type("chance_of_recalling = {}")
    expect(second.status).to_have_text("The code has changed since this ran.")

    first.button("Reset").click()
    expect(first.box.get_by_role("table")).to_contain_text("Cards recalled")
    expect(second.output).to_be_hidden()
    assert second.run() == "Matches the book."


def test_a_run_does_not_depend_on_the_runs_before_it(first):
    first.run("import illusory_lib\nillusory_lib.extra = leftover = 1")
    first.run("import illusory_lib\nhasattr(illusory_lib, 'extra'), 'leftover' in globals()")
    expect(first.output).to_have_text("(False, False)")


def test_the_keyboard_runs_a_cell_and_a_table_is_a_table(first):
    first.type("from illusory_lib import Table\nprint('above')\nTable(['x'], [(0.25,)])")
    first.box.get_by_role("textbox").press("Shift+Enter")
    assert first.finished() == "Differs from the book."
    expect(first.box.get_by_role("cell")).to_have_text(["0.250"])
    expect(first.output.locator("pre")).to_have_text("above")


@pytest.mark.parametrize(
    "source",
    [
        "print('<b>bold</b>')",
        "'<b>bold</b>'",
        "raise ValueError('<b>bold</b>')",
        "from illusory_lib import Table\nTable(['<b>bold</b>'], [])",
    ],
)
def test_a_readers_text_stays_text(first, source):
    first.run(source)
    expect(first.output).to_contain_text("<b>bold</b>")
    expect(first.output.locator("b")).to_have_count(0)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\nx / 0", '"Cell 1", line 2'),
        ("x = (", "SyntaxError"),
        ("from illusory_lib import *\nrule_of_succession(5, 2)", "cannot be above n"),
        ("import scipy", "only numpy and the book's library"),
        ("raise SystemExit", "SystemExit"),
        ("def f(): f()\nf()", "RecursionError"),
    ],
)
def test_an_error_is_explained(first, source, message):
    assert first.run(source) == "The code stopped with an error."
    expect(first.output).to_contain_text(message)
    expect(first.output).not_to_contain_text("_execute")


def test_an_error_above_is_pointed_to(shared_page, first):
    first.type("1 / 0")
    later = Cell(shared_page, 3)
    assert "An earlier cell has an error." in later.run()
    later.button("Show it").click()
    expect(first.box.get_by_role("textbox")).to_be_focused()
    expect(first.output).to_contain_text("ZeroDivisionError")


def test_a_flood_of_output_is_cut_short(first):
    first.run("for i in range(200_000): print(i)")
    assert first.output.text_content().endswith("is not shown.]\n")


def test_large_counts_give_the_same_values_as_natively(first):
    # numpy's default integer has 32 bits in the browser, so (n + 1)(n + 2) can overflow there.
    source = """
import numpy as np
from illusory_lib import *
from illusory_lib.models.indices import delta_p
n = np.array([50_000, 1_000_000])
table = Contingency(*np.array([600_000, 200_000, 70_000, 50_000]))
for values in [
    rule_of_succession(n // 3, n), recall_mean(n // 3, n, 0.9999), recall_pull(n, 0.5),
    noisy_mean(n // 3 / n, 0.1), succession_contrast(table), recall_contrast(table, 0.8),
    delta_p(table),
]:
    print(*(f"{float(value):.9g}" for value in np.ravel(values)))
"""
    with contextlib.redirect_stdout(io.StringIO()) as native:
        exec(source, {})
    first.run(source)
    assert first.output.text_content() == native.getvalue()


def test_stop_ends_an_endless_loop(first):
    first.type("while True: pass")
    first.button("Run").click()
    expect(first.status).to_have_text("Running…")
    first.button("Stop").click()
    assert first.finished() == "Stopped."
    first.run("6 * 7")
    expect(first.output).to_have_text("42")


@pytest.mark.parametrize("file", ["worker.js", "pyodide.asm.wasm", "numpy*.whl"])
def test_a_failed_download_is_reported(page, book_url, runtime, file):
    page.context.route(f"**/{file}", lambda route: route.abort())
    page.goto(f"{book_url}/chapters/{CHAPTER}.html")
    assert "Python is not available" in Cell(page, 0).run()
    page.close()
    page.errors.clear()


def test_a_page_opened_as_a_file_says_how_to_run_it(page, book):
    page.goto((book / "chapters" / f"{CHAPTER}.html").as_uri())
    assert "opened as a file" in Cell(page, 0).run()
    page.get_by_role("link", name="How to run it").click()
    expect(page.locator(":target")).to_contain_text("make serve")


def test_a_cell_that_needs_more_says_how_to_run_it(page, book_url):
    page.goto(f"{book_url}/chapters/{CHAPTER}.html")
    page.get_by_text("Show the code").first.click()
    page.get_by_role("link", name="run it on your computer").first.click()
    expect(page.locator(":target")).to_contain_text("pip install")
