"""A Dask cluster as a standard executor."""

import logging
import operator
import pickle
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, TypeVar

from distributed import Client, KilledWorker
from distributed.client import ClosedClientError
from distributed.comm import CommClosedError

import lilyflip
from lilyflip import kernel
from lilyflip.engine.weights import SHIPPED
from lilyflip.errors import ReversiError

Outcome = TypeVar("Outcome")

_PATIENCE_SECONDS = 10.0


@contextmanager
def open_cluster(address: str) -> Iterator[Executor]:
    """The workers of the scheduler at an address. Jobs that have not begun are dropped when the block ends."""
    # Given no address, Dask would look for one in its settings, or start a cluster of its own.
    if not address.strip():
        raise ReversiError("the scheduler needs an address, such as tcp://127.0.0.1:8786")
    # Every failure is reported below in one line, without Dask's tracebacks.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL + 1)
    try:
        client = Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError, AssertionError) as error:
        raise ReversiError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        if not client.nthreads():
            logging.getLogger(__name__).warning("lilyflip: waiting for a worker to join %s", address)
        yield _ClusterExecutor(client)
    except (CancelledError, ClosedClientError, CommClosedError):
        raise ReversiError(f"lost the Dask scheduler at {address}") from None
    except KilledWorker:
        raise ReversiError(f"a job's Dask workers kept dying: see their logs at {address}") from None
    except ModuleNotFoundError as error:
        raise ReversiError(f"a Dask worker cannot run the job: {error}. Install there what is installed here") from None
    finally:
        client.close()


class _ClusterExecutor(Executor):
    """Dask's own executor, except that a function crosses the network once, however many jobs call it.

    Calls travel as bytes, so that Dask does not look inside them and the scheduler need not have Lilyflip.
    """

    def __init__(self, client: Client) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._function: object = None
        self._sent: object = None

    def submit(self, function: Callable[..., Outcome], /, *args: Any, **kwargs: Any) -> Future[Outcome]:
        if function is not self._function:
            checked = pickle.dumps(partial(_run_job, _build(), function))
            self._function, self._sent = function, self._client.submit(pickle.loads, checked, pure=False)
        future: Future[Outcome] = self._executor.submit(operator.call, self._sent, pickle.dumps((args, kwargs)))
        return future


def _run_job(build: str, function: Callable[..., Outcome], arguments: bytes) -> Outcome:
    if build != _build():
        raise ReversiError(f"a Dask worker would give other results: it has {_build()}, and this is {build}")
    args, kwargs = pickle.loads(arguments)
    return function(*args, **kwargs)


@cache
def _build() -> str:
    """All that a job's result depends on, besides its arguments."""
    core = "compiled" if kernel.COMPILED else "plain-Python"
    return f"Lilyflip {lilyflip.__version__} with the {core} kernel and weights {zlib.crc32(SHIPPED.read_bytes()):08x}"
