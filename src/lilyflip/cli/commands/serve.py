"""`lilyflip serve`: the game in a browser."""

from lilyflip.cli.serving import DEFAULT_PORT, Address, AllowedHosts, Host, NewToken, NoBrowser, Port, Workers


def serve(
    host: Host = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    no_browser: NoBrowser = False,
    workers: Workers = 1,
    allow_host: AllowedHosts = None,
    database: Address = None,
    new_token: NewToken = False,
) -> None:
    """Start the game and open it in the browser."""
    # Imported here, so that the other commands start without loading the web framework.
    from lilyflip.server.running import run
    from lilyflip.server.welcome import Welcome

    run(host, port, Welcome("household", None, new_token, not no_browser), workers, allow_host or (), database)
