"""Arguments and options that several commands share."""

from typing import Annotated

import typer

from lilyflip.rules import Scoring

Source = Annotated[
    str,
    typer.Argument(
        metavar="FILE_OR_POSITION",
        help="A position, a transcript such as f5d6c3, a file of games or positions, or - for standard input.",
    ),
]
ScoringOption = Annotated[
    Scoring, typer.Option("--scoring", help="tournament gives the empty squares to the winner; discs does not.")
]
GameOption = Annotated[int | None, typer.Option("--game", min=1, metavar="N", help="Only the Nth game.")]
EncodingOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="The file's encoding, such as cp1252 or shift_jis; judged if unset.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
WorkersOption = Annotated[
    int | None, typer.Option("--workers", min=1, metavar="N", help="Jobs at once; one a core if unset.")
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run the jobs on this Dask cluster instead.")
]
LanguageOption = Annotated[str, typer.Option(metavar="CODE", help="For Hop's words: en, fr or ja.")]
BookOption = Annotated[bool, typer.Option("--book/--no-book", help="Whether Expert and Master use the opening book.")]
ThreadsOption = Annotated[int, typer.Option(metavar="N", help="Threads for each of Lilyflip's searches.")]
