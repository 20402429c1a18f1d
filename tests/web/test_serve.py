"""The server of `make serve`, which the built book also carries."""

import re
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from tests.patience import SECONDS

# As on a Windows whose registry calls everything plain text.
WITH_WRONG_TYPES = """
import mimetypes, runpy, sys
for suffix in [".js", ".mjs", ".wasm", ".css", ".svg", ".html"]:
    mimetypes.add_type("text/plain", suffix)
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""
TYPES = {
    "": "text/html",
    "_static/worker.js": "text/javascript",
    "_static/book.css": "text/css",
    "_static/favicon.svg": "image/svg+xml",
    "python/pyodide.mjs": "text/javascript",
    "python/pyodide.asm.wasm": "application/wasm",
}


def test_the_built_folder_serves_itself_with_the_right_types(book, runtime):
    bare_python = [sys.executable, "-I", "-S"]
    command = [*bare_python, "-c", WITH_WRONG_TYPES, book / "serve.py", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            for file, wanted in TYPES.items():
                with urlopen(f"{url}/{file}", timeout=SECONDS) as response:
                    assert response.headers["Content-Type"] == wanted, file
        finally:
            server.terminate()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets two servers share a port.")
def test_a_port_in_use_is_explained(book, book_url):
    command = [sys.executable, book / "serve.py", f"--port={urlsplit(book_url).port}"]
    refusal = subprocess.run(command, capture_output=True, text=True, timeout=SECONDS)
    assert "choose another with --port" in refusal.stderr
