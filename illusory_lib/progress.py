"""A progress bar for long runs."""

from typing import Any

from tqdm import tqdm


def progress_bar(total: int, unit: str) -> Any:
    """A bar on standard error that appears after a second, and only in a terminal."""
    return tqdm(total=total, unit=unit, delay=1, leave=False, disable=None)
