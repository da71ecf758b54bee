"""A route for each page of the site, and for its joined style sheets."""

from collections.abc import Callable

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from lilyflip.language.languages import languages
from lilyflip.site import styles
from lilyflip.site.pages import PAGES, folder_of, render

_METHODS = ["GET", "HEAD"]


def _page(address: str, language: str) -> Callable[[], str]:
    return lambda: render(address, language)


def _sheet(name: str) -> Callable[[], Response]:
    return lambda: Response(styles.joined(name), media_type="text/css")


def _way_into(folder: str) -> Callable[[], RedirectResponse]:
    return lambda: RedirectResponse(folder)


def page_router() -> APIRouter:
    router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)
    for language in languages():
        for address in PAGES:
            router.add_api_route(f"/{folder_of(language)}{address}", _page(address, language), methods=_METHODS)
        if folder_of(language):
            router.add_api_route(f"/{language}", _way_into(folder_of(language)), methods=_METHODS)
    for name in styles.LISTS:
        router.add_api_route(f"/static/css/{name}", _sheet(name), methods=_METHODS)
    return router
