"""`lilyflip nboard`: be an engine for NBoard."""

from lilyflip.cli.streams import incoming, send


def nboard() -> None:
    """Be an engine that speaks the NBoard protocol on standard input and output."""
    from lilyflip.protocols.nboard_engine import NBoardEngine

    NBoardEngine(send).run(incoming())
