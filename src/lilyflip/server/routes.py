"""The JSON API: a route for each operation of the service."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, closing, suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent

from lilyflip.errors import CancelledError
from lilyflip.server import health
from lilyflip.server.admission import Admission
from lilyflip.server.bodies import BoundedRoute
from lilyflip.server.problems import RESPONSES
from lilyflip.service.operations import OPERATIONS, Operation, encode, encode_event
from lilyflip.service.work import Effort, Work

PREFIX = "/api/v1"


def _endpoint(operation: Operation) -> Callable[..., object]:
    streams = operation.streams

    # As a dependency it can refuse before a stream's status is sent, and holds its seat until the last byte has gone.
    async def run(request: Any, connection: Request) -> AsyncIterator[Any]:
        connection.state.asked = request
        effort = operation.effort_of(request)
        async with AsyncExitStack() as held:
            if effort is Effort.INSTANT:
                # Handing it to a thread would cost more than doing it.
                answer = operation.run(request, Work())
            else:
                admission: Admission = connection.app.state.admission
                work = await held.enter_async_context(admission.turn(effort, connection))
                answer = await run_in_threadpool(operation.run, request, work)
            yield held.enter_context(closing(answer)) if streams else answer

    run.__annotations__["request"] = operation.request_type

    async def respond(view: Annotated[Any, Depends(run)]) -> Response:
        return Response(encode(view), media_type="application/json")

    def stream(views: Annotated[Any, Depends(run)]) -> Iterator[ServerSentEvent]:
        # The status has been sent by then. A stream that ends before its last event tells the client to ask again.
        with suppress(CancelledError):
            for view in views:
                yield ServerSentEvent(raw_data=encode_event(view).decode())

    return stream if streams else respond


def api_router() -> APIRouter:
    router = APIRouter(prefix=PREFIX, route_class=BoundedRoute)
    router.include_router(health.router)
    for path, operation in OPERATIONS.items():
        answer: dict[str, Any] = {"model": operation.view_type}
        if operation.streams:
            answer["description"] = "Server-sent events, whose data has this schema"
            # Beside FastAPI's `itemSchema`, `schema` would describe the whole stream and not one event's data.
            answer["content"] = {EventSourceResponse.media_type: {"schema": {"type": "object"}, "itemSchema": None}}
        router.add_api_route(
            f"/{path}",
            _endpoint(operation),
            methods=["POST"],
            name=operation.run.__name__,
            description=operation.run.__doc__,
            tags=[path.partition("/")[0]],
            max_body_size=operation.max_bytes,
            response_class=EventSourceResponse if operation.streams else JSONResponse,
            responses={200: answer, **RESPONSES},
        )
    return router
