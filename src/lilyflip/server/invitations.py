"""The link that a friend or a pupil opens, as text and as a QR code."""

import os
from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from fastapi import Request as Connection
from fastapi.concurrency import run_in_threadpool

from lilyflip.errors import ReversiError
from lilyflip.server.hosts import NETWORK_VARIABLE, is_loopback
from lilyflip.service.views import View
from lilyflip.service.work import Effort


@dataclass(frozen=True)
class Invitation(View):
    link: str
    reachable: bool
    """False if the link works on the server's own computer alone."""
    code: list[str]
    """The rows of its QR code, with 1 for dark."""


async def invitation_for(connection: Connection, page: str) -> Invitation:
    is_local = is_loopback(connection.client.host if connection.client else "")
    async with connection.app.state.admission.turn(Effort.INVITATION, connection):
        return await run_in_threadpool(invitation_to, page, is_local)


def invitation_to(page: str, is_local: bool) -> Invitation:
    """A visitor on the server's own computer is given its address on the network, if it listens there."""
    try:
        parts = urlsplit(page)
        if is_local and is_loopback(parts.hostname or "") and (network := os.environ.get(NETWORK_VARIABLE)):
            parts = parts._replace(netloc=network)
    except ValueError as error:
        raise ReversiError(f"page is not an address: {error}") from None
    rows = ["".join(map(str, row)) for row in segno.make_qr(parts.geturl()).matrix]
    return Invitation(parts.geturl(), not is_loopback(parts.hostname or ""), rows)
