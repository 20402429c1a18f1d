"""A file of ratings in, a report out: `illusory compare` from Python.

spreadsheet.py turns the file into rows, and ratings_file.py the rows into conditions.
report.py lays out their comparison, and plot.py draws it.
"""

from collections.abc import Iterable
from os import PathLike

from illusory_lib.analysis.class_data.ratings_file import read_ratings
from illusory_lib.analysis.class_data.report import Report
from illusory_lib.analysis.comparison import check_size, compare
from illusory_lib.models.model import Model
from illusory_lib.models.registry import choose_models


def compare_file(
    path: str | PathLike[str],
    *,
    sheet: str | None = None,
    models: Iterable[str | Model] | None = None,
    networks: bool = False,
    seed: int = 1,
) -> Report:
    """Read a CSV, TSV or Excel file of ratings, and `compare` the models on each of its tasks.

    >>> from illusory_lib.data.zero_contingency import FILE
    >>> compare_file(FILE).rows
    51
    """
    chosen = choose_models(models, networks=networks, seed=seed)
    file = read_ratings(path, sheet=sheet)
    check_size(file.conditions)
    tasks = {
        task: compare((c for c in file.conditions if c.task == task), models=chosen)
        for task in dict.fromkeys(condition.task for condition in file.conditions)
    }
    return Report(tasks, file.unrated)
