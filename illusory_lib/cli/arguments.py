"""Arguments that several commands share."""

import argparse

from illusory_lib.data.contingency import Contingency

CELLS = {"a": "cue and outcome", "b": "cue alone", "c": "outcome alone", "d": "neither"}


def add_table(parser: argparse.ArgumentParser) -> None:
    for cell, kind in CELLS.items():
        parser.add_argument(cell, metavar=cell.upper(), type=int, help=f"trials with {kind}")


def table(options: argparse.Namespace) -> Contingency:
    return Contingency(options.a, options.b, options.c, options.d)


def add_networks(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--networks", action="store_true", help="train the two networks too")
    parser.add_argument("--seed", type=int, default=1, help="the networks' seed (default: 1)")
