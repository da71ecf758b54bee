"""What holds for every response."""

from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lilyflip.site.assets import policy

_FOR_DOCUMENTS = {
    "Content-Security-Policy": f"{policy()}; base-uri 'none'; frame-ancestors 'self'",
    "Referrer-Policy": "no-referrer",
}
# These mean nothing on a script, and would add a tenth to a first visit.
_NO_DOCUMENT = "text/javascript"


@dataclass
class StandardHeaders:
    """Adds the security and caching headers."""

    app: ASGIApp
    api: str
    """The prefix of the API's routes."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Browsers check with the server before reusing a page, so an upgrade shows at once.
                # Going back or restoring a tab skips that check, so an answer of the API must not be stored at all.
                is_api = scope["path"].removeprefix(scope.get("root_path", "")).startswith(self.api)
                headers = MutableHeaders(scope=message)
                caching = "no-store" if is_api else headers.get("Cache-Control", "no-cache")
                headers.update({"Cache-Control": caching, "X-Content-Type-Options": "nosniff"})
                if not headers.get("Content-Type", "").startswith(_NO_DOCUMENT):
                    headers.update(_FOR_DOCUMENTS)
            await send(message)

        await self.app(scope, receive, send_with_headers)


@dataclass
class ExplainedRefusals:
    """Starlette's host check and body limit refuse in fixed plain text. This gives them a `detail`, like all others."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        detail = None

        async def send_explained(message: Message) -> None:
            nonlocal detail
            if message["type"] == "http.response.start" and (detail := _explanation(scope, message)):
                await JSONResponse({"detail": detail}, message["status"])(scope, receive, send)
            elif not detail:
                await send(message)

        await self.app(scope, receive, send_explained)


def _explanation(scope: Scope, start: Message) -> str | None:
    # Only the host check answers before the router has seen the request.
    if start["status"] == 400 and "router" not in scope:
        host = Headers(scope=scope).get("host", "")
        return f"this server does not answer to the name {host[:80]!r}: to allow a name, start it with --allow-host"
    if start["status"] == 413 and Headers(raw=start["headers"]).get("content-type", "").startswith("text/plain"):
        return over_the_limit(scope)
    return None


def over_the_limit(scope: Scope) -> str:
    return f"the request body is larger than {scope[MAX_BODY_SIZE_SCOPE_KEY]} bytes"
