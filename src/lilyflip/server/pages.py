"""A route for each page of the site."""

from collections.abc import Callable

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, RedirectResponse

from lilyflip.language.languages import languages
from lilyflip.site.pages import PAGES, folder_of, render

_METHODS = ["GET", "HEAD"]


def _page(address: str, language: str) -> Callable[[], str]:
    return lambda: render(address, language)


def _way_into(folder: str) -> Callable[[], RedirectResponse]:
    return lambda: RedirectResponse(folder)


def page_router() -> APIRouter:
    router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)
    for language in languages():
        for address in PAGES:
            router.add_api_route(f"/{folder_of(language)}{address}", _page(address, language), methods=_METHODS)
        if folder_of(language):
            router.add_api_route(f"/{language}", _way_into(folder_of(language)), methods=_METHODS)
    return router
