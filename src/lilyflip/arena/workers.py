"""Where batch jobs run. A job is a picklable call that needs nothing but its arguments, so any executor will do."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection
from typing import TypeVar

from lilyflip.arena.process import close_programs
from lilyflip.errors import ReversiError, whole_number

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

_MAX_WORKERS = 1024
_JOBS_AHEAD = 2 * _MAX_WORKERS


def cores() -> int:
    """The processors that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def open_executor(workers: int | None = None) -> Iterator[Executor]:
    """A process a core, or `workers` of them. They end with the block, or with this process, even in mid-job."""
    workers = cores() if workers is None else whole_number("workers", workers, 1, _MAX_WORKERS)
    # Forking is unsafe beside threads, and would hand each worker the far end of its own lifeline.
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    with lifeline, held, ProcessPoolExecutor(workers, context, _start_worker, (lifeline,)) as executor:
        try:
            yield executor
        except BaseException:
            held.close()
            raise


def as_finished(executor: Executor, work: Callable[[Job], Outcome], jobs: Iterable[Job]) -> Iterator[Outcome]:
    """Each job's outcome as soon as it is known. Jobs are drawn as they are needed, so memory stays flat."""
    waiting = iter(jobs)
    running: set[Future[Outcome]] = set()
    try:
        while True:
            for job in islice(waiting, _JOBS_AHEAD - len(running)):
                with _interrupts_held():
                    running.add(executor.submit(work, job))
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for future in sorted(done, key=lambda future: future.exception() is not None):
                yield future.result()
    except BrokenExecutor:
        raise ReversiError("a worker process was killed; if memory ran out, use fewer workers") from None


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
    threading.Thread(target=leave, daemon=True).start()
