"""Arguments and options that several commands share."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

import typer

_BOARD_LETTERS = frozenset("-XOxo")
_ROW = 8


class Scoring(StrEnum):
    TOURNAMENT = "tournament"
    DISCS = "discs"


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
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
WorkersOption = Annotated[
    int | None, typer.Option("--workers", min=1, metavar="N", help="Jobs at once; one a core if unset.")
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run the jobs on this Dask cluster instead.")
]


def looks_like_board(text: str) -> bool:
    """Whether the text is meant as a board, even if it is a mistyped one."""
    return sum(letter in _BOARD_LETTERS for letter in text) >= max(_ROW, len(text) / 4)


def shield_boards(words: Sequence[str]) -> list[str]:
    """Make a position work as one argument, though it starts with a dash or was typed without quotes."""
    shielded: list[str] = []
    for word in words:
        if word in ("X", "O", "x", "o") and shielded and looks_like_board(shielded[-1]):
            shielded[-1] += f" {word}"
        elif word.startswith("-") and "=" not in word and looks_like_board(word):
            shielded.append(f" {word}")
        else:
            shielded.append(word)
    return shielded
