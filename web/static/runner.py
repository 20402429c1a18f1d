"""Runs a page's cells inside the reader's browser, and shows their values as Jupyter would."""

import ast
import io
import json
import linecache
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

# An endless loop that prints must not fill the memory before the reader presses Stop.
MAX_CHARACTERS = 200_000
CUT_SHORT = "\n[The rest of the output is not shown.]\n"


class Outputs(io.TextIOBase):
    """What a cell prints and displays, in order. Every item has `text`; some have `html` too."""

    def __init__(self) -> None:
        self.items: list[dict[str, str]] = []
        self.room = MAX_CHARACTERS

    def write(self, text: str) -> int:
        if self.room >= 0 and text:
            if not self.items or self.items[-1].keys() != {"text"}:
                self.items.append({"text": ""})
            self.items[-1]["text"] += text[: self.room] + CUT_SHORT * (len(text) > self.room)
            self.room -= len(text)
        return len(text)

    def display(self, value: Any) -> None:
        text = f"{value!r}\n"
        # Only the library's HTML is trusted, because it escapes the text that it is given.
        ours = type(value).__module__.startswith("illusory_lib.")
        if ours and hasattr(value, "_repr_html_") and len(text) <= self.room:
            self.items.append({"text": text, "html": value._repr_html_()})
            self.room -= len(text)
        else:
            self.write(text)


namespace: dict[str, Any] = {}


def start_over() -> None:
    """Forget every variable, and any change that a cell made to the library."""
    namespace.clear()
    namespace["__name__"] = "__main__"
    for module in [name for name in sys.modules if name.startswith("illusory_lib")]:
        del sys.modules[module]


def _execute(source: str, name: str) -> Any:
    """Run `source`, and return the value of its last line if that is an expression."""
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    tree = ast.parse(source, name)
    value: ast.expr = ast.parse("None", mode="eval").body
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        value = last.value
        tree.body.pop()
    exec(compile(tree, name, "exec"), namespace)
    return eval(compile(ast.Expression(value), name, "eval"), namespace)


def _explain(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return (
            f"ModuleNotFoundError: No module named {error.name!r}\n"
            "The page has only numpy and the book's library. For more, see “Rerun anything”."
        )
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename.startswith("Cell ")]
    return "".join(report.format())


def run(source: str, number: int) -> str:
    """Run one cell. The answer is JSON: its `outputs`, and its `error` or null."""
    outputs, error = Outputs(), None
    namespace["display"] = outputs.display
    with redirect_stdout(outputs), redirect_stderr(outputs):
        try:
            if (value := _execute(source, f"Cell {number}")) is not None:
                outputs.display(value)
        except BaseException as raised:  # exit() too must leave Python running
            error = _explain(raised)
    return json.dumps({"outputs": outputs.items, "error": error})
