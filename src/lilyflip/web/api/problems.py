"""Turns bad input into a 4xx whose `detail` is one line that names the cause."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel

from lilyflip.errors import ReversiError

_FAULTS_NAMED = 3


class Problem(BaseModel):
    detail: str


def _refuse(detail: str) -> Response:
    # JSON can carry half of a surrogate pair, which UTF-8 cannot quote back.
    problem = Problem(detail=detail.encode(errors="replace").decode())
    return Response(problem.model_dump_json(), 422, media_type="application/json")


async def _against_the_rules(_request: Request, error: ReversiError) -> Response:
    return _refuse(str(error))


async def _malformed(_request: Request, error: RequestValidationError) -> Response:
    faults = error.errors()[:_FAULTS_NAMED]
    return _refuse("; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in faults))


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    ReversiError: _against_the_rules,
    RequestValidationError: _malformed,
}

RESPONSES: dict[int | str, dict[str, Any]] = {
    400: {"model": Problem, "description": "The body cannot be read"},
    413: {"model": Problem, "description": "The body is too large"},
    422: {"model": Problem, "description": "The request is malformed, or against the rules"},
}
