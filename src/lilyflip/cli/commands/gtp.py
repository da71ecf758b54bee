"""`lilyflip gtp`: be an engine for Quarry, or any other GTP controller."""

from typing import Annotated

import typer

from lilyflip.cli.arguments import BookOption, ThreadsOption
from lilyflip.cli.streams import incoming, send


def gtp(
    level: Annotated[
        str, typer.Option(metavar="L", help="easy, medium, hard, expert, master, or a pond creature.")
    ] = "master",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes untimed play repeatable.")] = None,
    threads: ThreadsOption = 1,
    book: BookOption = True,
) -> None:
    """Be an engine that speaks GTP on standard input and output."""
    from lilyflip.opponents.ladder import opponent_named
    from lilyflip.protocols.gtp_engine import GtpEngine

    GtpEngine(opponent_named(level), seed, threads, book).run(incoming(), send)
