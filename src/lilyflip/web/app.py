"""Puts the app together: pages, static files, the API and the guards around them."""

import mimetypes
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from types import FrameType

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from lilyflip.web import api, pages
from lilyflip.web.api import importing
from lilyflip.web.api.lanes import Lane, Lanes
from lilyflip.web.api.problems import HANDLERS
from lilyflip.web.hosts import ANY_HOST, HOSTS_VARIABLE
from lilyflip.web.middleware import BodyLimit, KnownHosts, StandardHeaders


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
        lifespan=_lifespan,
        # A redirect would name the address behind a proxy, not the one that the visitor uses.
        redirect_slashes=False,
    )
    app.state.lanes = Lanes()
    app.include_router(api.router)
    app.include_router(pages.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.add_middleware(BodyLimit, larger={api.PREFIX + importing.PATH: importing.MAX_BODY_BYTES})
    app.add_middleware(GZipMiddleware, compresslevel=5)
    hosts = os.environ.get(HOSTS_VARIABLE, "").split()
    if ANY_HOST not in hosts:
        app.add_middleware(KnownHosts, names=hosts)
    app.add_middleware(StandardHeaders)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    # Each seat may hold a thread, and the static files need theirs too.
    current_default_thread_limiter().total_tokens += sum(lane.seats for lane in Lane)
    _cancel_searches_on_shutdown(app)
    with app.state.lanes.review_pool:
        yield


def _cancel_searches_on_shutdown(app: FastAPI) -> None:
    """Uvicorn tells an app of a shutdown only when every request is answered, so this listens for the signal too."""

    def close(then: Callable[[int, FrameType | None], object], number: int, frame: FrameType | None) -> None:
        app.state.lanes.closing.set()
        then(number, frame)

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            # Uvicorn has put its own handlers in place by now, and restores the earlier ones when it ends.
            if callable(handler := signal.getsignal(number)):
                signal.signal(number, partial(close, handler))
