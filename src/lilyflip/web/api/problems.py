"""Turns each error into a response whose `detail` is one line that names the cause."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from lilyflip.errors import CancelledError, ReversiError
from lilyflip.web.api.lanes import RETRY_AFTER

_FAULTS_NAMED = 3


class Problem(BaseModel):
    detail: str


def _refuse(detail: str) -> Response:
    # JSON can carry half of a surrogate pair, which UTF-8 cannot quote back.
    problem = Problem(detail=detail.encode(errors="replace").decode())
    return Response(problem.model_dump_json(), 422, media_type="application/json")


async def _against_the_rules(_request: Request, error: ReversiError) -> Response:
    return _refuse(str(error))


async def _cancelled(_request: Request, _error: CancelledError) -> Response:
    """Only a client that is still there reads this, and then the cause was the server's."""
    return JSONResponse({"detail": "the server is shutting down"}, 503, RETRY_AFTER)


async def _malformed(_request: Request, error: RequestValidationError) -> Response:
    faults = error.errors()[:_FAULTS_NAMED]
    return _refuse("; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in faults))


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    CancelledError: _cancelled,
    ReversiError: _against_the_rules,
    RequestValidationError: _malformed,
}

RESPONSES: dict[int | str, dict[str, Any]] = {
    400: {"model": Problem, "description": "The body cannot be read"},
    413: {"model": Problem, "description": "The body is too large"},
    422: {"model": Problem, "description": "The request is malformed, or against the rules"},
    503: {"model": Problem, "description": "The server is busy or shutting down: ask again after `Retry-After`"},
}
