"""What nbval would let pass in silence."""

import re
import subprocess
import sys

import nbformat
import pytest
import yaml

from tests.book.pages import NOTEBOOKS, ROOT, prose
from tests.book.quotes import loose_numbers

COMPARED_BY_NBVAL = {"text/plain", "text/html", "text/markdown"}


@pytest.fixture(params=NOTEBOOKS, ids=lambda path: path.stem)
def notebook(request):
    return nbformat.read(request.param, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_every_page_is_in_the_table_of_contents():
    toc = yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))
    listed = [toc["root"], *(page["file"] for part in toc["parts"] for page in part["chapters"])]
    pages = [*NOTEBOOKS, *(ROOT / "chapters").glob("*.md")]
    assert sorted(listed) == sorted(f"chapters/{page.stem}" for page in pages)


def test_every_cell_was_run_once_in_order(notebook):
    counts = [cell.execution_count for cell in code_cells(notebook)]
    assert counts == list(range(1, len(counts) + 1))


def test_no_cell_escapes_the_comparison(notebook):
    for cell in code_cells(notebook):
        markers = " ".join([cell.source, *cell.metadata.get("tags", [])])
        assert not re.search("nbval|pytest_validate|raises.exception|skip.execution", markers, re.I)
        for output in cell.outputs:
            assert output.output_type != "error"
            assert output.get("name") != "stderr"
            assert set(output.get("data", {})) <= COMPARED_BY_NBVAL


def test_every_result_in_the_prose_is_tied_to_an_expression(notebook):
    code = "\n".join(cell.source for cell in code_cells(notebook))
    assert loose_numbers(prose(notebook), code) == []


def test_the_notebook_reads_well_outside_the_book(notebook):
    assert not re.search(r"\{[\w:-]+\}`|```\{|^:::|^\(.*\)=$", prose(notebook), re.MULTILINE)
    assert not any("myst_nb" in cell.source for cell in code_cells(notebook))


@pytest.mark.slow
def test_the_cells_for_the_browser_need_only_numpy(notebook):
    blocked = "import sys; sys.modules.update(dict.fromkeys(['scipy', 'matplotlib', 'numba']))"
    cells = [
        c.source for c in code_cells(notebook) if "needs-install" not in c.metadata.get("tags", [])
    ]
    script = "\n".join([blocked, *cells])
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-"], input=script, encoding="utf-8", capture_output=True
    )
    assert done.returncode == 0, done.stderr
