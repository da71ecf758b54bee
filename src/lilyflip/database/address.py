"""A database's address, and how to speak of it without giving away what is secret in it."""

import re
from pathlib import Path
from urllib.parse import unquote, unquote_plus

import platformdirs
import sqlalchemy as sql

from lilyflip.errors import ReversiError

BAD_ADDRESS = "--database takes an address such as sqlite:///rooms.db or postgresql://host/name"


def default_file() -> Path:
    return platformdirs.user_data_path("lilyflip", appauthor=False) / "rooms.db"


def parse(address: str | None) -> sql.URL:
    try:
        url = sql.make_url(address) if address else sql.URL.create("sqlite", database=str(default_file()))
    except (sql.exc.ArgumentError, ValueError):
        raise ReversiError(BAD_ADDRESS) from None
    url = url.set(drivername="postgresql") if url.drivername == "postgres" else url
    backend = url.get_backend_name()
    if backend != "postgresql" and (backend != "sqlite" or url.database in (None, "", ":memory:")):
        kind = "one in memory" if backend == "sqlite" else backend
        raise ReversiError(f"--database must be an SQLite file or a PostgreSQL database, not {kind}")
    return url


def without_secrets(text: str, address: str | None) -> str:
    """Hides the address's user, password and query wherever a text repeats them, as a driver's errors do."""
    rest = (address or "").partition("://")[2]
    login = "" if rest.startswith("/") else rest.rpartition("@")[0]
    query = rest.partition("?")[2]
    values = re.split(r"(?:^|&)\w+=", query)
    # A password with a stray @ or & is read as several parts of the address, so each piece of it is hidden too.
    parts = {login, *values, *re.split("[:/@?&=,]", "&".join([login, *values]))}
    secrets = {form for part in parts for form in (part, unquote(part), unquote_plus(part)) if form.strip()}
    # A parameter's name, such as `password`, is an ordinary word unless it is quoted.
    secrets |= {f'"{name}"' for name in re.findall(r"(\w+)=", query)}
    for secret in sorted(secrets, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "***", text)
    return text
