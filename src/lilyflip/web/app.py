"""Puts the app together: pages, static files, the API and the guards around them."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from lilyflip.web import api, pages
from lilyflip.web.api import importing
from lilyflip.web.api.problems import HANDLERS
from lilyflip.web.middleware import BodyLimit, StandardHeaders


def create_app() -> FastAPI:
    # On Windows, Python reads these from the registry, and a wrong type stops modules from loading.
    for suffix, media_type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(media_type, suffix)
    # FastAPI's own documentation pages load their scripts from another host.
    app = FastAPI(
        title="Lilyflip",
        version=version("lilyflip"),
        openapi_url=f"{api.PREFIX}/openapi.json",
        docs_url=None,
        redoc_url=None,
        exception_handlers=HANDLERS,
    )
    app.include_router(api.router)
    app.include_router(pages.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.add_middleware(BodyLimit, larger={api.PREFIX + importing.PATH: importing.MAX_BODY_BYTES})
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(StandardHeaders)
    return app
