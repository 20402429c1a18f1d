"""Time what users call, small and large: `python -m benchmarks.interfaces`. Needs Linux."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from illusory_lib import Table
from illusory_lib.progress import progress_bar

ROOT = Path(__file__).parents[1]
COMMANDS = [
    "illusory --help",
    "illusory predict 32 8 8 2",
    "illusory predict 32 8 8 2 --networks",
    "illusory predict 8000 2000 7000 3000",
    "illusory trials 32 8 8 2",
    "illusory trials 1280 320 320 80",
    "illusory compare 50.csv",
    "illusory compare 100000.csv",
    "illusory networks --design 48,32,12,8 --design 32,48,8,12",
    "illusory networks --design 48,32,12,8 --architecture hetero --replications 10000",
    "illusory verify",
]
IMPORTS = (
    "from illusory_lib import *; from illusory_lib.models.priors import *; "
    "from illusory_lib.models.sampling import *; from illusory_lib.models.causal_support import *; "
    "from illusory_lib.models.rescorla_wagner import *; import numpy as np"
)
CALLS = [
    "simulate_prior(16, seed=1)",
    "simulate_prior(16, cycles=10**8, seed=1)",
    "simulate_recall(4, 13, 0.8, draws=10**8, seed=1)",
    "recall_mean(np.arange(10**6), 10**6, 1 - 1e-9)",
    "lean(Population(0.2, 0.25), 500)",
    "likeliest_samples(Population(0.2, 0.25), 500)",
    "bayes_factor(Contingency(40000, 20000, 20000, 10000))",
    "causal_support(Contingency(40000, 20000, 20000, 10000))",
    "learning_curves(Contingency(320, 80, 80, 20), orders=10000, seed=1)",
]


def write_ratings(folder: Path, rows: int) -> None:
    """Random ratings of up to 300 tables, in five studies."""
    random = np.random.RandomState(1)
    tables = random.randint(1, 30, (300, 4))[random.randint(300, size=rows)]
    cells = np.column_stack([tables, random.randint(101, size=rows), np.arange(rows) % 5])
    np.savetxt(folder / f"{rows}.csv", cells, "%d", ",", header="a,b,c,d,rating,study", comments="")


def jobs() -> Iterator[tuple[str, Sequence[str | Path]]]:
    yield "import illusory_lib", [sys.executable, "-c", "import illusory_lib"]
    yield from ((command, shlex.split(command)) for command in COMMANDS)
    yield from ((call, [sys.executable, "-c", f"{IMPORTS}; {call}"]) for call in CALLS)
    for notebook in sorted(ROOT.glob("chapters/[0-9]*.ipynb")):
        yield notebook.name, ["jupyter", "execute", notebook]


def measure(command: Sequence[str | Path], folder: str) -> tuple[float, float]:
    """Seconds from start to exit, and peak megabytes."""
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {shlex.join(map(str, command))}")
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def main() -> None:
    rows, work = [], list(jobs())
    with tempfile.TemporaryDirectory() as folder, progress_bar(len(work), "job") as bar:
        for size in (50, 100_000):
            write_ratings(Path(folder), size)
        measure(["illusory", "networks", "--design", "1,1,1,1"], folder)  # compile the kernel
        for name, command in work:
            rows.append((name, *measure(command, folder)))
            bar.update()
    print(Table(["What", "Seconds", "Peak MB"], rows, places=[0, 2, 0]))


if __name__ == "__main__":
    main()
