"""Puts the app together: pages, their assets, the API and the guards around them."""

import asyncio
import os
import secrets
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from functools import partial
from importlib.metadata import version
from types import FrameType

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.middleware.trustedhost import TrustedHostMiddleware

from lilyflip.database.calls import Calls
from lilyflip.database.connection import Database
from lilyflip.rooms.live import LiveRooms
from lilyflip.server import classes, groups, pairing, rooms
from lilyflip.server.admission import CAPACITIES, Admission
from lilyflip.server.guards import ExplainedRefusals, StandardHeaders
from lilyflip.server.hosts import HOSTS_VARIABLE, allowed_hosts
from lilyflip.server.pages import page_router
from lilyflip.server.problems import HANDLERS
from lilyflip.server.routes import PREFIX, api_router
from lilyflip.server.schema import App

DATABASE_VARIABLE = "LILYFLIP_DATABASE"
KEY_VARIABLE = "_LILYFLIP_KEY"
"""Carries one random key to each worker process, so that they count a visitor's new rooms together."""


def create_app() -> FastAPI:
    # FastAPI's own documentation pages load their scripts from another host.
    app = App(
        title="Lilyflip",
        version=version("lilyflip"),
        openapi_url=f"{PREFIX}/openapi.json",
        docs_url=None,
        redoc_url=None,
        exception_handlers=HANDLERS,
        lifespan=_lifespan,
        # A redirect would name the address behind a proxy, not the one that the visitor uses.
        redirect_slashes=False,
    )
    app.state.admission = Admission()
    app.state.key = os.environ.get(KEY_VARIABLE) or secrets.token_hex()
    database = Database(os.environ.get(DATABASE_VARIABLE))
    app.state.rooms = LiveRooms(database, app.state.admission.closing)
    app.state.groups = Calls(database, "groups")
    for router in (groups.history_router, rooms.router, groups.router, classes.router, pairing.router):
        app.include_router(router, prefix=PREFIX)
    app.include_router(api_router())
    app.include_router(page_router())
    hosts = os.environ.get(HOSTS_VARIABLE, "").split() or allowed_hosts()
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts, www_redirect=False)
    app.add_middleware(ExplainedRefusals)
    app.add_middleware(GZipMiddleware, minimum_size=200, compresslevel=5)
    app.add_middleware(StandardHeaders, api=PREFIX)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    # Each seat may hold a thread, and the pages need theirs too.
    current_default_thread_limiter().total_tokens += sum(each.seats for each in CAPACITIES.values())
    _cancel_searches_on_shutdown(app)
    with app.state.admission.review_pool, closing(app.state.rooms), closing(app.state.groups):
        chores = [
            asyncio.create_task(each) for each in (app.state.rooms.keep_time(), groups.expire_daily(app.state.groups))
        ]
        yield
        for chore in chores:
            chore.cancel()


def _cancel_searches_on_shutdown(app: FastAPI) -> None:
    """Uvicorn tells an app of a shutdown only when every request is answered, so this listens for the signal too."""

    def close(then: Callable[[int, FrameType | None], object], number: int, frame: FrameType | None) -> None:
        app.state.admission.closing.set()
        then(number, frame)

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            # Uvicorn has put its own handlers in place by now, and restores the earlier ones when it ends.
            if callable(handler := signal.getsignal(number)):
                signal.signal(number, partial(close, handler))
