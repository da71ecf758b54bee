"""Where batch jobs run. A job is a picklable call that needs nothing but its arguments, so any executor will do."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import chain, islice
from multiprocessing.connection import Connection
from typing import TypeVar

from lilyflip.errors import ReversiError, whole_number
from lilyflip.jobs.shortages import shortage
from lilyflip.protocols.program import close_programs

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

_MAX_WORKERS = 1024
# ProcessPoolExecutor refuses more there.
_MAX_WINDOWS_WORKERS = 61
_JOBS_AHEAD = 2 * _MAX_WORKERS
_LOST_WORKER = "a worker process was killed or could not start; if memory or threads ran out, use fewer workers"


def cores() -> int:
    """The processors that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def open_executor(workers: int | None = None, scheduler: str | None = None) -> AbstractContextManager[Executor]:
    """A process a core, or `workers` of them; or the Dask cluster that has its scheduler at an address."""
    if scheduler is None:
        most = _MAX_WINDOWS_WORKERS if sys.platform == "win32" else _MAX_WORKERS
        return _open_processes(min(cores(), most) if workers is None else whole_number("workers", workers, 1, most))
    if workers is not None:
        raise ReversiError("give --workers or --scheduler, not both: a cluster has its own workers")
    try:
        from lilyflip.jobs.cluster import open_cluster
    except ModuleNotFoundError:
        raise ReversiError('--scheduler needs Dask: pip install ".[cluster]"') from None
    return open_cluster(scheduler)


def as_finished(executor: Executor, work: Callable[[Job], Outcome], jobs: Iterable[Job]) -> Iterator[Outcome]:
    """Each job's outcome as soon as it is known. Jobs are drawn as they are needed, so memory stays flat."""
    waiting = iter(jobs)
    running: set[Future[Outcome]] = set()
    while True:
        running.update(_submit(executor, work, job) for job in islice(waiting, _JOBS_AHEAD - len(running)))
        if not running:
            return
        done, running = wait(running, return_when=FIRST_COMPLETED)
        for future in sorted(done, key=lambda future: future.exception() is not None):
            yield future.result()


def in_order(executor: Executor, work: Callable[[Job], Outcome], jobs: Iterable[Job]) -> Iterator[tuple[Job, Outcome]]:
    """Each job with its outcome, in the order of the jobs, which are drawn as they are needed."""
    running: deque[tuple[Job, Future[Outcome]]] = deque()

    def oldest() -> tuple[Job, Outcome]:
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
    work: Callable[[Job], Outcome], jobs: Iterable[Job], workers: int | None, scheduler: str | None
) -> Iterator[Iterator[tuple[Job, Outcome]]]:
    """`in_order` on the executor that was asked for, unless the jobs stay in this process."""
    waiting = iter(jobs)
    first = list(islice(waiting, 2))
    if runs_in_this_process(len(first), workers, scheduler):
        yield ((job, work(job)) for job in chain(first, waiting))
    else:
        with open_executor(workers, scheduler) as executor:
            yield in_order(executor, work, chain(first, waiting))


def _submit(executor: Executor, work: Callable[[Job], Outcome], job: Job) -> Future[Outcome]:
    with _interrupts_held():
        return executor.submit(work, job)


@contextmanager
def _open_processes(workers: int) -> Iterator[Executor]:
    """The processes end with the block, or with this process, even in mid-job."""
    # Forking is unsafe beside threads, and would hand each worker the far end of its own lifeline.
    context = multiprocessing.get_context("spawn")
    others = set(multiprocessing.active_children())
    lifeline, held = context.Pipe(duplex=False)
    with lifeline, held, ProcessPoolExecutor(workers, context, _start_worker, (lifeline,)) as executor:
        try:
            yield executor
        except BaseException as error:
            held.close()
            if shortage(error):
                # The executor may have no thread to wait for its workers, and one still loading would fail noisily.
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()
            if isinstance(error, BrokenExecutor):
                raise ReversiError(_LOST_WORKER) from None
            raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker born here inherits the mask, and so prints no traceback for a Ctrl-C while it is still loading."""
    _mask_interrupts(True)
    try:
        yield
    finally:
        _mask_interrupts(False)


def _mask_interrupts(masked: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK if masked else signal.SIG_UNBLOCK, [signal.SIGINT])


def _start_worker(lifeline: Connection) -> None:
    hang_up = threading.Event()

    def watch() -> None:
        while not hang_up.is_set() and not lifeline.poll(0.2):
            pass

    def leave() -> None:
        with suppress(OSError):
            watch()
        close_programs(politely=False)
        os._exit(1)

    # The owner decides what Ctrl-C means. A handler, unlike SIG_IGN, is not inherited by the programs that a job runs.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: hang_up.set())
    _mask_interrupts(False)
    try:
        threading.Thread(target=leave, daemon=True).start()
    except RuntimeError:
        # Raising would print a traceback. The owner reports the lost worker.
        os._exit(1)
