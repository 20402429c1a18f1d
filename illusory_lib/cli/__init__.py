"""The `illusory` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

COMMANDS = {
    "predict": "give every model's prediction for one table",
    "compare": "fit and rank the models on a file of ratings",
    "trials": "draw a trial order with a limit on runs of one type",
    "verify": "recompute every claim and compare the verdicts with the book's",
    "networks": "train the networks of Musca et al. (2010) on any table",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options of a command line, with the command itself as `run`."""
    parser = _Parser(prog="illusory", description="Models of illusory correlation.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that --help is instant.
        if name in arguments[:1]:
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Bad input exits 2, with one line that names the cause."""
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a file or a pipe an encoding such as cp1252, which has no Δ and no minus.
        if isinstance(stream, io.TextIOWrapper):  # a notebook's is not, and takes any text
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        status: int = options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        # A reader such as `head` has finished. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (ValueError, OSError) as error:
        print(f"illusory: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("illusory: interrupted", file=sys.stderr)
        return 130
    return status
