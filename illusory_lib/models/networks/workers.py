"""Who does the work: threads, unless `joblib.parallel_config` has chosen something else."""

from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


def _backend() -> Any:
    from joblib.parallel import get_active_backend

    return get_active_backend(prefer="threads")[0]


def workers(jobs: int | None) -> int:
    """How many tasks run at once. By default, one for each core of the machine or cluster."""
    return 1 if jobs == 1 else int(_backend().effective_n_jobs(jobs or -1))


def cores(jobs: int | None) -> int:
    """How many cores those workers have between them."""
    return min(workers(jobs), workers(None))


def share_out(
    work: Callable[[Task], Result], tasks: Iterable[Task], workers: int
) -> Generator[Result, None, None]:
    """Each task's result, in order."""
    from concurrent.futures import ThreadPoolExecutor

    from joblib import Parallel, delayed
    from joblib.parallel import ThreadingBackend

    if not isinstance(_backend(), ThreadingBackend):
        yield from Parallel(workers, return_as="generator", batch_size=1)(map(delayed(work), tasks))
    elif workers == 1:
        yield from map(work, tasks)
    else:
        # joblib's own threads are polled every 10 ms, which is longer than a small run takes.
        pool = ThreadPoolExecutor(workers)
        try:
            yield from pool.map(work, tasks)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
