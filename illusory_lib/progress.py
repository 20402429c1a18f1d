"""A progress bar for long runs."""

from typing import Any


def progress_bar(total: int, unit: str) -> Any:
    """A bar on standard error that appears after a second, and only in a terminal."""
    from tqdm import tqdm

    return tqdm(total=total, unit=unit, delay=1, leave=False, disable=None)
