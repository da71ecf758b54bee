"""What holds for every request and every response."""

from collections.abc import Mapping
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 16 * 1024

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Browsers check with the server before reusing a file, so an upgrade never mixes old modules with new.
    "Cache-Control": "no-cache",
}


@dataclass
class StandardHeaders:
    """Adds the security and caching headers."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self.app(scope, receive, send_with_headers)


@dataclass
class BodyLimit:
    """Stops reading a body once it is too large, whatever length it declared."""

    app: ASGIApp
    larger: Mapping[str, int]
    """The routes that have a limit of their own."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0
        route = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        limit = self.larger.get(route, MAX_BODY_BYTES)

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > limit:
                raise HTTPException(413, f"the request body is larger than {limit} bytes")
            return message

        await self.app(scope, receive_within_limit, send)
