"""Serve the built book to this computer only, so that its cells can run."""

# The build copies this file beside index.html, so it imports only the standard library.

import argparse
import contextlib
import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Python's own server asks the system, and Windows often answers that a script is plain text.
# Browsers then refuse to run it.
FILE_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    **dict.fromkeys([".md", ".py", ".txt"], "text/plain; charset=utf-8"),
}


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: "str | os.PathLike[str]") -> str:
        return FILE_TYPES.get(Path(path).suffix, "application/octet-stream")

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the reader left a page while it was loading
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would bury the address."""


class BookServer(ThreadingHTTPServer):
    request_queue_size = 128  # with the usual 5, a busy machine drops some of a page's requests

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent)
    parser.add_argument("--port", type=int, default=8000)
    options = parser.parse_args()
    if not (options.folder / "index.html").is_file():
        parser.error(f"{options.folder} is not the built book: it has no index.html")
    try:
        server = BookServer(options.folder, options.port)
    except (OSError, OverflowError) as error:
        parser.error(f"port {options.port} cannot be used ({error}): choose another with --port")
    print(f"The book is at {server.url}\nPress Ctrl+C to stop.", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
