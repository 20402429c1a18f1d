"""Build a book as `make book` does."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def build(source, output, **options):
    """Build with warnings as errors, and return what the build printed."""
    program = Path(sys.executable).with_name("jupyter-book")
    command = [program, "build", source, "--path-output", output, "--all", "-W", "--keep-going"]
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr
    return result.stdout
