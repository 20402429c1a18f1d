"""The book's pages, and building a book as `make book` does."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
NOTEBOOKS = {
    path.stem: json.loads(path.read_bytes()) for path in sorted(ROOT.glob("chapters/*.ipynb"))
}
PAGES = [*NOTEBOOKS, *sorted(path.stem for path in ROOT.glob("chapters/*.md"))]


def saved_html(name):
    """All the HTML in a notebook's saved outputs."""
    cells = NOTEBOOKS[name]["cells"] if name in NOTEBOOKS else []
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    return "".join("".join(output.get("data", {}).get("text/html", "")) for output in outputs)


def build(source, output, **options):
    """Build with warnings as errors, and return what the build printed."""
    program = Path(sys.executable).with_name("jupyter-book")
    command = [program, "build", source, "--path-output", output, "--all", "-W", "--keep-going"]
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr
    return result.stdout
