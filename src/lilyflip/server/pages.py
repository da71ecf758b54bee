"""A route for each page of the site."""

from collections.abc import Callable

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from lilyflip.site.pages import PAGES, render


def _endpoint(address: str) -> Callable[[], str]:
    return lambda: render(address)


def page_router() -> APIRouter:
    router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)
    for address in PAGES:
        router.add_api_route(f"/{address}", _endpoint(address), methods=["GET", "HEAD"])
    return router
