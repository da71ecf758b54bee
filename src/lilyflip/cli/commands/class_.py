"""`lilyflip class`: a class on the local network."""

from typing import Annotated

import typer

from lilyflip.cli.serving import DEFAULT_PORT, Address, AllowedHosts, Host, NewToken, NoBrowser, Port, Workers


def class_(
    name: Annotated[str | None, typer.Argument(help="The class. By default, the one that you opened last.")] = None,
    host: Host = "0.0.0.0",
    port: Port = DEFAULT_PORT,
    no_browser: NoBrowser = False,
    workers: Workers = 1,
    allow_host: AllowedHosts = None,
    database: Address = None,
    new_token: NewToken = False,
) -> None:
    """Serve a class on the local network, and open the teacher's page."""
    # Imported here, so that the other commands start without loading the web framework.
    from lilyflip.server.running import run
    from lilyflip.server.welcome import Welcome

    run(host, port, Welcome("class", name, new_token, not no_browser), workers, allow_host or (), database)
