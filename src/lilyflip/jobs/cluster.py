"""A Dask cluster as a standard executor."""

import asyncio
import logging
import operator
import pickle
import zlib
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, TypeVar

from distributed import Client, KilledWorker
from distributed.client import ClosedClientError
from distributed.comm.addressing import get_address_host_port
from distributed.comm.core import CommClosedError

import lilyflip
from lilyflip import kernel
from lilyflip.engine.evaluation.weights import SHIPPED
from lilyflip.errors import ReversiError

Output = TypeVar("Output")

_PATIENCE_SECONDS = 10.0


@contextmanager
def open_cluster(address: str) -> Iterator[Executor]:
    """The workers of the scheduler at an address. Jobs that have not begun are dropped when the block ends."""
    # Dask takes long to give up on a malformed address, and given none it would look for one in its settings.
    try:
        get_address_host_port(address)
    except (ValueError, NotImplementedError):
        raise ReversiError(f"{address!r} is not a scheduler's address, such as tcp://127.0.0.1:8786") from None
    # Every failure is reported in one line, without Dask's tracebacks.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    try:
        client = Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, AssertionError) as error:
        raise ReversiError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        executor = _ClusterExecutor(client, address)
        with executor.plain_errors():
            if not client.nthreads():
                logging.getLogger(__name__).warning("lilyflip: waiting for a worker to join %s", address)
        yield executor
    finally:
        client.close()


class _ClusterExecutor(Executor):
    """Unlike Dask's own executor, it sends a function once for all its jobs, and ends every future if the link fails.

    Calls travel as bytes, so that Dask does not look inside them and the scheduler need not have Lilyflip.
    """

    def __init__(self, client: Client, address: str) -> None:
        self._client, self._address = client, address
        self._loop: asyncio.AbstractEventLoop = client.loop.asyncio_loop  # type: ignore[union-attr]
        self._function: object = None
        self._sent: object = None

    def submit(self, function: Callable[..., Output], /, *args: Any, **kwargs: Any) -> Future[Output]:
        with self.plain_errors():
            if function is not self._function:
                checked = pickle.dumps(partial(_run_job, _build(), function))
                self._function, self._sent = function, self._client.submit(pickle.loads, checked, pure=False)
            job = self._client.submit(operator.call, self._sent, pickle.dumps((args, kwargs)), pure=False)
        return asyncio.run_coroutine_threadsafe(self._output(job), self._loop)

    async def _output(self, job: Awaitable[Output]) -> Output:
        with self.plain_errors():
            return await job

    @contextmanager
    def plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (CancelledError, ClosedClientError, CommClosedError):
            raise ReversiError(f"lost the Dask scheduler at {self._address}") from None
        except KilledWorker:
            raise ReversiError(f"a job's Dask workers kept dying: see their logs at {self._address}") from None
        except ModuleNotFoundError as error:
            raise ReversiError(f"a Dask worker cannot run the job: {error}. Install there what is here") from None


def _run_job(build: str, function: Callable[..., Output], arguments: bytes) -> Output:
    if build != _build():
        raise ReversiError(f"a Dask worker would give other results: it has {_build()}, and this is {build}")
    args, kwargs = pickle.loads(arguments)
    return function(*args, **kwargs)


@cache
def _build() -> str:
    """All that a job's result depends on, besides its arguments."""
    checksum = zlib.crc32(SHIPPED.read_bytes())
    return f"Lilyflip {lilyflip.__version__} with the {kernel.SPEED} kernel and weights {checksum:08x}"
