"""Reads a JSON body so that a bad one costs no more than a good one.

The parser builds every value, and Pydantic describes every fault, before either can refuse anything. `Within` stops a
list at its first bad item, and the rest is bounded here.
"""

import json
from collections.abc import Callable, Coroutine
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import islice
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute

MOST_FIELDS = 64
"""Of an object. So many of them must be unknown that the rest need not be looked at."""
_MOST_DIGITS = 100
# So that a list which is a little too long is still refused by its name.
_SPARE_VALUES = 1000


class BoundedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        kind: Any = self.body_field.field_info.annotation if self.body_field else None

        async def handle_bounded(request: Request) -> Response:
            return await handle(_BoundedRequest(request, most_values(kind) + _SPARE_VALUES))

        return handle_bounded


class _BoundedRequest(Request):
    def __init__(self, request: Request, most: int) -> None:
        super().__init__(request.scope, request.receive)
        self._most = most

    async def json(self) -> Any:
        body = await self.body()
        if _has_more_values(body, self._most):
            raise HTTPException(422, f"body: Input should have at most {self._most} items and fields in all")
        try:
            return _parse(body.decode("utf-8-sig"))
        except RecursionError:
            raise HTTPException(422, "body: Input is nested too deeply") from None


@cache
def most_values(kind: Any) -> int:
    """How many the largest good JSON of this type has, counting each list and object as one too."""
    inside = get_args(kind)
    if get_origin(kind) is Annotated:
        if get_origin(inside[0]) is tuple:
            return 1 + int(inside[1].limits["max_length"]) * most_values(get_args(inside[0])[0])
        return most_values(inside[0])
    if is_dataclass(kind):
        hints = get_type_hints(kind, include_extras=True)
        return 1 + sum(most_values(hints[each.name]) for each in fields(kind))
    return max(map(most_values, inside), default=1)


def _has_more_values(body: bytes, most: int) -> bool:
    """Each value follows a comma or a bracket that is outside any string."""

    def has_more_marks(text: bytes) -> bool:
        return sum(map(text.count, b",[{")) > most

    if not has_more_marks(body):
        return False
    # A value and its key have four quotes, so whatever is left unsplit is already too much.
    pieces = body.replace(b"\\\\", b"__").replace(b'\\"', b"__").split(b'"', 4 * most)
    return has_more_marks(b"".join(pieces[::2]))


def _whole_number(digits: str) -> int:
    # Converting takes time in the square of the length.
    if len(digits) > _MOST_DIGITS:
        raise HTTPException(422, f"body: Number should have at most {_MOST_DIGITS} digits, not {digits[:12]}…")
    return int(digits)


def _first_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    return found if len(found) <= MOST_FIELDS else dict(islice(found.items(), MOST_FIELDS))


_parse = json.JSONDecoder(parse_int=_whole_number, object_pairs_hook=_first_fields).decode
