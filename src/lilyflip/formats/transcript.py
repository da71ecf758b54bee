"""The transcript: a game's squares as one word, such as `f5d6c3`."""

import re

from lilyflip.formats.moves import SQUARE_NAMED, Move
from lilyflip.rules import Game, Position

WORD = re.compile(r"(?:[a-hA-H][1-8]){2,}+")

_MOVES = {name: Move(name) for name in SQUARE_NAMED}


def moves_of(text: str) -> list[Move] | None:
    """The moves, if the text is a transcript and nothing else."""
    word = text.strip().lower()
    return [_MOVES[word[at : at + 2]] for at in range(0, len(word), 2)] if WORD.fullmatch(word) else None


def write(game: Game) -> str:
    """The moves as one word, after the start if the first move does not imply it."""
    if not game.moves:
        return f"{game.start};"
    implied = game.start in (Position.start(), Position.empty())
    return game.transcript() if implied else f"{game.start} {game.transcript()}"
