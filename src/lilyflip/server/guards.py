"""What holds for every request and every response."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lilyflip.server.hosts import host_name, is_loopback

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
class KnownHosts:
    """Refuses a request meant for another host: a web site could otherwise point its own name at this computer."""

    app: ASGIApp
    names: Collection[str]
    """The names allowed besides this computer's own."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        host = host_name(Headers(scope=scope).get("host", "")) if scope["type"] == "http" else "localhost"
        if is_loopback(host) or host in self.names:
            await self.app(scope, receive, send)
            return
        detail = f"this server does not answer to the name {host[:80]!r}: to allow a name, start it with --allow-host"
        await JSONResponse({"detail": detail}, 400)(scope, receive, send)


@dataclass
class BodyLimit:
    """Refuses a body that is declared too large before reading it, and any other once it grows too large."""

    app: ASGIApp
    limits: Mapping[str, int]
    """In bytes, by route."""
    otherwise: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0
        route = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        limit = self.limits.get(route, self.otherwise)
        declared = Headers(scope=scope).get("content-length", "") if scope["type"] == "http" else ""
        too_large = f"the request body is larger than {limit} bytes"

        async def receive_within_limit() -> Message:
            nonlocal size
            if declared.isdecimal() and int(declared) > limit:
                raise HTTPException(413, too_large)
            message = await receive()
            size += len(message.get("body", b""))
            if size > limit:
                raise HTTPException(413, too_large)
            return message

        await self.app(scope, receive_within_limit, send)
