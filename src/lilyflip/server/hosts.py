"""The names that the server answers to."""

import ipaddress
import re
from collections.abc import Sequence

from lilyflip.errors import ReversiError

HOSTS_VARIABLE = "_LILYFLIP_HOSTS"
"""Carries the allowed names to each worker process, with spaces between them."""
NETWORK_VARIABLE = "_LILYFLIP_NETWORK"
"""Carries the address and port at which other devices reach the server, if they can."""
ANY_HOST = "*"

_LOOPBACK = ("localhost", "*.localhost", "127.0.0.1", "::1")
_HOST = re.compile(r"(?:\[(?P<address>[0-9a-f:.]+)\]|(?P<name>[\w.-]+?)\.?)(?::\d*)?", re.ASCII)


def host_name(header: str) -> str:
    """The name in a Host header, without its port. Empty if it is malformed."""
    found = _HOST.fullmatch(header.lower())
    return found["address"] or found["name"] if found else ""


def is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name.rpartition(".")[2] == "localhost"


def allowed_hosts(bound: str = "localhost", private: bool = True, extra: Sequence[str] = ()) -> list[str]:
    """The names to accept. A server open to the network takes any, unless some are named."""
    for name in extra:
        if not host_name(name):
            raise ReversiError(f"--allow-host takes a host name such as games.example.org, not {name!r}")
    if not (private or extra):
        return [ANY_HOST]
    # As a Host header has them: an IPv6 address is in brackets, and a name may end in a dot.
    names = [*_LOOPBACK, bound, *map(host_name, extra)]
    return [form for name in names for form in ([f"[{name}]"] if ":" in name else [name, f"{name}."])]
