"""`illusory compare`: fit and rank the models on a file of ratings."""

import argparse
import json
import sys
from pathlib import Path

from illusory_lib.analysis.class_data import compare_file
from illusory_lib.cli import arguments

PLOT_FORMATS = (".png", ".svg", ".pdf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        help="CSV, TSV or xlsx with columns a, b, c, d, rating; optionally study, task, condition",
    )
    parser.add_argument("--sheet", help="the sheet to read, if several have ratings")
    parser.add_argument(
        "--plot", metavar="FILE", type=Path, help="draw ratings against predictions: png, svg, pdf"
    )
    arguments.add_networks(parser)
    parser.add_argument("--json", action="store_true", help="print {rows, models, conditions, ...}")


def _check_plot(plot: Path, file: Path) -> None:
    if plot.exists() and plot.samefile(file):
        raise ValueError(f"--plot would overwrite the input, {file}")
    if plot.suffix.lower() not in PLOT_FORMATS:
        raise ValueError(f"--plot needs a name that ends in one of {', '.join(PLOT_FORMATS)}")
    if not plot.parent.is_dir():
        raise ValueError(f"--plot: there is no folder {plot.parent}")


def run(options: argparse.Namespace) -> int:
    if options.plot:
        _check_plot(options.plot, options.file)
    report = compare_file(
        options.file, sheet=options.sheet, networks=options.networks, seed=options.seed
    )
    if options.plot:
        from illusory_lib.analysis.class_data.plot import save_plot  # matplotlib is slow

        save_plot(report, options.plot)
    if options.json:
        json.dump(report.as_dict(), sys.stdout, indent=1)
        print()
    else:
        print(report)
    return 0
