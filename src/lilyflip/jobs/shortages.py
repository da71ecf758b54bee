"""Recognises the errors that mean that memory or threads ran out, so that a command can report them in one line."""

import errno
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from lilyflip.errors import ReversiError

_ADVICE = "close other programs, or use fewer workers or threads"
_NO_MEMORY = f"there is not enough memory: {_ADVICE}"
_NO_THREADS = f"the system would not start another thread or process: {_ADVICE}"
_FAILED = 2


def shortage(error: BaseException | None) -> str | None:
    """What ran out and what to do about it, if that is why the error was raised."""
    while error:
        number = error.errno if isinstance(error, OSError) else None
        # Python has no class for a thread that cannot start, or for a library that there is no room to load.
        unloadable = isinstance(error, ImportError) and "failed to map segment" in str(error)
        if isinstance(error, MemoryError) or number == errno.ENOMEM or unloadable:
            return _NO_MEMORY
        if number == errno.EAGAIN or (isinstance(error, RuntimeError) and "can't start new thread" in str(error)):
            return _NO_THREADS
        error = error.__cause__ or error.__context__
    return None


def exit_on_shortage(error: BaseException | None) -> None:
    """End the process at once if the error is a shortage. This is for where nobody could catch it."""
    if problem := shortage(error):
        print(f"lilyflip: {problem}", file=sys.stderr, flush=True)
        os._exit(_FAILED)


@contextmanager
def shortages_reported() -> Iterator[None]:
    """Turn a shortage into a `ReversiError`. One in another thread ends the process, which would wait for it."""
    usual = threading.excepthook

    def in_thread(failure: threading.ExceptHookArgs) -> None:
        exit_on_shortage(failure.exc_value)
        usual(failure)

    threading.excepthook = in_thread
    try:
        yield
    except Exception as error:
        if problem := shortage(error):
            raise ReversiError(problem) from None
        raise
    finally:
        threading.excepthook = usual
