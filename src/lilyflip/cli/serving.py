"""The options that the commands for a server share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from lilyflip.errors import ReversiError

if TYPE_CHECKING:
    from lilyflip.database.connection import Database

# Fixed, because a browser with no token files its games under the address.
DEFAULT_PORT = 8864

Host = Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
Workers = Annotated[int, typer.Option(min=1, help="The number of server processes.")]
AllowedHosts = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="A name that visitors use, as through a proxy. Repeatable.")
]
NewToken = Annotated[bool, typer.Option("--new-token", help="Replace the group's tokens, so that no older link works.")]
Address = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="LILYFLIP_DATABASE",
        help="Where groups and rooms are kept: an SQLAlchemy address. By default, an SQLite file in your data folder.",
    ),
]


@contextmanager
def database_at(address: str | None) -> Iterator["Database"]:
    # Imported here, so that the other commands start without it.
    from lilyflip.database.connection import Database, DatabaseAwayError

    with closing(Database(address)) as database:
        try:
            yield database
        except DatabaseAwayError as error:
            raise ReversiError(f"{database.name} or the backup cannot be used: {error}") from None
