"""Turns each error into a response whose `detail` is one line that names the cause."""

from collections import defaultdict
from collections.abc import Callable, Coroutine
from itertools import islice
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from lilyflip.database import refusals
from lilyflip.errors import CancelledError, ReversiError, message_of
from lilyflip.language import Message
from lilyflip.server.admission import RETRY_AFTER
from lilyflip.server.guards import over_the_limit
from lilyflip.service.importing import TooLargeError
from lilyflip.service.operations import encode
from lilyflip.service.requests import error_voice

_FAULTS_NAMED = 3
_LONGEST_NAME = 60
_CHOICES = ("enum", "literal_error")
# Pydantic speaks of the service's dataclasses, but the caller wrote JSON.
_TERMS = {
    ", or Input should be ": ", or ",
    "Value error, ": "",
    "valid tuple": "valid list",
    "Tuple ": "List ",
    "Unexpected keyword argument": "Extra inputs are not permitted",
}
_REFUSALS: dict[type[Exception], tuple[int, dict[str, str]]] = {
    refusals.WrongTokenError: (401, {"WWW-Authenticate": "Bearer"}),
    refusals.ForbiddenError: (403, {}),
    refusals.NotFoundError: (404, {}),
    refusals.ConflictError: (409, {}),
    refusals.ErasedError: (410, {}),
    refusals.TooFastError: (429, {"Retry-After": "600"}),
    refusals.UnavailableError: (503, RETRY_AFTER),
}


class Problem(BaseModel):
    detail: str


def _say(request: Request, message: Message) -> str:
    """A route leaves what it was asked in the request's state."""
    return error_voice(getattr(request.state, "asked", None)).text(message)


def _refuse(detail: str, status: int = 422) -> Response:
    return Response(encode({"detail": detail}), status, media_type="application/json")


async def _too_large(request: Request, _error: Exception) -> Response:
    """For a body whose size was not declared. Starlette answers any other itself."""
    return _refuse(over_the_limit(request.scope), 413)


async def _against_the_rules(request: Request, error: ReversiError) -> Response:
    return _refuse(_say(request, message_of(error)), 413 if isinstance(error, TooLargeError) else 422)


async def _refused(request: Request, error: refusals.RefusalError) -> Response:
    status, headers = _REFUSALS[type(error)]
    return JSONResponse({"detail": _say(request, message_of(error))}, status, headers)


async def _cancelled(request: Request, _error: CancelledError) -> Response:
    """Only a client that is still there reads this, and then the cause was the server's."""
    detail = _say(request, Message("errors/requests.shutting-down"))
    return JSONResponse({"detail": detail}, 503, RETRY_AFTER)


async def _malformed(_request: Request, error: RequestValidationError) -> Response:
    if isinstance(error.body, bytes):
        return _refuse("body: send JSON, with the header Content-Type: application/json")
    wrongs = defaultdict[str, list[str]](list)
    # An unknown field may be why another is missing: by a slip of spelling, or because only the first few were read.
    for fault in sorted(error.errors(), key=lambda fault: fault["type"] == "missing"):
        # A field that may be one of several types has a fault for each, whose place ends in the type's name.
        place = fault["loc"][:-1] if fault["type"] in _CHOICES and "[" in str(fault["loc"][-1]) else fault["loc"]
        wrongs[".".join(str(name)[:_LONGEST_NAME] for name in place)].append(fault["msg"])
    detail = "; ".join(f"{place}: {', or '.join(each)}" for place, each in islice(wrongs.items(), _FAULTS_NAMED))
    for python_term, json_term in _TERMS.items():
        detail = detail.replace(python_term, json_term)
    return _refuse(detail)


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    413: _too_large,
    CancelledError: _cancelled,
    refusals.RefusalError: _refused,
    ReversiError: _against_the_rules,
    RequestValidationError: _malformed,
}


def _documented(description: str | None) -> dict[str, Any]:
    # On a route that streams, FastAPI would take its refusals for streams too.
    as_json = {"application/json": {"schema": {"$ref": f"#/components/schemas/{Problem.__name__}"}}}
    return {"model": Problem, "description": description, "content": as_json}


RESPONSES: dict[int | str, dict[str, Any]] = {
    400: _documented("The body cannot be read"),
    413: _documented("The body is too large"),
    422: _documented("The request is malformed, or against the rules"),
    503: _documented("The server is busy or shutting down: ask again after `Retry-After`"),
}
STORED_RESPONSES = RESPONSES | {status: _documented(kind.__doc__) for kind, (status, _) in _REFUSALS.items()}
