"""Where batch jobs run. A job is a picklable call that needs nothing but its arguments, so any executor will do."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import AbstractContextManager, contextmanager
from itertools import chain, islice
from typing import TypeVar

from lilyflip.errors import ReversiError, whole_number
from lilyflip.jobs.processes import interrupts_held, open_processes

Job = TypeVar("Job")
Output = TypeVar("Output")

_MAX_WORKERS = 1024
# ProcessPoolExecutor refuses more there.
_MAX_WINDOWS_WORKERS = 61
_JOBS_AHEAD = 2 * _MAX_WORKERS


def cores() -> int:
    """The processors that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def open_executor(workers: int | None = None, scheduler: str | None = None) -> AbstractContextManager[Executor]:
    """A process a core, or `workers` of them; or the Dask cluster that has its scheduler at an address."""
    if scheduler is None:
        most = _MAX_WINDOWS_WORKERS if sys.platform == "win32" else _MAX_WORKERS
        return open_processes(min(cores(), most) if workers is None else whole_number("workers", workers, 1, most))
    if workers is not None:
        raise ReversiError("give --workers or --scheduler, not both: a cluster has its own workers")
    try:
        from lilyflip.jobs.cluster import open_cluster
    except ModuleNotFoundError:
        raise ReversiError('--scheduler needs Dask: pip install ".[cluster]"') from None
    return open_cluster(scheduler)


def as_finished(executor: Executor, work: Callable[[Job], Output], jobs: Iterable[Job]) -> Iterator[Output]:
    """Each job's output as soon as it is known. Jobs are drawn as they are needed, so memory stays flat."""
    waiting = iter(jobs)
    running: set[Future[Output]] = set()
    while True:
        running.update(_submit(executor, work, job) for job in islice(waiting, _JOBS_AHEAD - len(running)))
        if not running:
            return
        done, running = wait(running, return_when=FIRST_COMPLETED)
        for future in sorted(done, key=lambda future: future.exception() is not None):
            yield future.result()


def in_order(executor: Executor, work: Callable[[Job], Output], jobs: Iterable[Job]) -> Iterator[tuple[Job, Output]]:
    """Each job with its output, in the order of the jobs, which are drawn as they are needed."""
    running: deque[tuple[Job, Future[Output]]] = deque()

    def oldest() -> tuple[Job, Output]:
        job, future = running.popleft()
        return job, future.result()

    for job in jobs:
        running.append((job, _submit(executor, work, job)))
        while running and (len(running) >= _JOBS_AHEAD or running[0][1].done()):
            yield oldest()
    while running:
        yield oldest()


def runs_in_this_process(jobs: int, workers: int | None, scheduler: str | None) -> bool:
    """A lone job or a lone worker is not worth a new process."""
    return scheduler is None and (jobs < 2 or (workers or cores()) == 1)


@contextmanager
def run_in_order(
    work: Callable[[Job], Output], jobs: Iterable[Job], workers: int | None, scheduler: str | None
) -> Iterator[Iterator[tuple[Job, Output]]]:
    """`in_order` on the executor that was asked for, unless the jobs stay in this process."""
    waiting = iter(jobs)
    first = list(islice(waiting, 2))
    if runs_in_this_process(len(first), workers, scheduler):
        yield ((job, work(job)) for job in chain(first, waiting))
    else:
        with open_executor(workers, scheduler) as executor:
            yield in_order(executor, work, chain(first, waiting))


def _submit(executor: Executor, work: Callable[[Job], Output], job: Job) -> Future[Output]:
    with interrupts_held():
        return executor.submit(work, job)
