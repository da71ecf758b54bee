"""Worker processes on this computer, which cannot outlive their owner."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from lilyflip.errors import ReversiError
from lilyflip.jobs.shortages import shortage
from lilyflip.protocols.program import close_programs

_LOST_WORKER = "a worker process was killed or could not start; if memory or threads ran out, use fewer workers"


@contextmanager
def open_processes(workers: int) -> Iterator[Executor]:
    """The processes end with the block, or with this process, even in mid-job."""
    # Forking is unsafe beside threads, and would hand each worker the far end of its own owner_pipe.
    context = multiprocessing.get_context("spawn")
    others = set(multiprocessing.active_children())
    owner_pipe, owners_end = context.Pipe(duplex=False)
    with owner_pipe, owners_end, ProcessPoolExecutor(workers, context, _start_worker, (owner_pipe,)) as executor:
        try:
            yield executor
        except BaseException as error:
            owners_end.close()
            if shortage(error):
                # The executor may have no thread to wait for its workers, and one still loading would fail noisily.
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()
            if isinstance(error, BrokenExecutor):
                raise ReversiError(_LOST_WORKER) from None
            raise


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A worker born here inherits the mask, and so prints no traceback for a Ctrl-C while it is still loading."""
    _mask_interrupts(True)
    try:
        yield
    finally:
        _mask_interrupts(False)


def _mask_interrupts(masked: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK if masked else signal.SIG_UNBLOCK, [signal.SIGINT])


def _start_worker(owner_pipe: Connection) -> None:
    terminated = threading.Event()

    def watch() -> None:
        while not terminated.is_set() and not owner_pipe.poll(0.2):
            pass

    def leave() -> None:
        with suppress(OSError):
            watch()
        close_programs(politely=False)
        os._exit(1)

    # The owner decides what Ctrl-C means. A handler, unlike SIG_IGN, is not inherited by the programs that a job runs.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: terminated.set())
    _mask_interrupts(False)
    try:
        threading.Thread(target=leave, daemon=True).start()
    except RuntimeError:
        # Raising would print a traceback. The owner reports the lost worker.
        os._exit(1)
