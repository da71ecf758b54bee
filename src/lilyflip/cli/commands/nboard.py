"""`lilyflip nboard`: be an engine for NBoard."""

from lilyflip.cli.arguments import BookOption, ThreadsOption
from lilyflip.cli.streams import incoming, send


def nboard(threads: ThreadsOption = 1, book: BookOption = True) -> None:
    """Be an engine that speaks the NBoard protocol on standard input and output."""
    from lilyflip.protocols.nboard_engine import NBoardEngine

    NBoardEngine(send, threads, book).run(incoming())
