"""Tells visitors apart, for the limits on each."""

import hmac
import ipaddress
from contextlib import suppress

from fastapi import Request as Connection


def visitor_of(connection: Connection) -> str:
    """Stands for the client's address, of which one IPv6 client has a whole network.

    There are few enough addresses to try them all against a plain hash, so this one has a key that is never stored.
    """
    address = connection.client.host if connection.client else ""
    with suppress(ValueError):
        six = ipaddress.IPv6Address(address)
        address = str(six.ipv4_mapped or ipaddress.IPv6Network((six, 64), strict=False))
    return hmac.new(connection.app.state.key.encode(), address.encode(), "sha256").hexdigest()
