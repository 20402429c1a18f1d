"""`illusory trials`: a trial order for an experiment, as CSV."""

import argparse

from illusory_lib.cli import arguments
from illusory_lib.data.contingency import TRIAL_TYPES
from illusory_lib.models.trial_orders import trial_order


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_table(parser)
    parser.add_argument(
        "--max-run", type=int, default=3, help="most trials of one type in a row (default: 3)"
    )
    parser.add_argument("--seed", type=int, default=1, help="chooses the order (default: 1)")


def run(options: argparse.Namespace) -> int:
    order = trial_order(arguments.table(options), options.max_run, seed=options.seed)
    print("trial,type,cue,outcome")
    for number, kind in enumerate(order, 1):
        print(number, kind, *TRIAL_TYPES[kind], sep=",")
    return 0
