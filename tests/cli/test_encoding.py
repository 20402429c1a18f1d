"""Windows gives a file or a pipe an encoding that lacks most of the book's symbols."""

import io
import sys
from importlib import import_module

import pytest

from illusory_lib.cli import COMMANDS, main

SYMBOLS = "ΔP − 1 ≥ 0"


def redirected(arguments, monkeypatch):
    """The exit status, and what reaches two files that were opened as cp1252."""
    files = [io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True) for _ in range(2)]
    monkeypatch.setattr(sys, "stdout", files[0])
    monkeypatch.setattr(sys, "stderr", files[1])
    return main(arguments), *(file.buffer.getvalue().decode().strip() for file in files)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_writes_utf_8(name, monkeypatch):
    def run(_):
        print(SYMBOLS)
        print(SYMBOLS, file=sys.stderr)
        return 0

    command = import_module(f"illusory_lib.cli.{name}")
    monkeypatch.setattr(command, "add_arguments", lambda _: None)
    monkeypatch.setattr(command, "run", run)
    assert redirected([name], monkeypatch) == (0, SYMBOLS, SYMBOLS)


def test_a_label_from_a_file_is_written_whole(tmp_path, monkeypatch):
    file = tmp_path / "class.csv"
    file.write_text(f"condition,a,b,c,d,rating\n{SYMBOLS},32,8,8,2,70\n", encoding="utf-8")
    status, out, _ = redirected(["compare", str(file)], monkeypatch)
    assert status == 0
    assert SYMBOLS in out


def test_an_error_can_quote_an_argument_that_is_not_valid_text(monkeypatch):
    status, _, error = redirected(["verify", "Δ\udcff"], monkeypatch)
    assert status == 2
    assert "Δ\\udcff" in error
