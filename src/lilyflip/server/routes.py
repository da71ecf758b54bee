"""The JSON API: a route for each operation of the service."""

from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Iterator
from contextlib import AsyncExitStack, closing, suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, StreamingResponse
from starlette.types import Receive, Scope, Send

from lilyflip.errors import CancelledError
from lilyflip.server import health
from lilyflip.server.admission import Admission
from lilyflip.server.problems import RESPONSES
from lilyflip.service.operations import OPERATIONS, Operation, encode, encode_event
from lilyflip.service.work import Effort, Work

PREFIX = "/api/v1"


class EventStream(StreamingResponse):
    """Server-sent events, whose source is closed as soon as the client leaves."""

    # The compression middleware would hold back any other type.
    media_type = "text/event-stream"

    def __init__(self, events: Generator[object, None, None], status_code: int = 200) -> None:
        self._events = events
        # The header keeps nginx from holding events back.
        super().__init__(self._lines(), status_code, {"X-Accel-Buffering": "no"})

    def _lines(self) -> Iterator[bytes]:
        # The status has been sent by then. A stream that ends before its last event tells the client to ask again.
        with suppress(CancelledError):
            for event in self._events:
                yield b"data: " + encode_event(event) + b"\n\n"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with closing(self._events):
            await super().__call__(scope, receive, send)


async def _until_answered() -> AsyncIterator[AsyncExitStack]:
    """What a route enters into this is held until the last byte of its answer is sent."""
    async with AsyncExitStack() as held:
        yield held


def _endpoint(operation: Operation) -> Callable[..., Coroutine[Any, Any, Response]]:
    streams = operation.streams

    async def endpoint(
        request: Any, connection: Request, held: Annotated[AsyncExitStack, Depends(_until_answered)]
    ) -> Response:
        connection.state.asked = request
        effort = operation.effort_of(request)
        if effort is Effort.INSTANT:
            # Handing it to a thread would cost more than doing it.
            answer = operation.run(request, Work())
        else:
            admission: Admission = connection.app.state.admission
            work = await held.enter_async_context(admission.turn(effort, connection))
            answer = await run_in_threadpool(operation.run, request, work)
        return EventStream(answer) if streams else Response(encode(answer), media_type="application/json")

    endpoint.__annotations__["request"] = operation.request_type
    return endpoint


def api_router() -> APIRouter:
    router = APIRouter(prefix=PREFIX)
    router.include_router(health.router)
    for path, operation in OPERATIONS.items():
        answer: dict[str, Any] = {"model": operation.view_type}
        if operation.streams:
            answer["description"] = "Server-sent events, whose data has this schema"
            answer["content"] = {EventStream.media_type: {"schema": {"type": "object"}}}
        router.add_api_route(
            f"/{path}",
            _endpoint(operation),
            methods=["POST"],
            name=operation.run.__name__,
            description=operation.run.__doc__,
            tags=[path.partition("/")[0]],
            response_class=EventStream if operation.streams else JSONResponse,
            responses={200: answer, **RESPONSES},
        )
    return router
