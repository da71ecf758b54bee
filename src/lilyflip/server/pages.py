"""A route for each page of the site, and one for its assets."""

from collections.abc import Callable
from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from lilyflip.language.languages import languages
from lilyflip.site import assets
from lilyflip.site.pages import PAGES
from lilyflip.site.rendering import folder_of, render

_METHODS = ["GET", "HEAD"]
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def _page(address: str, language: str, folder: str) -> Callable[[Request], Response]:
    def page(request: Request) -> Response:
        html = render(address, language, folder).encode()
        headers = {"ETag": f'W/"{assets.fingerprint(html)}"'}
        is_known = request.headers.get("If-None-Match") == headers["ETag"]
        return Response(status_code=304, headers=headers) if is_known else HTMLResponse(html, headers=headers)

    return page


async def _asset(path: str) -> Response:
    if path not in assets.files():
        raise HTTPException(404)
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return Response(assets.files()[path], headers=headers, media_type=_TYPES[PurePosixPath(path).suffix])


def _way_into(folder: str) -> Callable[[], RedirectResponse]:
    return lambda: RedirectResponse(folder)


def page_router() -> APIRouter:
    router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)
    folder = assets.folder_for(assets.files())
    for language in languages():
        for address in PAGES:
            router.add_api_route(f"/{folder_of(language)}{address}", _page(address, language, folder), methods=_METHODS)
        if folder_of(language):
            router.add_api_route(f"/{language}", _way_into(folder_of(language)), methods=_METHODS)
    router.add_api_route(f"/{folder}/{{path:path}}", _asset, methods=_METHODS)
    return router
