"""`lilyflip serve`: the game in a browser."""

from typing import Annotated

import typer

# Fixed, because the browser files saved games under the address.
DEFAULT_PORT = 8864


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="Saved games belong to the port.")] = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    workers: Annotated[int, typer.Option(min=1, help="The number of server processes.")] = 1,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A name that visitors use, as through a proxy. Repeatable.")
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="LILYFLIP_DATABASE",
            help="Where rooms are kept: an SQLAlchemy address. By default, an SQLite file in your data folder.",
        ),
    ] = None,
) -> None:
    """Start the game and open it in the browser."""
    # Imported here, so that the other commands start without loading the web framework.
    from lilyflip.server.running import run

    run(host, port, open_browser=not no_browser, workers=workers, allow_hosts=allow_host or (), database=database)
