"""Packages that the build downloads once, into a folder that git ignores."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).parents[1]
CACHE = ROOT / ".web_cache"


class Unavailable(Exception):
    """A package is not in the cache and cannot be downloaded. The message says why."""


def _run(what: str, command: list[str], folder: Path) -> None:
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)
    except subprocess.SubprocessError as error:
        raise Unavailable(f"{what} could not be downloaded (is there a network?)") from error


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    folder = CACHE / name
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        # Renaming at the end keeps an interrupted download out of the cache.
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            partial = Path(scratch, name)
            partial.mkdir()
            fill(partial)
            if not folder.exists():
                partial.rename(folder)
    return folder


def npm_package(name: str, version: str) -> Path:
    """The folder of an unpacked npm package."""

    def fill(folder: Path) -> None:
        if not (npm := shutil.which("npm")):
            raise Unavailable(f"npm, which downloads {name}, is not installed")
        give_up_soon = ["--fetch-retries=1", "--fetch-retry-mintimeout=1000"]
        _run(name, [npm, "pack", f"{name}@{version}", *give_up_soon], folder)
        [archive] = folder.glob("*.tgz")
        shutil.unpack_archive(archive, folder)
        archive.unlink()

    return cached(f"{name}-{version}", fill) / "package"


def wheel(name: str, version: str, *, python: str, platform: str) -> Path:
    """The file of a wheel for another Python."""

    def fill(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--retries=1"]
        target = ["--only-binary=:all:", f"--python-version={python}", f"--platform={platform}"]
        _run(name, [*pip, *target, f"{name}=={version}"], folder)

    [file] = cached(f"{name}-{version}-{platform}", fill).glob("*.whl")
    return file
